"""When outside sound opens a round, decided with no clock from what a DJ does."""

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pibox.devices.sound import RATE
from pibox.devices.sound.noise_floor import SLICE
from pibox.devices.sound.phone_reports import Playback
from pibox.devices.sound.starts import BREAK, PROOF, Naming, Start, StartFinder
from pibox.model.inputs import PhoneTrack
from tests.made_sounds import chime, hiss, hum, music, scaled, silence

APP = PhoneTrack("The Game", "Its Maker")


def track(number):
    return PhoneTrack(f"Song {number}", f"Act {number}")


class Dj:
    """Writes an evening down, and then lets the box hear it. This one has a cable."""

    is_analogue = True

    def __init__(self):
        self.sounds, self.reports, self.meant = [], [], []
        self.at = self.number = self.position_s = 0

    def sound(self, samples):
        self.sounds.append(samples)
        self.at += len(samples)

    def wait(self, seconds):
        self.sound(silence(seconds))

    def play(self, seconds, *gains):
        samples = music(self.number, seconds, self.position_s)
        self.sound(scaled(samples, *gains) if gains else samples)
        self.position_s += seconds

    def tell(self, late_s=0, *, is_playing=True):
        pass

    def load(self, from_s=0):
        self.number, self.position_s = self.number + 1, from_s

    def start(self, seconds=3, late_s=0, from_s=0):
        self.load(from_s)
        self.tell(late_s)
        self.meant.append(Start(self.at, self.name))
        self.play(seconds)

    @property
    def name(self):
        return None

    def pause(self, seconds):
        self.tell(is_playing=False)
        self.wait(seconds)

    def resume(self, seconds=3, late_s=0):
        self.tell(late_s)
        self.play(seconds)

    def notify(self, seconds=0.9):
        self.sound(chime(seconds))
        self.wait(1)

    def seek(self, to_s, gap_s=0.2):
        self.wait(gap_s)
        self.position_s = to_s
        self.resume()

    def near_the_end(self, left_s):
        self.position_s = 180 - left_s
        self.tell()

    def run_on(self, gap_s, late_s=0):
        self.near_the_end(3 + gap_s)
        self.play(3, *((1, 0.004) if gap_s else ()))
        self.wait(gap_s)
        self.load()
        self.tell(late_s)
        self.play(3)

    def findings(self, noise=None):
        self.wait(1)
        samples = np.concatenate(self.sounds)
        if noise:
            samples = samples + noise(len(samples) / RATE)
        finder, found = StartFinder(is_analogue=self.is_analogue), []
        reports = sorted(self.reports, key=lambda each: each[0])
        self.longest_hold = 0
        for at in range(0, len(samples) - SLICE, SLICE):
            while reports and reports[0][0] <= at:
                found += finder.report(reports.pop(0)[1])
            piece = samples[at : at + SLICE]
            # A phone sends nothing in a pause.
            found += finder.hear(piece) if self.is_analogue or piece.any() else finder.wait(SLICE)
            if finder.held_from is not None:
                self.longest_hold = max(self.longest_hold, finder.now - finder.held_from)
        return found

    def check(self, noise=None, within_s=0):
        starts = []
        for each in self.findings(noise):
            starts.append(Start(starts.pop().at, each.track) if isinstance(each, Naming) else each)
        assert [each.track for each in starts] == [each.track for each in self.meant]
        meant = pytest.approx([each.at for each in self.meant], abs=within_s * RATE)
        assert [each.at for each in starts] == meant
        assert self.longest_hold <= PROOF + BREAK + SLICE


class PhoneDj(Dj):
    is_analogue = False
    duration_s = 180

    @property
    def name(self):
        return track(self.number)

    def tell(self, late_s=0, *, is_playing=True, **changed):
        position_s = self.position_s + max(late_s, 0) * is_playing
        fields = {"track": self.told_name, "position_s": position_s, "duration_s": self.duration_s}
        playback = Playback(is_playing=is_playing, **fields | changed)
        self.reports.append((self.at + round(late_s * RATE), playback))

    @property
    def told_name(self):
        return self.name

    def skip(self, gap_s=0.2, late_s=0):
        self.wait(gap_s)
        self.start(late_s=late_s)


class OneTitleDj(PhoneDj):
    """A boxed game's app. Only its first song can pass under the app's name."""

    told_name = APP

    @property
    def name(self):
        return APP if self.number == 1 else None


class NoTitleDj(PhoneDj):
    name = None


EVERY_DJ = [Dj, PhoneDj, OneTitleDj, NoTitleDj]


@pytest.fixture(params=EVERY_DJ)
def dj(request):
    """With a first song under way."""
    dj = request.param()
    dj.wait(0.503)
    dj.start(5)
    return dj


@pytest.fixture
def phone():
    dj = PhoneDj()
    dj.start(6)
    return dj


def test_each_new_song_opens_a_round_at_its_first_sample(dj):
    dj.pause(3.0071)
    dj.start()
    dj.check()


@pytest.mark.parametrize("seconds", [0.3, 8])
def test_a_pause_opens_no_round(dj, seconds):
    dj.pause(seconds)
    dj.resume()
    dj.check()


