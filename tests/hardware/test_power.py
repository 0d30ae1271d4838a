import pytest

from tests.hardware.manual import numbers, table

*LOADS, TOTAL = (float(row["Amperes at 5.1 V"]) for row in table("circuits.md", "From"))


def test_the_loads_add_up():
    assert sum(LOADS) == pytest.approx(TOTAL)


@pytest.mark.parametrize("row", table("circuits.md", "Supply"), ids=lambda row: row["Pi"])
def test_each_supply_carries_its_pi_and_every_load(row):
    [alone], [in_all], [supply] = (
        numbers(row[column]) for column in ("Busy, alone", "Busy, with all the above", "Supply")
    )
    speaker_saves = LOADS[1] / 2 if "8 Ω" in row["Speaker"] and "4" not in row["Speaker"] else 0
    assert in_all == pytest.approx(alone + TOTAL - speaker_saves, abs=0.05)
    assert alone + TOTAL - speaker_saves < supply
