"""People press Ctrl-C twice, so a signal can come at any step of the box's way out."""

import subprocess
import sys

import pytest

# The box is stopped once it is ready. The signal comes at the step that the test names.
PROGRAM = """
import asyncio, atexit, selectors, signal, sys
from pibox.cli.main import main
from pibox.cli.run import Fittings

name, step, cause = sys.argv[1:]

def signal_at(this_step):
    if step == this_step:
        print("sent", flush=True)
        signal.raise_signal(signal.Signals[name])

class Selector(selectors.DefaultSelector):
    def close(self):
        signal_at("loop")
        super().close()

class Loop(asyncio.SelectorEventLoop):
    def remove_signal_handler(self, number):
        super().remove_signal_handler(number)
        if number == signal.SIGINT:
            signal_at("handlers")

class Policy(asyncio.DefaultEventLoopPolicy):
    def new_event_loop(self):
        return Loop(Selector())

def extra(service):
    async def stop():
        signal.raise_signal(signal.SIGTERM) if cause == "signal" else service.stop()

    if cause == "failure":
        sys.exit(3)
    service.run_alongside(stop)

asyncio.set_event_loop_policy(Policy())
atexit.register(signal_at, "exit")
sys.argv[1:] = "run --gpio mock --camera none".split()
main(Fittings(extras=[extra]))
"""


def stopped(*arguments):
    done = subprocess.run(
        [sys.executable, "-c", PROGRAM, *arguments], capture_output=True, text=True, timeout=90
    )
    assert "sent" in done.stdout.splitlines()
    return done


@pytest.mark.parametrize(
    ("name", "cause", "status"),
    [("SIGTERM", "signal", 0), ("SIGINT", "table", 0), ("SIGHUP", "failure", 3)],
)
def test_a_signal_while_the_loop_closes_changes_nothing(name, cause, status):
    done = stopped(name, "loop", cause)
    assert "Traceback" not in done.stderr
    assert done.returncode == status


@pytest.mark.parametrize("step", ["handlers", "exit"])
def test_a_still_later_ctrl_c_prints_no_traceback(step):
    assert "Traceback" not in stopped("SIGINT", step, "signal").stderr
