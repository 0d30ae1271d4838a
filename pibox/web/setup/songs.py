"""A deck's songs: finding one, correcting its year, and hearing where its clip starts."""

import asyncio
import time
import unicodedata
from collections.abc import Callable
from pathlib import Path
from typing import Annotated

import msgspec
from aiohttp import web
from msgspec import UNSET, Meta, Struct, UnsetType
from msgspec.structs import replace

from pibox.model.commands import StopMusic
from pibox.model.inputs import Audition, MusicFailed, MusicHeard
from pibox.model.songs import Song
from pibox.web.guard import read_json, reply
from pibox.web.refusal import Refusal
from pibox.web.setup.catalogue import Year, bound_codes, deck_in, song_in, song_view
from pibox.web.setup.live import LiveBox
from pibox.web.setup.workshop import Workshop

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


class _Search(Struct):
    find: Annotated[str, Meta(max_length=200)] = ""
    only: str = "all"
    skip: Annotated[int, Meta(ge=0)] = 0


class _Correction(Struct, forbid_unknown_fields=True):
    year: Year | UnsetType | None = UNSET
    start_s: _Start | UnsetType = UNSET


class _Trial(Struct, forbid_unknown_fields=True):
    start_s: _Start | None = None


class SongRoutes:
    def __init__(self, box: LiveBox, workshop: Workshop) -> None:
        self._box = box
        self._workshop = workshop

    def routes(self) -> list[web.RouteDef]:
        return [
            web.get("decks/{deck}/songs", self._list),
            web.patch("decks/{deck}/songs/{song}", self._correct),
            web.get("decks/{deck}/songs/{song}/audio", self._audio),
            web.post("decks/{deck}/songs/{song}/play", self._play),
            web.post("stop", self._stop),
        ]

    async def _list(self, request: web.Request) -> web.Response:
        songs, search = deck_in(request, self._box.setup.library).songs, _search_in(request)
        found = await asyncio.to_thread(_matching, songs, search)
        page = found[search.skip : search.skip + PAGE]
        views = [song_view(song) | {"on_phone": bool(_sound_type(song))} for song in page]
        return reply({"found": len(found), "songs": views})

    async def _correct(self, request: web.Request) -> web.Response:
        new = await read_json(request, _Correction)
        deck, song = await song_in(request, self._box.setup.library)
        if new.start_s is not UNSET:
            _check_start(song, new.start_s)
        if values := msgspec.to_builtins(new):
            await self._workshop.edit(deck, song, **values)
        return reply({})

    async def _audio(self, request: web.Request) -> web.StreamResponse:
        _, song = await song_in(request, self._box.setup.library)
        kind, file = _sound_type(song), Path(song.file or "")
        if not kind or not await asyncio.to_thread(file.is_file):
            raise Refusal(404, "That song has no file that a browser plays. Play it on the box.")
        return web.FileResponse(file, headers={"Content-Type": kind})

    async def _play(self, request: web.Request) -> web.Response:
        trial = await read_json(request, _Trial)
        _, song = await song_in(request, self._box.setup.library)
        if trial.start_s is not None:
            _check_start(song, trial.start_s)
            song = replace(song, start_s=trial.start_s)
        answers = (MusicHeard, MusicFailed, StopMusic)
        news = await self._box.tell(Audition(time.monotonic_ns(), song), *answers)
        if isinstance(news, MusicFailed):
            raise Refusal(409, _NO_SOUND.get(news.reason, _BROKEN))
        return reply({})

    async def _stop(self, _: web.Request) -> web.Response:
        self._box.service.post(Audition(time.monotonic_ns(), None))
        return reply({})


def _search_in(request: web.Request) -> _Search:
    try:
        search = msgspec.convert(dict(request.query), _Search, strict=False)
    except msgspec.ValidationError as error:
        raise Refusal(400, f"The box cannot use that: {error}.") from None
    if search.only not in _ONLY:
        raise Refusal(400, f"'only' is one of: {', '.join(_ONLY)}.")
    return search


def _matching(songs: tuple[Song, ...], search: _Search) -> list[Song]:
    words, found = _folded(search.find).split(), filter(_ONLY[search.only], songs)
    if not words:
        return list(found)
    return [song for song in found if all(map(_searched_text(song).__contains__, words))]


def _searched_text(song: Song) -> str:
    parts = (song.title, song.artist, song.native_title, song.native_artist, song.year)
    return _folded(" ".join(str(part) for part in parts if part))


def _folded(text: str) -> str:
    """`fur elise` finds `Für Elise`, and a phone's curly apostrophe a straight one."""
    text = text.casefold().replace("’", "'")
    if text.isascii():
        return text
    letters = unicodedata.normalize("NFKD", text)
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


def _sound_type(song: Song) -> str | None:
    return _SOUND_TYPES.get(Path(song.file).suffix.lower()) if song.file else None


def _check_start(song: Song, start_s: float) -> None:
    if song.tune and not song.file and start_s > LATEST_TUNE_START_S:
        raise Refusal(400, f"Start a stored tune within its first {LATEST_TUNE_START_S} seconds.")
