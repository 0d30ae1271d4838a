"""Plays a song from the first of its sources that gives sound.

libVLC's states are no proof of sound, so only its samples are believed. Every libVLC call is made
on one worker thread: `stop` joins a thread, and a call from inside a callback can deadlock. That
thread never waits for the network. Each request is a generator that it steps in turn, so a
stalled stream cannot hold up the next card. A song that is only fetched ahead waits for the rest.
"""

import logging
import queue
import time
from collections.abc import Callable, Generator, Sequence
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path
from typing import TypeVar

from pibox.devices.sound import RATE, Samples
from pibox.devices.sound.clip import Clip
from pibox.devices.sound.decoder import Decoder, LibVLC
from pibox.devices.sound.download import Download
from pibox.devices.sound.loudness import Leveller
from pibox.devices.sound.mixer import Mixer
from pibox.devices.vitals import Worker
from pibox.model.inputs import MusicFault

STALL_S = 10.0
# For each stream, its link included. Two of them fit into the core's patience.
STREAM_START_S = 8.0

# A stream that dies at once must open no round, so this much of it comes before the first sound.
_STREAM_CUSHION = 3 * RATE
# A longer clip is tried ahead, but not kept: it would be in memory beside the one that plays.
_LONGEST_AHEAD = 60 * RATE
_STEP_S = 0.02
_log = logging.getLogger(__name__)

T = TypeVar("T")
_Steps = Generator[None, None, T]


class AudioUnavailable(Exception):
    def __init__(self, reason: MusicFault) -> None:
        self.reason = reason


@dataclass(frozen=True)
class FileAttempt:
    # Called on the worker thread, so it may be slow. It may raise AudioUnavailable.
    locate: Callable[[], Path]
    start_s: float = 0
    leveller: Leveller | None = None


@dataclass(frozen=True)
class StreamAttempt:
    # Called on a thread of its own, so it may wait for the network. It may raise.
    link: Callable[[], str]
    start_s: float = 0
    leveller: Leveller | None = None


Attempt = FileAttempt | StreamAttempt


@dataclass
class PlayRequest:
    # Tried in order, until one gives sound.
    attempts: Sequence[Attempt]
    clip: Clip
    warning: Samples | None
    on_failed: Callable[[MusicFault], None]
    # With this the clip is not played, and this is called if all of it has come.
    on_fetched: Callable[[], None] | None = None


class Player:
    def __init__(self, mixer: Mixer) -> None:
        self._mixer = mixer
        self._vlc = LibVLC()
        self._requests: queue.SimpleQueue[PlayRequest | None] = queue.SimpleQueue()
        self._thread = Worker("libvlc", self._work)
        self._thread.start()

    @property
    def is_working(self) -> bool:
        return self._thread.answers

    def play(self, request: PlayRequest) -> None:
        self._requests.put(request)

    def close(self) -> None:
        self._requests.put(None)
        self._thread.join(2)

    def _work(self) -> None:
        jobs: list[_Steps[None]] = []
        ahead: _Steps[None] | None = None
        while True:
            try:
                request = self._requests.get(timeout=_STEP_S if jobs or ahead else None)
            except queue.Empty:
                pass
            else:
                if request is None:
                    break
                job = _ClipMaker(self._vlc, self._mixer, request).run()
                if request.on_fetched:
                    ahead = job
                else:
                    jobs.insert(0, job)
            with self._thread.busy():
                if ahead and not jobs:
                    jobs, ahead = [ahead], None
                jobs = [job for job in jobs if next(job, "done") is None]
        for job in jobs:
            job.close()
        self._vlc.release()


class _ClipMaker:
    def __init__(self, vlc: LibVLC, mixer: Mixer, request: PlayRequest) -> None:
        self._vlc = vlc
        self._mixer = mixer
        self._request = request
        self._clip = request.clip
        self._started = self._has_ended = False
        self._cushion = 0
        self._progress_at = 0.0

    @property
    def _is_wanted(self) -> bool:
        return not (self._started or self._clip.dropped)

    def run(self) -> _Steps[None]:
        reason: MusicFault = "no_audio"
        for attempt in self._request.attempts:
            if self._is_wanted:
                self._clip.reset(attempt.leveller)
                self._has_ended = False
                reason = yield from self._try(attempt)
        if self._is_wanted:
            self._request.on_failed(reason)
        elif on_fetched := self._request.on_fetched:
            is_whole = self._has_ended or self._clip.has_its_length
            if is_whole and not self._clip.dropped:
                on_fetched()
            else:
                self._clip.give_up()

    def _try(self, attempt: Attempt) -> _Steps[MusicFault]:
        """Returns the reason to give if no sound has come of it."""
        try:
            if isinstance(attempt, FileAttempt):
                yield from self._from_file(attempt)
            else:
                yield from self._from_stream(attempt)
        except AudioUnavailable as error:
            return error.reason
        except Exception:
            # The worker must outlive one bad song.
            _log.debug("could not prepare a song", exc_info=True)
        return "broken_audio" if isinstance(attempt, FileAttempt) else "no_stream"

    def _from_file(self, file: FileAttempt) -> _Steps[None]:
        self._cushion = 0
        path = file.locate()
        self._has_ended = yield from self._decode(path, file.start_s, time.monotonic() + STALL_S)
        self._start_if_ready(0)

    def _from_stream(self, stream: StreamAttempt) -> _Steps[None]:
        deadline = time.monotonic() + STREAM_START_S
        with closing(Download(stream.link)) as download:
            while not (download.is_audio or download.is_over):
                if self._clip.dropped or time.monotonic() > deadline:
                    return
                yield
            if not download.is_audio:
                return
            self._cushion = _STREAM_CUSHION
            is_decoded = yield from self._decode(download, stream.start_s, deadline)
        # A short stream that is all there may play; one that broke off may not.
        self._has_ended = is_decoded and download.is_whole
        if self._has_ended:
            self._start_if_ready(0)

    def _decode(self, source: Path | Download, start_s: float, start_by: float) -> _Steps[bool]:
        """Returns whether the decoder came to the source's end."""
        clip = self._clip
        decoder = Decoder(self._vlc, source, start_s, self._add)
        try:
            while not (clip.dropped or clip.is_full or decoder.is_over or self._is_late(start_by)):
                yield
            return decoder.is_over
        finally:
            decoder.release()
            clip.end()

    def _is_late(self, start_by: float) -> bool:
        return time.monotonic() > (self._progress_at + STALL_S if self._started else start_by)

    def _add(self, chunk: Samples) -> None:
        self._progress_at = time.monotonic()
        self._clip.add(chunk)
        self._start_if_ready(0 if self._clip.is_full else self._cushion)
        if self._request.on_fetched and self._clip.received > _LONGEST_AHEAD:
            self._clip.dropped = True

    def _start_if_ready(self, cushion: int) -> None:
        if not self._started and self._clip.can_start and self._clip.received >= cushion:
            self._started = True
            if not self._request.on_fetched:
                self._mixer.play(self._clip, self._request.warning)
