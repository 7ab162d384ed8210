"""`Sheet`: the description of a position's picture that the PNG and SVG renderers draw, with one
code for each patch.
"""

from collections.abc import Collection
from itertools import product
from typing import NamedTuple

from mineswooper.pictures.odds import Look, is_odds, odds_look
from mineswooper.pictures.palette import LIGHT
from mineswooper.pictures.signs import Highlight
from mineswooper.pictures.tiling import Tiling
from mineswooper.pictures.wrap_frame import Framing

_COVERED, _MARKED = 9, 10
_LEAST_CROP, _LONGEST_CROP = (7, 9), 60


class Sheet(NamedTuple):
    width: int
    height: int
    codes: bytes
    """For each patch: a number, 9 if it is covered, 10 if marked, or a code of its odds."""
    caption: str = ""
    """The text under the field, which may have several lines."""
    highlights: tuple[Highlight, ...] = ()
    dimmed: bool = False
    """Whether the patches outside the shapes fade."""
    shape: str = "square"
    wrap: bool = False

    def framed(self) -> tuple["Sheet", Tiling]:
        """Return the sheet as it is drawn, and the layout of its tiles.

        A wrapped field gains a border that repeats its opposite edges.
        """
        framing = Framing(self.width, self.height, self.shape == "hex", self.wrap)
        codes, highlights = framing.framed(self.codes), framing.highlights(self.highlights)
        return self._replace(codes=codes, highlights=highlights), framing.tiling

    def cropped(self, around: Collection[int]) -> "Sheet":
        """Return the part of the sheet that holds the given patches, with a margin.

        A wrapped field is kept whole unless it is very large.
        """
        if self.wrap and max(self.width, self.height) <= _LONGEST_CROP:
            return self  # A proof may reach across an edge.
        spots = [divmod(patch, self.width) for patch in around or [0]]
        rows, cols = (
            _span(min(axis), max(axis), side, least)
            for axis, side, least in zip(
                zip(*spots, strict=True), (self.height, self.width), _LEAST_CROP, strict=True
            )
        )
        rows = range(rows.start - (rows.start % 2) * (self.shape == "hex"), rows.stop)
        moved = {r * self.width + c: i for i, (r, c) in enumerate(product(rows, cols))}
        highlights = (
            s._replace(patches=tuple(moved[p] for p in s.patches if p in moved))
            for s in self.highlights
        )
        codes = bytes(map(self.codes.__getitem__, moved))
        return Sheet(
            len(cols),
            len(rows),
            codes,
            self.caption,
            tuple(s for s in highlights if s.patches),
            self.dimmed,
            self.shape,
        )

    def looks(self) -> dict[int, Look]:
        return {code: _look(code) for code in set(self.codes)}


def _span(first: int, last: int, side: int, least: int) -> range:
    length = min(max(last - first + 3, least), side, _LONGEST_CROP)
    start = min(max((first + last + 1 - length) // 2, 0), side - length)
    return range(start, start + length)


def _look(code: int) -> Look:
    if is_odds(code):
        return odds_look(code)
    if code in (_COVERED, _MARKED):
        return Look(LIGHT.covered, "F" if code == _MARKED else "", "#a30f1b")
    return Look(LIGHT.open, str(code), LIGHT.numbers[code - 1]) if code else Look(LIGHT.open)
