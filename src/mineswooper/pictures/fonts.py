"""Choosing a font that has the letters of a text, since Pillow never falls back to another."""

from __future__ import annotations

from contextlib import suppress
from functools import cache
from typing import TYPE_CHECKING

from mineswooper.errors import CannotWrite
from mineswooper.messages import _

if TYPE_CHECKING:
    from PIL.ImageFont import FreeTypeFont, ImageFont

# Those of Linux, Windows and macOS for Latin and Cyrillic, and then for Chinese. Pillow finds
# each in the system's folders.
_SYSTEM_FONTS = (
    *("DejaVuSans.ttf", "NotoSans-Regular.ttf", "LiberationSans-Regular.ttf"),
    *("segoeui.ttf", "Helvetica.ttc"),
    *("NotoSansCJK-Regular.ttc", "NotoSansCJK-VF.ttc", "wqy-microhei.ttc", "wqy-zenhei.ttc"),
    *("msyh.ttc", "Hiragino Sans GB.ttc", "Arial Unicode.ttf"),
)
_NO_LETTER = "\U0010ffff"


def font_for(text: str, size: float) -> FreeTypeFont | ImageFont:
    """Return Pillow's own font for plain English, and otherwise one of the system's."""
    from PIL import ImageFont

    if text.isascii():
        return ImageFont.load_default(size)
    for font in filter(None, map(_installed, _SYSTEM_FONTS)):
        box = bytes(font.getmask(_NO_LETTER))
        if all(bytes(font.getmask(each)) != box for each in set(text) if not each.isspace()):
            return font.font_variant(size=size)
    raise CannotWrite(
        _("no font here has the letters of this picture; save it as SVG, or install the Noto fonts")
    )


@cache
def _installed(name: str) -> FreeTypeFont | None:
    from PIL import ImageFont

    with suppress(OSError):
        return ImageFont.truetype(name, 16)
    return None
