"""The first switch-on with the real daemon on mock pins, and the upgrade by a backup."""

from pathlib import Path

import pytest
from click.testing import CliRunner
from playwright.sync_api import expect

from pibox.cli.main import pibox
from pibox.files import paths
from pibox.files.settings import load_settings
from pibox.model.settings import Host, Seat
from tests.pseudo import plain_words, pseudo_file
from tests.web.boxes import until
from tests.web.setup import newcomer, tour
from tests.web.setup.newcomer import flash, guide_of, press_in_the_game
from tests.web.setup.owner import DECK
from tests.web.test_languages import ALL_WORDS

ROOT = Path(__file__).parents[3]
SHIPPED = (ROOT / "config/pibox.yaml").read_text()


def lit(me):
    return {each["seat"] for each in me.box.all("lamp_pin", high=True)}


def test_a_phone_teaches_a_new_box_its_wiring_across_a_power_cut(owner, new_page, home, tmp_path):
    page, flaws = new_page((tour.WIDTH, tour.HEIGHT), allow="ERR_|WebSocket"), {}

    def look_over(steps):
        for step in steps:
            words = {word for word in plain_words(page.evaluate(ALL_WORDS)) if not word.isupper()}
            flaws[step] = [*words, *page.evaluate(tour.CLIPPED)]

    flash(home)
    settings = SHIPPED.replace("language: en", f"language: {pseudo_file(tmp_path, 'rtl')}")
    me = owner(page=page, settings=settings)
    look_over(newcomer.through_the_wiring(me))
    me.box.process.kill()

    me = owner(page=page)
    look_over(newcomer.through_the_rest(me))
    saved = load_settings()
    assert (saved.host, saved.seats) == (Host(27), (Seat(13, 5), Seat(2), Seat(24, 16)))
    assert (saved.no_cards, paths.first_switch_on_file().exists()) == (True, False)
    assert "  - {button: 13, lamp: 5}\n  - {button: 2}\n" in paths.settings_file().read_text()
    assert "# The decks that such songs are drawn from" in paths.settings_file().read_text()
    press_in_the_game(me.box, 27)
    me.box.wait_for("round_started")
    for pin in (2, 13):
        press_in_the_game(me.box, pin)
    until(lambda: lit(me) == {3})
    assert [each["seat"] for each in me.box.all("claim")] == [2, 1]

    look_over(newcomer.through_the_usual_lamps(me))
    assert load_settings().seats == (Seat(5, 13), Seat(6, 17))
    assert me.box.wait_for("left")["seat"] == 3
    assert len(flaws) == 10
    assert {step: found for step, found in flaws.items() if found} == {}


def test_a_song_card_plays_at_once_with_the_guessed_lamps_dark(owner, home):
    flash(home)
    me = owner(deck=DECK, camera=True, settings=SHIPPED)
    question = until(lambda: guide_of(me))["question"]
    for wrong, status in (({"question": question + 1}, 409), ({"answer": "maybe"}, 400)):
        asked = {"question": question, "answer": "leave"} | wrong
        assert me.ask("POST", "welcome", asked).status == status
    assert me.ask("POST", "welcome/mock-pin", {"pin": 14, "down": True}).status == 404
    me.play(me.songs["Amber"].card)
    until(lambda: guide_of(me) is None)
    assert (paths.first_switch_on_file().exists(), load_settings().seats[0].lamp) == (True, 13)
    me.box.tap(1)
    me.box.tap(2)
    me.box.wait_for("lamp", seat=3, state="on")
    until(lambda: not paths.first_switch_on_file().exists(), "players are asked again")
    assert (lit(me), {seat.lamp for seat in load_settings().seats}) == (set(), {None})


def test_a_backup_of_an_earlier_version_ends_the_guide_and_its_cards_play(owner, new_page, home):
    """That box spoke German, had other pins, and was switched off in the middle of a game."""
    flash(home)
    me = owner(page=new_page((390, 720)), settings=SHIPPED, camera=True)
    me.page.goto(f"{me.box.url}/setup")
    me.follow("Restore a backup")
    me.page.get_by_label("Choose a backup").set_input_files(ROOT / "tests/formats/1/backup.tar")
    me.sees("No backup holds Wi-Fi passwords")
    me.press("Restore")
    me.sees("Die Box ist bereit")
    me.box.wait_for("resumed")
    saved = load_settings()
    assert saved.seats == (Seat(22, 4, "Alba"), Seat(23, 5), Seat(24, 6))
    assert (saved.host.button, saved.audio.device) == (17, "USB Audio")
    assert (guide_of(me), paths.first_switch_on_file().exists()) == (None, False)
    assert me.ask("POST", "control", {"control": "new-game"}).status == 200
    me.play("PB1SFERN000000")
    press_in_the_game(me.box, 23)
    until(lambda: 2 in lit(me))

    assert me.ask("POST", "restore/undo").status == 200
    assert paths.settings_file().read_text() == SHIPPED
    assert me.ask("GET", "welcome").json["is_due"]


@pytest.mark.parametrize(
    ("backup_has", "place"),
    [("audio: {input: Scarlett}\n", "backup/welcome"), ("host: {button: 2}\n", "backup")],
    ids=["a laptop's", "not from the guide's first page"],
)
def test_a_new_box_takes_no_wiring_unasked_but_for_an_upgrade(
    owner, new_page, home, tmp_path, backup_has, place
):
    paths.settings_file().write_text(backup_has)
    CliRunner().invoke(pibox, ["backup", str(tmp_path / "other.tar")], catch_exceptions=False)
    flash(home)
    me = owner(page=new_page((390, 720)), settings=SHIPPED)
    me.page.goto(f"{me.box.url}/setup#{place}")
    me.page.get_by_label("Choose a backup").set_input_files(tmp_path / "other.tar")
    expect(me.page.get_by_label("Take its wiring too")).not_to_be_checked()


def test_wired_seats_with_no_host_button_ask_for_a_phone_to_be_the_host(owner):
    me = owner(settings="seats: [{button: 5}, {button: 6}, {button: 7}]\nhost: {button: null}\n")
    seats = me.ask("GET", "seats").json["seats"]
    assert [seat["is_wired"] for seat in seats] == [False, True, True, True]
