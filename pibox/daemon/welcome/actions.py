"""Carries out the guide's orders: it speaks, changes the speaker, and saves what was learnt."""

import asyncio
import logging
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import TYPE_CHECKING, assert_never

from msgspec.structs import replace

from pibox.core.welcome import orders
from pibox.daemon import first_switch_on
from pibox.daemon.speaker_news import phrase_for
from pibox.devices.sound import speech
from pibox.devices.sound.speaker import Speaker
from pibox.files.phrases import load_phrases
from pibox.files.settings_edit import Changes, save_settings, wiring_changes
from pibox.model.codes import Control
from pibox.model.commands import Cue, Hush
from pibox.model.errors import PiboxError
from pibox.model.events import Say
from pibox.model.inputs import Notice, Obey
from pibox.model.settings import Seat
from pibox.play.announcer import Announcer

if TYPE_CHECKING:
    from pibox.daemon.service import Service

_SWITCHING_S, _POLL_S = 10.0, 0.05
_IN_ANY_LANGUAGE = ("welcome_hello", "welcome_confirm")
_log = logging.getLogger(__name__)


class WelcomeActions:
    def __init__(self, service: "Service") -> None:
        self.is_new_box = first_switch_on.is_due()
        self.speakers = 1
        # Why the last thing that was learnt could not be saved.
        self.problem: PiboxError | None = None
        self._service = service
        self._is_wiring_saved = False
        # Of each language, only its voice and the lines that are said before one is chosen.
        self._foreign: dict[str, tuple[str, dict[str, str]]] = {}

    def start_afresh(self) -> None:
        self.is_new_box, self.problem = first_switch_on.is_due(), None
        self._is_wiring_saved = False
        self.speakers = len(self._speaker.cards) if self._speaker else 1

    def named(self, seats: Sequence[Seat]) -> tuple[Seat, ...]:
        """A name stays with its seat's number."""
        names = dict(enumerate(seat.name for seat in self._service.live_setup.settings.seats))
        return tuple(replace(seat, name=names.get(at, "")) for at, seat in enumerate(seats))

    async def carry_out(self, order: orders.Order) -> None:
        match order:
            case orders.Speak():
                await self._speak(order)
            case Cue() | Hush():
                self._service.sound(order)
            case orders.TellAddress():
                self._service.post(Obey(time.monotonic_ns(), Control.ADDRESS))
            case orders.TrySpeaker():
                await (self._use_next() if order.which == "next" else self.use_usual_speaker())
            case orders.NameSpeaker():
                if self._speaker and self._speaker.card:
                    await self.say(phrase_for(self._speaker.card))
            case orders.KeepSpeaker():
                await self._keep_speaker()
            case orders.KeepWiring():
                changes = wiring_changes(order.host, self.named(order.seats))
                self._is_wiring_saved = await self._save(changes)
            case orders.KeepLanguage():
                # An owner's own file is not to be spelt out anew.
                if order.language != self._service.live_setup.settings.voice.language:
                    await self._save({("voice", "language"): order.language})
            case orders.KeepSetting():
                await self._save({order.keys: order.value})
                if (order.keys, order.value) == (("camera", "source"), "none"):
                    self._service.camera_fault.give_up()
            case orders.WiringDone():
                await self._move_the_mark(first_switch_on.note_wiring_done)
            case _:
                assert_never(order)

    async def say(self, key: str) -> None:
        await self._speak(orders.Speak(key))

    async def finish(self) -> None:
        await self._move_the_mark(first_switch_on.note_finished)
        self.is_new_box = False

    async def use_usual_speaker(self) -> None:
        await self._use(self._service.live_setup.settings.audio.device)

    async def use_a_seen_speaker(self) -> None:
        """With none, the card that is being tried is as good a guess as any."""
        if speaker := self._speaker:
            cards = await asyncio.to_thread(lambda: speaker.cards)
            if cards and cards[0].is_seen:
                await self._use(cards[0].id)

    @property
    def _speaker(self) -> Speaker | None:
        speaker = self._service.speaker
        return speaker if isinstance(speaker, Speaker) else None

    async def _speak(self, line: orders.Speak) -> None:
        setup = self._service.live_setup
        if line.language in (None, setup.settings.voice.language):
            announcer = Announcer(setup.phrases, setup.names, own=setup.library.say)
            shown, spoken = announcer.wording(line.key, line.values)
            _log.info("Guide: %s", shown)
            self._service.sound(Say(time.monotonic_ns(), shown, spoken, prompt=True))
        elif line.language:
            # A broken voice is a fault that the box's own words will have reported.
            with suppress(PiboxError):
                voice, lines = await asyncio.to_thread(self._lines_in, line.language)
                _log.info("Guide: %s", lines[line.key])
                speed = setup.settings.voice.words_per_minute
                samples = await asyncio.to_thread(speech.espeak, lines[line.key], voice, speed)
                self._service.say_made(lines[line.key], samples)

    def _lines_in(self, language: str) -> tuple[str, dict[str, str]]:
        if language not in self._foreign:
            phrases = load_phrases(language)
            lines = {key: phrases.spoken(phrases.text(key)) for key in _IN_ANY_LANGUAGE}
            self._foreign[language] = phrases.voice, lines
        return self._foreign[language]

    async def _use_next(self) -> None:
        if (speaker := self._speaker) is None:
            return
        ids = [card.id for card in await asyncio.to_thread(lambda: speaker.cards)]
        self.speakers = len(ids)
        # One that would not open is still the last that was tried.
        last = speaker.wanted if speaker.wanted in ids else speaker.card and speaker.card.id
        if ids:
            await self._use(ids[(ids.index(last) + 1) % len(ids) if last in ids else 0])

    async def _use(self, device: str) -> None:
        if (speaker := self._speaker) is None or speaker.wanted == device:
            return
        speaker.use(device)
        until = time.monotonic() + _SWITCHING_S
        while not speaker.is_settled and time.monotonic() < until:
            await asyncio.sleep(_POLL_S)

    async def _keep_speaker(self) -> None:
        if self._speaker and (card := self._speaker.card):
            await self._save({("audio", "device"): card.id})

    async def _move_the_mark(self, note: Callable[[], None]) -> None:
        """The mark is all that keeps a guessed lamp dark, so the file must lose those first."""
        if not first_switch_on.is_due():
            return
        if not self._is_wiring_saved:
            settings = await asyncio.to_thread(self._service.files.settings)
            safe = first_switch_on.with_safe_lamps(settings)
            if safe != settings and not await self._save(wiring_changes(safe.host, safe.seats)):
                return
        try:
            await asyncio.to_thread(note)
        except OSError as error:
            self._report(PiboxError(f"{error.filename}: {error.strerror}."))

    async def _save(self, changes: Changes) -> bool:
        try:
            await asyncio.to_thread(save_settings, self._service.files.settings_file, changes)
        except PiboxError as error:
            self._report(error)
            return False
        await self._service.jobs.reload_settings()
        return True

    def _report(self, error: PiboxError) -> None:
        self.problem = error
        self._service.post(Notice(time.monotonic_ns(), "welcome_unsaved", detail=str(error)))
