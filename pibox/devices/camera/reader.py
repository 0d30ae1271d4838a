"""Reading QR codes: one glance, and then ways to rescue a code that a glance does not read.

Every step ends in a decoder's error correction, so a step can fail but does not guess.
"""

from collections.abc import Callable, Iterator
from itertools import islice
from typing import Any, NamedTuple

import numpy as np
import zxingcpp

from pibox.devices.camera import filters, zbar
from pibox.devices.camera.filters import Grey
from pibox.devices.camera.lattice import Corners, redrawings

# `QRCode` would take in Micro QR, whose few check bits let noise pass for a code.
_QR_ONLY = zxingcpp.BarcodeFormats(zxingcpp.BarcodeFormat.QRCodeModel2)
_SMALLEST_CODE_PX = 21
_LARGEST_TO_DOUBLE_PX = 1280 * 960
_LARGEST_UNHALVED_SIDE_PX = 900
# One redrawing costs about as much as three glances.
_REDRAWINGS_A_FRAME, _REDRAWINGS_A_PICTURE = 4, 200


class FoundCode(NamedTuple):
    raw: bytes
    text: str
    corners: Corners


# A picture, and how many redrawings it may spend on it.
Step = Callable[[Grey, int], list[FoundCode]]


def read_codes(grey: Grey, *, thorough: bool = False) -> list[str]:
    """The distinct texts in a picture.

    Stops at the first step that finds anything, unless `thorough`: then each step runs, at
    several sizes.
    """
    texts: dict[bytes, str] = {}
    for picture in _sizes(grey) if thorough else [grey]:
        for step in (glance, closer_look, *RESCUES):
            for code in attempt(step, picture, thorough=thorough):
                texts.setdefault(code.raw, code.text)
            if texts and not thorough:
                break
    return list(dict.fromkeys(texts.values()))


def outlines(grey: Grey) -> tuple[Corners, ...]:
    """The corners of each code that reads at a glance, which is what aiming should reach."""
    return tuple(_corners(each) for each in _zxing(grey) if each.valid)


def attempt(step: Step, grey: Grey, *, thorough: bool = False) -> list[FoundCode]:
    if min(grey.shape) < _SMALLEST_CODE_PX:
        return []
    budget = _REDRAWINGS_A_PICTURE if thorough else _REDRAWINGS_A_FRAME
    return step(np.ascontiguousarray(grey), budget)


def glance(grey: Grey, budget: int) -> list[FoundCode]:
    return _read(grey, 0, try_invert=False, try_downscale=False)


def closer_look(grey: Grey, budget: int) -> list[FoundCode]:
    """Light on dark, very large, or creased."""
    return _read(grey, budget)


def _dim_or_soft(grey: Grey, budget: int) -> list[FoundCode]:
    return _read(filters.crisp(grey, 2), budget, scale=2)


def _glaring(grey: Grey, budget: int) -> list[FoundCode]:
    middle_grey = zxingcpp.Binarizer.FixedThreshold
    return _read(filters.evenly_lit(grey), budget, scale=2, binarizer=middle_grey)


def _blurred(grey: Grey, budget: int) -> list[FoundCode]:
    return _read(filters.crisp(grey, 6), budget, scale=2)


def with_zbar(grey: Grey, budget: int) -> list[FoundCode]:
    """As slow as all the other steps together, but it finds codes in a way of its own."""
    found = zbar.read_bytes(grey)
    return [FoundCode(raw, text, corners) for raw, corners in found if (text := _guess_text(raw))]


RESCUES: tuple[Step, ...] = (_dim_or_soft, _glaring, _blurred, with_zbar)


def _sizes(grey: Grey) -> Iterator[Grey]:
    yield grey
    if grey.size <= _LARGEST_TO_DOUBLE_PX:
        yield filters.doubled(grey)
    while min(grey.shape) > _LARGEST_UNHALVED_SIDE_PX:
        grey = filters.halved(grey)
        yield grey


def _read(grey: Grey, budget: int, scale: int = 1, **options: Any) -> list[FoundCode]:
    """zxing-cpp also says where it saw a code that it could not read. Those are redrawn."""
    found = _zxing(grey, **options)
    read = [(each, _corners(each)) for each in found if each.valid]
    for corners in (_corners(each) for each in found if not each.valid):
        if not budget or any(overlap(corners, other) for _, other in read):
            continue
        for drawing in islice(redrawings(grey, corners), budget):
            budget -= 1
            if mended := [each for each in _zxing(drawing, is_pure=True) if each.valid]:
                read.append((mended[0], corners))
                break
    return [
        FoundCode(each.bytes, _utf8(each.bytes) or each.text, _scaled(corners, scale))
        for each, corners in read
        if each.bytes
    ]


def overlap(one: Corners, other: Corners) -> bool:
    """Whether their middles are too close for them to be two codes."""
    first, second = np.array(one), np.array(other)
    apart = np.hypot(*(first.mean(axis=0) - second.mean(axis=0)))
    return bool(apart < min(np.ptp(first, axis=0).min(), np.ptp(second, axis=0).min()) / 2)


def _zxing(grey: Grey, **options: Any) -> list[zxingcpp.Barcode]:
    plain = zxingcpp.TextMode.Plain
    return zxingcpp.read_barcodes(grey, _QR_ONLY, text_mode=plain, return_errors=True, **options)


def _corners(code: zxingcpp.Barcode) -> Corners:
    p = code.position
    return tuple((at.x, at.y) for at in (p.top_left, p.top_right, p.bottom_right, p.bottom_left))


def _scaled(corners: Corners, scale: int) -> Corners:
    return tuple((x * scale, y * scale) for x, y in corners)


def _utf8(raw: bytes) -> str | None:
    """Few codes declare an encoding, and bytes that are valid UTF-8 are all but sure to be."""
    try:
        text = raw.decode()
    except UnicodeDecodeError:
        return None
    return None if "\0" in text else text


def _guess_text(raw: bytes) -> str | None:
    if text := _utf8(raw):
        return text
    # Latin-1 is the standard's default. It has no letters here, where Shift JIS has most.
    if not any(0x80 <= byte < 0xA0 for byte in raw):
        return raw.decode("latin-1")
    try:
        return raw.decode("shift_jis")
    except UnicodeDecodeError:
        return None
