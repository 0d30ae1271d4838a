"""When a block leaves the speaker, from the times that the sound card gives its callback."""

import pytest

from pibox.devices.sound.speaker import CardClock
from pibox.model.clock import MS

EPOCH_S = 1.8e9


def heard_ms(clock, asked_ms, late_ms=0, epoch_s=EPOCH_S):
    card_s = epoch_s + asked_ms / 1000
    return clock.heard_ns((asked_ms + late_ms) * MS, card_s, card_s + 0.04) / MS


@pytest.mark.parametrize(("late_ms", "after_ms"), [(0, 40), (15, 40), (70, 70)])
def test_a_wait_for_pythons_lock_is_not_added_to_the_buffer(late_ms, after_ms):
    clock = CardClock(0.03)
    heard_ms(clock, 0)
    assert heard_ms(clock, 10, late_ms) == pytest.approx(10 + after_ms, abs=0.01)


@pytest.mark.parametrize("step_s", [-3600, 3600])
def test_a_card_that_keeps_the_time_of_day_outlasts_a_step_in_it(step_s):
    clock = CardClock(0.03)
    heard_ms(clock, 0)
    delays = [heard_ms(clock, at, epoch_s=EPOCH_S + step_s) - at for at in range(10, 500, 10)]
    assert all(0 <= each < 40.01 for each in delays)
    assert delays[-1] == pytest.approx(40, abs=0.01)


@pytest.mark.parametrize(("card_now_s", "card_heard_s", "after_ms"), [(5, 0, 30), (0, 0.02, 20)])
def test_a_driver_with_no_clock_is_not_taken_to_be_late(card_now_s, card_heard_s, after_ms):
    clock = CardClock(0.03)
    for at in (0, 10, 20):
        assert clock.heard_ns(at * MS, card_now_s, card_heard_s) == (at + after_ms) * MS
