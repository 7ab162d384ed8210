"""A sheet as a PNG."""

import io
from functools import cache

import numpy as np
from numpy.typing import NDArray

from mineswooper.errors import MissingPackage
from mineswooper.pictures.marks import Mark, Stroke, Words, certainty_marks, marks_of
from mineswooper.pictures.odds import Look, is_odds
from mineswooper.pictures.palette import LIGHT
from mineswooper.pictures.sheet import Sheet

try:
    from PIL import Image, ImageDraw, ImageFont
except ImportError:
    raise MissingPackage("this kind of picture", "pillow") from None

_LONGEST_SIDE = 3000
_LARGEST_TILE, _SMALLEST_WITH_TEXT = 44, 18
_CAPTION_HEIGHT = 26


def pixels(sheet: Sheet) -> NDArray[np.uint8]:
    """Return the field alone, by row, column and colour."""
    width, height = sheet.width, sheet.height
    size = min(_LONGEST_SIDE // max(width, height), _LARGEST_TILE)
    tiles = np.zeros((256, size, size, 3), np.uint8)
    for code, look in sheet.looks().items():
        tiles[code] = np.asarray(_tile(look, size, code))
    tiled = tiles[np.frombuffer(sheet.codes, np.uint8).reshape(height, width)]
    return tiled.swapaxes(1, 2).reshape(height * size, width * size, 3)


def png(sheet: Sheet) -> bytes:
    field = Image.fromarray(pixels(sheet))
    font = ImageFont.load_default(14)
    lines = sheet.caption.splitlines()
    page_width = max(field.width, *(round(font.getlength(line)) + 8 for line in [*lines, ""]))
    page = Image.new("RGB", (page_width, field.height + _CAPTION_HEIGHT * len(lines)), LIGHT.window)
    page.paste(field)
    draw = ImageDraw.Draw(page, "RGBA")
    for mark in marks_of(sheet.shapes, sheet.width):
        _draw_mark(draw, mark, field.width / sheet.width)
    for index, line in enumerate(lines):
        draw.text((4, field.height + 4 + _CAPTION_HEIGHT * index), line, LIGHT.text, font)
    output = io.BytesIO()
    page.save(output, "PNG")
    return output.getvalue()


def _draw_mark(draw: ImageDraw.ImageDraw, mark: Mark, side: float) -> None:
    if isinstance(mark, Words):
        font = ImageFont.load_default(max(mark.size * side, 1))
        draw.text(
            (mark.centre[0] * side, mark.centre[1] * side), mark.text, mark.colour, font, "mm"
        )
        return
    thickness = max(round(mark.thickness * side), 1)
    if isinstance(mark, Stroke):
        draw.line([(x * side, y * side) for x, y in mark.points], mark.colour, thickness, "curve")
        return
    left, top, width, height, radius = (length * side for length in mark[:5])
    fill = f"{mark.fill}{round(255 * mark.opacity):02x}" if mark.fill else None
    draw.rounded_rectangle(
        (left, top, left + width, top + height), radius, fill, mark.edge or None, thickness
    )


@cache
def _tile(look: Look, size: int, code: int) -> Image.Image:
    if size < _SMALLEST_WITH_TEXT:
        return Image.new("RGB", (size, size), look.fill)
    large = 4 * size  # Drawn large and then shrunk, since Pillow does not smooth shapes.
    tile = Image.new("RGB", (large, large), LIGHT.window)
    draw, small_text = ImageDraw.Draw(tile, "RGBA"), is_odds(code)
    if marks := certainty_marks(code):
        for mark in marks:
            _draw_mark(draw, mark, large)
        return tile.reduce(4)
    draw.rounded_rectangle((4, 4, large - 5, large - 5), large // 9, look.fill)
    font = ImageFont.load_default(large * (0.42 if small_text else 0.64))
    boldness = large // (150 if small_text else 45)
    draw.text((large / 2, large / 2), look.text, look.ink, font, "mm", stroke_width=boldness)
    return tile.reduce(4)
