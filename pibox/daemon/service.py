"""All that an extra may use of a running box."""

import time
from collections.abc import Callable
from contextlib import AbstractAsyncContextManager
from typing import TYPE_CHECKING

from pibox.daemon.buttons import Buttons
from pibox.daemon.camera_fault import CameraFault
from pibox.daemon.host_button import WiredHostButton
from pibox.daemon.jobs import JobQueue
from pibox.daemon.journal import Journal
from pibox.daemon.lamps import Lamps
from pibox.daemon.loop import Daemon
from pibox.daemon.seating import Seating
from pibox.daemon.setup_files import SetupFiles
from pibox.daemon.sound import Sound
from pibox.devices.bluetooth.link import PhoneLink
from pibox.devices.camera.supervisor import CameraSupervisor
from pibox.devices.sound import Samples, speaker
from pibox.devices.sound.mixer import Utterance
from pibox.model.errors import DeviceError
from pibox.model.events import Say
from pibox.play.setup import Setup
from pibox.play.state import State

if TYPE_CHECKING:
    from pibox.daemon.network import BoxNetwork
    from pibox.daemon.usb.source import UsbSource
    from pibox.daemon.welcome.keeper import WelcomeKeeper
    from pibox.daemon.wiring import LiveWiring


class Service:
    def __init__(
        self,
        daemon: Daemon,
        files: SetupFiles,
        zero_ns: int,
        buttons: Buttons,
        lamps: Lamps,
        sound: Sound,
        camera: CameraSupervisor | None,
        camera_fault: CameraFault,
        journal: Journal | None,
        seating: Seating,
    ) -> None:
        self.post = daemon.post
        self.subscribe = daemon.subscribe
        self.watch_inputs = daemon.watch_inputs
        self.run_alongside = daemon.run_alongside
        self.stop = daemon.stop
        self.view = daemon.box.view
        self.jobs = JobQueue(files, daemon)
        self.files = files
        # When the box started, in whole microseconds. Public times count from here.
        self.zero_ns = zero_ns
        self.lamps = lamps
        self.seating = seating
        self.host_button = WiredHostButton(daemon, seating)
        # For an extra that brings seats. It closes what it has added.
        self.add_buttons = buttons.add
        self.add_lamps = lamps.add
        self.camera = camera
        self.camera_fault = camera_fault
        # The USB extra sets it, on Linux.
        self.usb: UsbSource | None = None
        # The installed box's Bluetooth extra sets it.
        self.phones: PhoneLink | None = None
        # The installed box's Wi-Fi extra sets it.
        self.network: BoxNetwork | None = None
        # Only a box with a header has these two.
        self.wiring: LiveWiring | None = None
        self.welcome: WelcomeKeeper | None = None
        # As `speak`, for any output that can be heard.
        self.sound = sound.handle
        self.outside = sound.outside
        self._box = daemon.box
        self._buttons = buttons
        self._sound = sound
        self.journal = journal

    @property
    def live_setup(self) -> Setup:
        """Ask each time, since a reload replaces it."""
        return self._box.setup

    @property
    def state(self) -> State:
        """It names the song before its reveal. Use `view` for all that may be shown."""
        return self._box.state

    def is_in_round(self, seat: int) -> bool:
        """Whether a late press by this seat could change an order, and is worth waiting for."""
        race = self._box.state.open_round
        if race is None or race.step != "race":
            return False
        return seat in race.seats and seat not in race.claimants

    @property
    def buttons_description(self) -> str:
        return self._buttons.description

    @property
    def speaker(self) -> speaker.Output:
        return self._sound.output

    @property
    def speaker_problem(self) -> DeviceError | None:
        output = self._sound.output
        return output.problem if isinstance(output, speaker.Speaker) else None

    @property
    def is_silent(self) -> bool:
        """Whether it plays on with no sound card, as only a simulated box does."""
        return self._sound.is_silent

    @property
    def is_speaking(self) -> bool:
        return self._sound.is_speaking

    @property
    def is_working(self) -> bool:
        """Whether every worker answers. A lost camera or speaker is no worker's failure."""
        return all(part.is_working for part in (self.camera, self._sound, self.journal) if part)

    def speak(self, words: str) -> None:
        """For the ears in the room only: no listener is told, so it reaches no log or screen."""
        self._sound.handle(Say(time.monotonic_ns(), words, words, prompt=False))

    def say_made(self, words: str, samples: Samples) -> None:
        """A prompt in another voice than the box's."""
        if self.speaker.is_alive:
            self._sound.mixer.say(Utterance(words, prompt=True, samples=samples))


# Called before the box starts. What it returns is entered then, and left after the box stops.
Extra = Callable[[Service], AbstractAsyncContextManager[object] | None]
