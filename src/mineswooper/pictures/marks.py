"""The coach's signs as plain strokes, discs and words, which any canvas can draw.

A unit is the side of a patch. So the window, SVG and PNG all show a sign in the same way.
"""

from collections.abc import Iterable, Iterator
from math import cos, pi, sin
from typing import NamedTuple

from mineswooper.pictures.signs import (
    DASHED,
    GROUPS,
    SIGN_COLOURS,
    Shape,
    Sign,
    ink_on,
    label_spot,
    outline,
)

Point = tuple[float, float]
_WHITE, _PALE_RED = "#ffffff", "#ffdcdc"
_LETTER_WIDTH = 0.68  # Of a bold figure, as a share of its size.


class Box(NamedTuple):
    left: float
    top: float
    width: float
    height: float
    radius: float
    fill: str = ""
    opacity: float = 1
    edge: str = ""
    thickness: float = 0.09
    dashed: bool = False


class Stroke(NamedTuple):
    points: tuple[Point, ...]
    colour: str
    thickness: float
    dashed: bool = False


class Words(NamedTuple):
    centre: Point
    text: str
    colour: str
    size: float


Mark = Box | Stroke | Words


def marks_of(shapes: Iterable[Shape], width: int) -> list[Mark]:
    """Return them from the back to the front: groups, then patches' signs, then labels."""
    shapes = list(shapes)
    marks = [mark for shape in shapes if shape.sign in GROUPS for mark in _group(shape, width)]
    on_top = {p: shape.sign for shape in shapes if shape.sign not in GROUPS for p in shape.patches}
    for patch, sign in on_top.items():
        marks += _sign(sign, patch % width, patch // width)
    return marks + [mark for shape in shapes if shape.label for mark in _label(shape, width)]


def _group(shape: Shape, width: int) -> Iterator[Mark]:
    colour, dashed = SIGN_COLOURS[shape.sign], shape.sign in DASHED
    if shape.sign not in (Sign.AREA, Sign.SPARE):
        for patch in shape.patches:
            yield Box(patch % width, patch // width, 1, 1, 0, colour, 0.45)
    for left, top, right, bottom in outline(shape.patches, width):
        yield Stroke(
            ((left, top), (right, bottom)),
            colour,
            0.06 if shape.sign is Sign.SPARE else 0.09,
            dashed,
        )


def _sign(sign: Sign, x: float, y: float) -> Iterator[Mark]:
    colour = SIGN_COLOURS[sign]

    def disc(radius: float, fill: str = "", edge: str = "", thickness: float = 0.09) -> Box:
        return Box(
            x + 0.5 - radius,
            y + 0.5 - radius,
            2 * radius,
            2 * radius,
            radius,
            fill,
            1,
            edge,
            thickness,
            sign in DASHED,
        )

    def line(ink: str, thickness: float, *points: Point) -> Stroke:
        return Stroke(tuple((x + across, y + down) for across, down in points), ink, thickness)

    tile = Box(x + 0.05, y + 0.05, 0.9, 0.9, 0.14, colour)
    ghost = tile._replace(fill=_WHITE, opacity=0.85, edge=colour, thickness=0.06, dashed=True)
    ink = colour if sign in DASHED else _WHITE
    match sign:
        case Sign.CLUE | Sign.OTHER_CLUE:
            yield disc(0.45, edge=colour)
        case Sign.BROKEN:
            yield tile._replace(opacity=0.3, edge=colour)
        case Sign.SAFE | Sign.SUPPOSED_SAFE:
            yield ghost if sign in DASHED else tile
            yield line(ink, 0.11, (0.28, 0.52), (0.44, 0.68), (0.73, 0.33))
        case Sign.MINE | Sign.SUPPOSED_MINE | Sign.KNOWN:
            # Pale, since a white mine on red is an explosion.
            ink, pale = colour, _PALE_RED if sign is Sign.MINE else _WHITE
            yield ghost if sign in DASHED else tile._replace(fill=pale, edge=ink, thickness=0.07)
            for turn in (n * pi / 4 for n in range(4)):
                reach = 0.28 * cos(turn), 0.28 * sin(turn)
                yield line(
                    ink, 0.07, (0.5 - reach[0], 0.5 - reach[1]), (0.5 + reach[0], 0.5 + reach[1])
                )
            yield disc(0.2, ink)
        case Sign.GUESS:
            yield ghost._replace(opacity=1, thickness=0.09)
            yield Words((x + 0.5, y + 0.5), "?", colour, 0.66)
        case Sign.TARGET:
            yield from (tile, disc(0.23, edge=_WHITE, thickness=0.08), disc(0.08, _WHITE))
        case Sign.WRONG:
            yield tile._replace(fill="", edge=colour)
            yield from (line(colour, 0.08, (0.2, side), (0.8, 1 - side)) for side in (0.2, 0.8))
        case _:
            yield tile._replace(fill="", edge=_WHITE, thickness=0.2)
            yield tile._replace(fill="", edge=colour, thickness=0.11)


def _label(shape: Shape, width: int) -> Iterator[Mark]:
    x, y = label_spot(shape.patches, width)
    size = 0.34
    if shape.sign in (Sign.CLUE, Sign.OTHER_CLUE):
        x, y = x + 0.36, y + 0.34
    elif shape.sign is Sign.GUESS:
        y += 0.68 if y < 1 else -0.68
    half = max(len(shape.label) * size * _LETTER_WIDTH / 2 + 0.11, 0.21)
    x = min(max(x, half), width - half)
    yield Box(x - half, y - 0.21, 2 * half, 0.42, 0.21, SIGN_COLOURS[shape.sign], 1, _WHITE, 0.04)
    yield Words((x, y), shape.label, ink_on(shape.sign), size)
