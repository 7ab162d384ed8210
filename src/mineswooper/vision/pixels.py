"""Converts an image file's bytes, or an array, to RGB pixels."""

import io
import re
import struct
import warnings
from typing import TYPE_CHECKING

import numpy as np
from numpy.typing import NDArray

from mineswooper.errors import BadFile, MissingPackage
from mineswooper.messages import N_, _
from mineswooper.support.picture_files import MOST_PIXELS, is_picture
from mineswooper.support.platform import IN_BROWSER
from mineswooper.vision.geometry import Pixels

if TYPE_CHECKING:
    from PIL.Image import Image as Picture

_PLAIN = re.compile(rb"P6\s+(\d{1,9})\s+(\d{1,9})\s+255\s")
_FORMATS = ("PNG", "JPEG", "GIF", "WEBP", "BMP", "TIFF")
_DAMAGED = N_("the picture is damaged, or of a kind that cannot be read; save it as PNG or JPEG")
_MOST_PIXELS_READ = 9_000_000
"""A 4K screen has fewer. A larger picture is shrunk."""
_ORIENTATION_TAG = 0x0112
_TURNS = {
    2: "FLIP_LEFT_RIGHT",
    3: "ROTATE_180",
    4: "FLIP_TOP_BOTTOM",
    5: "TRANSPOSE",
    6: "ROTATE_270",
    7: "TRANSVERSE",
    8: "ROTATE_90",
}


def decoded(data: bytes) -> Pixels:
    """Decode an image file's bytes to RGB pixels.

    PPM is read without Pillow, since the web page and the desktop window decode pasted images
    themselves and pass them on as PPM.
    """
    if not is_picture(data):
        raise BadFile(
            _("it is not a picture; a PNG or a JPEG would do") if data else _("it is empty")
        )
    if header := _PLAIN.match(data):
        width, height = _checked(int(header[1]), int(header[2]))
        if len(data) < header.end() + 3 * width * height:
            raise BadFile(_(_DAMAGED))
        values = np.frombuffer(data, np.uint8, 3 * width * height, header.end())
        return from_array(values.reshape(height, width, 3))
    if IN_BROWSER:
        raise BadFile(_(_DAMAGED))
    return from_array(_by_pillow(data))


def from_array(array: NDArray[np.generic]) -> Pixels:
    """Convert an image array to 8-bit RGB pixels.

    It may be grey, RGB or RGBA, with values of 8 bits, 16 bits, or floats up to 1.
    """
    array = array[..., None] if array.ndim == 2 else array
    if array.ndim != 3 or array.shape[2] not in (1, 3, 4) or array.dtype.kind not in "uifb":
        raise BadFile(f"an array of shape {array.shape} is no picture: rows, columns and RGB")
    _checked(array.shape[1], array.shape[0])
    if array.dtype != np.uint8:
        values = np.nan_to_num(array.astype(np.float32))
        white = next((each for each in (1, 255) if values.max() <= each), 65535)
        array = (values * (255 / white)).clip(0, 255).round()
    pixels = array.astype(np.uint8, copy=False)
    if pixels.shape[2] == 4 and pixels[..., 3].min() < 255:
        pixels = 255 - ((255 - pixels) * pixels[..., 3:].astype(np.uint16) // 255).astype(np.uint8)
    return np.broadcast_to(pixels[..., :3], (*pixels.shape[:2], 3))


def _checked(width: int, height: int) -> tuple[int, int]:
    if width * height > MOST_PIXELS:
        raise BadFile(
            _(
                "the picture is {width}x{height}, over the limit of {limit} megapixels",
                width=width,
                height=height,
                limit=MOST_PIXELS // 10**6,
            )
        )
    if not width * height:
        raise BadFile(_("the picture is empty"))
    return width, height


def shrunk(pixels: Pixels) -> tuple[Pixels, int]:
    """Return a picture that is small enough to read, and how many times smaller it is."""
    scale = 1
    while pixels.shape[0] * pixels.shape[1] > _MOST_PIXELS_READ and min(pixels.shape[:2]) > 1:
        even = pixels[: len(pixels) // 2 * 2, : pixels.shape[1] // 2 * 2]
        rows = even[::2].astype(np.uint16) + even[1::2]
        pixels = ((rows[:, ::2] + rows[:, 1::2]) // 4).astype(np.uint8)
        scale *= 2
    return pixels, scale


def _by_pillow(data: bytes) -> NDArray[np.generic]:
    try:
        from PIL import Image
    except ImportError:
        raise MissingPackage("pillow") from None
    try:
        with warnings.catch_warnings(action="ignore"):
            picture: Image.Image = Image.open(io.BytesIO(data), formats=_FORMATS)
            _checked(*picture.size)
            picture.load()
            if turn := _TURNS.get(_orientation(picture)):
                picture = picture.transpose(Image.Transpose[turn])
            if picture.mode.startswith(("I", "F")):
                return np.asarray(picture)
            return np.asarray(picture.convert("RGBA" if picture.has_transparency_data else "RGB"))
    except Image.DecompressionBombError:
        raise BadFile(
            _("the picture is over {limit} megapixels", limit=MOST_PIXELS // 10**6)
        ) from None
    except BadFile:
        raise
    except (OSError, ValueError, SyntaxError, EOFError, TypeError, struct.error):
        raise BadFile(_(_DAMAGED)) from None


def _orientation(picture: "Picture") -> int:
    """Return a picture's EXIF orientation, or 1 if it has none that can be read.

    Pillow's `exif_transpose` is avoided because it rewrites every tag, and fails on a malformed
    one.
    """
    try:
        orientation = picture.getexif().get(_ORIENTATION_TAG)
    except (OSError, ValueError, SyntaxError, TypeError, struct.error):
        return 1
    return orientation if isinstance(orientation, int) else 1
