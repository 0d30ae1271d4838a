"""The file that plays a stored tune: synthesised on first use, then kept."""

import hashlib
import tempfile
from contextlib import suppress
from pathlib import Path

import msgspec

from pibox.files.atomic import write_atomically
from pibox.model.sources import Tune


class TuneFiles:
    def __init__(self, folder: Path | None) -> None:
        """With no folder, or one that cannot be written, the files last until `close`."""
        self._folder = folder
        self._scratch: tempfile.TemporaryDirectory[str] | None = None

    def path(self, tune: Tune, seconds: float) -> Path:
        from pibox.decks.tunes import synth

        key = msgspec.json.encode((synth.VERSION, tune, float(seconds)))
        name = hashlib.sha256(key).hexdigest()[:24] + ".wav"
        for folder in (self._folder, self._scratch and self._scratch.name):
            with suppress(OSError):
                if folder and (kept := Path(folder, name)).is_file():
                    return kept
        wav = synth.render_wav(tune, seconds)
        if self._folder:
            with suppress(OSError):
                write_atomically(self._folder / name, wav)
                return self._folder / name
        self._scratch = self._scratch or tempfile.TemporaryDirectory(prefix="pibox-")
        path = Path(self._scratch.name, name)
        path.write_bytes(wav)
        return path

    def close(self) -> None:
        if self._scratch:
            self._scratch.cleanup()
