"""A deck's songs: finding one, correcting its year, and hearing where its clip starts."""

import asyncio
import time
from collections.abc import Callable
from pathlib import Path
from typing import Annotated, Any

import msgspec
from aiohttp import web
from msgspec import UNSET, Meta, Struct, UnsetType
from msgspec.structs import replace

from pibox.daemon.service import Service
from pibox.decks.identity.search import search
from pibox.model.commands import StopMusic
from pibox.model.inputs import Audition, MusicFailed, MusicHeard
from pibox.model.links import is_track_link
from pibox.model.songs import Song
from pibox.model.sources import AudioFile, Tune
from pibox.web.guard import read_json, reply
from pibox.web.jobs import job_turn
from pibox.web.jobs.editing import correct
from pibox.web.refusal import Refusal
from pibox.web.setup.catalogue import (
    Year,
    as_in_its_deck,
    change_deck,
    deck_in,
    file_of,
    song_id,
    song_in,
)
from pibox.web.setup.telling import tell

PAGE = 30
# A tune is synthesised in memory, from its beginning to the end of its clip.
LATEST_TUNE_START_S = 60

_Start = Annotated[float, Meta(ge=0, le=86_400)]
_ONLY: dict[str, Callable[[Song], bool]] = {
    "all": lambda _: True,
    "silent": lambda song: not song.has_audio,
    "undated": lambda song: song.year is None,
    "unbound": lambda song: not bound_codes(song),
}
# What browsers play. A deck can name any file at all, and no other kind is ever sent.
_SOUND_TYPES = {
    ".mp3": "audio/mpeg",
    ".m4a": "audio/mp4",
    ".flac": "audio/flac",
    ".wav": "audio/wav",
    **dict.fromkeys((".ogg", ".oga", ".opus"), "audio/ogg"),
}
_BROKEN = "That gave no sound. Start the clip before the song ends, or replace its file."
_NO_SOUND = {
    "no_audio": "That song has no music yet. Add some to its deck.",
    "missing_audio": "That song's file is missing. Add it to the deck again.",
    "no_stream": "That song's link does not answer. Check the box's network.",
    "no_speaker": "The box has no speaker. Plug one in.",
}


class _SongQuery(Struct):
    find: Annotated[str, Meta(max_length=200)] = ""
    only: str = "all"
    skip: Annotated[int, Meta(ge=0)] = 0


class _Correction(Struct, forbid_unknown_fields=True):
    year: Year | UnsetType | None = UNSET
    start_s: _Start | UnsetType = UNSET


class _TrialClip(Struct, forbid_unknown_fields=True):
    start_s: _Start | None = None


class SongRoutes:
    def __init__(self, service: Service) -> None:
        self._service = service

    def routes(self) -> list[web.RouteDef]:
        return [
            web.get("decks/{deck}/songs", self._list),
            web.patch("decks/{deck}/songs/{song}", self._correct),
            web.get("decks/{deck}/songs/{song}/audio", self._audio),
            web.post("decks/{deck}/songs/{song}/play", self._play),
            web.post("stop", self._stop),
        ]

    async def _list(self, request: web.Request) -> web.Response:
        songs, query = deck_in(request, self._service).songs, _query_in(request)
        found = await asyncio.to_thread(search, filter(_ONLY[query.only], songs), query.find)
        page = found[query.skip : query.skip + PAGE]
        return reply({"found": len(found), "songs": list(map(_view, page))})

    async def _correct(self, request: web.Request) -> web.Response:
        new = await read_json(request, _Correction)
        song = await song_in(request, self._service)
        if new.start_s is not UNSET:
            _check_start(song, new.start_s)
        if values := msgspec.to_builtins(new):
            async with job_turn(self._service) as run:
                await change_deck(self._service, run, correct, file_of(song), song.card, values)
        return reply({})

    async def _audio(self, request: web.Request) -> web.StreamResponse:
        file = _file_for_a_browser(await song_in(request, self._service))
        if not file or not await asyncio.to_thread(file.is_file):
            raise Refusal(404, "That song has no file that a browser plays.", "Play it on the box.")
        return web.FileResponse(file, headers={"Content-Type": _SOUND_TYPES[file.suffix.lower()]})

    async def _play(self, request: web.Request) -> web.Response:
        trial = await read_json(request, _TrialClip)
        song = await song_in(request, self._service)
        if trial.start_s is not None:
            _check_start(song, trial.start_s)
            song = replace(song, start_s=trial.start_s)
        answers = (MusicHeard, MusicFailed, StopMusic)
        news = await tell(self._service, Audition(time.monotonic_ns(), song), *answers)
        if isinstance(news, MusicFailed):
            raise Refusal(409, _NO_SOUND.get(news.reason, _BROKEN))
        return reply({})

    async def _stop(self, _: web.Request) -> web.Response:
        self._service.post(Audition(time.monotonic_ns(), None))
        return reply({})


def _query_in(request: web.Request) -> _SongQuery:
    try:
        query = msgspec.convert(dict(request.query), _SongQuery, strict=False)
    except msgspec.ValidationError as error:
        raise Refusal(400, f"The box cannot use that: {error}.") from None
    if query.only not in _ONLY:
        raise Refusal(400, f"'only' is one of: {', '.join(_ONLY)}.")
    return query


def bound_codes(song: Song) -> list[str]:
    """A playlist gives each song its streaming link as a code, which is no card that was bound."""
    return [code for code in song.codes if not is_track_link(code)]


async def correct_year(service: Service, card: str, year: int) -> None:
    """In the deck of the song that this card plays."""
    async with job_turn(service) as run:
        song = await asyncio.to_thread(as_in_its_deck, service.live_setup.library, card)
        await change_deck(service, run, correct, file_of(song), song.card, {"year": year})


def _view(song: Song) -> dict[str, Any]:
    return {
        "id": song_id(song),
        "title": song.title,
        "artist": song.artist,
        "year": song.year,
        "audio": song.sources[0].kind if song.sources else None,
        "start_s": song.start_s,
        "bound": len(bound_codes(song)),
        "on_phone": _file_for_a_browser(song) is not None,
    }


def _file_for_a_browser(song: Song) -> Path | None:
    match song.sources:
        case (AudioFile(path), *_) if Path(path).suffix.lower() in _SOUND_TYPES:
            return Path(path)
    return None


def _check_start(song: Song, start_s: float) -> None:
    match song.sources:
        case (Tune(), *_) if start_s > LATEST_TUNE_START_S:
            cure = f"Start it within its first {LATEST_TUNE_START_S} seconds."
            raise Refusal(400, "That is too late for a stored tune.", cure)
