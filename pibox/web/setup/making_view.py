"""A making as the page is told of it: songs go by their ids, and no folder of the box is named."""

import hashlib
import os
from pathlib import Path
from typing import Any

from msgspec.structs import asdict

from pibox.daemon.jobs.protocol import Progress
from pibox.decks.making.state import Lack, Making, NamedSong, StrayFile, Survey
from pibox.web.jobs.naming import song_id
from pibox.web.setup.making_records import MakingRecord


def brief_view(deck_id: str, record: MakingRecord) -> dict[str, Any]:
    making = record.making
    name = making.survey.name if making.survey else making.recipe.name or deck_id
    setbacks = {step: each.text for step, each in making.setbacks.items()}
    return {"id": deck_id, "name": name, "stage": record.stage, "setbacks": setbacks}


def full_view(deck_id: str, record: MakingRecord, progress: Progress | None) -> dict[str, Any]:
    making = record.making
    return brief_view(deck_id, record) | {
        "done": making.done,
        "todo": making.todo,
        "starts_play": record.wants_play,
        "progress": progress and {key: getattr(progress, key) for key in ("step", "done", "total")},
        "question": making.question,
        "notes": _notes(making),
        "survey": making.survey and _survey(making.survey),
        "stray_count": making.stray_count,
        "strays": [_stray(each) for each in making.strays],
        "years_confirmed": making.years_confirmed,
        "years": [_song(each) for each in making.years],
    }


def stray_id(stray: StrayFile) -> str:
    return hashlib.sha256(os.fsencode(stray.path)).hexdigest()[:16]


def _notes(making: Making) -> list[str]:
    lines = [making.songs_line] if "list" in making.done and making.counts else []
    if making.survey and "files" in making.done:
        lines.append(making.music_line)
    return lines + [note.text for note in making.notes]


def _survey(survey: Survey) -> dict[str, Any]:
    fields = asdict(survey) | {"playable": survey.playable}
    return {key: _lack(each) if isinstance(each, Lack) else each for key, each in fields.items()}


def _lack(lack: Lack) -> dict[str, Any]:
    return {"count": lack.count, "songs": [_song(each) for each in lack.songs]}


def _stray(stray: StrayFile) -> dict[str, Any]:
    named = {"id": stray_id(stray), "name": Path(stray.path).name, "label": stray.label}
    return named | {"nearest": [_song(each) for each in stray.nearest]}


def _song(song: NamedSong) -> dict[str, Any]:
    fields = asdict(song)
    return {"id": song_id(fields.pop("card"))} | fields
