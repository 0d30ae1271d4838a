"""Which of a song's sources would play now, as far as can be told with no network or decoder."""

import os
from collections.abc import Iterable

from pibox.model.inputs import MusicFault
from pibox.model.sources import AudioFile, AudioSource


def playing_source(sources: Iterable[AudioSource]) -> AudioSource | None:
    """None for a song that would be silent tonight."""
    return next((source for source in sources if not source_fault(source)), None)


def source_fault(source: AudioSource) -> MusicFault | None:
    if not isinstance(source, AudioFile):
        return None
    # pathlib raises on a name that is too long.
    if not os.path.isfile(source.path):  # noqa: PTH113
        return "missing_audio"
    is_readable = os.access(source.path, os.R_OK) and os.path.getsize(source.path) > 0  # noqa: PTH202
    return None if is_readable else "broken_audio"
