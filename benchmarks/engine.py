"""Cascades on 1000x1000 beside a plain flood fill, and an ordinary move beside one on 10x10."""

from statistics import median

from benchmarks.timing import peak_megabytes, report, seconds
from mineswooper import MineField

SIDE = 1000


def winding_rows():
    """A corridor one blank wide, which turns at the end of each wall: 250,000 steps."""
    walls = ["*" * (SIDE - 3) + "...", "..." + "*" * (SIDE - 3)]
    return [walls[row // 4 % 2] if row % 4 == 3 else "." * SIDE for row in range(SIDE)]


def flood_fill(rows):
    opened, stack = {(0, 0)}, [(0, 0)]
    while stack:
        row, col = stack.pop()
        near_rows = range(max(row - 1, 0), min(row + 2, SIDE))
        near = [(r, c) for r in near_rows for c in range(max(col - 1, 0), min(col + 2, SIDE))]
        if all(rows[r][c] == "." for r, c in near):
            stack += [patch for patch in near if patch not in opened]
            opened.update(near)


def cascade(rows):
    field = MineField.from_rows(rows)
    time = seconds(field.probe, 0, 0)
    assert field.remaining < 10
    return time


def ordinary_move(side):
    def once():
        field = MineField.from_rows(["*." * (side // 2)] * side)
        return [seconds(field.probe, row, col) for row in range(9) for col in range(1, 10, 2)]

    return median(time for _ in range(10) for time in once())


if __name__ == "__main__":
    boards = {"Opening a whole field": ["." * SIDE] * SIDE, "A winding opening": winding_rows()}
    times = {what: median(cascade(rows) for _ in range(3)) for what, rows in boards.items()}
    print(f"Peak memory: {peak_megabytes()} MB")
    for what, rows in boards.items():
        report(what, times[what], "a plain flood fill", seconds(flood_fill, rows))
    report("A move on 1000x1000", ordinary_move(SIDE), "on 10x10", ordinary_move(10))
