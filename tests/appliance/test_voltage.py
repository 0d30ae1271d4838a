import pytest

from pibox.appliance import voltage
from tests.appliance.live import live_box, on_a_loop, until


@pytest.fixture
def alarm(tmp_path, monkeypatch):
    for folder, name, value in (("hwmon0", "cpu_thermal", "1"), ("hwmon1", "rpi_volt", "0")):
        (tmp_path / folder).mkdir()
        (tmp_path / folder / "name").write_text(f"{name}\n")
        (tmp_path / folder / "in0_lcrit_alarm").write_text(f"{value}\n")
    monkeypatch.setattr(voltage, "HWMON", tmp_path)
    monkeypatch.setattr(voltage, "POLL_S", 0.001)
    return tmp_path / "hwmon1" / "in0_lcrit_alarm"


@on_a_loop
async def test_a_weak_supply_is_said_once_and_again_only_much_later(alarm, monkeypatch):
    readings, is_low = [], voltage.is_low
    monkeypatch.setattr(voltage, "is_low", lambda at: readings.append(is_low(at)) or readings[-1])
    async with live_box(voltage.voltage) as box:
        await until(lambda: len(readings) > 20)
        assert not box.faults("low_voltage")
        alarm.write_text("1\n")
        await until(lambda: box.faults("low_voltage") and readings.count(True) > 20)
        assert box.said.count("My power supply is too weak.") == 1
        monkeypatch.setattr(voltage, "NAG_NS", 0)
        await until(lambda: len(box.faults("low_voltage")) > 1)
    assert "official power supply" in box.faults("low_voltage")[0]


@on_a_loop
async def test_a_weak_supply_stays_in_view_between_dips_until_a_long_calm(alarm, monkeypatch):
    def is_in_view():
        return any(fault.reason == "low_voltage" for fault in box.service.view().faults)

    readings, is_low = [], voltage.is_low
    monkeypatch.setattr(voltage, "is_low", lambda at: readings.append(is_low(at)) or readings[-1])
    alarm.write_text("1\n")
    async with live_box(voltage.voltage) as box:
        await until(is_in_view)
        alarm.write_text("0\n")
        await until(lambda: readings.count(False) > 20)
        assert is_in_view()
        monkeypatch.setattr(voltage, "NAG_NS", 0)
        await until(lambda: not is_in_view())
