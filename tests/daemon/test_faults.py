"""After each fault the game goes on, with no settled round lost."""

import os
import signal
import subprocess
import time

import pytest

from pibox.daemon.history import past_games
from pibox.daemon.journal import journal_files, read_records
from tests.daemon.evening import HOST, classic
from tests.processes import children

REFEREE = ("--level", "referee", "--players", 3)
AFTER_ONE, AFTER_TWO = [6, 6, 8], [5, 5, 9]


def camera_process(box):
    [pid] = children(box, "pibox.devices.camera.child")
    return pid


def wait_until_saved(box, home, rounds):
    def settled():
        return sum(bool(r.settled) for game in past_games(home / "journal") for r in game.rounds)

    box.wait_until(lambda: settled() == rounds)


@pytest.mark.parametrize("name", ["SIGTERM", "SIGKILL"])
def test_after_a_signal_mid_round_the_game_goes_on_and_that_round_is_played_again(
    switch_on, home, name
):
    box = switch_on(*REFEREE)
    assert box.play_round(0)["hands"] == AFTER_ONE
    wait_until_saved(box, home, 1)
    box.show(classic(1).card)
    box.press(2)
    box.stop(signal.Signals[name])

    box = switch_on()
    box.wait_for("resumed")
    assert box.play_round(1)["hands"] == AFTER_TWO
    assert [(line["round"], line["repeat"]) for line in box.all("round_started")] == [(2, False)]


def test_a_speaker_is_unplugged_and_comes_back(switch_on, speaker, listen):
    box = switch_on(*REFEREE)
    box.play_round(0)
    speaker.unplug()
    box.wait_for("fault", reason="no_speaker")
    box.show(classic(1).card, until="fault", reason="no_speaker")
    assert len(box.all("round_started")) == 1
    speaker.plug_in()
    box.wait_for("say", text="The speaker is back.")
    microphone, back_ns = listen(), time.monotonic_ns()
    assert box.play_round(2)["hands"] == AFTER_TWO
    assert microphone.first_sound_ns(back_ns)


def test_a_speaker_freezes_and_thaws(switch_on, speaker):
    box = switch_on(*REFEREE)
    speaker.process.send_signal(signal.SIGSTOP)
    box.wait_for("fault", reason="no_speaker")
    box.press(4)
    box.wait_for("joined", seat=4)
    speaker.process.send_signal(signal.SIGCONT)
    box.wait_for("say", text="The speaker is back.")
    box.show(classic(0).card)


@pytest.mark.parametrize("alsa", ["pcm.!default { type pulse }", ""])
def test_with_no_sound_device_the_box_says_so_opens_no_round_and_runs_on(
    switch_on, speaker, tmp_path, alsa
):
    speaker.unplug()
    (tmp_path / "alsa.conf").write_text(alsa)
    box = switch_on(*REFEREE, environment={"ALSA_CONFIG_PATH": str(tmp_path / "alsa.conf")})
    box.wait_for("fault", reason="no_speaker")
    box.show(classic(0).card, until="fault", reason="no_speaker")
    box.press(1, 4)
    box.wait_for("joined", seat=4)
    assert box.all("round_started") == box.all("claim") == []
    assert "There is no speaker" in box.log


@pytest.mark.parametrize("fault", ["unplugged", "the reader dies", "a capture hangs"])
def test_the_camera_fails_mid_round_and_comes_back(switch_on, fault):
    box = switch_on(*REFEREE)
    box.show(classic(0).card)
    if fault == "unplugged":
        box.stand.path.unlink()
    else:
        os.kill(camera_process(box), signal.SIGKILL if "dies" in fault else signal.SIGSTOP)
    box.press(1, 2, HOST, HOST, 3, HOST)
    assert box.wait_for("settled")["hands"] == AFTER_ONE
    box.wait_for("fault", reason="no_camera")
    box.stand.show(None)
    box.wait_for("say", text="I can see again.")
    box.show(classic(1).card)


def test_with_no_camera_at_boot_the_table_can_play_without_cards(switch_on, tmp_path):
    box = switch_on("--players", 2, "--no-cards", "--camera", tmp_path / "gone.png")
    box.wait_for("fault", reason="no_camera")
    box.press(HOST)
    box.wait_for("round_started")


def test_one_broken_deck_is_named_and_the_others_play(switch_on, home):
    (home / "decks").mkdir()
    (home / "decks" / "party.yaml").write_text("songs:\n  - title: One\n    yaer: 1999\n")
    box = switch_on(*REFEREE)
    assert "party.yaml:3" in box.wait_for("fault", reason="broken_deck")["text"]
    box.show(classic(0).card)


def test_with_broken_settings_the_last_good_ones_are_used_and_the_box_says_so(switch_on, home):
    (home / "pibox.yaml").write_text("rules:\n  hand_size: 4\n")
    switch_on().stop()
    (home / "pibox.yaml").write_text("rules:\n  hand_size: [\n")
    box = switch_on(*REFEREE)
    assert "pibox.yaml:" in box.wait_for("fault", reason="broken_settings")["text"]
    assert box.play_round(0)["hands"] == [3, 3, 5]
    assert "last good" in box.said


def test_with_a_disk_that_cannot_be_written_the_box_says_so_once_and_plays_on(switch_on, home):
    (home / "journal").mkdir()
    (home / "journal" / "00000001.jsonl").mkdir()
    (home / "cache").write_text("in the way")
    box = switch_on(*REFEREE)
    assert box.play_round(0)["hands"] == AFTER_ONE
    assert [line["reason"] for line in box.all("fault")] == ["no_disk"]


def test_the_wall_clock_jumps_back_and_forth(switch_on, home, tmp_path):
    offset = tmp_path / "offset"
    offset.write_text("+0")
    library = subprocess.check_output(
        ["faketime", "-m", "now", "printenv", "LD_PRELOAD"], text=True
    )
    faked = {
        "LD_PRELOAD": library.strip(),
        "FAKETIME_TIMESTAMP_FILE": str(offset),
        "FAKETIME_CACHE_DURATION": "1",
        "FAKETIME_DONT_FAKE_MONOTONIC": "1",
        "FAKETIME_FORCE_MONOTONIC_FIX": "0",
    }
    box = switch_on(*REFEREE, environment=faked)
    box.show(classic(0).card)
    box.press(1)
    offset.write_text("+400d")
    # libfaketime counts its cache's age in whole seconds.
    time.sleep(2.1)
    box.press(2, HOST, HOST)
    offset.write_text("-400d")
    time.sleep(2.1)
    box.press(3, HOST)
    assert box.wait_for("settled")["hands"] == AFTER_ONE
    wait_until_saved(box, home, 1)
    box.stop()
    walls = [record.wall_s for record in read_records(journal_files(home / "journal"))]
    assert max(walls) - min(walls) > 300 * 86_400

    assert switch_on().play_round(1)["hands"] == AFTER_TWO
