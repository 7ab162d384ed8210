"""Renders a `Sheet`, the description of a field's picture, as a PNG."""

import io
from functools import cache

import numpy as np
from numpy.typing import NDArray

from mineswooper.errors import MissingPackage
from mineswooper.pictures.fonts import font_for
from mineswooper.pictures.graphics import (
    Graphic,
    Polygon,
    Stroke,
    Words,
    certainty_graphics,
    graphics_of,
)
from mineswooper.pictures.odds import Look, is_odds
from mineswooper.pictures.palette import LIGHT
from mineswooper.pictures.sheet import Sheet
from mineswooper.pictures.tiling import FAINT, HEX_HEIGHT, ODD, Tiling

try:
    from PIL import Image, ImageDraw, ImageFont
except ImportError:
    raise MissingPackage("pillow") from None

_LONGEST_SIDE = 3000
_LARGEST_TILE, _SMALLEST_WITH_TEXT = 44, 18
_CAPTION_HEIGHT = 26


def pixels(sheet: Sheet) -> NDArray[np.uint8]:
    """Return the field's image as an RGB array indexed by y, x and channel, without highlights or
    caption.
    """
    sheet, tiling = sheet.framed()
    width, height = tiling[:2]
    size = max(min(_LONGEST_SIDE // max(width, height), _LARGEST_TILE) // 2 * 2, 2)
    pitch = size * tiling.pitch
    tall = 2 * round(size * HEX_HEIGHT / 2) if tiling.is_hex else size
    tiles = np.zeros((256, tall, size, 4), np.uint8)
    for code, look in sheet.looks().items():
        tiles[code] = np.asarray(_tile(look, size, tall, code))
    across = width * size + size // 2 * tiling.is_hex
    page = Image.new("RGB", (across, round((height - 1) * pitch) + tall), LIGHT.window)
    for row, codes in enumerate(np.frombuffer(sheet.codes, np.uint8).reshape(height, width)):
        line = tiles[codes]
        if tiling.rim:
            faint = [0, -1] if 0 < row < height - 1 else slice(None)
            line[faint, ..., 3] = line[faint, ..., 3] * FAINT
        strip = Image.fromarray(line.swapaxes(0, 1).reshape(tall, -1, 4))
        page.paste(strip, (size // 2 * tiling.is_shifted(row), round(row * pitch)), strip)
    return np.array(page)


def png(sheet: Sheet) -> bytes:
    field = Image.fromarray(pixels(sheet))
    font = font_for(sheet.caption, 14)
    lines = sheet.caption.splitlines()
    page_width = max(field.width, *(round(font.getlength(line)) + 8 for line in [*lines, ""]))
    page = Image.new("RGB", (page_width, field.height + _CAPTION_HEIGHT * len(lines)), LIGHT.window)
    page.paste(field)
    draw = ImageDraw.Draw(page, "RGBA")
    framed, tiling = sheet.framed()
    for graphic in graphics_of(framed.highlights, tiling):
        _draw_mark(draw, graphic, field.width / tiling.extent[0])
    for index, line in enumerate(lines):
        draw.text((4, field.height + 4 + _CAPTION_HEIGHT * index), line, LIGHT.text, font)
    output = io.BytesIO()
    page.save(output, "PNG")
    return output.getvalue()


def _draw_mark(draw: ImageDraw.ImageDraw, graphic: Graphic, side: float) -> None:
    if isinstance(graphic, Words):
        font = font_for(graphic.text, max(graphic.size * side, 1))
        draw.text(
            (graphic.centre[0] * side, graphic.centre[1] * side),
            graphic.text,
            graphic.colour,
            font,
            "mm",
        )
        return
    thickness = max(round(graphic.thickness * side), 1)
    if isinstance(graphic, Stroke):
        draw.line(
            [(x * side, y * side) for x, y in graphic.points], graphic.colour, thickness, "curve"
        )
        return
    fill = f"{graphic.fill}{round(255 * graphic.opacity):02x}" if graphic.fill else None
    if isinstance(graphic, Polygon):
        points = [(x * side, y * side) for x, y in graphic.points]
        draw.polygon(points, fill, graphic.edge or None, thickness)
        return
    left, top, width, height, radius = (length * side for length in graphic[:5])
    draw.rounded_rectangle(
        (left, top, left + width, top + height), radius, fill, graphic.edge or None, thickness
    )


@cache
def _tile(look: Look, size: int, tall: int, code: int) -> Image.Image:
    """Draw one patch: a hexagon if the picture is taller than it is wide, or else a square."""
    if size < _SMALLEST_WITH_TEXT and tall == size:
        return Image.new("RGBA", (size, size), look.fill)
    large, alone = 4 * size, Tiling(1, 1, None if tall == size else ODD)
    # Drawn large and then shrunk, since Pillow does not smooth shapes.
    tile = Image.new("RGBA", (large, 4 * tall), f"{LIGHT.window}00")
    draw, small_text = ImageDraw.Draw(tile), is_odds(code)
    if graphics := certainty_graphics(code, 0, alone):
        for graphic in graphics:
            _draw_mark(draw, graphic, large)
        return tile.reduce(4)
    if alone.is_hex:
        _draw_mark(draw, Polygon(alone.corners(0, 0.94), look.fill), large)
    else:
        draw.rounded_rectangle((4, 4, large - 5, large - 5), large // 9, look.fill)
    if size >= _SMALLEST_WITH_TEXT:
        font = ImageFont.load_default(large * (0.42 if small_text else 0.64))
        boldness = large // (150 if small_text else 45)
        draw.text((large / 2, 2 * tall), look.text, look.ink, font, "mm", stroke_width=boldness)
    return tile.reduce(4)
