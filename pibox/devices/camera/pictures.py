"""Picture files as grey planes."""

import warnings
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from PIL import Image, UnidentifiedImageError

from pibox.files.text import unreadable
from pibox.model.errors import InputError, Place

# Naming the formats keeps Pillow from handing a file to Ghostscript.
_FORMATS = ("PNG", "JPEG", "WEBP", "GIF", "BMP", "TIFF", "PPM")


def load_grey(path: Path) -> NDArray[np.uint8]:
    try:
        with warnings.catch_warnings(action="ignore"), Image.open(path, formats=_FORMATS) as image:
            return _grey(image)
    except UnidentifiedImageError:
        problem, cure = "this is not a picture that pibox can read.", "Save it as PNG or JPEG."
    except Image.DecompressionBombError:
        problem, cure = "this picture is too large.", "Scale it down."
    except (OSError, ValueError, SyntaxError, EOFError) as error:
        if isinstance(error, OSError) and error.strerror:
            raise unreadable(path, error) from None
        problem, cure = f"this picture is damaged ({error}).", "Save it again."
    raise InputError(Place(str(path)), problem, cure)


def _grey(image: Image.Image) -> NDArray[np.uint8]:
    if image.mode.startswith(("I", "F")):
        # Pillow would clip 16-bit grey to white instead of scaling it.
        deep = np.asarray(image, dtype=np.float32)
        return (deep * (255 / max(float(deep.max()), 1e-6))).clip(0, 255).astype(np.uint8)
    if "A" in image.mode.removeprefix("LAB") or "transparency" in image.info:
        # On mid-grey, a code with no background shows whether it is black or white.
        ground = Image.new("RGBA", image.size, (128, 128, 128, 255))
        image = Image.alpha_composite(ground, image.convert("RGBA"))
    return np.asarray(image.convert("L"))
