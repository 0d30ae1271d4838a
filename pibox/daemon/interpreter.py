"""Keeps Python's pauses shorter than the sound card's buffer, and its memory small."""

import ctypes
import gc
import sys
from contextlib import suppress

# By default a busy thread keeps the interpreter from the mixer and the buttons for 5 ms at a time.
SWITCH_S = 0.0005

_M_MMAP_THRESHOLD = -3
_malloc_trim = getattr(ctypes.CDLL(None), "malloc_trim", None)


def begin_loading() -> None:
    """Nearly all that is made at the start stays, so looking through it for garbage is waste."""
    gc.disable()
    # Left alone, glibc learns to keep the large buffers that are freed, in a heap for each thread.
    _keep_out_of_the_heap(128 * 1024)


def keep_what_is_loaded() -> None:
    """Else each full collection would walk every module and song, with all threads stopped."""
    gc.freeze()


def begin_playing() -> None:
    keep_what_is_loaded()
    gc.enable()
    sys.setswitchinterval(SWITCH_S)
    # In a heap, the decoder's blocks would leave gaps that fill with scraps round after round.
    _keep_out_of_the_heap(32 * 1024)


def give_back_memory() -> None:
    """Of its own accord glibc returns only the top of a heap, and keeps every gap below it.

    Call it on a thread of its own, between two races. The trim lets go of Python's lock.
    """
    # Each song's ctypes callbacks leave cycles, which would pin their pages for many rounds.
    # It takes a moment only, since all that was loaded is frozen.
    gc.collect()
    if _malloc_trim:
        _malloc_trim(0)


def _keep_out_of_the_heap(from_bytes: int) -> None:
    with suppress(AttributeError):  # Not glibc.
        ctypes.CDLL(None).mallopt(_M_MMAP_THRESHOLD, from_bytes)