@pytest.mark.parametrize("seconds", [0.2, 3.5])
def test_a_notification_opens_no_round_and_spoils_neither_a_resume_nor_a_start(dj, seconds):
    dj.pause(3)
    dj.notify(seconds)
    dj.resume()
    dj.pause(3)
    dj.notify(seconds)
    dj.start()
    dj.check()


@pytest.mark.parametrize("gap_s", [0, 4])
def test_a_track_that_runs_on_opens_no_round(dj, gap_s):
    dj.run_on(gap_s)
    dj.check()


def test_a_quiet_passage_and_a_seek_open_no_round(dj):
    dj.play(1.5, 1, 0.003)
    dj.play(4, 0.003)
    dj.play(3)
    dj.seek(95)
    dj.check()


def test_winding_back_to_the_beginning_opens_no_round(dj):
    dj.seek(0)
    dj.check()


@pytest.mark.parametrize("noise", [hum, hiss, lambda s: hum(s, 60, 1200), lambda s: hiss(s, 24)])
def test_a_noisy_cable_opens_no_round_and_hides_none(noise):
    dj = Dj()
    dj.wait(4)
    dj.start()
    dj.pause(4)
    dj.resume()
    dj.pause(4)
    dj.start()
    dj.check(noise, within_s=0.002)


def test_the_buzz_of_a_cable_that_is_pulled_from_the_phone_opens_no_round():
    dj = Dj()
    dj.start()
    dj.wait(3)
    dj.sound(chime(0.05))
    dj.sound(hum(4, level=9000))
    dj.wait(1)
    dj.start()
    dj.check()


def test_a_song_that_starts_while_a_notification_rings_out_opens_its_round():
    dj = Dj()
    dj.sound(chime(3.2)[: RATE * 3])
    dj.start()
    dj.check()


def test_on_a_cable_a_skip_is_taken_for_the_same_song():
    dj = Dj()
    dj.start()
    dj.wait(1)
    dj.load()
    dj.play(3)
    dj.check()


@pytest.mark.parametrize("late_s", [-0.7, -0.2, 0, 0.3, 1.5])
@pytest.mark.parametrize("gap_s", [0.06, 0.4, 1.5])
def test_a_skip_opens_a_round_whether_title_or_sound_comes_first(phone, gap_s, late_s):
    phone.skip(gap_s, max(late_s, -gap_s - 0.3))
    phone.check()


def test_a_skip_with_no_gap_is_placed_by_the_phones_position(phone):
    phone.skip(0, 0.3)
    phone.check(within_s=0.011)


def test_quick_skips_each_open_a_round(phone):
    for _ in range(3):
        phone.wait(0.2)
        phone.start(0.9, -0.1)
    phone.check()


def test_a_titled_song_is_not_held_back(phone):
    phone.pause(1)
    phone.start(late_s=-0.2)
    phone.check()
    assert phone.longest_hold == 0


def test_a_title_that_comes_long_after_the_sound_names_its_round():
    dj = PhoneDj()
    dj.start(9, late_s=7)
    assert dj.findings() == [Start(0, None), Naming(track(1))]


def test_an_artist_that_comes_after_the_title_is_added():
    dj = PhoneDj()
    dj.reports.append((0, Playback(PhoneTrack("Song 1", ""), True, 0)))
    dj.start(late_s=1)
    assert dj.findings() == [Start(0, PhoneTrack("Song 1", "")), Naming(track(1))]


@pytest.mark.parametrize("late_s", [-0.5, 1])
@pytest.mark.parametrize("gap_s", [0, 1, 9])
def test_a_run_on_opens_no_round_whether_title_or_sound_comes_first(phone, gap_s, late_s):
    phone.run_on(gap_s, late_s)
    phone.check()


def test_a_crossfade_opens_no_round_but_a_skip_near_the_end_does(phone):
    phone.near_the_end(11)
    phone.play(1)
    phone.load()
    phone.tell()
    phone.play(3)
    phone.near_the_end(11)
    phone.play(1)
    phone.skip()
    phone.check()


def test_a_track_that_the_dj_starts_after_the_last_has_ended_opens_a_round(phone):
    phone.near_the_end(1)
    phone.play(1)
    phone.load()
    phone.pause(2)
    phone.meant.append(Start(phone.at, phone.name))
    phone.resume()
    phone.check()


def test_a_phone_that_gives_no_lengths_tells_an_ending_from_a_skip_by_the_sound():
    dj = PhoneDj()
    dj.duration_s = None
    dj.start(5)
    dj.run_on(0)
    dj.run_on(2)
    dj.near_the_end(60)
    dj.skip()
    dj.check()


@pytest.mark.parametrize("is_skip", [False, True])
@pytest.mark.parametrize("order", ["tpd", "tdp", "ptd", "pdt", "dtp", "dpt"])
def test_title_position_and_length_may_come_in_any_order(phone, order, is_skip):
    phone.near_the_end(60 if is_skip else 1)
    phone.play(1)
    told = {"track": track(1), "position_s": phone.position_s, "duration_s": 180}
    phone.wait(0.1)
    phone.load()
    news = {"t": {"track": track(2)}, "p": {"position_s": 0.1}, "d": {"duration_s": 222}}
    for count, letter in enumerate(order):
        told |= news[letter]
        phone.tell(0.3 * count - 0.1, **told)
    phone.meant += [Start(phone.at, track(2))] * is_skip
    phone.play(4)
    phone.check()


