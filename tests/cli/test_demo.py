import fcntl
import os
import pty
import select
import struct
import subprocess
import sys
import termios

import pytest

from pibox.games import GAMES
from tests.command import json_lines, run


@pytest.mark.parametrize("game", GAMES)
def test_with_no_terminal_the_bots_play_a_refereed_game_to_its_winner(game):
    lines = json_lines(run("demo", "--game", game, "--level", "referee", "--seed", 3, "--json"))
    names = [line["event"] for line in lines if line["event"] in ("settled", "won", "fault")]
    assert names[-2:] == ["settled", "won"]
    assert "fault" not in names


class Terminal:
    def __init__(self, *arguments, environment):
        self.keyboard, screen = pty.openpty()
        fcntl.ioctl(screen, termios.TIOCSWINSZ, struct.pack("4H", 40, 120, 0, 0))
        self.process = subprocess.Popen(
            [sys.executable, "-m", "pibox", *arguments],
            env=os.environ | {"TERM": "xterm", "NO_COLOR": "1"} | environment,
            stdin=screen,
            stdout=screen,
            stderr=screen,
        )
        os.close(screen)

    def wait_for(self, text):
        shown = b""
        while text.encode() not in shown:
            assert select.select([self.keyboard], [], [], 90)[0], shown[-3000:]
            shown += os.read(self.keyboard, 65536)

    def type(self, keys):
        os.write(self.keyboard, keys.encode())


def test_at_a_terminal_a_number_key_is_a_button_and_the_margin_is_shown(tmp_path):
    (tmp_path / "alsa.conf").touch()
    no_sound = {"ALSA_CONFIG_PATH": str(tmp_path / "alsa.conf")}
    terminal = Terminal("demo", "--players", "2", "--seed", "1", environment=no_sound)
    try:
        terminal.wait_for("no sound card")
        terminal.wait_for("Seat 1 is last")
        terminal.type("1")
        terminal.wait_for("Seat 1 was last, by ")
        terminal.type("q")
        with pytest.raises(OSError, match="Input/output"):
            terminal.wait_for("the end of the output")
        assert terminal.process.wait(60) == 0
    finally:
        terminal.process.kill()
        os.close(terminal.keyboard)
