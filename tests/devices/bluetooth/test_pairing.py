"""Who may pair and connect, against a stand-in BlueZ on a real bus."""

import time
from types import SimpleNamespace

import pytest
from dbus_fast import Message, MessageType

from benchmarks.virtual_bluez import A2DP, HCI0, KEYBOARD, SINK
from pibox.devices.bluetooth import bus as system
from pibox.devices.bluetooth import link, radio, troubles
from pibox.model.errors import DeviceError
from tests.appliance.live import on_a_loop, until
from tests.devices.bluetooth.rig import ready, switched_off


@pytest.fixture
def clock(monkeypatch):
    """The pairing window's clock, which stands still until `ahead_s` is changed."""
    clock = SimpleNamespace(ahead_s=0, monotonic=lambda: 1000 + clock.ahead_s)
    monkeypatch.setattr(radio, "time", clock)
    return clock


@pytest.fixture
def no_grace(monkeypatch):
    monkeypatch.setattr(link, "GRACE_S", 0)


def fit_adapter(rfkill_state):
    state = troubles.SYS_CLASS / "bluetooth/hci0/rfkill3/state"
    state.parent.mkdir(parents=True, exist_ok=True)
    state.write_text(f"{rfkill_state}\n")


@pytest.mark.parametrize(
    ("method", "signature", "rest"),
    [
        ("RequestConfirmation", "ou", [123456]),
        ("RequestAuthorization", "o", []),
        ("RequestPinCode", "o", []),
        ("RequestPasskey", "o", []),
        ("AuthorizeService", "os", [A2DP]),
    ],
)
@on_a_loop
async def test_nobody_gets_in_until_someone_asks(bus, method, signature, rest):
    async with ready(bus) as rig:
        stranger = rig.air.phone("Stranger")
        stranger.appear()
        assert not await rig.bluez.agrees(method, signature, stranger.path, *rest)
        assert rig.bluez.agent[2] == "DisplayYesNo"
        assert rig.notices == []


@on_a_loop
async def test_asking_opens_the_box_for_two_minutes_and_says_its_name(bus, clock):
    async with ready(bus) as rig:
        await rig.ask_to_pair()
        assert rig.said == [("pairing_open", "pibox")]
        adapter = rig.bluez.adapter
        assert (adapter["Pairable"], adapter["Discoverable"]) == (True, True)
        assert (adapter["PairableTimeout"], adapter["DiscoverableTimeout"]) == (120, 120)
        clock.ahead_s = 119
        assert rig.status.pairing_s == 1
        assert await rig.air.phone("In time").pair()
        clock.ahead_s = 120
        assert not await rig.air.phone("Too late").pair()


@on_a_loop
async def test_the_adapter_closes_when_the_time_is_up_though_nothing_else_happens(bus, clock):
    async with ready(bus) as rig:
        await rig.ask_to_pair()
        clock.ahead_s = 119.99
        rig.bluez.change(HCI0, Alias="the last news")
        await until(lambda: rig.status.name == "the last news")
        clock.monotonic = lambda: 1000 + 120 + time.monotonic()
        await until(lambda: rig.is_closed)


@on_a_loop
async def test_asking_again_gives_two_more_minutes_though_bluez_times_out(bus, clock):
    async with ready(bus) as rig:
        await rig.ask_to_pair()
        clock.ahead_s = 100
        await rig.ask_to_pair()
        rig.bluez.change(HCI0, Pairable=False, Discoverable=False)
        await until(lambda: rig.bluez.adapter["Discoverable"] and rig.status.pairing_s == 120)


@on_a_loop
async def test_pairing_closes_behind_a_new_phone_but_not_behind_one_that_comes_back(bus, clock):
    async with ready(bus) as rig:
        anna = await rig.linked("Anna")
        assert not await rig.air.phone("Stranger").pair()
        anna.leave()
        await until(lambda: rig.status.linked is None)
        await rig.ask_to_pair()
        await anna.connect()
        await until(lambda: rig.status.linked == "Anna")
        assert await rig.air.phone("Ben").pair()


@on_a_loop
async def test_a_paired_phone_may_use_only_audio_and_is_never_trusted(bus):
    async with ready(bus) as rig:
        anna = await rig.linked("Anna")
        assert await anna.may_use(A2DP.upper())
        assert not await anna.may_use(KEYBOARD)
        assert anna.path not in rig.bluez.called("Set")


@on_a_loop
async def test_a_key_for_one_connection_is_not_enough(bus):
    async with ready(bus) as rig:
        stranger = rig.air.phone("Stranger")
        stranger.appear(Paired=True)
        assert not await stranger.connect()


@on_a_loop
async def test_only_bluez_is_answered(bus, clock):
    async with ready(bus) as rig:
        await rig.ask_to_pair()
        owner, path, _ = rig.bluez.agent
        call = Message(
            owner, path, "org.bluez.Agent1", "RequestAuthorization", signature="o", body=[HCI0]
        )
        assert (await rig.bluealsa.bus.call(call)).message_type is MessageType.ERROR


@on_a_loop
async def test_a_box_that_died_with_pairing_open_starts_closed(bus):
    async with ready(bus) as rig:
        await rig.ask_to_pair()
        await rig.switch_off()
        assert not rig.is_closed
        rig.switch_on()
        await rig.until_ready()
        assert not await rig.air.phone("Stranger").pair()


