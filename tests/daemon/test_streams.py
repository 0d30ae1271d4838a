"""A whole game through the real daemon, while its streams come from a loopback server."""

import asyncio

import pytest

from pibox.decks.format.deckfile import load_deck
from pibox.devices.sound import player
from pibox.files import paths
from pibox.model import commands, events, inputs
from tests.appliance.live import (
    SETTINGS,
    PluggableSpeaker,
    live_box,
    on_a_loop,
    until,
    write_settings,
)
from tests.decks.services.fakes import (
    HANG,
    NO_DATA,
    Part,
    deck_of,
    serving,
    song,
    tone,
    write_audio,
)

PAGE = "https://www.youtube.com/watch?v=aaaaaaaaaaa"


@pytest.fixture(autouse=True)
def services(monkeypatch):
    monkeypatch.setattr("pibox.daemon.sound.Speaker", PluggableSpeaker)
    with serving(monkeypatch) as server:
        yield server


@pytest.fixture
def cards(services, tmp_path):
    """By title. Only `Kite` has a file."""
    file = write_audio(tmp_path / "kite.wav", tone(5))
    songs = (
        song("Stream", year=1978, url=f"{services.url}/a.wav"),
        song("Kite", year=1999, file=str(file)),
        song("Bought", year=1985, codes=(PAGE,)),
        song("Gone", year=1990, file="gone.mp3"),
    )
    return {each.title: each.card for each in load_deck(deck_of(paths.deck_folder(), *songs)).songs}


async def show(box, card, kind):
    """Holds the card up until the box answers with that kind of event."""
    before = len(box.all(kind))

    def is_answered():
        box.post(inputs.Seen, (card,))
        return len(box.all(kind)) > before

    await until(is_answered)


async def tap(box, button, kind):
    before = len(box.all(kind))
    box.post(inputs.Edge, button, True)
    await asyncio.sleep(0.06)
    box.post(inputs.Edge, button, False)
    await until(lambda: len(box.all(kind)) > before)


async def finish_round(box):
    """Returns the title revealed."""
    # By the rules, presses and host taps do not count if they follow the last round's too closely.
    await asyncio.sleep(0.8)
    for seat in (2, 1):
        await tap(box, seat, events.Claim)
    await tap(box, inputs.HOST, events.Revealed)
    assert box.all(events.Last)[-1].seat == 3
    return box.all(events.Revealed)[-1].title


@pytest.mark.parametrize(
    ("title", "reason", "words"),
    [
        ("Stream", "no_stream", "I cannot reach the music"),
        ("Bought", "no_audio", "I have no music"),
        ("Gone", "missing_audio", "is missing"),
    ],
)
@on_a_loop
async def test_a_card_that_gives_no_sound_gets_a_spoken_reason_and_the_game_goes_on(
    services, cards, monkeypatch, title, reason, words
):
    monkeypatch.setattr(player, "STREAM_START_S", 0.3)
    services.files["/a.wav"] = HANG
    async with live_box() as box:
        await show(box, cards[title], events.Fault)
        await until(lambda: any(words in each for each in box.said))
        assert len(box.faults(reason)) == 1
        assert title not in " ".join([*box.said, *box.faults(reason)])
        assert not box.all(events.RoundStarted)
        await show(box, cards["Kite"], events.RoundStarted)
        assert await finish_round(box) == "Kite"


@on_a_loop
async def test_a_stream_that_stalls_mid_song_spoils_neither_its_round_nor_the_next(
    services, cards, tmp_path
):
    wav = write_audio(tmp_path / "a.wav", tone(30)).read_bytes()
    services.files["/a.wav"] = Part(wav, len(wav) // 8, hangs=True)
    async with live_box() as box:
        await show(box, cards["Stream"], events.RoundStarted)
        clip = box.service._sound._unheard[1]
        await until(lambda: clip.played == clip.received)
        assert await finish_round(box) == "Stream"
        await show(box, cards["Kite"], events.RoundStarted)
        assert await finish_round(box) == "Kite"


@on_a_loop
async def test_a_dead_draw_is_replaced_and_the_next_song_needs_no_network(services, tmp_path):
    titles = ["Lantern", "Kite", "Harbour"]
    songs = [song(each, year=1978, deezer=services.add_track(each, "Alba")) for each in titles]
    deck_of(paths.deck_folder(), *songs)
    write_settings(SETTINGS + "no_cards: true\ndraw_from: [deck]")
    preview = write_audio(tmp_path / "a.wav", tone(4)).read_bytes()
    services.files |= {f"/audio/{each.deezer}": preview for each in songs}
    services.mishaps = [NO_DATA]
    async with live_box() as box:
        await until(lambda: box.service._sound.prefetcher.is_ready)
        dead, replacement = (each.song for each in box.all(commands.Prefetch))
        services.files.clear()
        await tap(box, inputs.HOST, events.RoundStarted)
        assert await finish_round(box) == replacement.title != dead.title
        assert not box.all(events.Fault)
