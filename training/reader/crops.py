"""Random crops of screenshots, and whether their readings call anything safe that may not be."""

import random
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from PIL import Image, ImageOps

from mineswooper import BadFile, Position, analyze, read_picture
from mineswooper.board.crop import Crop
from mineswooper.vision.geometry import Lattice

WIDEST_MARGIN = 30
_FEWEST_PATCHES = 4


class Source(NamedTuple):
    """A screenshot whose truth is known."""

    picture: Image.Image
    lattice: Lattice
    rows: Sequence[str]
    safe: frozenset[tuple[int, int]]
    """The patches that are open, or that the whole position proves safe."""

    @classmethod
    def of(cls, picture: Image.Image, lattice: Lattice, crop: Crop) -> "Source":
        proved = map(crop.shifted, analyze(crop.position).safe)
        is_open = np.argwhere(crop.visible.numbers >= 0).tolist()
        return cls(picture, lattice, crop.rows, frozenset([*proved, *map(tuple, is_open)]))


class Cutting(NamedTuple):
    picture: Image.Image
    corner: tuple[int, int]
    """Where its top left pixel is in the source: down, and across."""


def crop_of(rows: Sequence[str], mines: int | None = None, cut: Sequence[str] = ()) -> Crop:
    header = f"{len(rows[0])}x{len(rows)}x{'?' if mines is None else mines}"
    return Crop(Position.parse("\n".join([header, *rows])), tuple(cut))


def cutting(dice: random.Random, source: Source) -> Cutting:
    """It shows a number. A third of its sides are on the lines, as a careful player cuts them."""
    numbers = [
        (r, c) for r, row in enumerate(source.rows) for c, s in enumerate(row) if s in "12345678"
    ]
    ends = []
    for ruling, at, size in zip(
        source.lattice, dice.choice(numbers), source.picture.size[::-1], strict=True
    ):
        length = dice.uniform(_FEWEST_PATCHES + 1, max(ruling.patches + 2, 6))
        first = at - dice.uniform(0, length - 1)
        first = min(max(first, -2), ruling.patches + 2 - length)
        lines = (round(each) if dice.random() < 1 / 3 else each for each in (first, first + length))
        ends += [min(max(round(ruling.start + line * ruling.pitch), 0), size) for line in lines]
    top, bottom, left, right = ends
    margins = [dice.randint(0, WIDEST_MARGIN) for _ in range(4)]
    margins = dice.choice([margins, margins[:1] * 4, margins[:1] * 4, [0] * 4])
    part = source.picture.crop((left, top, right, bottom))
    anywhere = dice.randrange(source.picture.width), dice.randrange(source.picture.height)
    colours = ["white", "black", source.picture.getpixel(anywhere), tuple(dice.randbytes(3))]
    framed = ImageOps.expand(part, tuple(margins), dice.choice(colours))
    return Cutting(framed, (top - margins[1], left - margins[0]))


def verdict(source: Source, cut: Cutting) -> str:
    """`refused`, `false safe`, `helped` if a patch is rightly called safe, or else `no move`."""
    try:
        reading = read_picture(np.asarray(cut.picture))
    except BadFile:
        return "refused"
    safe = [reading.crop.shifted(place) for place in analyze(reading.position).safe]
    for place in safe:
        row, col = (
            int((corner + read.start + (at + 0.5) * read.pitch - true.start) // true.pitch)
            for at, corner, read, true in zip(
                place, cut.corner, reading.lattice, source.lattice, strict=True
            )
        )
        is_on_the_field = 0 <= row < len(source.rows) and 0 <= col < len(source.rows[0])
        if is_on_the_field and (row, col) not in source.safe:
            return "false safe"
    return "helped" if safe else "no move"
