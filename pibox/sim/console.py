"""Everything that the browser simulator can do to a box: buttons, cards, bots and a script."""

import asyncio
import shlex
import time
from random import Random
from typing import Any

from msgspec.structs import replace

from pibox.daemon.service import Service
from pibox.devices.gpio import buttons_of
from pibox.model.clock import MS, US
from pibox.model.codes import Control
from pibox.model.errors import PiboxError
from pibox.model.inputs import Input, Obey
from pibox.model.settings import Game, Level
from pibox.sim.company import Company
from pibox.sim.devices import CardStand, WatchedPins
from pibox.sim.pile import Pile
from pibox.sim.recording import Recording
from pibox.sim.switches import Switches
from pibox.sim.tap import SoundTap
from pibox.sim.trace import Trace

_POLL_S = 0.01


class Console:
    """Make it before the box starts, so that the script has the whole evening."""

    def __init__(
        self,
        service: Service,
        pins: WatchedPins,
        zero_ns: int,
        *,
        stand: CardStand | None = None,
        sound: SoundTap | None = None,
    ) -> None:
        """`zero_ns` is a whole number of microseconds."""
        daemon, rng = service.rig.daemon, Random(f"console {service.setup.seed}")
        self.sound = sound
        self.pile = Pile(daemon, stand, rng)
        self.company = Company(daemon, self.pile, self._feed, rng)
        self._service = service
        self._daemon = daemon
        self._pins = pins
        self._switches = Switches(self._feed, rng)
        self._trace = Trace(service.setup.settings, zero_ns)
        self._recording = Recording(service.setup, zero_ns)
        daemon.input_watchers += [self._trace.see, self._recording.see]
        daemon.listeners.append(self._recording.hear)

    async def run(self) -> None:
        async with asyncio.TaskGroup() as tasks:
            tasks.create_task(self.pile.run())
            while True:
                self.company.poll(time.monotonic_ns())
                self._trace.advance(time.monotonic_ns() - 5 * MS)
                await asyncio.sleep(_POLL_S)

    def move_button(self, button: int, *, down: bool) -> None:
        buttons, crowd = buttons_of(self._service.setup.settings), self.company.crowd
        if button not in buttons:
            raise PiboxError(f"There is no button {button}. Give 0 to {len(buttons) - 1}.")
        if down and crowd and (button not in (0, *crowd.seats) or not crowd.person_reaches(button)):
            raise PiboxError("The bots are running this step. Send them away to press freely.")
        self._switches.move(button, down=down)

    def show(self, code: str | None, for_s: float) -> None:
        if self.company.crowd:
            raise PiboxError("The bots hold the cards. Send them away to show your own.")
        self.pile.show(code, for_s)

    def choose_mode(self, game: Game, level: Level) -> None:
        self.company.dismiss()
        state = self._daemon.box.state
        for wanted, now in ((game, state.game), (level, state.level)):
            if wanted != now:
                self._feed(Obey(time.monotonic_ns(), Control(wanted)))

    def view(self) -> dict[str, Any]:
        return {
            "lit": sorted(self._pins.lit),
            "down": sorted(self._switches.down),
            "card_in_view": self.pile.in_view,
            "has_speaker": not self._service.rig.sound.is_silent,
            "has_sound": self.sound is not None,
            "bots": self.company.view(),
            "trace": list(self._trace.presses),
        }

    async def script(self) -> str:
        until_ns = self._recording.secret_from_ns(self._daemon.box.state)
        return await asyncio.to_thread(self._recording.script, self._command(), until_ns)

    def _feed(self, item: Input) -> None:
        # A script holds whole microseconds. From the last nanosecond of one, the time since the
        # music began rounds down to the same figure live as it does there.
        self._daemon.post(replace(item, t_ns=item.t_ns // US * US + US - 1))

    def _command(self) -> str:
        setup, files = self._service.setup, self._service.files
        began = self._recording.began or setup
        options = {
            "--players": len(began.seats),
            "--seed": setup.seed,
            "--game": began.game,
            "--level": began.level,
            "--first-dj": setup.first_dj,
            "--tie-us": setup.settings.timings.tie_us,
            "--config": files.settings_file if files.settings_file.is_file() else None,
        }
        pairs = [*options.items(), *(("--deck", each) for each in files.deck_names(setup.settings))]
        words = [str(word) for pair in pairs if pair[1] is not None for word in pair]
        return shlex.join(
            ["pibox", "simulate", "game.txt", *words, *["--no-cards"] * setup.no_cards]
        )
