import pytest

from pibox.model import events
from pibox.model.commands import JoinWifi, Play, UnknownCard
from pibox.model.inputs import HOST
from tests.table import Table, phrases, song

A, B = song(1980).card, song(1990).card
WIFI = "WIFI:T:WPA;S:Attic;P:hunter22;;"


def played(table):
    return [play.song.year for play in table.all(Play)]


def test_a_card_that_rests_in_view_and_flickers_starts_one_round():
    table = Table()
    for step in range(20):
        table.look(A, seconds=0.4)
        table.wait(0.3 * (step % 8))
        if step == 10:
            table.host()
    assert (table.rounds, table.refusals) == ([1], [])


def test_the_current_rounds_card_is_ignored_however_long_it_was_away():
    table = Table()
    table.show(A)
    table.wait(60)
    table.show(A, seconds=3)
    assert (table.rounds, table.refusals) == ([1], [])


def test_the_same_card_ten_rounds_later_plays_after_a_warning():
    table = Table()
    table.show(A)
    for _ in range(10):
        table.host()
        table.show_song()
    table.host()
    table.show(A)
    assert [play.warn for play in table.all(Play)] == [False] * 11 + [True]
    assert table.latest(events.RoundStarted).repeat


def test_a_revealed_card_plays_again_once_it_has_been_put_away():
    table = Table()
    table.show(A)
    table.host()
    table.wait(3)
    table.show(A)
    assert table.rounds == [1, 2]


def test_another_song_card_is_refused_in_the_first_5_s_of_a_buzzer_round():
    table = Table()
    table.show(A)
    table.show(B)
    assert (played(table), table.refusals) == ([1980], ["round_in_progress"])
    table.wait(2)
    table.show(B)
    assert played(table) == [1980, 1990]


def test_another_song_card_is_refused_throughout_a_referee_round():
    table = Table(level="referee")
    table.show(A)
    table.wait(100)
    table.show(B, seconds=1.9)
    assert (played(table), table.refusals) == ([1980], ["round_in_progress"])


@pytest.mark.parametrize("level", ["buzzer", "referee"])
def test_a_card_kept_in_view_for_2_s_drops_the_round_unscored(level):
    table = Table(level=level)
    table.show(A)
    table.show(B, seconds=2)
    assert (table.rounds, table.all(events.Settled | events.Revealed)) == ([1, 2], [])


def test_a_card_kept_in_view_settles_a_round_that_was_revealed():
    table = Table(level="referee")
    table.show(A)
    table.host(2)
    table.show(B, seconds=2)
    assert (table.latest(events.Settled).hands, table.rounds) == ((6, 6, 6, 6), [1, 2])


def test_two_song_cards_in_view_do_not_fight():
    table = Table()
    for _ in range(100):
        table.look(A, B, seconds=0)
        table.look(B, seconds=0)
        table.look(B, A, seconds=0)
    assert played(table) == [1980]


def test_of_two_cards_the_one_that_is_left_in_view_plays():
    table = Table()
    table.look(A, B, seconds=3)
    table.look(B, seconds=4)
    assert played(table) == [1980, 1990]


def test_a_card_lying_in_view_does_not_take_the_round_back():
    table = Table()
    table.look(A, seconds=8)
    table.look(A, B, seconds=30)
    assert played(table) == [1980, 1990]


@pytest.mark.parametrize("text", ["https://example.org/1", "file:///etc/passwd", "PB1SAAAAAAAAAA"])
def test_an_unknown_card_gets_one_spoken_answer_and_is_only_remembered(text):
    table = Table()
    table.forget()
    table.show(text, seconds=10)
    offer = "" if text.startswith("PB1S") else f" {phrases('en').text('offer_outside')}"
    assert (table.refusals, table.said) == (["unknown_card"], f"I do not know that card.{offer}")
    assert (table.all(UnknownCard), played(table)) == ([UnknownCard(text)], [])


def test_a_card_from_a_later_format_asks_for_an_upgrade():
    table = Table()
    table.show("PB2SAAAAAAAAAA")
    assert table.refusals == ["newer_card"]


def test_a_song_card_with_too_few_players_says_how_to_join():
    table = Table(1)
    table.show(A)
    assert (table.refusals, played(table)) == (["too_few_players"], [])


def test_a_wifi_code_needs_the_host_button_and_is_never_repeated_or_remembered():
    table = Table()
    table.show_song()
    table.look(WIFI)
    assert (table.refusals, table.all(JoinWifi | UnknownCard)) == (["wifi_needs_host"], [])
    table.down(HOST)
    table.look(WIFI, seconds=6)
    table.up(HOST)
    table.wait(1)
    assert table.all(JoinWifi) == [JoinWifi(WIFI)]
    assert table.all(events.Shutdown | events.Undone) == []
    assert "hunter22" not in repr(table.outputs)
