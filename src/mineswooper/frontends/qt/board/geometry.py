"""Where each patch lies in the board's viewport, in device pixels."""

import math
from collections.abc import Collection
from typing import NamedTuple

from PySide6.QtCore import QPoint, QPointF, QRect, QRectF

from mineswooper.pictures.tiling import HEX_HEIGHT, Tiling


class Placing(NamedTuple):
    tiling: Tiling
    tile: int
    left: int
    top: int
    ratio: float
    """Device pixels to one of Qt's logical pixels."""

    @property
    def width(self) -> int:
        return self.tiling.width

    def patch_at(self, point: QPointF) -> int | None:
        return self.tiling.patch_at(*self.spot_of(point))

    def spot_of(self, point: QPointF) -> tuple[float, float]:
        """Convert a point in the viewport to x and y in patch widths, from the field's top left
        corner.
        """
        x, y = point.x() * self.ratio - self.left, point.y() * self.ratio - self.top
        return x / self.tile, y / self.tile

    def corner(self, patch: int) -> QPoint:
        """Return the top left corner of a patch's square image, in device pixels."""
        (x, y), half = self.tiling.centre(patch), picture_side(self.tile, self.tiling.is_hex) / 2
        left, top = (math.floor(each * self.tile - half + 0.5) for each in (x, y))
        return QPoint(self.left + left, self.top + top)

    def logical_rect(self, patch: int) -> QRect:
        corner, side = self.corner(patch), picture_side(self.tile, self.tiling.is_hex) / self.ratio
        return QRectF(corner.x() / self.ratio, corner.y() / self.ratio, side, side).toAlignedRect()

    def around(self, patches: Collection[int]) -> QRect:
        cols = [patch % self.width for patch in patches]
        first = min(patches) // self.width * self.width + min(cols)
        last = max(patches) // self.width * self.width + max(cols)
        shift = self.tile * self.tiling.is_hex
        return (
            self.logical_rect(first).united(self.logical_rect(last)).adjusted(-shift, 0, shift, 0)
        )

    def within(self, area: QRect) -> tuple[range, range]:
        """Return the rows and columns that overlap a rectangle given in Qt's logical pixels."""
        left, top = self.spot_of(QPointF(area.left() - 1, area.top() - 1))
        right, bottom = self.spot_of(QPointF(area.right() + 1, area.bottom() + 1))
        overlap, pitch = self.tiling.is_hex, self.tiling.pitch
        rows, cols = (
            range(max(math.floor(first) - overlap, 0), min(math.floor(last) + 1 + overlap, side))
            for first, last, side in (
                (top / pitch, bottom / pitch, self.tiling.height),
                (left, right, self.width),
            )
        )
        return rows, cols


def picture_side(tile: int, is_hex: bool) -> int:
    return round(tile * HEX_HEIGHT) if is_hex else tile
