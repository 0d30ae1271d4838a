"""Which of another box's settings this one takes: how the table plays, and its devices if asked."""

from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any

import msgspec
import yaml
from msgspec.structs import replace

from pibox.appliance.backup.archive import tampered
from pibox.core.music import VOLUME_STEP
from pibox.files.schema import FORMAT, Document
from pibox.files.settings import CAMERA_NAMES, load_settings
from pibox.files.settings_edit import save_settings, wiring_changes
from pibox.files.splice import Key
from pibox.model.errors import PiboxError
from pibox.model.settings import Audio, Host, Settings

TAKEN = ("rules", "decks", "no_cards", "draw_from", "real_songs", "music")
TAKEN_WITHIN = {
    "audio": ("volume", "clip_s", "fade_s"),
    "voice": ("language", "words_per_minute", "natural", "full_wording"),
    "timings": (
        "early_lock_ms",
        "card_gone_ms",
        "host_guard_ms",
        "seat_guard_ms",
        "cards_together_ms",
        "lead_in",
    ),
}


def taken_over(own: Settings, other: Settings, *, with_wiring: bool = False) -> Settings:
    if with_wiring:
        own = _fitted_as(own, other)
    taken = {key: getattr(other, key) for key in TAKEN}
    for section, keys in TAKEN_WITHIN.items():
        values = {key: getattr(getattr(other, section), key) for key in keys}
        taken[section] = replace(getattr(own, section), **values)
    # A mute box could not say its pairing code.
    taken["audio"] = replace(taken["audio"], volume=max(other.audio.volume, VOLUME_STEP))
    names = [*(seat.name for seat in other.seats), *[""] * len(own.seats)]
    seats = tuple(replace(seat, name=name) for seat, name in zip(own.seats, names, strict=False))
    return replace(own, seats=seats, **taken)


def _fitted_as(own: Settings, other: Settings) -> Settings:
    """For the same box with a new card: its pins, its speaker and its camera."""
    if other.gpio.backend == "none" != own.gpio.backend:
        # That box never used the pins that its settings name.
        other = replace(other, seats=(), host=Host(None))
    pins = [pin for pin in _pins(other) if pin is not None]
    if len(set(pins)) < len(pins):
        raise tampered("its wiring uses a pin twice")
    # A speaker that was heard on this card is worth more than no choice at all.
    device = own.audio.device if other.audio.device == Audio().device else other.audio.device
    # A mute box could not say its pairing code.
    loudest = max(other.audio.max_volume, VOLUME_STEP)
    audio = replace(other.audio, device=device, max_volume=loudest)
    # A backup never makes the box open a path.
    camera = other.camera if other.camera.source in CAMERA_NAMES else own.camera
    own = replace(own, seats=other.seats, host=other.host, timings=other.timings)
    return replace(own, audio=audio, camera=camera)


def _pins(settings: Settings) -> list[int | None]:
    return [settings.host.button, *(pin for s in settings.seats for pin in (s.button, s.lamp))]


def is_wired_alike(one: Settings, other: Settings) -> bool:
    return taken_over(one, other) == taken_over(one, other, with_wiring=True)


def has_own_pins(settings: Settings) -> bool:
    """Whether somebody chose them. A laptop's are the usual ones, which are only a guess."""
    return settings.gpio.backend != "none" and _pins(settings) != _pins(Settings())


def settings_text(file: Path, own: Settings, wanted: Settings, scratch: Path) -> bytes:
    """The box's own file with the changes in it. One that cannot be edited is written afresh."""
    scratch.unlink(missing_ok=True)
    with suppress(PiboxError):
        if file.exists():
            load_settings(file)
            scratch.write_bytes(file.read_bytes())
        if len(own.seats) != len(wanted.seats):
            save_settings(scratch, wiring_changes(wanted.host, wanted.seats))
            own = replace(own, host=wanted.host, seats=wanted.seats)
        before, after = msgspec.to_builtins(own), msgspec.to_builtins(wanted)
        save_settings(scratch, dict(_differences(before, after, ())))
        return scratch.read_bytes() if scratch.exists() else f"format: {FORMAT}\n".encode()
    plain = msgspec.json.decode(msgspec.json.encode(wanted))
    text = yaml.safe_dump({"format": FORMAT} | plain, sort_keys=False, allow_unicode=True)
    Document(file, text).load(Settings)
    return text.encode()


def _differences(old: Any, new: Any, at: tuple[Key, ...]) -> Iterator[tuple[tuple[Key, ...], Any]]:
    if isinstance(new, dict) or at == ("seats",):
        for key in new if isinstance(new, dict) else range(len(new)):
            yield from _differences(old[key], new[key], (*at, key))
    elif old != new:
        yield at, new
