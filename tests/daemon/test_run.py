"""The real daemon in its own process, from a picture of a card to a lamp's pin."""

import signal
import time

import pytest

from benchmarks.wired_box import WiredBox
from pibox.decks.editing.unknown import remembered
from pibox.devices.sound import RATE, speech
from tests.daemon.evening import HOST, classic
from tests.listening import opening_of, share_heard


def record(box, microphone, from_ns, seconds):
    box.wait_until(lambda: len(microphone.since(from_ns)) > seconds * RATE)
    return microphone.since(from_ns)


def test_a_round_from_card_to_tune_to_lamp_to_reveal(switch_on, listen):
    microphone, box = listen(), switch_on()
    box.wait_until(lambda: "mock pins" in box.log)
    box.press(1, 2, 4)
    box.wait_for("joined", seat=4)
    song = classic(2)
    started = box.show(song.card)
    recording = record(box, microphone, box.clock_ns(started) - 200_000_000, 3)
    assert share_heard(recording, opening_of(song)) >= 0.6
    assert all(share_heard(recording, opening_of(classic(n))) < 0.2 for n in (0, 1, 3))

    box.press(4, 1)
    box.wait_until(lambda: box.lit_seats == [2])
    assert [(line["seat"], line["rank"]) for line in box.all("claim")] == [(4, 1), (1, 2)]
    assert song.title not in f"{box.lines} {box.log}"
    box.press(HOST)
    assert box.wait_for("revealed")["title"] == song.title
    assert box.stop() == 0


def test_an_unknown_card_is_answered_aloud_and_remembered(switch_on, listen):
    microphone, box = listen(), switch_on("--players", 2)
    refusal = box.show("https://example.org/café", until="refused", reason="unknown_card")
    words = speech.espeak(refusal["text"], "en-gb", 165)
    box.wait_until(lambda: share_heard(microphone.since(box.clock_ns(refusal)), words) > 0.5)
    assert box.all("round_started") == []
    box.wait_until(lambda: remembered() == ["https://example.org/café"])


@pytest.mark.parametrize("name", ["SIGTERM", "SIGINT", "SIGHUP", "SIGQUIT"])
def test_the_lamps_go_out_on_every_signal(switch_on, name):
    box = switch_on("--players", 2)
    box.show(classic(0).card)
    box.press(1)
    box.wait_until(lambda: box.lit_seats == [2])
    assert box.stop(signal.Signals[name]) == 0
    assert box.lit_seats == []


def test_the_shut_down_card_ends_the_program(switch_on):
    box = switch_on("--players", 2)
    box.show("PB1C/SHUT-DOWN", until="shutdown")
    assert box.process.wait(60) == 0


def test_with_no_gpio_chip_the_appliance_says_so_and_never_takes_mock_pins(speaker, listen, home):
    (home / "pibox.yaml").write_text("gpio: {chip: no-such-chip}\ncamera: {source: none}\n")
    microphone, began_ns = listen(), time.monotonic_ns()
    box = WiredBox("pibox", ["run", "--appliance", "--no-web", "--json"], speaker.environment)
    box.process.wait(90)
    assert (box.stop(), box.lines) == (1, [])
    assert "GPIO chip" in box.log
    words = speech.espeak("I cannot use the buttons.", "en-gb", 165)
    assert share_heard(microphone.since(began_ns), words) > 0.5
