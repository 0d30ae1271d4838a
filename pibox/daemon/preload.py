"""Loads the sound libraries while the rest of the box loads.

They spend most of their start waiting: on `ldconfig`, on the disk and on each sound card.
"""

import importlib
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from pibox.devices.sound.speaker import load_portaudio

# A card that hangs is for the speaker to report.
_PATIENCE_S = 5.0


@contextmanager
def sound_libraries_loading() -> Iterator[None]:
    """Print nothing inside this: PortAudio's start sends standard error to /dev/null."""
    loading = threading.Thread(target=_load, name="preload", daemon=True)
    loading.start()
    try:
        yield
    finally:
        loading.join(_PATIENCE_S)


def _load() -> None:
    # Whatever fails here fails again where it is needed, and is explained there.
    with suppress(Exception):
        load_portaudio()
    with suppress(Exception):
        importlib.import_module("vlc")
