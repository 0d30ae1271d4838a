import asyncio
import json
import os
import re
import shlex
import socket

import pytest
from PIL import Image

from pibox.appliance import voltage
from pibox.appliance.doctor import devices, files, libraries, machine, running, voice
from pibox.appliance.doctor.examine import findings
from pibox.appliance.doctor.findings import for_a_phone, from_error, report_of
from pibox.appliance.doctor.wiring import guided_test
from pibox.appliance.status import Status, ask_the_box, socket_path, status
from pibox.devices.gpio import PinsHeldByPibox
from pibox.devices.gpio.zero import ZeroPins, open_factory
from pibox.files import paths
from pibox.model.errors import DeviceError, InputError, Place
from pibox.model.inputs import Notice
from pibox.model.settings import Camera, Gpio, Settings, Timings, Voice
from tests.appliance.live import (
    SETTINGS,
    PluggableSpeaker,
    live_box,
    on_a_loop,
    until,
    write_settings,
)
from tests.appliance.sticks import put_song
from tests.command import run

REAL_LIBRARIES = libraries._EVERYWHERE
PI = "Raspberry Pi 4 Model B Rev 1.4"


def examine():
    return report_of(list(findings()))


@pytest.fixture(autouse=True)
def bare_machine(tmp_path, monkeypatch):
    """The same computer wherever the tests run. Only one test pays for loading the libraries."""
    monkeypatch.setattr(machine, "MODEL", tmp_path / "model")
    monkeypatch.setattr(machine, "DEV", tmp_path)
    monkeypatch.setattr(voltage, "HWMON", tmp_path)
    monkeypatch.setattr(libraries, "_EVERYWHERE", ())


