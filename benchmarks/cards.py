"""Cards read: photos of creased codes, and our own printed cards in rendered video."""

import io
import json
import subprocess
from collections.abc import Callable, Iterator
from dataclasses import replace
from pathlib import Path
from typing import Any

import cv2
import numpy as np
import zxingcpp
from PIL import Image

from pibox.bench.decode import pyzbar_texts
from pibox.bench.figures import Figure
from pibox.bench.frames import HEIGHT, WIDTH, Shot, exposed, scene, table
from pibox.decks.format.deckfile import load_deck
from pibox.devices.camera.filters import Grey
from pibox.devices.camera.pictures import load_grey
from pibox.devices.camera.reader import read_codes
from pibox.devices.camera.watcher import Watcher
from pibox.printing.job import make_cards
from pibox.printing.options import PrintOptions
from pibox.printing.song_cards import SIDE_MM

PHOTOS = Path(__file__).resolve().parents[2] / "shared" / "data" / "qr"
LEAST_PHOTOS = 27
# Half a second at the default frame rate.
FRAMES = 8
_DPI = 300
_QR_ONLY = zxingcpp.BarcodeFormats(zxingcpp.BarcodeFormat.QRCode)

Card = tuple[str, Image.Image]
Reader = Callable[[Grey], list[str]]

# Each set runs from easy at 0 to, at 1, about where the libraries give up.
SETS: dict[str, Callable[[float], dict[str, Any]]] = {
    "tilt": lambda hard: {"tilt_deg": 30 + 40 * hard},
    "blur": lambda hard: {"blur_px": 1.5 + 2.5 * hard},
    "shake": lambda hard: {"shake_px": round(3 + 9 * hard)},
    "glare": lambda hard: {"glare": 0.6 + 0.4 * hard},
    "dim light": lambda hard: {"light": 0.25 * 0.16**hard, "noise": 3},
    "noise": lambda hard: {"noise": 15 + 55 * hard},
    "distance": lambda hard: {"card_px": 170 - 95 * hard},
    "all at once": lambda hard: {
        "tilt_deg": 20 + 25 * hard,
        "blur_px": 1 + 1.2 * hard,
        "glare": 0.3 + 0.4 * hard,
        "light": 0.6 - 0.4 * hard,
        "noise": 4 + 4 * hard,
    },
}


def run(quick: bool) -> list[Figure]:
    cards = printed_cards()
    return [*_photos(), *(_video(name, cards, 3 if quick else 16) for name in SETS)]


def _zxing_texts(grey: Grey) -> list[str]:
    return [code.text for code in zxingcpp.read_barcodes(grey, formats=_QR_ONLY)]


def _opencv_texts(grey: Grey) -> list[str]:
    """It has two detectors, and is given the credit for both."""
    for detector in (cv2.QRCodeDetectorAruco(), cv2.QRCodeDetector()):
        try:
            if text := detector.detectAndDecode(grey)[0]:
                return [text]
        except cv2.error:
            continue
    return []


BASELINES: dict[str, Reader] = {
    "pyzbar": pyzbar_texts,
    "zxing-cpp": _zxing_texts,
    "OpenCV": _opencv_texts,
}


class Readings:
    def __init__(self) -> None:
        self.frames = self.clips = self.misread = 0

    def add(self, readings: list[list[str]], wanted: str) -> None:
        right = sum(wanted in texts for texts in readings)
        self.frames += right
        self.clips += right > 0
        self.misread += sum(text != wanted for texts in readings for text in texts)


