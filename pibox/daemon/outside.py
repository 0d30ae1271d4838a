"""Sound that another device plays through the box: a linked phone, and a line-in."""

import logging
import queue
import threading
import time
from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING
from weakref import ref

from msgspec.structs import replace

from pibox.decks.identity.folding import tidy
from pibox.devices.sound.mixer import Mixer
from pibox.devices.vitals import Worker
from pibox.model import inputs
from pibox.model.errors import DeviceError
from pibox.model.inputs import PhoneTrack
from pibox.model.songs import Library, Song

# A box with no phone and no cable need not wait for these as it starts.
if TYPE_CHECKING:
    from pibox.devices.sound.capture import PcmStream, StreamReader
    from pibox.devices.sound.intake import Intake
    from pibox.devices.sound.line_in import LineIn
    from pibox.devices.sound.phone_reports import Playback

LONGEST_NAME = 200

Post = Callable[[inputs.Input], None]
# A track as the table is to hear it named, and its song in the decks.
_Names = tuple[PhoneTrack, Song | None]
_log = logging.getLogger(__name__)


class Outside:
    """Every method is quick, and may be called from any thread."""

    def __init__(self, mixer: Mixer, post: Post, line_in: str | None) -> None:
        self._post = post
        self._announcer = _TrackAnnouncer(post)
        self._mixer = mixer
        self._intakes: dict[bool, Intake] = {}
        self._lock = threading.Lock()
        self._opens_rounds = False
        self._reader: StreamReader | None = None
        self._track: PhoneTrack | None = None
        self.line_in: LineIn | None = None
        if line_in:
            from pibox.devices.sound import line_in as cable

            self.line_in = cable.LineIn(line_in, self._intake(is_analogue=True), self._line_changed)

    @property
    def track(self) -> PhoneTrack | None:
        """What the phone has in its player. It names a song before its reveal."""
        return self._track if self._track and not self._phone.is_title_generic else None

    @property
    def is_working(self) -> bool:
        return self._announcer.is_working and (not self.line_in or self.line_in.is_working)

    def attach(self, stream: "PcmStream", on_end: Callable[[], object] = lambda: None) -> None:
        """Plays this in place of the last. `on_end` is called, on a thread, if it runs out."""
        from pibox.devices.sound.capture import StreamReader

        self.detach()
        self._announcer.prepare(None)

        def ended() -> None:
            self._phone.end()
            on_end()

        self._reader = StreamReader(stream, self._phone.open(stream.rate), ended)

    def detach(self) -> None:
        if self._reader:
            self._reader.stop()
            self._phone.end()

    def report(self, playback: "Playback | None") -> None:
        """Call it at every change, and with None when the phone or its player has gone."""
        track = _tidied(playback.track) if playback and playback.track else None
        if track and track != self._track and self._opens_rounds:
            self._announcer.prepare(track)
        self._track = track
        self._phone.report(playback and replace(playback, track=track))

    def look_in(self, library: Callable[[], Library]) -> None:
        self._announcer.library = library

    def open_rounds(self, is_on: bool) -> None:
        """While this is off the box is only a speaker, and a lost line-in is no fault."""
        with self._lock:
            self._opens_rounds = is_on
            for intake in self._intakes.values():
                intake.opens_rounds = is_on
        if self.line_in and (problem := self.line_in.problem):
            if is_on:
                self._line_changed(problem)
            else:
                self._post(inputs.Cured(time.monotonic_ns(), "no_input"))

    def close(self) -> None:
        for part in (self._reader, self.line_in, self._announcer):
            if part:
                part.close()

    @property
    def _phone(self) -> "Intake":
        return self._intake(is_analogue=False)

    def _intake(self, *, is_analogue: bool) -> "Intake":
        from pibox.devices.sound.intake import Intake

        with self._lock:
            if is_analogue not in self._intakes:
                made = Intake(self._announcer.heard, self._announcer.named, is_analogue=is_analogue)
                made.opens_rounds = self._opens_rounds
                self._intakes[is_analogue] = made
                self._mixer.inflows = tuple(each.inflow for each in self._intakes.values())
            return self._intakes[is_analogue]

    def _line_changed(self, problem: DeviceError | None) -> None:
        if problem is None:
            self._post(inputs.DeviceBack(time.monotonic_ns(), "input"))
        elif self._opens_rounds:
            self._post(inputs.DeviceLost(time.monotonic_ns(), "input", str(problem)))


def _tidied(track: PhoneTrack) -> PhoneTrack | None:
    title, artist = (tidy(name[:LONGEST_NAME]) for name in (track.title, track.artist))
    # Android's words for a player that gives no names.
    if title.casefold() in ("", "not provided", "unknown", "<unknown>") and (
        not title or artist.casefold() in ("", "unknown", "<unknown>", title.casefold())
    ):
        return None
    return PhoneTrack(title, "" if artist == "<unknown>" else artist)


class _TrackAnnouncer:
    """Finds each track's song on a thread, since that takes too long for the loop or the mixer."""

    def __init__(self, post: Post) -> None:
        self.library: Callable[[], Library] = partial(Library, ())
        self._post = post
        self._known: tuple[PhoneTrack, ref[Library], _Names] | None = None
        self._next: PhoneTrack | None = None
        self._heard_ns = 0
        self._jobs: queue.SimpleQueue[Callable[[], object] | None] = queue.SimpleQueue()
        self._thread = Worker("track names", self._work)
        self._thread.start()

    @property
    def is_working(self) -> bool:
        return self._thread.answers

    def prepare(self, track: PhoneTrack | None) -> None:
        """With None it only loads the code. Of several that wait, only the newest is looked up."""
        self._next = track
        self._jobs.put(lambda: self._names(self._next or PhoneTrack("", "")))

    def heard(self, t_ns: int, track: PhoneTrack | None) -> None:
        self._heard_ns = t_ns
        if track:
            self._jobs.put(lambda: self._post(inputs.OutsideHeard(t_ns, *self._names(track))))
        else:
            self._jobs.put(partial(self._post, inputs.OutsideHeard(t_ns)))

    def named(self, track: PhoneTrack) -> None:
        # The core takes inputs in time order, and the sound may be yet to leave the speaker.
        t_ns = max(time.monotonic_ns(), self._heard_ns + 1)
        self._jobs.put(lambda: self._post(inputs.OutsideNamed(t_ns, *self._names(track))))

    def close(self) -> None:
        self._jobs.put(None)
        self._thread.join(1)

    def _work(self) -> None:
        while job := self._jobs.get():
            with self._thread.busy():
                job()

    def _names(self, track: PhoneTrack) -> _Names:
        library, known = self.library(), self._known
        if not (known and known[0] == track and known[1]() is library):
            self._known = known = track, ref(library), _find(library, track)
        return known[2]


def _find(library: Library, track: PhoneTrack) -> _Names:
    try:
        from pibox.decks.identity.playing import find_playing, plain_names
        from pibox.decks.identity.titles import plain_title

        title, artist = plain_names(track)
        return PhoneTrack(plain_title(title)[0] or title, artist), find_playing(library, track)
    except Exception:
        # The round must open whatever a stranger's phone calls its track.
        _log.debug("could not look a track up", exc_info=True)
        return track, None
