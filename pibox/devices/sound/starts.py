"""Decides where someone started a new song on purpose. It has no clock, thread or device.

Time is the number of a frame in the stream. There are two kinds of evidence:

- The phone reports a change of track. That is a start unless the old track had run out, and its
  first sample is the one after the longest gap nearby.
- Sound follows a silence. It is in doubt, and held back, until it proves to be the same song going
  on, a notification, hum, or a song that lasts.
"""

from collections import deque
from typing import NamedTuple

import numpy as np
from msgspec import Struct

from pibox.devices.sound import RATE, Samples
from pibox.devices.sound.noise_floor import SLICE, NoiseFloor
from pibox.devices.sound.passage import SECOND, Passage, Slice, is_same_opening
from pibox.devices.sound.phone_reports import LEEWAY_S, PhoneReports, Playback, TrackChange
from pibox.model.inputs import PhoneTrack

# A sound with no title must last so long to be a song.
PROOF = 2 * RATE
# A shorter silence is part of the sound around it.
BREAK = RATE * 7 // 10
# With no title, a new song needs this much silence after one that was stopped, or that ended.
AFTER_A_CUT, AFTER_AN_ENDING = RATE * 5 // 2, 6 * RATE
# A title that comes so soon after a start belongs to it.
NAMING = 5 * RATE

_SHORTEST_GAP = RATE // 25
# How far a title may come after its sound, and before the old sound has drained.
_TITLE_LATE, _TITLE_EARLY = 2 * RATE, RATE * 6 // 10
_LONGEST_CROSSFADE_S = 13.0
_SHORTEST_SONG_S = 25.0
_LONG_AGO = -3600 * RATE


class Start(Struct, frozen=True):
    at: int
    track: PhoneTrack | None


class Naming(Struct, frozen=True):
    """Of the latest start."""

    track: PhoneTrack


class _Onset(NamedTuple):
    at: int
    gap: int
    follows_a_cut: bool
    # Fills with what follows.
    opening: list[Slice]