def _photos() -> Iterator[Figure]:
    if not PHOTOS.is_dir():
        yield Figure("Cards read: photos", "not measured: the photos are not at ../shared/data/qr")
        return
    expected = json.loads((PHOTOS / "expected.json").read_text())
    scan, live, others = Readings(), Readings(), {name: Readings() for name in BASELINES}
    for name, wanted in expected.items():
        photo, watcher = load_grey(PHOTOS / name), Watcher()
        scan.add([read_codes(photo, thorough=True)], wanted)
        live.add([watcher.look(photo) for _ in range(FRAMES)], wanted)
        for library, read in BASELINES.items():
            others[library].add([read(photo)], wanted)
    least = max(LEAST_PHOTOS, *(tally.clips for tally in others.values()))
    for what, ours in (("by `pibox scan`", scan), ("held before the camera", live)):
        yield Figure(
            f"Cards read: {len(expected)} photos, {what}",
            f"{ours.clips}, {ours.misread} misread",
            ", ".join(f"{library} {tally.clips}" for library, tally in others.items()),
            f"at least {least}, none misread",
            ours.clips >= least and not ours.misread,
        )


def _video(name: str, cards: list[Card], clips: int) -> Figure:
    ours, others = Readings(), {library: Readings() for library in BASELINES}
    for wanted, frames in rendered_clips(name, cards, clips):
        watcher = Watcher()
        ours.add([watcher.look(frame) for frame in frames], wanted)
        for library, read in BASELINES.items():
            others[library].add([read(frame) for frame in frames], wanted)
    is_best = all(ours.clips >= t.clips and ours.frames >= t.frames for t in others.values())
    return Figure(
        f"Cards read: {name}, of {clips} cards ({clips * FRAMES} frames)",
        f"{ours.clips} ({ours.frames}), {ours.misread} misread",
        ", ".join(f"{library} {t.clips} ({t.frames})" for library, t in others.items()),
        "at least the best, none misread",
        is_best and not ours.misread,
    )


def rendered_clips(
    name: str, cards: list[Card], clips: int, seed: int = 7
) -> Iterator[tuple[str, list[Grey]]]:
    """Every other card lies still. The rest drift and turn, as in a hand."""
    rng = np.random.default_rng([seed, *name.encode()])
    for number in range(clips):
        text, card = cards[rng.integers(len(cards))]
        shot = replace(_somewhere(rng), **SETS[name](number / (clips - 1)))
        ground = table(rng)
        if number % 2:
            planes = [scene(ground, card, _drifted(shot, step)) for step in range(FRAMES)]
        else:
            planes = [scene(ground, card, shot)] * FRAMES
        yield text, [exposed(plane, shot.noise, rng) for plane in planes]


def _somewhere(rng: np.random.Generator) -> Shot:
    x, y = WIDTH / 2 + rng.uniform(-120, 120), HEIGHT / 2 + rng.uniform(-70, 70)
    return Shot(
        x_px=x,
        y_px=y,
        turn_deg=rng.uniform(0, 360),
        tilt_deg=rng.uniform(0, 10),
        tilt_axis_deg=rng.uniform(0, 360),
        glare_at_px=(x + rng.uniform(-60, 60), y + rng.uniform(-60, 60)),
    )


def _drifted(shot: Shot, step: int) -> Shot:
    return replace(
        shot,
        x_px=shot.x_px + 2.3 * step,
        y_px=shot.y_px - 1.1 * step,
        turn_deg=shot.turn_deg + step,
    )


def printed_cards() -> list[Card]:
    """The first sheet of backs of the built-in deck, rendered by Poppler and cut apart."""
    deck = load_deck("classics")
    pdf = make_cards(deck, PrintOptions(remember=False)).pdf
    command = ["pdftoppm", "-r", str(_DPI), "-gray", "-f", "2", "-l", "2", "-"]
    drawn = subprocess.run(command, input=pdf, capture_output=True, check=True).stdout
    sheet, reach = Image.open(io.BytesIO(drawn)), round(SIDE_MM / 2 / 25.4 * _DPI)
    cards = []
    for code in zxingcpp.read_barcodes(sheet, formats=_QR_ONLY):
        assert code.text in {song.card for song in deck.songs}
        near, far = code.position.top_left, code.position.bottom_right
        x, y = (near.x + far.x) // 2, (near.y + far.y) // 2
        cards.append((code.text, sheet.crop((x - reach, y - reach, x + reach, y + reach))))
    return cards
