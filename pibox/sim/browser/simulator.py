"""Everything that the browser simulator can do to a box: buttons, cards, bots and a script."""

import asyncio
import shlex
import time
from random import Random
from typing import Any

from msgspec.structs import replace

from pibox.daemon.service import Service
from pibox.model.clock import MS, US
from pibox.model.errors import PiboxError
from pibox.model.inputs import HOST, Input, Obey
from pibox.model.settings import Level
from pibox.sim.browser.bot_players import BotPlayers
from pibox.sim.browser.cards import SimulatedCards
from pibox.sim.browser.sound import BrowserSound
from pibox.sim.browser.switches import Switches
from pibox.sim.browser.trace import Trace
from pibox.sim.devices import CardStand
from pibox.sim.script_writer import ScriptWriter

_POLL_S = 0.01


class Simulator:
    """Make it before the box starts, so that the script has the whole evening."""

    def __init__(
        self,
        service: Service,
        *,
        stand: CardStand | None = None,
        sound: BrowserSound | None = None,
        seat: int = 1,
        rounds: int | None = None,
    ) -> None:
        """The page offers `seat` to its visitor, and the bots leave after `rounds`."""
        rng = Random(f"console {service.live_setup.seed}")
        self.sound = sound
        self.cards = SimulatedCards(service, stand, rng)
        self.bots = BotPlayers(
            service, self.cards, self._feed, rng, offered_seat=seat, most_rounds=rounds
        )
        self.service = service
        self._switches = Switches(self._feed, rng)
        self._trace = Trace(service.live_setup.settings, service.zero_ns)
        self._writer = ScriptWriter(service.live_setup, service.zero_ns)
        self._music = "outside" if service.view().music == "outside" else service.live_setup.music
        service.watch_inputs(self._see)
        service.subscribe(self._writer.hear)

    async def run(self) -> None:
        async with asyncio.TaskGroup() as tasks:
            tasks.create_task(self.cards.run())
            while True:
                self.bots.poll(time.monotonic_ns())
                self._trace.advance(time.monotonic_ns() - 5 * MS)
                await asyncio.sleep(_POLL_S)

    def move_button(self, button: int, *, down: bool) -> None:
        seats, crowd = len(self.service.live_setup.settings.seats), self.bots.crowd
        if not HOST <= button <= seats:
            raise PiboxError(f"There is no button {button}.", f"Give 0 to {seats}.")
        if (
            down
            and crowd
            and (button not in (HOST, *crowd.seats) or not crowd.person_reaches(button))
        ):
            raise PiboxError("The bots are running this step.", "Send them away to press freely.")
        self._switches.move(button, down=down)

    def show(self, code: str | None, for_s: float) -> None:
        if self.bots.crowd:
            raise PiboxError("The bots hold the cards.", "Send them away to show your own.")
        self.cards.show(code, for_s)

    def choose_mode(self, game: str, level: Level) -> None:
        self.bots.dismiss()
        table = self.service.view()
        for wanted, now in ((game, table.game), (level, table.level)):
            if wanted != now:
                self._feed(Obey(time.monotonic_ns(), wanted))

    def view(self) -> dict[str, Any]:
        return {
            "lit": sorted(self.service.lamps.lit),
            "down": sorted(self._switches.down),
            "card_in_view": self.cards.in_view,
            "has_speaker": not self.service.is_silent,
            "has_sound": self.sound is not None,
            "bots": self.bots.view(),
            "trace": list(self._trace.presses),
        }

    async def script(self) -> str:
        until_ns = self._writer.secret_from_ns(self.service.state)
        return await asyncio.to_thread(self._writer.script, self._command(), until_ns)

    def _see(self, item: Input) -> None:
        # A real button may move while the box is starting, and a script has no time for that.
        if item.t_ns >= self.service.zero_ns:
            self._trace.see(item)
            self._writer.see(item)

    def _feed(self, item: Input) -> None:
        # A script holds whole microseconds. From the last nanosecond of one, the time since the
        # music began rounds down to the same figure live as it does there.
        self.service.post(replace(item, t_ns=item.t_ns // US * US + US - 1))

    def _command(self) -> str:
        setup, files = self.service.live_setup, self.service.files
        began = self._writer.began or setup
        options = {
            "--players": len(began.seats),
            "--seed": setup.seed,
            "--game": began.game,
            "--level": began.level,
            "--music": self._music,
            "--first-dj": setup.first_dj,
            "--tie-us": setup.settings.timings.tie_us,
            "--config": files.settings_file if files.settings_file.is_file() else None,
        }
        pairs = [*options.items(), *(("--deck", each) for each in files.deck_names(setup.settings))]
        words = [str(word) for pair in pairs if pair[1] is not None for word in pair]
        return shlex.join(
            ["pibox", "simulate", "game.txt", *words, *["--no-cards"] * setup.no_cards]
        )
