"""What a phone's reports mean. Time is counted in the stream's frames, never read from a clock.

Title, length, position and status come one by one, in any order. Those that speak of one change
of track are gathered in one `TrackChange`.
"""

from msgspec import Struct
from msgspec.structs import replace

from pibox.devices.sound import RATE
from pibox.model.inputs import PhoneTrack

# Positions and lengths are only this exact.
LEEWAY_S = 3.0

# A position up to this is a track's beginning, since a report can be so late.
_BEGINNING_S = 2.0
_LEAST_REWIND_S = 1.5
_TOGETHER = 2 * RATE
# Some players say "stopped" for a moment between two tracks.
_LONGEST_BLIP = 3 * RATE // 2
_LONGEST_LOADING = 8 * RATE


class Playback(Struct, frozen=True):
    """What a linked phone says of its player, at the moment of the report."""

    track: PhoneTrack | None
    is_playing: bool
    position_s: float | None = None
    duration_s: float | None = None


class TrackChange(Struct):
    """The phone may have gone on to another track. Only the sound can settle that."""

    at: int
    # The track before, as it stood then.
    old: Playback
    # Whether that was playing, so that the new one may have come by itself.
    was_playing: bool
    played_s: float
    has_new_title: bool = False
    has_new_length: bool = False
    has_new_position: bool = False
    is_settled: bool = False

    @property
    def left_s(self) -> float | None:
        position_s, duration_s = self.old.position_s, self.old.duration_s
        return None if position_s is None or not duration_s else duration_s - position_s

    def takes_in(self, now: int, has_new_title: bool) -> bool:
        """Whether a report that comes now speaks of this same change."""
        if self.has_new_title and (has_new_title or not self.is_settled):
            return not has_new_title
        return now - self.at <= _TOGETHER


class PhoneReports:
    def __init__(self) -> None:
        # When the player last began to play, or stopped.
        self.status_at = 0
        self.stopped_at: int | None = None
        # Set once this title has been given for two songs.
        self.is_title_generic = False
        self._playback = Playback(None, False)
        self._reported_at = 0
        # It outlasts reports with no title, so that a phone that comes back has no new track.
        self._title: str | None = None
        self._change: TrackChange | None = None

    @property
    def is_playing(self) -> bool:
        return self._playback.is_playing

    @property
    def track(self) -> PhoneTrack | None:
        """None where it names no song."""
        return None if self.is_title_generic else self._playback.track

    @property
    def change(self) -> TrackChange | None:
        """The one that is yet to be settled."""
        return None if self._change is None or self._change.is_settled else self._change

    def playback(self, now: int) -> Playback:
        playback = self._playback
        if playback.position_s is None or not playback.is_playing:
            return playback
        return replace(playback, position_s=playback.position_s + (now - self._reported_at) / RATE)

    def may_have_run_on(self, change: TrackChange, sound_at: int) -> bool:
        return change.was_playing and sound_at - change.at <= _LONGEST_LOADING

    def report(self, now: int, new: Playback | None) -> None:
        old = self.playback(now)
        new = new or replace(old, track=None, is_playing=False)
        has_new_title = new.track is not None and self._is_another(new.track, old.track)
        has_new_length = _are_apart(old.duration_s or None, new.duration_s or None)
        has_new_position = _is_rewound(old, new)
        if has_new_title or has_new_length or has_new_position:
            change = self._change_for(now, old, has_new_title, has_new_position)
            change.has_new_title |= has_new_title
            change.has_new_length |= has_new_length
            change.has_new_position |= has_new_position
        if has_new_title:
            self.is_title_generic = False
        if new.is_playing != old.is_playing:
            if self._change and new.is_playing and now - self.status_at > _LONGEST_BLIP:
                self._change.was_playing = False
            self.status_at = now
            self.stopped_at = self.stopped_at if new.is_playing else now
        self._title = new.track.title if new.track else self._title
        self._playback, self._reported_at = new, now

    def _is_another(self, track: PhoneTrack, old: PhoneTrack | None) -> bool:
        has_other_artist = old and old.artist and track.artist and old.artist != track.artist
        return track.title != self._title or bool(has_other_artist)

    def _change_for(
        self, now: int, old: Playback, has_new_title: bool, has_new_position: bool
    ) -> TrackChange:
        last = self._change
        if last and last.takes_in(now, has_new_title):
            # What was settled on half the news is looked at again.
            last.is_settled &= not (has_new_title or has_new_position)
            return last
        has_just_stopped = self.stopped_at is not None and now - self.stopped_at <= _LONGEST_BLIP
        played_s = old.position_s or (now - (last.at if last else 0)) / RATE
        self._change = TrackChange(now, old, old.is_playing or has_just_stopped, played_s)
        return self._change


def _are_apart(one_s: float | None, other_s: float | None) -> bool:
    return one_s is not None and other_s is not None and abs(one_s - other_s) > LEEWAY_S


def _is_rewound(old: Playback, new: Playback) -> bool:
    if old.position_s is None or new.position_s is None:
        return False
    return new.position_s <= _BEGINNING_S and old.position_s - new.position_s > _LEAST_REWIND_S
