"""Keeps slow speech on disk, so that Piper makes each of the box's usual phrases only once."""

import hashlib
from collections.abc import Callable
from contextlib import suppress

import numpy as np

from pibox.devices.sound import Samples
from pibox.files import paths
from pibox.files.cached import read_cached, write_cached

KEPT_PHRASES = 400


def kept_or_made(key: object, make: Callable[[], Samples]) -> Samples:
    folder = paths.cache_folder() / "speech"
    file = folder / hashlib.sha256(repr(key).encode()).hexdigest()[:24]
    if (kept := read_cached(file)) is not None:
        return np.frombuffer(kept, "<i2")
    samples = make()
    write_cached(file, samples.tobytes())
    with suppress(OSError):
        for old in sorted(folder.iterdir(), key=lambda each: each.stat().st_mtime)[:-KEPT_PHRASES]:
            old.unlink()
    return samples
