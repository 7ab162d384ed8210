"""The geometry of square and hexagonal patches as they are drawn.

The unit of length is a patch's width.
"""

from collections.abc import Collection, Iterator
from math import dist, floor, sqrt
from typing import NamedTuple

Point = tuple[float, float]
ODD = 1
HEX_HEIGHT, HEX_PITCH = 2 / sqrt(3), sqrt(3) / 2
FAINT = 0.4
"""How strongly the rim is drawn."""

_TIP = HEX_HEIGHT / 2
_SQUARE = ((-0.5, -0.5), (0.5, -0.5), (0.5, 0.5), (-0.5, 0.5))
HEXAGON = (
    *((0, -_TIP), (0.5, -_TIP / 2), (0.5, _TIP / 2)),
    *((0, _TIP), (-0.5, _TIP / 2), (-0.5, -_TIP / 2)),
)


class Tiling(NamedTuple):
    width: int
    height: int
    shifted: int | None = None
    """For hexagons: the parity of the rows that lie half a patch to the right."""
    rim: bool = False
    """Whether the outermost patches are only copies, of the far edges of a wrapped field."""

    @property
    def is_hex(self) -> bool:
        return self.shifted is not None

    @property
    def pitch(self) -> float:
        """The vertical distance from one row's centres to the next row's, in patch widths."""
        return HEX_PITCH if self.is_hex else 1

    @property
    def extent(self) -> tuple[float, float]:
        if self.is_hex:
            return self.width + 0.5, (self.height - 1) * HEX_PITCH + HEX_HEIGHT
        return self.width, self.height

    def is_shifted(self, row: int) -> bool:
        return row % 2 == self.shifted

    def is_on_rim(self, patch: int) -> bool:
        row, col = divmod(patch, self.width)
        return self.rim and not (0 < row < self.height - 1 and 0 < col < self.width - 1)

    def centre(self, patch: int) -> Point:
        return self._centre(*divmod(patch, self.width))

    def corners(self, patch: int, size: float = 1) -> tuple[Point, ...]:
        x, y = self.centre(patch)
        return tuple((x + size * a, y + size * b) for a, b in (HEXAGON if self.is_hex else _SQUARE))

    def patch_at(self, x: float, y: float) -> int | None:
        """Return the patch that contains a point, or None if the point is off the field."""
        row, col = floor(y / self.pitch), floor(x)
        if self.is_hex:
            near = [(r, floor(x - self.is_shifted(r) / 2)) for r in (row - 1, row)]
            row, col = min(near, key=lambda place: dist(self._centre(*place), (x, y)))
        return row * self.width + col if 0 <= row < self.height and 0 <= col < self.width else None

    def sides(self, patch: int) -> Iterator[tuple[Point, Point, int | None]]:
        """Yield the ends of each side of a patch, and the patch beyond it."""
        (x, y), corners = self.centre(patch), self.corners(patch)
        for one, other in zip(corners, corners[1:] + corners[:1], strict=True):
            yield one, other, self.patch_at(one[0] + other[0] - x, one[1] + other[1] - y)

    def outline(self, patches: Collection[int]) -> Iterator[tuple[Point, Point]]:
        inside = set(patches)
        for patch in sorted(inside):
            yield from (side[:2] for side in self.sides(patch) if side[2] not in inside)

    def pieces(self, patches: Collection[int]) -> list[set[int]]:
        """Split patches into connected groups, joined by shared sides."""
        left, pieces = set(patches), []
        while left:
            left.remove(first := min(left))
            piece = [first]
            for patch in piece:
                piece += (joined := left & {side[2] for side in self.sides(patch)})
                left -= joined
            pieces.append(set(piece))
        return pieces

    def _centre(self, row: int, col: int) -> Point:
        return col + 0.5 + self.is_shifted(row) / 2, row * self.pitch + (
            _TIP if self.is_hex else 0.5
        )
