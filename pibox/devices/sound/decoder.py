"""One file or download, decoded by libVLC into a clip as fast as it will go.

libVLC's audio callbacks keep to the clock, two seconds ahead at most. Its stream output does not,
so a long silence is skipped in a moment and a clip's loudness is known almost at once.
"""

import ctypes
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any

import numpy as np

from pibox.devices.sound import RATE, Samples
from pibox.devices.sound.download import Download
from pibox.devices.sound.long_mp3 import FileTail, late_start, past_a_huge_tag
from pibox.model.errors import DeviceError

_OPTIONS = (
    "--quiet",
    "--no-video",
    # Else each song's player would open a sound system that it never plays through.
    "--aout=dummy",
    # Nothing here keeps time, so there is nothing to read ahead for.
    "--file-caching=0",
    "--no-sub-autodetect-file",
    "--no-metadata-network-access",
    "--no-audio-time-stretch",
    # The default resampler gives 9 dB of signal to noise; this one gives 75.
    "--audio-resampler=speex_resampler",
)
_ONE_AUDIO_TRACK = (":no-sout-all", ":no-sout-video", ":no-sout-spu")
# libVLC's own MP3 and Ogg readers seek by a guess, which at a variable bit rate can be 15 s out
# in 20.
_EXACT_READER = ":demux=avformat,any"

_Pointer, _Count = ctypes.c_void_p, ctypes.c_uint
_Lend = ctypes.CFUNCTYPE(None, _Pointer, ctypes.POINTER(_Pointer), ctypes.c_size_t)
_Filled = ctypes.CFUNCTYPE(
    None, _Pointer, _Pointer, _Count, _Count, _Count, _Count, ctypes.c_size_t, ctypes.c_int64
)
_Size = ctypes.c_uint64
_Open = ctypes.CFUNCTYPE(ctypes.c_int, _Pointer, _Pointer, ctypes.POINTER(_Size))
_Read = ctypes.CFUNCTYPE(ctypes.c_ssize_t, _Pointer, _Pointer, ctypes.c_size_t)
_Seek = ctypes.CFUNCTYPE(ctypes.c_int, _Pointer, _Size)
_UNKNOWN_SIZE = 2**64 - 1


class LibVLC:
    def __init__(self) -> None:
        try:
            import vlc

            self.instance = vlc.Instance(*_OPTIONS)
        except (OSError, NameError, NotImplementedError):  # python-vlc's words for no library.
            self.instance = None
        if self.instance is None:
            raise DeviceError(
                "libVLC is missing.",
                "Install pibox again.",
                shell_cure="Run `sudo apt install libvlc5 vlc-plugin-base`, "
                "or on macOS install VLC.",
            )
        self.final_states = (vlc.State.Ended, vlc.State.Error, vlc.State.Stopped)

    def release(self) -> None:
        self.instance.release()


class _DownloadAsFile:
    """Lets libVLC read a download as it would a file."""

    def __init__(self, download: Download | FileTail) -> None:
        self._download = download
        self._at = 0
        self._callbacks = _Open(self._open), _Read(self._read), _Seek(self._seek)

    def media(self, vlc: LibVLC) -> Any:
        import vlc as binding

        kinds = binding.MediaOpenCb, binding.MediaReadCb, binding.MediaSeekCb
        callbacks = map(ctypes.cast, self._callbacks, kinds)
        return vlc.instance.media_new_callbacks(*callbacks, None, None)

    def _open(self, _data: int, _slot: int, size: Any) -> int:
        size[0] = self._download.size or _UNKNOWN_SIZE
        return 0

    def _read(self, _data: int, address: int, most: int) -> int:
        piece = self._download.read(self._at, most)
        ctypes.memmove(address, piece, len(piece))
        self._at += len(piece)
        return len(piece)

    def _seek(self, _data: int, at: int) -> int:
        self._at = at
        return 0


class Decoder:
    def __init__(
        self,
        vlc: LibVLC,
        source: Path | Download,
        start_s: float,
        on_samples: Callable[[Samples], None],
    ) -> None:
        """`on_samples` is called on a thread of libVLC's."""
        self._source = source
        self._vlc = vlc
        self._on_samples = on_samples
        self._buffer = ctypes.create_string_buffer(0)
        # ctypes frees a callback that Python no longer refers to.
        self._callbacks = _Lend(self._lend), _Filled(self._filled)
        media = self._open(source, start_s)
        for option in (self._output(), *_ONE_AUDIO_TRACK):
            media.add_option(option)
        self._player: Any = vlc.instance.media_player_new()
        self._player.set_media(media)
        self._media = media
        self._player.play()

    @property
    def is_over(self) -> bool:
        return self._player.get_state() in self._vlc.final_states

    def release(self) -> None:
        """The last samples may arrive during this call, and none arrive after it."""
        if isinstance(self._source, Download):
            # Else `stop` would wait for a stalled read.
            self._source.close()
        self._player.stop()
        self._player.release()
        self._media.release()
        # The callbacks refer back to this decoder, and through it would keep a whole clip alive.
        del self._callbacks, self._on_samples

    def _open(self, source: Path | Download, start_s: float) -> Any:
        options = [f":start-time={start_s:.3f}", *[_EXACT_READER] * bool(start_s)]
        stream: Path | Download | FileTail = source
        with suppress(OSError):  # libVLC will find that too, and give no sound.
            if isinstance(source, Path):
                stream = past_a_huge_tag(source) or source
            if isinstance(source, Path) and (late := late_start(source, start_s)):
                if late.offset is None:
                    options.remove(_EXACT_READER)
                else:
                    # That reader finds the first whole frame.
                    stream, options = FileTail(source, late.offset), [_EXACT_READER]
        if isinstance(stream, Path):
            media = self._vlc.instance.media_new_location(stream.absolute().as_uri())
        else:
            self._reader = _DownloadAsFile(stream)
            media = self._reader.media(self._vlc)
        for option in options:
            media.add_option(option)
        return media

    def _output(self) -> str:
        lend, filled = (ctypes.cast(each, _Pointer).value for each in self._callbacks)
        return (
            f":sout=#transcode{{acodec=s16l,channels=2,samplerate={RATE}}}:smem{{no-time-sync,"
            f"audio-prerender-callback={lend},audio-postrender-callback={filled}}}"
        )

    def _lend(self, _data: int, address: Any, size: int) -> None:
        if len(self._buffer) < max(size, 1):
            self._buffer = ctypes.create_string_buffer(max(size, 1))
        address[0] = ctypes.addressof(self._buffer)

    def _filled(self, _data: int, address: int, *details: int) -> None:
        channels, rate, frames, bits, _size, _pts = details
        if (channels, rate, bits) == (2, RATE, 16):
            pcm = ctypes.string_at(address, frames * 4)
            self._on_samples(np.frombuffer(pcm, "<i2").reshape(-1, 2))
