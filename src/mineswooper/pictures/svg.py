"""A sheet as an SVG."""

import base64
from html import escape

from mineswooper.pictures.marks import Mark, Stroke, Words, certainty_marks, marks_of
from mineswooper.pictures.odds import Look, is_odds
from mineswooper.pictures.palette import LIGHT
from mineswooper.pictures.sheet import Sheet

_TILE = 28
_CAPTION_HEIGHT, _CAPTION_LETTER = 22, 7
_MOST_SHAPES = 20_000


def svg(sheet: Sheet) -> str:
    width, height = sheet.width * _TILE, sheet.height * _TILE
    parts = _shapes(sheet) if len(sheet.codes) <= _MOST_SHAPES else [_bitmap(sheet, width)]
    marks = "".join(map(_mark, marks_of(sheet.shapes, sheet.width)))
    parts += [f'<g transform="scale({_TILE})" stroke-linecap="round">{marks}</g>'] if marks else []
    for line in sheet.caption.splitlines():
        parts.append(
            f'<text x="3" y="{height + 15}" font-size="12" text-anchor="start" '
            f'fill="{LIGHT.text}">{escape(line)}</text>'
        )
        width, height = max(width, _CAPTION_LETTER * len(line)), height + _CAPTION_HEIGHT
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" '
        f'viewBox="0 0 {width} {height}" font-family="sans-serif" text-anchor="middle">'
        f'<rect width="100%" height="100%" fill="{LIGHT.window}"/>{"".join(parts)}</svg>'
    )


def _shapes(sheet: Sheet) -> list[str]:
    looks, lit = sheet.looks(), {patch for shape in sheet.shapes for patch in shape.patches}
    tiles: dict[bool, list[str]] = {True: [], False: []}
    for patch, code in enumerate(sheet.codes):
        tile = _tile(*divmod(patch, sheet.width), looks[code], small_text=is_odds(code))
        if marks := "".join(map(_mark, certainty_marks(code, *divmod(patch, sheet.width)))):
            tile = f'<g transform="scale({_TILE})" stroke-linecap="round">{marks}</g>'
        tiles[sheet.dimmed and bool(lit) and patch not in lit].append(tile)
    return [f'<g opacity="0.4">{"".join(tiles[True])}</g>', *tiles[False]]


def _mark(mark: Mark) -> str:
    if isinstance(mark, Words):
        x, y = mark.centre[0], mark.centre[1] + 0.36 * mark.size
        return (
            f'<text transform="translate({x:.2f} {y:.2f}) scale({mark.size / 10:.3f})" '
            f'font-size="10" font-weight="bold" fill="{mark.colour}">{escape(mark.text)}</text>'
        )
    pen = f'stroke-width="{mark.thickness}"' + ' stroke-dasharray="0.12 0.16"' * mark.dashed
    if isinstance(mark, Stroke):
        points = " ".join(f"{x:.2f},{y:.2f}" for x, y in mark.points)
        return f'<polyline points="{points}" fill="none" stroke="{mark.colour}" {pen}/>'
    place = 'x="{:.2f}" y="{:.2f}" width="{:.2f}" height="{:.2f}" rx="{:.2f}"'.format(*mark)
    fill = f'fill="{mark.fill or "none"}" fill-opacity="{mark.opacity}"'
    return f'<rect {place} {fill} stroke="{mark.edge or "none"}" {pen}/>'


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

    data = base64.b64encode(png(sheet._replace(caption="", shapes=()))).decode()
    return f'<image width="{width}" href="data:image/png;base64,{data}"/>'
