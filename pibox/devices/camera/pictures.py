"""Picture files as grey planes, small enough for the reader to work on in a Pi Zero's memory.

What a picture will cost is worked out from its header, before any of it is decoded.
"""

import math
import os
import warnings
from pathlib import Path
from typing import BinaryIO

import numpy as np
from numpy.typing import NDArray
from PIL import Image, JpegImagePlugin, UnidentifiedImageError

from pibox.files.text import unreadable
from pibox.model.errors import InputError, Place

# A phone's usual 12 megapixels are read at their full size, and its 50 at half their width.
READ_PIXELS = 13_000_000
DECODING_BYTES = 115_000_000
LONGEST_SIDE_PX = 30_000

# Naming the formats keeps Pillow from handing a file to Ghostscript.
_FORMATS = ("PNG", "WEBP", "GIF", "BMP", "TIFF", "PPM")
# How many copies of the picture a decoder holds, where that is more than one.
_COPIES = {"WEBP": 4, "GIF": 2, "BMP": 2, "TIFF": 3, "PPM": 2}
_STRIP_PIXELS = 500_000
_JPEG_START = b"\xff\xd8\xff"


def load_grey(path: Path) -> NDArray[np.uint8]:
    try:
        with warnings.catch_warnings(action="ignore"), path.open("rb") as file:
            return _grey(_open_if_it_fits(file))
    except UnidentifiedImageError:
        problem, cure = "this is not a picture that pibox can read.", "Save it as PNG or JPEG."
    except Image.DecompressionBombError:
        problem = "this picture is too large."
        cure = "Scale it down to 12 megapixels, or use the JPEG as the camera made it."
    except (OSError, ValueError, SyntaxError, EOFError) as error:
        if isinstance(error, OSError) and error.strerror:
            raise unreadable(path, error) from None
        problem, cure = f"this picture is damaged ({error}).", "Save it again."
    raise InputError(Place(str(path)), problem, cure)


def _open_if_it_fits(file: BinaryIO) -> Image.Image:
    # Pillow keeps whatever else a file holds, such as a colour profile, and may copy it once.
    _afford(cost := 2 * os.fstat(file.fileno()).st_size)
    is_jpeg = file.read(len(_JPEG_START)) == _JPEG_START
    file.seek(0)
    image: Image.Image
    if is_jpeg:
        # `Image.open` would refuse a phone's 200 megapixels, which cost little at a quarter size.
        image = JpegImagePlugin.JpegImageFile(file)
        cost = 2 * file.tell() + _coefficient_bytes(image, file)
        scale = min(2 ** math.ceil(math.log2(_shrinking(image))), 8)
        image.draft("L", (max(image.width // scale, 1), max(image.height // scale, 1)))
    else:
        image = Image.open(file, formats=_FORMATS)
        cost = _extra_bytes(image, file)
    if max(image.size) > LONGEST_SIDE_PX:
        raise Image.DecompressionBombError
    pixel_bytes = 1 if image.mode in ("1", "L", "P") else 4
    _afford(cost + image.width * image.height * pixel_bytes * _COPIES.get(image.format or "", 1))
    return image


def _afford(cost_bytes: int) -> None:
    if cost_bytes > DECODING_BYTES:
        raise Image.DecompressionBombError


def _extra_bytes(image: Image.Image, file: BinaryIO) -> int:
    # Nothing that follows the pixels of these two is read.
    size = file.tell() if image.format in ("BMP", "PPM") else os.fstat(file.fileno()).st_size
    # An animation's frames are laid over copies of each other.
    is_animated = image.format == "PNG" and getattr(image, "is_animated", False)
    return size + (8 * image.width * image.height if is_animated else 0)


def _coefficient_bytes(image: JpegImagePlugin.JpegImageFile, file: BinaryIO) -> int:
    """A JPEG that comes in several scans is held whole, however small it is decoded."""
    # Pillow has stopped reading at the end of the first scan's header.
    header_bytes = 8 + 2 * image.layers
    file.seek(-header_bytes, os.SEEK_CUR)
    has_every_colour = file.read(header_bytes).startswith(b"\xff\xda")
    if has_every_colour and not image.info.get("progressive"):
        return 0
    samplings = [across * down for _, across, down, _ in image.layer]
    return 2 * image.width * image.height * sum(samplings) // max([1, *samplings])


def _shrinking(image: Image.Image) -> int:
    return max(math.ceil(math.sqrt(image.width * image.height / READ_PIXELS)), 1)


def _grey(image: Image.Image) -> NDArray[np.uint8]:
    """Strip by strip, since each conversion makes a copy."""
    by = _shrinking(image)
    rows = max(_STRIP_PIXELS // image.width // by, 1) * by
    boxes = [
        (0, top, image.width, min(top + rows, image.height)) for top in range(0, image.height, rows)
    ]
    white = None
    if image.mode.startswith(("I", "F")):
        white = max(1e-6, *(float(np.asarray(image.crop(box)).max()) for box in boxes))
    grey = np.empty((-(-image.height // by), -(-image.width // by)), np.uint8)
    for box in boxes:
        strip = _grey_strip(image.crop(box), white).reduce(by)
        grey[box[1] // by :][: strip.height] = np.asarray(strip)
    return grey


def _grey_strip(strip: Image.Image, white: float | None) -> Image.Image:
    if white:
        # Pillow would clip 16-bit grey to white instead of scaling it.
        deep = np.asarray(strip, dtype=np.float32)
        return Image.fromarray((deep * (255 / white)).clip(0, 255).astype(np.uint8))
    if "A" in strip.mode.removeprefix("LAB") or "transparency" in strip.info:
        # On mid-grey, a code with no background shows whether it is black or white.
        ground = Image.new("RGBA", strip.size, (128, 128, 128, 255))
        strip = Image.alpha_composite(ground, strip.convert("RGBA"))
    return strip.convert("L")