@pytest.fixture
def program(tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", str(tmp_path))

    def write(name, script):
        (tmp_path / name).write_text(f"#!/bin/sh\n{script}\n")
        (tmp_path / name).chmod(0o755)

    return write


def doctor(*words):
    return run("doctor", *words)


def about(check, findings):
    return [(each.status, each.text) for each in findings if each.check == check]


def test_a_healthy_box_exits_0_and_nothing_is_stored(tmp_path, home, monkeypatch):
    monkeypatch.setattr(devices, "Speaker", PluggableSpeaker)
    Image.new("L", (64, 48)).save(tmp_path / "table.png")
    config = tmp_path / "box.yaml"
    config.write_text(SETTINGS.replace("source: none", "source: table.png"))
    result = doctor("--json", "--config", config)
    report = json.loads(result.stdout)
    assert (result.exit_code, report["ok"]) == (0, True)
    passed = {each["check"] for each in report["findings"] if each["status"] == "ok"}
    assert passed >= {"settings", "decks", "storage", "gpio", "camera", "speaker", "voice"}
    assert not list(home.iterdir())


def test_a_laptop_gets_a_cure_for_each_fault_and_is_told_of_the_demo():
    write_settings("gpio: {chip: none}\ncamera: {source: gone.png}\naudio: {device: no such card}")
    result = doctor()
    lines = result.stdout.splitlines()
    faults = [index for index, line in enumerate(lines) if line.startswith("fault")]
    assert result.exit_code == 1
    assert [lines[index].split()[1] for index in faults] == ["gpio", "camera", "speaker"]
    assert all(lines[index + 1].strip().startswith("Cure: ") for index in faults)
    assert "Not a Pi" in lines[0]
    assert "pibox demo" in lines[0]


def test_broken_settings_are_named_by_line_and_no_pin_is_driven(monkeypatch):
    file = write_settings("audio:\n  volumme: 3\n")
    monkeypatch.delattr(devices, "open_pins")
    monkeypatch.setattr(devices, "camera", lambda _: devices.NO_CAMERA)
    monkeypatch.setattr(devices, "Speaker", PluggableSpeaker)
    report = examine()
    [fault] = [each for each in report.findings if each.status == "fault"]
    assert fault.text.startswith(f"{file}:2:")
    assert "volume" in fault.cure
    assert about("gpio", report.findings)[0][0] == "skipped"


def test_a_settings_file_that_is_not_there_is_bad_usage(tmp_path):
    result = doctor("--config", tmp_path / "typo.yaml")
    assert result.exit_code == 2
    assert "Check the path" in result.stderr


def test_decks_are_checked_one_by_one_and_no_song_is_named():
    paths.deck_folder().mkdir()
    for name, text in {
        "gone": "songs: [{title: Secret, file: Secret.mp3}]",
        "mute": "songs: [{title: Hidden}]",
        "torn": "songs: [",
    }.items():
        (paths.deck_folder() / f"{name}.yaml").write_text(text)
    found = list(files.decks(Settings()))
    assert [each.status for each in found] == ["fault", "fault", "warning", "ok"]
    assert "torn.yaml:" in found[0].text
    assert "missing for 1 song of 1 in gone" in found[1].text
    assert "Secret" not in repr(found)
    assert "Hidden" not in repr(found)


def test_storage_that_is_nearly_full_or_no_folder(home, monkeypatch):
    monkeypatch.setattr(paths, "KEEP_FREE_BYTES", 10**18)
    assert files.storage().status == "warning"
    (home / "journal").touch()
    assert files.storage().status == "fault"
    assert "not saved" in files.storage().text


def test_the_real_libraries_load_and_one_that_crashes_is_named(monkeypatch):
    crashing = libraries.NativeLibrary(
        "libX", "import os; os._exit(9)", "fault", "x", "Install it."
    )
    monkeypatch.setattr(libraries, "_EVERYWHERE", (*REAL_LIBRARIES, crashing))
    assert about("libraries", libraries.libraries(on_a_pi=False)) == [
        ("fault", "libX, which is for x, does not load (it crashes)."),
        ("ok", "These load: libVLC, PortAudio, zxing-cpp, zbar, OpenCV."),
    ]


def test_a_button_that_reads_as_pressed_is_a_fault(monkeypatch):
    def with_a_short(settings):
        factory = open_factory(settings.gpio)
        pin = factory.pin(6)
        pin.input_with_pull = lambda _: pin.drive_low()
        return ZeroPins(settings, factory)

    monkeypatch.setattr(devices, "open_pins", with_a_short)
    found = about("gpio", devices.gpio(Settings(gpio=Gpio("mock"))))
    assert found[-1] == ("fault", "GPIO 6, seat 2's button, reads as pressed.")


def test_a_backend_too_coarse_for_the_tie_window_is_a_warning():
    coarse = Gpio("rpigpio")
    assert "tie_us: 5000" in next(devices.resolution(Settings(gpio=coarse))).cure
    assert not list(devices.resolution(Settings(gpio=coarse, timings=Timings(tie_us=5000))))
    assert not list(devices.resolution(Settings()))


def test_a_broken_piper_is_a_warning_and_no_espeak_a_fault(program):
    found = list(voice.voice(Settings(voice=Voice(piper_model="/no/such.onnx"))))
    assert [each.status for each in found] == ["warning", "fault"]
    assert "apt install espeak-ng" in found[1].cure


def test_a_device_that_this_user_may_not_open_names_its_group(tmp_path, monkeypatch):
    for name in ("gpiochip0", "video0"):
        (tmp_path / name).touch()
    monkeypatch.setattr(os, "access", lambda path, _: path.name != "video0")
    denied, allowed = machine.permissions()
    assert denied.status == "fault"
    assert "video" in denied.cure
    assert allowed.text == "This user may open the GPIO chip."


@pytest.mark.parametrize(
    ("alarm", "throttled", "verdict"),
    [
        ("0", "0x0", "ok"),
        ("1", "0x0", "fault"),
        ("0", "0x50005", "fault"),
        ("0", "0x50000", "warning"),
    ],
)
def test_under_voltage_now_and_since_boot(tmp_path, program, alarm, throttled, verdict):
    (tmp_path / "hwmon3").mkdir()
    (tmp_path / "hwmon3" / "name").write_text("rpi_volt\n")
    (tmp_path / "hwmon3" / "in0_lcrit_alarm").write_text(alarm)
    program("vcgencmd", f"echo throttled={throttled}")
    machine.MODEL.write_text(PI + "\0")
    assert machine.supply(machine.pi_model(), None).status == verdict


@pytest.mark.parametrize(
    ("radio", "answer", "words"),
    [("enabled", "yes", "lets"), ("enabled", "auth", "may not"), ("disabled", "yes", "off")],
)
def test_wifi_rights(program, radio, answer, words):
    assert "does not answer" in machine.wifi(PI).text
    rights = (f"echo org.freedesktop.NetworkManager.{r}:{answer}" for r in machine.WIFI_RIGHTS)
    program("nmcli", f'[ "$1" = radio ] && echo {radio} && exit\n' + "\n".join(rights))
    assert words in machine.wifi(PI).text


@on_a_loop
async def test_a_running_box_reports_on_its_devices_and_none_is_opened_twice(monkeypatch):
    write_settings(SETTINGS.replace("source: none", "source: gone.png"))
    for opener in ("open_pins", "CameraSupervisor", "Speaker"):
        monkeypatch.delattr(devices, opener)
    async with live_box(status) as box:
        box.post(Notice, "low_voltage", detail="")
        await until(lambda: box.faults("no_camera") and box.faults("low_voltage"))
        found = (await asyncio.to_thread(examine)).findings
        wiring = await asyncio.to_thread(list, guided_test(Settings(), print, 1))
    verdicts = {check: about(check, found)[0] for check in ("gpio", "camera", "speaker", "power")}
    assert [verdict for verdict, _ in verdicts.values()] == ["ok", "fault", "fault", "warning"]
    assert "gone.png" in verdicts["camera"][1]
    assert "no such card" in verdicts["speaker"][1]
    assert ["systemctl stop pibox" in each.cure for each in wiring] == [True]
    assert ask_the_box() is None


def test_a_healthy_running_box_has_no_faults(monkeypatch):
    told = (("no_camera", "I cannot see. It came back."), ("stuck_button", "Seat 2: stuck."))
    monkeypatch.setattr(
        "pibox.appliance.doctor.examine.ask_the_box", lambda: Status("gpiod", True, True, told)
    )
    report = examine()
    assert report.ok
    assert about("gpio", report.findings)[1] == ("warning", "Since the box started: Seat 2: stuck.")


def test_pins_held_by_another_users_box_are_no_fault_but_stop_the_wiring_test(monkeypatch):
    def held(_):
        raise PinsHeldByPibox("GPIO 16 is taken.", "Stop that.")

    monkeypatch.setattr(devices, "open_pins", held)
    monkeypatch.delattr(devices, "CameraSupervisor")
    assert doctor().exit_code == 0
    assert "sudo pibox doctor" in doctor().stdout
    result = doctor("--wiring")
    assert result.exit_code == 1
    assert "sudo systemctl stop pibox" in result.stdout


def test_a_box_that_hangs_is_told_from_one_that_was_killed():
    with socket.socket(socket.AF_UNIX) as box:
        box.bind(str(socket_path()))
        box.listen()
        with pytest.raises(DeviceError, match="does not answer"):
            ask_the_box(0.01)
    assert ask_the_box() is None


def test_no_camera_wanted_is_no_fault():
    assert devices.camera(Camera(source="none")).status == "skipped"


@pytest.mark.parametrize(
    ("error", "text", "cure"),
    [
        (DeviceError("it broke. Twice.", "Fix it."), "It broke. Twice.", "Fix it."),
        (
            InputError(Place("box.yaml", 3), "no such key.", "Did you mean 'x'?"),
            "box.yaml:3: no such key.",
            "Did you mean 'x'?",
        ),
        (DeviceError("It stopped."), "It stopped.", "Else."),
        (DeviceError("No Mr. Speaker is there."), "No Mr. Speaker is there.", "Else."),
        (DeviceError("It stopped.", "Wait. Then retry."), "It stopped.", "Wait. Then retry."),
    ],
)
def test_an_error_is_split_into_problem_and_cure(error, text, cure):
    finding = from_error("check", error, "Else.")
    assert (finding.text, finding.cure) == (text, cure)


def test_a_phone_is_given_a_cure_for_everything_and_no_command(tmp_path, program, monkeypatch):
    write_settings("gpio: {chip: none}\ncamera: {source: gone.png}\naudio: {device: no such card}")
    paths.deck_folder().mkdir()
    (paths.deck_folder() / "gone.yaml").write_text("songs: [{title: A, file: a.mp3}]")
    (paths.deck_folder() / "mute.yaml").write_text("songs: [{title: B}]")
    machine.MODEL.write_text(PI)
    absent = libraries._ON_A_PI._replace(trial="import no_such_library")
    monkeypatch.setattr(libraries, "_ON_A_PI", absent)
    report = examine()
    command = re.compile(r"sudo|`pibox|(^|[ `])--\w")
    with_commands = {each.check for each in report.findings if command.search(each.cure or "")}
    assert with_commands >= {"decks", "libraries", "voice", "wifi"}
    troubles = [
        each for each in for_a_phone(report).findings if each.status in ("fault", "warning")
    ]
    assert [each for each in troubles if not each.cure or command.search(each.cure)] == []


def test_an_empty_music_file_is_a_fault_and_the_command_to_list_it_can_be_pasted():
    paths.deck_folder().mkdir()
    deck = paths.deck_folder() / "Mina's party.yaml"
    deck.write_text("songs: [{title: A, file: a.mp3}]")
    deck.with_name("a.mp3").touch()
    finding = next(files.decks(Settings()))
    assert (finding.status, "empty or unreadable for 1 song" in finding.text) == ("fault", True)
    assert shlex.split(finding.cure.split("`")[1]) == ["pibox", "deck", "check", str(deck)]


@pytest.mark.parametrize(
    ("content", "start_s", "words"),
    [("no music", 0, "damaged"), (None, 60, "over before the clip")],
)
def test_a_music_file_that_gives_no_sound_is_a_fault(content, start_s, words):
    deck = paths.deck_folder() / "party.yaml"
    put_song(deck.with_name("a.wav"), 3)
    if content:
        deck.with_name("a.wav").write_text(content)
    deck.write_text(f"songs: [{{title: A, file: a.wav, start_s: {start_s}}}]")
    finding = next(files.decks(Settings()))
    assert (finding.status, words in finding.text) == ("fault", True)


@on_a_loop
async def test_a_running_box_tells_of_a_line_in_that_is_missing():
    write_settings(SETTINGS.replace("no such card", "no such card, input: no such line-in"))
    async with live_box(status) as box:
        await until(lambda: box.service.outside.line_in.problem)
        [(verdict, text)] = about("input", running.devices(await asyncio.to_thread(ask_the_box)))
        assert (verdict, "line-in" in text) == ("warning", True)
