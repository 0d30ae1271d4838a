"""The process that tries files for `decks/availability/`: a bad one may crash or hang libVLC.

It reads a line of JSON with a path and a start, and answers with a byte: 1 for sound, 0 for none.
Its first byte is 1 if it has a decoder. It ends when its input does.
"""

import json
import os
import signal
import sys
import threading
import time
from pathlib import Path

from pibox.devices.sound import Samples
from pibox.devices.sound.clip import Clip
from pibox.devices.sound.decoder import Decoder, LibVLC
from pibox.model.errors import DeviceError

# Random bytes can pass for a moment of MP3, and a moment is nothing to guess a song by.
SHORTEST_S = 0.1
_STEP_S = 0.002


def gives_sound(vlc: LibVLC, file: Path, start_s: float) -> bool:
    clip, is_heard = Clip(SHORTEST_S, 0, lambda _t_ns: None), threading.Event()

    def add(chunk: Samples) -> None:
        clip.add(chunk)
        if clip.is_full:
            is_heard.set()

    decoder = Decoder(vlc, file, start_s, add)
    try:
        while not (is_heard.wait(_STEP_S) or decoder.is_over):
            pass
    finally:
        decoder.release()
    return clip.is_full


def _end_with(parent: int) -> None:
    """Also while a file hangs the decoder, when the input's end would go unread."""
    while os.getppid() == parent:
        time.sleep(1)
    os._exit(0)


def main() -> None:
    # Ctrl-C is for the command, which then ends this process.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_end_with, args=(os.getppid(),), daemon=True).start()
    answers = os.fdopen(os.dup(1), "wb", buffering=0)
    os.dup2(2, 1)
    try:
        vlc = LibVLC()
    except DeviceError:
        answers.write(b"0")
        return
    answers.write(b"1")
    for line in sys.stdin:
        path, start_s = json.loads(line)
        answers.write(b"%d" % gives_sound(vlc, Path(path), start_s))


if __name__ == "__main__":
    main()
