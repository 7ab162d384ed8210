"""A sheet as an SVG."""

import base64
from collections.abc import Mapping
from html import escape

from mineswooper.pictures.odds import Look, is_odds
from mineswooper.pictures.palette import LIGHT
from mineswooper.pictures.sheet import Sheet

_TILE = 28
_CAPTION_HEIGHT, _CAPTION_LETTER = 22, 7
_MOST_SHAPES = 20_000


def svg(sheet: Sheet, outlines: Mapping[int, str] | None = None) -> str:
    """Draw the field, with an outline of a given colour around some patches."""
    width, height = sheet.width * _TILE, sheet.height * _TILE
    parts = _shapes(sheet) if len(sheet.codes) <= _MOST_SHAPES else [_bitmap(sheet, width)]
    for patch, colour in (outlines or {}).items():
        row, col = divmod(patch, sheet.width)
        parts.append(
            f'<rect x="{col * _TILE + 1}" y="{row * _TILE + 1}" width="26" height="26" rx="4" '
            f'fill="none" stroke="{colour}" stroke-width="3"/>'
        )
    if sheet.caption:
        parts.append(
            f'<text x="3" y="{height + 15}" font-size="12" text-anchor="start" '
            f'fill="{LIGHT.text}">{escape(sheet.caption)}</text>'
        )
        width, height = max(width, _CAPTION_LETTER * len(sheet.caption)), height + _CAPTION_HEIGHT
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" '
        f'viewBox="0 0 {width} {height}" font-family="sans-serif" text-anchor="middle">'
        f'<rect width="100%" height="100%" fill="{LIGHT.window}"/>{"".join(parts)}</svg>'
    )


def _shapes(sheet: Sheet) -> list[str]:
    looks = sheet.looks()
    return [
        _tile(*divmod(patch, sheet.width), looks[code], small_text=is_odds(code))
        for patch, code in enumerate(sheet.codes)
    ]


def _tile(row: int, col: int, look: Look, *, small_text: bool) -> str:
    x, y = col * _TILE, row * _TILE
    tile = f'<rect x="{x + 1}" y="{y + 1}" width="26" height="26" rx="3" fill="{look.fill}"/>'
    if not look.text:
        return tile
    font = f'y="{y + 18}" font-size="11"' if small_text else f'y="{y + 20}" font-size="17"'
    weight = "" if small_text else ' font-weight="bold"'
    return f'{tile}<text x="{x + 14}" {font}{weight} fill="{look.ink}">{escape(look.text)}</text>'


def _bitmap(sheet: Sheet, width: int) -> str:
    """A shape a patch would choke a viewer."""
    from mineswooper.pictures.png import png

    data = base64.b64encode(png(sheet._replace(caption=""))).decode()
    return f'<image width="{width}" href="data:image/png;base64,{data}"/>'
