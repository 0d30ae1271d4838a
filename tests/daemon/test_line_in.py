"""The real daemon with real sound, from a capture device to a round and the speaker."""

import signal
import time
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

from benchmarks.virtual_line_in import NAME, VirtualLineIn
from pibox.devices.sound import RATE
from pibox.devices.sound.mixer import DUCKED
from pibox.model.clock import S
from tests.decks.services.fakes import tone
from tests.listening import share_heard
from tests.made_sounds import chime, music, scaled, silence

PILOT_HZ = 15_000


@pytest.fixture
def line_in(speaker, home):
    # Nothing is timed here, and a long buffer rides out a busy computer.
    audio = f"{{input: {NAME.lower()}, buffer_ms: 200}}"
    (home / "pibox.yaml").write_text(f"audio: {audio}\nmusic: outside\n")
    line_in = VirtualLineIn(speaker)
    yield line_in
    line_in.card.unplug()


def connected(line_in, switch_on):
    """Only its coming back shows from outside that the box is listening."""
    box = switch_on("--players", 3)
    wait_for_loss_and_return(box, 0, line_in.card.plug_in)
    return box


def wait_for_loss_and_return(box, since, bring_back):
    box.wait_for("fault", since, reason="no_input")
    since = len(box.lines)
    bring_back()
    box.wait_for("say", since, text="The music cable is back.")


def pilot_levels(recording):
    """Of a tone that is too high for the voice to reach, every tenth of a second."""
    pieces = recording[: len(recording) // 4800 * 4800].reshape(-1, 4800) * np.hanning(4800)
    sizes = np.abs(np.fft.rfft(pieces)) / 1200
    return sizes[:, PILOT_HZ // 10 - 4 : PILOT_HZ // 10 + 5].max(axis=1)


def test_only_a_new_song_opens_a_round_and_the_rest_is_heard_too(line_in, switch_on, listen):
    microphone, box = listen(), connected(line_in, switch_on)
    line_in.play(music(1, 4))
    first_ns = box.clock_ns(box.wait_for("round_started"))
    # With the race over, the core would open a round for any new song.
    box.press(1, 2)
    box.wait_for("last", seat=3)

    pause_and_ping = [silence(2.5), chime(0.5), silence(1)]
    resumed = [music(1, 2.5, 4), scaled(music(1, 1.5, 6.5), 1, 0.01)]
    run_on = [silence(1), tone(2.5, PILOT_HZ, 8000)]
    line_in.play(np.concatenate([*pause_and_ping, *resumed, *run_on]))
    stopped_ns = time.monotonic_ns()
    line_in.play(np.concatenate([silence(3), music(5, 4)]))

    box.wait_until(lambda: box.clock_ns(box.all("round_started")[-1]) > stopped_ns + 3 * S)
    second_ns = box.clock_ns(box.all("round_started")[-1])
    assert len(box.all("round_started")) == 2
    box.wait_until(lambda: len(microphone.since(second_ns)) > 3 * RATE)
    # Short pieces, since making up for drift stretches a long one.
    recording = microphone.since(second_ns - S // 5)[: 3 * RATE]
    shares = [share_heard(recording, music(n, 0.5)[:, 0], piece_s=0.025) for n in (5, 1)]
    assert shares[0] >= 0.5 > shares[1]
    assert (pilot_levels(microphone.since(first_ns)) > 500).sum() >= 10


def test_a_thawed_device_plays_under_the_voice_and_an_unplugged_one_wedges_nothing(
    line_in, switch_on, listen
):
    microphone, box = listen(), connected(line_in, switch_on)
    since, send_signal = len(box.lines), line_in.card.process.send_signal
    send_signal(signal.SIGSTOP)
    wait_for_loss_and_return(box, since, lambda: send_signal(signal.SIGCONT))
    with ThreadPoolExecutor() as dj:
        dj.submit(line_in.play, tone(90, PILOT_HZ, 8000))
        try:
            began_ns = box.clock_ns(box.wait_for("round_started"))
            box.wait_until(lambda: len(microphone.since(began_ns)) > RATE)
            box.press(1, 2)
            box.wait_for("last", seat=3)

            def is_ducked_and_back():
                levels = pilot_levels(microphone.since(began_ns))
                shares = levels / levels.max()
                return (np.abs(shares - DUCKED) < 0.03).sum() >= 3 and shares[-1] > 0.9

            box.wait_until(is_ducked_and_back)
        finally:
            since = len(box.lines)
            line_in.card.unplug()
    box.wait_for("fault", since, reason="no_input")
    box.press("host")
    box.wait_for("round_started", since)
    assert box.stop() == 0