class StartFinder:
    def __init__(self, *, is_analogue: bool = False) -> None:
        self.now = 0
        self.phone = PhoneReports()
        self._floor = NoiseFloor(is_analogue=is_analogue)
        self._passage = Passage(_LONG_AGO)
        self._is_in_doubt = self._is_chime = False
        # The latest passage of music, and the latest that was long enough to be sure of.
        self._music: Passage | None = None
        self._long_music: Passage | None = None
        self._onsets: deque[_Onset] = deque(maxlen=32)
        self._start = Start(_LONG_AGO, None)
        self._may_be_named = False
        # How the present track began, where that was heard.
        self._opening: list[Slice] | None = None
        self._found: list[Start | Naming] = []

    @property
    def held_from(self) -> int | None:
        """The first frame that may yet prove to be a start."""
        return self._passage.at if self._is_in_doubt else None

    @property
    def silence(self) -> int:
        return self.now - self._passage.end

    def hear(self, samples: Samples) -> list[Start | Naming]:
        """Takes the next `SLICE` frames."""
        left, right = samples.T.astype(np.float32)
        sizes = np.maximum(np.abs(left), np.abs(right))
        mono = ((left + right) / 2).astype(np.int16)
        peak = int(sizes.max())
        if peak > self._floor.threshold:
            piece = Slice(self.now, mono, peak, float(sizes @ sizes) / SLICE)
            self._add(piece, self.now + int((sizes > self._floor.threshold).argmax()))
        if self._floor.learn(mono, peak):
            self._passage.drop_noise(self._floor.threshold)
        return self.wait(SLICE)

    def wait(self, frames: int) -> list[Start | Naming]:
        """So much time has passed with no samples."""
        self.now += frames
        if self._passage is self._music and self._passage.end - self._passage.at >= PROOF:
            self._long_music = self._passage
        if (change := self.phone.change) and self.phone.is_playing and self._is_sounding:
            self._settle(change)
        if self._is_in_doubt:
            self._judge_sound()
        found, self._found = self._found, []
        return found

    def report(self, playback: Playback | None) -> list[Start | Naming]:
        self.phone.report(self.now, playback)
        track = self.phone.track
        # The artist may come after the title.
        if track and self._start.track == PhoneTrack(track.title, ""):
            self._name()
        return self.wait(0)

    @property
    def _is_sounding(self) -> bool:
        return self.silence < _SHORTEST_GAP

    def _add(self, piece: Slice, at: int) -> None:
        passage = self._passage
        gap = at - passage.end
        outlasts_chime = self._is_chime and (
            passage.is_outdone_by(piece) or at - passage.at > 2 * PROOF
        )
        if gap >= BREAK or outlasts_chime:
            gap = max(gap, BREAK)
            self._passage = Passage(at)
            self._is_in_doubt, self._is_chime = True, False
        if gap >= _SHORTEST_GAP:
            self._onsets.append(_Onset(at, gap, passage.was_cut, []))
        self._passage.add(piece)
        for onset in reversed(self._onsets):
            if len(onset.opening) >= SECOND:
                break
            onset.opening.append(piece)

    def _settle(self, change: TrackChange) -> None:
        """The phone says that it plays a changed track, and there is sound."""
        since = max(change.at, self.phone.status_at)
        is_just_started = self._passage.at <= self._start.at and since - self._start.at <= NAMING
        if is_just_started and self._start.track is None and change.has_new_title:
            change.is_settled = True
            self._name()
            return
        onset = self._first_sample(since)
        is_clear = onset and (onset.at >= since or onset.gap >= BREAK)
        if not is_clear and self.now < since + _TITLE_EARLY:
            return
        if self._has_run_on(change, onset):
            self._go_on()
            self._may_be_named = False
            if onset or change.has_new_title:
                self._opening = onset.opening if onset else None
        elif change.has_new_title:
            self._settle_title(change, onset, is_just_started)
        elif onset and len(onset.opening) < SECOND:
            return
        elif self._is_other_song(change, onset, is_just_started):
            self.phone.is_title_generic = True
            self._begin(onset.at if onset else since, onset)
        else:
            self._go_on()
        change.is_settled = True

    def _first_sample(self, since: int) -> _Onset | None:
        position_s = self.phone.playback(self.now).position_s or 0
        earliest = since - _TITLE_LATE
        if position_s * RATE <= NAMING:
            earliest = min(earliest, self.now - round((position_s + 1) * RATE))
        earliest = max(earliest, self._passage.at, self._start.at + 1)
        near = (each for each in self._onsets if each.at >= earliest)
        return max(near, key=lambda each: each.gap, default=None)

    def _has_run_on(self, change: TrackChange, onset: _Onset | None) -> bool:
        if not self.phone.may_have_run_on(change, onset.at if onset else change.at):
            return False
        if change.left_s is None:
            has_ended = not onset or (not onset.follows_a_cut and onset.gap < AFTER_AN_ENDING)
            return has_ended and change.played_s >= _SHORTEST_SONG_S and change.has_new_title
        is_crossfade = not onset and change.played_s >= _LONGEST_CROSSFADE_S
        return -LEEWAY_S <= change.left_s <= (_LONGEST_CROSSFADE_S if is_crossfade else LEEWAY_S)

    def _settle_title(
        self, change: TrackChange, onset: _Onset | None, is_just_started: bool
    ) -> None:
        playback = self.phone.playback(self.now)
        position_s = playback.position_s or 0
        is_mid_track = position_s > LEEWAY_S
        # Some apps scroll the lyrics through the title.
        is_same_track = is_mid_track and playback.duration_s and not change.has_new_length
        if onset and (onset.gap >= BREAK or not is_same_track):
            self._begin(onset.at, onset)
        elif is_just_started or (is_mid_track and self._start.track is None):
            self._name()
        elif not is_mid_track:
            self._begin(max(self.now - round(position_s * RATE), change.at - _TITLE_LATE), None)

    def _is_other_song(
        self, change: TrackChange, onset: _Onset | None, is_just_started: bool
    ) -> bool:
        """Under the same title, or none: else it was only wound back."""
        if is_just_started and not onset:
            return False
        if not onset or (onset.at == self._passage.at and self._goes_on()):
            return change.has_new_length
        if not self._opening:
            return change.has_new_length or not (self._music and self.phone.track)
        return not is_same_opening(self._opening, onset.opening)

    def _judge_sound(self) -> None:
        passage, change = self._passage, self.phone.change
        if self.silence >= BREAK:
            self._is_in_doubt = False
        elif change and self.phone.is_playing:
            return
        elif self._is_vouched_for() or self._follows_closely():
            self._go_on()
        elif passage.end - passage.at < PROOF:
            return
        elif passage.is_chime:
            self._is_in_doubt, self._is_chime = False, True
        elif not (change and change.has_new_title) and self._goes_on():
            self._go_on()
        else:
            self._begin_by_sound(change)

    def _begin_by_sound(self, change: TrackChange | None) -> None:
        onset = _Onset(self._passage.at, BREAK, False, self._passage.opening[:SECOND])
        # Not every phone says in time that it plays.
        if change and change.has_new_title and onset.at - change.at <= NAMING:
            change.is_settled = True
            self._begin(onset.at, onset)
            return
        self.phone.is_title_generic |= self.phone.is_playing
        self._begin(onset.at, onset, is_named=False)

    def _is_vouched_for(self) -> bool:
        """Whether the phone says that this is the track that was heard before."""
        music, playback = self._music, self.phone.playback(self.now)
        if not (music and playback.is_playing and self.phone.track) or playback.position_s is None:
            return False
        if playback.duration_s and playback.position_s > playback.duration_s + LEEWAY_S:
            return False
        was_paused = (self.phone.stopped_at or _LONG_AGO) > music.end - _TITLE_LATE - PROOF
        # A game's app may say "playing" all evening, with one title and no length.
        is_unexplained = music.was_cut and self._passage.at - music.end >= AFTER_AN_ENDING
        return was_paused or bool(playback.duration_s) or not is_unexplained

    def _follows_closely(self) -> bool:
        if self._music is None:
            return False
        was_cut = (self._long_music or self._music).was_cut
        return self._passage.at - self._music.end < (AFTER_A_CUT if was_cut else AFTER_AN_ENDING)

    def _goes_on(self) -> bool:
        earlier = {self._music, self._long_music} - {self._passage}
        return any(
            each and self._passage.goes_on_from(each, self._floor.sample) for each in earlier
        )

    def _go_on(self) -> None:
        self._music, self._is_in_doubt, self._is_chime = self._passage, False, False

    def _begin(self, at: int, onset: _Onset | None, *, is_named: bool = True) -> None:
        self._go_on()
        self._long_music = self._passage
        self._start = Start(max(at, self._start.at + 1), self.phone.track if is_named else None)
        self._found.append(self._start)
        position_s = self.phone.playback(self.now).position_s or 0
        is_from_the_top = position_s - (self.now - at) / RATE <= LEEWAY_S
        self._may_be_named = True
        self._opening = onset.opening if onset and is_from_the_top else None

    def _name(self) -> None:
        track = self.phone.track
        if self._may_be_named and track and track != self._start.track:
            self._start = Start(self._start.at, track)
            self._found.append(Naming(track))
