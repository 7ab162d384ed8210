"""Solving with only some of a position's clues, and finding the few that matter."""

from collections.abc import Callable, Collection, Sequence
from typing import NamedTuple

from mineswooper.board.grid import Grid
from mineswooper.board.position import COVERED, Position
from mineswooper.solver.kernel import ESTIMATED, SHOWS_MINE, SHOWS_NOTHING
from mineswooper.solver.solving import solve

_WITHOUT_NUMBERS = bytes.maketrans(bytes(range(COVERED)), bytes([SHOWS_NOTHING] * COVERED))


class Excerpt(NamedTuple):
    """A rectangle of a position, as the kernel reads it, in which only some numbers show."""

    width: int
    height: int
    shown: bytes
    mines: int
    """Negative where the mine total may not be used."""
    focus: int
    """Where the patch of interest is in the rectangle."""

    def supposing(self, *, mined: bool) -> "Excerpt":
        sign = bytes([SHOWS_MINE if mined else SHOWS_NOTHING])
        return self._replace(shown=self.shown[: self.focus] + sign + self.shown[self.focus + 1 :])


def excerpt(position: Position, clues: Collection[int], focus: int, *, total: bool) -> Excerpt:
    """Cut out the clues and their neighbours. The mine total needs the whole field."""
    width, shown = position.width, position.shown
    top, left, bottom, right = 0, 0, position.height, width
    if not total:
        rows, cols = zip(*[divmod(patch, width) for patch in (focus, *clues)], strict=True)
        top, bottom = max(min(rows) - 1, 0), min(max(rows) + 2, bottom)
        left, right = max(min(cols) - 1, 0), min(max(cols) + 2, right)
    lines = [shown[row * width + left : row * width + right] for row in range(top, bottom)]
    cut = bytearray(b"".join(lines).translate(_WITHOUT_NUMBERS))

    def moved(patch: int) -> int:
        return (patch // width - top) * (right - left) + patch % width - left

    for clue in clues:
        cut[moved(clue)] = shown[clue]
    mines = position.total_or_negative if total else -1
    return Excerpt(right - left, bottom - top, bytes(cut), mines, moved(focus))


def window(grid: Grid, rows: range, cols: range, shown: bytes) -> Excerpt:
    """Take a rectangle's patches, less the numbers on its cut sides, whose neighbours it lacks."""
    width, cut = len(cols), bytearray(shown)
    for is_cut, side in (
        (rows.start > 0, slice(width)),
        (rows.stop < grid.height, slice(-width, None)),
        (cols.start > 0, slice(0, None, width)),
        (cols.stop < grid.width, slice(width - 1, None, width)),
    ):
        if is_cut:
            cut[side] = cut[side].translate(_WITHOUT_NUMBERS)
    return Excerpt(width, len(rows), bytes(cut), -1, -1)


def is_impossible(part: Excerpt) -> bool:
    return solve(part.width, part.height, part.shown, part.mines, odds=False).outcome > ESTIMATED


def clues_near(position: Position, patch: int, reach: int) -> list[int]:
    """List the open patches within a reach of rows and columns, nearest first."""
    width, (row, col) = position.width, position.grid.row_col(patch)
    found = [
        ((r - row) ** 2 + (c - col) ** 2, r * width + c)
        for r in range(max(row - reach, 0), min(row + reach + 1, position.height))
        for c in range(max(col - reach, 0), min(col + reach + 1, width))
        if position.shown[r * width + c] < COVERED
    ]
    return [clue for _, clue in sorted(found)]


def fewest_near(
    position: Position, patch: int, suffice: Callable[[Sequence[int]], bool], reach: int = 2
) -> list[int] | None:
    """Return clues around a patch that suffice, with none to spare, or None if none do."""
    while not suffice(clues := clues_near(position, patch, reach)):
        if reach >= max(position.width, position.height):
            return None
        reach *= 2
    return fewest(clues, suffice)


def fewest(clues: Sequence[int], suffice: Callable[[Sequence[int]], bool]) -> list[int]:
    """Drop every clue that can be spared, keeping early ones for choice.

    This is QuickXplain: it halves the list, so most clues go without a test of their own.
    """

    def needed(kept: list[int], grew: bool, candidates: Sequence[int]) -> list[int]:
        if not candidates or (grew and suffice(kept)):
            return []
        if len(candidates) == 1:
            return list(candidates)
        early, late = candidates[: len(candidates) // 2], candidates[len(candidates) // 2 :]
        from_late = needed([*kept, *early], True, late)
        return needed([*kept, *from_late], bool(from_late), early) + from_late

    return needed([], True, clues)
