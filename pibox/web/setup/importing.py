"""Uploading tables and music, and taking them into a deck."""

import asyncio
import itertools
import os
from contextlib import suppress
from pathlib import Path

from aiohttp import web
from msgspec import Struct

from pibox.daemon.service import Service
from pibox.decks.importing.suffixes import MUSIC_SUFFIXES, PLAYLIST_SUFFIXES, TABLE_SUFFIXES
from pibox.files import paths
from pibox.files.text import MAX_BYTES
from pibox.web.guard import read_json, reply
from pibox.web.jobs import job_turn
from pibox.web.jobs.editing import import_uploads, match_music
from pibox.web.jobs.folders import upload_folder
from pibox.web.refusal import Refusal
from pibox.web.setup.catalogue import change_deck, deck_in, file_of, own_decks
from pibox.web.uploads import MB, plain_name, receive_file


class UploadKind(Struct, frozen=True):
    limit_mb: int
    suffixes: tuple[str, ...]


TABLE = UploadKind(MAX_BYTES // MB, (*TABLE_SUFFIXES, *PLAYLIST_SUFFIXES))
MUSIC = UploadKind(200, MUSIC_SUFFIXES)
ACCEPTS = {"table": TABLE, "music": MUSIC}


class _ImportChoice(Struct, forbid_unknown_fields=True):
    # None for the music that was uploaded.
    table: str | None = None


class ImportRoutes:
    def __init__(self, service: Service) -> None:
        self._service = service

    def routes(self) -> list[web.RouteDef]:
        return [
            web.put("decks/{deck}/files", self._upload),
            web.post("decks/{deck}/import", self._import),
            web.post("decks/{deck}/music", self._add_music),
        ]

    async def _upload(self, request: web.Request) -> web.Response:
        folder, name = _folder_in(request), plain_name(request.query.get("name", ""))
        kind, path = _kind_of(name), folder / name
        if kind is MUSIC:
            path = await asyncio.to_thread(_free_place, path, request.content_length)
        await receive_file(request, path, kind.limit_mb * MB)
        return reply({})

    async def _import(self, request: web.Request) -> web.Response:
        folder, source = _folder_in(request), await read_json(request, _ImportChoice)
        table = None if source.table is None else folder / plain_name(source.table)
        if table and _kind_of(table.name) is not TABLE:
            raise Refusal(400, "That is no table.", "Leave it out to import the music.")
        async with job_turn(self._service) as run:
            try:
                deck = await asyncio.to_thread(_deck_file, folder.name)
                notes = await change_deck(self._service, run, import_uploads, deck, folder, table)
            finally:
                await asyncio.to_thread(_discard, table)
        return reply({"notes": notes})

    async def _add_music(self, request: web.Request) -> web.Response:
        folder, file = _folder_in(request), file_of(deck_in(request, self._service))
        async with job_turn(self._service) as run:
            notes = await change_deck(self._service, run, match_music, file, folder)
        return reply({"notes": notes})


def _folder_in(request: web.Request) -> Path:
    return upload_folder() / plain_name(request.match_info["deck"])


def _kind_of(name: str) -> UploadKind:
    for kind in ACCEPTS.values():
        if name.lower().endswith(kind.suffixes):
            return kind
    endings = ", ".join((*TABLE.suffixes, *MUSIC.suffixes))
    raise Refusal(415, "That is neither a table nor music.", f"Choose one of: {endings}.")


def _free_place(path: Path, size: int | None) -> Path:
    """Many albums have a `Track 01.mp3`. One of the same size is the same, sent again."""
    others = (path.parent / str(number) / path.name for number in itertools.count(2))
    places = itertools.chain([path], others)
    return next(at for at in places if not os.path.exists(at) or at.stat().st_size == size)  # noqa: PTH110


def _deck_file(name: str) -> Path:
    if name in paths.built_in_names("decks") and name not in own_decks():
        raise Refusal(409, f"A built-in deck is called '{name}'.", "Give yours another name.")
    return own_decks().get(name, paths.deck_folder().absolute() / f"{name}.yaml")


def _discard(table: Path | None) -> None:
    """The deck has all that the table said. The folder stays only if it holds music."""
    if table:
        with suppress(OSError):
            table.unlink()
            table.parent.rmdir()