def test_lyrics_that_scroll_through_the_title_open_no_round(phone):
    for line in range(3):
        phone.tell(track=PhoneTrack(f"La la {line}", "Act 1"))
        phone.play(1)
        phone.wait(0.1)
        phone.play(1.5)
    phone.check()


def test_a_phone_that_drops_out_and_comes_back_opens_no_round(phone):
    phone.reports.append((phone.at, None))
    phone.wait(9)
    phone.position_s += 9
    phone.resume(late_s=0.5)
    phone.check()


def test_an_app_with_no_titles_is_not_named_after_the_paused_one(phone):
    phone.pause(3)
    phone.load()
    phone.meant.append(Start(phone.at, None))
    phone.play(3)
    phone.check()


@pytest.mark.parametrize("kind", [OneTitleDj, NoTitleDj])
def test_a_skip_under_one_title_or_none_is_known_by_its_position_and_its_sound(kind):
    dj = kind()
    dj.start(5)
    dj.skip()
    dj.play(2)
    dj.skip(late_s=0.4)
    dj.check()


@pytest.mark.parametrize("late_s", [1.5, 1.9])
def test_a_new_song_under_one_title_is_known_though_the_phone_reports_it_late(late_s):
    dj = OneTitleDj()
    dj.start(4)
    _new_song(dj, 3, late_s)
    dj.check()


def test_an_app_that_says_the_same_all_evening_is_judged_by_its_sound():
    dj = OneTitleDj()
    dj.duration_s = None
    dj.start()
    for gap_s in (7, 3):
        dj.wait(gap_s)
        dj.load()
        dj.meant.append(Start(dj.at, None))
        dj.play(3)
    dj.check()


def seconds(least, most):
    return st.integers(round(least * 1000), round(most * 1000)).map(lambda ms: ms / 1000)


def _new_song(dj, quiet_s, late_s):
    dj.pause(quiet_s)
    dj.start(4, late_s)


def _pause(dj, quiet_s, late_s):
    dj.pause(quiet_s)
    dj.resume(late_s=late_s)


def _notification(dj, long_s, is_new):
    dj.pause(3)
    dj.notify(long_s)
    dj.start(4) if is_new else dj.resume()


ANY_DEED = [
    st.tuples(st.just(_new_song), seconds(2.6, 4), seconds(-0.5, 1.5)),
    st.tuples(st.just(_pause), seconds(0.6, 5), seconds(-0.3, 1)),
    st.tuples(st.just(_notification), seconds(0.1, 1.9), st.booleans()),
    st.tuples(st.just(Dj.seek), seconds(10, 120), seconds(0, 0.6)),
    st.tuples(st.just(Dj.run_on), st.just(0) | seconds(0.1, 3), seconds(-0.5, 1)),
]
SKIP = st.tuples(st.just(PhoneDj.skip), seconds(0.06, 2), seconds(-0.3, 1.5))


@pytest.mark.parametrize("kind", EVERY_DJ)
@settings(max_examples=10)
@given(data=st.data())
def test_an_evening_has_one_round_for_each_song_that_the_dj_started(kind, data):
    dj = kind()
    dj.start(4)
    deeds = st.one_of(*ANY_DEED, *[SKIP] * (kind is PhoneDj))
    for deed, *details in data.draw(st.lists(deeds, min_size=2, max_size=4)):
        deed(dj, *details)
    dj.check()


ANY_REPORT = st.none() | st.builds(
    Playback,
    st.sampled_from([None, track(1), track(2), PhoneTrack("Song 1", "")]),
    st.booleans(),
    st.sampled_from([None, 0, 2, 60, 179, 4e6]),
    st.sampled_from([None, 0, 1, 180, 4e6]),
)


@settings(max_examples=60)
@given(st.lists(ANY_REPORT | st.tuples(st.integers(0, 3), seconds(0.01, 2.5)), max_size=12))
def test_whatever_a_phone_says_starts_are_in_order_and_no_sound_is_held_for_long(steps):
    finder, found, has_sounded = StartFinder(), [], False
    for step in steps:
        if not isinstance(step, tuple):
            found += finder.report(step)
        elif step[0]:
            samples, has_sounded = music(step[0], step[1]), True
            for at in range(0, len(samples) - SLICE + 1, SLICE):
                found += finder.hear(samples[at : at + SLICE])
        else:
            found += finder.wait(round(step[1] * RATE))
        assert finder.held_from is None or finder.now - finder.held_from <= PROOF + BREAK + SLICE
    starts = [each.at for each in found if isinstance(each, Start)]
    assert starts == sorted(set(starts))
    assert all(0 <= at <= finder.now for at in starts)
    assert has_sounded or not found
    assert not found or isinstance(found[0], Start)
