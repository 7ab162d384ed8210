"""A position read from a picture or a text, with a record of which sides may be cut off and which
patches may be misread.
"""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Self

from mineswooper.board.grid import Grid, RowCol
from mineswooper.board.position import COVERED, Position
from mineswooper.board.sides import SIDES, Doubts, in_order


@dataclass(frozen=True)
class Crop:
    """A position that was read with doubts: sides that may be cut off, and patches that may be
    misread.

    `visible` is what was read. `position` covers the doubtful patches and adds a covered line past
    each cut side, so a proof about it holds however the doubts are settled.
    """

    visible: Position
    cut: tuple[str, ...] = ()
    """The sides past which the field may go on."""
    unsure: tuple[str, ...] = ()
    """The cut sides that may really be the field's edge, so that the player can be asked."""
    doubtful: tuple[RowCol, ...] = ()
    """The patches of `visible` that may be misread."""
    totals: tuple[int, ...] = ()
    """What the mine total may be, where it is not known. None is used until it is chosen."""

    def __post_init__(self) -> None:
        self.doubts.check(self.visible.grid)

    @classmethod
    def of(cls, position: Position) -> Self:
        """Rebuild a crop from the value of its `position` property, dropping the lines added past
        cut sides.
        """
        if not position.unread:
            return cls(position)
        grid = position.grid
        kept = [each for each in range(grid.area) if each not in position.beyond]
        (top, left), (bottom, right) = grid.row_col(kept[0]), grid.row_col(kept[-1])
        gaps = top, grid.height - 1 - bottom, left, grid.width - 1 - right
        inner = replace(grid, width=right - left + 1, height=bottom - top + 1)
        visible = Position(inner, bytes(map(position.shown.__getitem__, kept)), position.mines)
        cut = tuple(side for side, gap in zip(SIDES, gaps, strict=True) if gap)
        doubtful = map(grid.row_col, sorted(position.doubtful))
        return cls(visible, cut, cut, tuple((row - top, col - left) for row, col in doubtful))

    @property
    def doubts(self) -> Doubts:
        return Doubts(self.cut, self.unsure, self.doubtful)

    @cached_property
    def position(self) -> Position:
        return self.visible.allowing_for(self.doubts)

    @property
    def header(self) -> str:
        """The first line of the crop's text form, such as `7x5x? cut top left? doubtful 2,3`.

        `read_typed` can parse it.
        """
        return f"{self.visible.header} {self.doubts}".strip()

    @property
    def rows(self) -> list[str]:
        return str(self.visible).splitlines()[1:]

    def __str__(self) -> str:
        return "\n".join([self.header, *self.rows])

    @property
    def corner(self) -> RowCol:
        """The row and column in `position` of the top left patch of `visible`."""
        return int("top" in self.cut), int("left" in self.cut)

    def outward(self, place: RowCol) -> int:
        """Convert a row and column in `visible` to a patch index in `position`."""
        return self.position.grid.patch_at(place[0] + self.corner[0], place[1] + self.corner[1])

    def shifted(self, place: RowCol) -> RowCol:
        """Convert a place in `position` to one in `visible`. The result may be negative."""
        return place[0] - self.corner[0], place[1] - self.corner[1]

    def inward(self, place: RowCol) -> RowCol | None:
        """Convert a row and column in `position` to those in `visible`, or None if the patch is
        outside `visible`.
        """
        row, col = self.shifted(place)
        is_visible = 0 <= row < self.visible.height and 0 <= col < self.visible.width
        return (row, col) if is_visible else None

    def shows(self, place: RowCol) -> int:
        """Return what a visible patch was read as (a number, `COVERED` or `MARKED`), even if it is
        doubtful.
        """
        return self.visible.shown[self.visible.grid.patch_at(*place)]

    def with_patch(self, place: RowCol, shows: int) -> Self:
        """Return a copy in which the patch at `place` shows `shows`, and is no longer doubtful."""
        shown = bytearray(self.visible.shown)
        shown[self.visible.grid.patch_at(*place)] = shows
        doubtful = tuple(each for each in self.doubtful if each != place)
        return replace(self, visible=replace(self.visible, shown=bytes(shown)), doubtful=doubtful)

    def with_total(self, mines: int | None) -> Self:
        return replace(self, visible=replace(self.visible, mines=mines))

    def with_side(self, side: str, *, goes_on: bool) -> Self:
        """Return a copy in which a side is settled: cut off if `goes_on`, and otherwise the field's
        real edge.
        """
        cut = {*self.cut, side} if goes_on else set(self.cut) - {side}
        return replace(self, cut=in_order(cut), unsure=in_order(set(self.unsure) - {side}))

    def with_cut(self, sides: Iterable[str]) -> Self:
        return replace(self, cut=in_order(sides), unsure=())

    def resized(self, grid: Grid) -> Self:
        """Change the size, keeping the top left corner. New patches are covered."""
        old, filler = self.visible, bytes([COVERED])
        rows = [old.shown[at : at + old.width] for at in range(0, old.grid.area, old.width)]
        shown = b"".join(row[: grid.width].ljust(grid.width, filler) for row in rows[: grid.height])
        return replace(
            self.with_cut(()) if grid.form else self,
            visible=Position(grid, shown.ljust(grid.area, filler), old.mines),
            doubtful=tuple(p for p in self.doubtful if p[0] < grid.height and p[1] < grid.width),
        )