@on_a_loop
async def test_a_restarted_bluez_gets_the_agent_again_and_is_closed(bus):
    async with ready(bus) as rig:
        anna = await rig.linked("Anna")
        anna.is_near = False
        await rig.bluez.stop()
        rig.bluez.change(HCI0, Discoverable=True)
        await rig.bluez.start()
        await until(lambda: rig.bluez.agent and rig.is_closed)
        assert not await rig.air.phone("Stranger").pair()
        assert await anna.connect()


@on_a_loop
async def test_an_adapter_that_another_program_opens_is_closed_again(bus):
    async with ready(bus) as rig:
        rig.bluez.change(HCI0, Pairable=True, Discoverable=True)
        await until(lambda: rig.is_closed)


@on_a_loop
async def test_a_radio_that_is_off_is_switched_on_only_for_pairing(bus):
    async with switched_off(bus) as rig:
        rig.bluez.change(HCI0, Powered=False)
        await rig.air.start()
        rig.switch_on()
        await rig.until_ready()
        assert not rig.bluez.adapter["Powered"]
        assert (await rig.ask_to_pair()).key == "pairing_open"


@on_a_loop
async def test_a_request_waits_for_parts_that_come_late(bus, monkeypatch):
    monkeypatch.setattr(link, "GRACE_S", 90)
    async with switched_off(bus) as rig:
        rig.bluez.remove(HCI0)
        rig.switch_on()
        rig.link.allow_pairing()
        await until(lambda: rig.status.trouble == "no_adapter")
        await rig.bluez.start()
        await until(lambda: rig.bluez.agent)
        rig.bluez.plug_in()
        rig.bluez.change(HCI0, UUIDs=[])
        await until(lambda: rig.status.trouble == "no_bluealsa")
        await rig.bluealsa.start()
        await until(lambda: rig.status.trouble == "starting")
        assert rig.notices == []
        rig.bluez.change(HCI0, UUIDs=[SINK])
        await until(lambda: rig.said == [("pairing_open", "pibox")])


async def unplug(rig):
    rig.bluez.remove(HCI0)


async def block(_):
    fit_adapter(rfkill_state=0)


async def lose_bluez(rig):
    fit_adapter(rfkill_state=1)
    await rig.bluez.stop()


async def lose_bluealsa(rig):
    await rig.bluealsa.stop()


async def lose_the_bus(rig):
    rig.bus.stop()


@pytest.mark.parametrize(
    ("spoil", "trouble"),
    [
        (unplug, "no_adapter"),
        (block, "blocked"),
        (lose_bluez, "no_bluez"),
        (lose_bluealsa, "no_bluealsa"),
        (lose_the_bus, "no_adapter"),
    ],
)
@on_a_loop
async def test_a_missing_part_is_no_fault_until_someone_asks_to_pair(bus, no_grace, spoil, trouble):
    async with ready(bus) as rig:
        await spoil(rig)
        await until(lambda: rig.status.trouble == trouble)
        assert rig.notices == []
        answer = await rig.ask_to_pair()
        assert (answer.key, answer.lasts) == ("no_bluetooth", False)
        assert answer.detail == troubles.explained(trouble).for_anyone


@pytest.mark.parametrize("mood", ["failing", "hanging"])
@on_a_loop
async def test_a_request_that_bluez_lets_down_is_over_and_the_next_works(bus, monkeypatch, mood):
    async with ready(bus) as rig:
        getattr(rig.bluez, mood).add("Set")
        with monkeypatch.context() as hasty:
            hasty.setattr(link, "GRACE_S", 0)
            hasty.setattr(system, "PATIENCE_S", 0.02)
            assert "does not answer" in (await rig.ask_to_pair()).detail
        assert not await rig.air.phone("Stranger").pair()
        rig.bluez.failing.clear()
        rig.bluez.catch_up()
        await rig.until_ready()
        assert await rig.linked("Anna")


@on_a_loop
async def test_the_box_comes_back_with_the_bus(bus):
    async with ready(bus) as rig:
        await rig.linked("Anna")
        bus.stop()
        await until(lambda: rig.said[-1] == ("phone_left",))
        assert rig.sink.stream is None
        await rig.air.stop()
        bus.start()
        await rig.air.start()
        await until(lambda: rig.status.linked == "Anna")


@on_a_loop
async def test_forgetting_removes_phones_and_leaves_the_makers_keyboard(bus):
    async with ready(bus) as rig:
        keyboard = rig.air.phone("Keyboard")
        keyboard.appear(Paired=True, Bonded=True, UUIDs=[KEYBOARD])
        anna, ben = await rig.linked("Anna"), await rig.linked("Ben")
        assert rig.status.paired == ("Anna", "Ben")
        await rig.link.forget_phones()
        assert rig.bluez.objects.keys() == {HCI0, keyboard.path}
        assert (rig.status.paired, rig.status.linked, rig.sink.stream) == ((), None, None)
        assert not await anna.connect()
        assert not await ben.connect()


@on_a_loop
async def test_a_failure_to_forget_is_told(bus):
    async with ready(bus) as rig:
        await rig.linked("Anna")
        rig.bluez.failing.add("RemoveDevice")
        with pytest.raises(DeviceError, match="does not answer"):
            await rig.link.forget_phones()
