"""Maps a field whose edges wrap around to how it is drawn: shifted by any amount, inside a border
(the rim) that repeats the opposite edges.
"""

from collections.abc import Iterable, Sequence
from math import dist
from typing import NamedTuple

from mineswooper.pictures.signs import Highlight, Sign
from mineswooper.pictures.tiling import ODD, Point, Tiling

_CLUES = (Sign.CLUE, Sign.OTHER_CLUE)
_ONE_STEP, _TWO_STEPS, _MOST_READ = 1.5, 2.9, 20


class Framing(NamedTuple):
    """Converts between a field's patches and the tiles that are drawn for them.

    A wrapped field has a rim of extra tiles that repeat its opposite edges. Without a rim, a tile's
    index equals its patch's.
    """

    width: int
    height: int
    is_hex: bool = False
    rim: bool = False
    top: int = -1
    """The row of the field that is drawn first, if there is a rim. So is `left` the column."""
    left: int = -1

    @property
    def tiling(self) -> Tiling:
        shifted = (ODD - self.top * self.rim) % 2 if self.is_hex else None
        return Tiling(self.width + 2 * self.rim, self.height + 2 * self.rim, shifted, self.rim)

    def patch_of(self, tile: int) -> int:
        if not self.rim:
            return tile
        row, col = divmod(tile, self.width + 2)
        return (row + self.top) % self.height * self.width + (col + self.left) % self.width

    def tiles_of(self, patch: int) -> list[int]:
        """The tiles that show a patch: the main one first, and then its copies on the rim."""
        if not self.rim:
            return [patch]
        row, col = divmod(patch, self.width)
        rows, cols = _places(row - self.top, self.height), _places(col - self.left, self.width)
        return [r * (self.width + 2) + c for r in rows for c in cols]

    def every_tile(self, patches: Iterable[int]) -> tuple[int, ...]:
        return tuple(tile for patch in patches for tile in self.tiles_of(patch))

    def framed(self, codes: bytes) -> bytes:
        if not self.rim:
            return codes
        width, left = self.width, self.left % self.width
        starts = ((row + self.top) % self.height * width for row in range(self.height + 2))
        return b"".join((codes[at : at + width] * 3)[left : left + width + 2] for at in starts)

    def highlights(self, highlights: Sequence[Highlight]) -> tuple[Highlight, ...]:
        """Return the highlights with each patch replaced by one of its tiles.

        A copy on the rim is chosen if that puts it beside a highlighted number.
        """
        if not self.rim:
            return tuple(highlights)
        centre = self.tiling.centre
        clues = [p for each in highlights if each.sign in _CLUES for p in each.patches]

        def beside(patch: int, tiles: Sequence[int], reach: float) -> int:
            gaps = {
                own: min((dist(centre(own), centre(tile)) for tile in tiles), default=reach)
                for own in self.tiles_of(patch)
            }
            return min(gaps, key=lambda own: min(round(gaps[own], 3), reach))

        read = {clue: beside(clue, self.tiles_of(clues[0])[:1], _TWO_STEPS) for clue in clues}

        def tile_of(patch: int) -> int:
            return (
                read[patch]
                if patch in read
                else beside(patch, list(read.values())[:_MOST_READ], _ONE_STEP)
            )

        return tuple(
            each._replace(patches=tuple(map(tile_of, each.patches))) for each in highlights
        )

    def on_the_field(self, x: float, y: float) -> Point:
        """Convert a point on the drawn board, which may be shifted and have a rim, to the matching
        point on the field itself.
        """
        return self._moved(x, y, 1, 0) if self.rim else (x, y)

    def among_tiles(self, x: float, y: float) -> Point:
        return self._moved(x, y, -1, 1) if self.rim else (x, y)

    def _moved(self, x: float, y: float, way: int, margin: int) -> Point:
        pitch = self.tiling.pitch
        row = (y / pitch + way * self.top - margin) % self.height + margin
        return (x + way * self.left - margin) % self.width + margin, row * pitch


def _places(offset: int, side: int) -> list[int]:
    own = (offset - 1) % side + 1
    return [own, *(each for each in (own - side, own + side) if 0 <= each <= side + 1)]
