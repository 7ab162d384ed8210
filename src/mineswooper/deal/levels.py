"""The sizes and mine counts of beginner, intermediate and expert, for square, hexagonal and wrapped
fields.
"""

from typing import NamedTuple

from mineswooper.board.grid import Grid
from mineswooper.errors import BadField
from mineswooper.support.words import one_of, quoted


class Level(NamedTuple):
    width: int
    height: int
    mines: int


LEVELS = {
    "beginner": Level(9, 9, 10),
    "intermediate": Level(16, 16, 40),
    "expert": Level(30, 16, 99),
}
# `python -m training.levels` prints these: the bot wins each about as often as the square level.
_OTHERS = {
    "hex": ((9, 9, 10), (16, 16, 43), (30, 16, 100)),
    "wrap": ((9, 9, 7), (16, 16, 39), (30, 16, 117)),
    "hex wrap": ((9, 8, 8), (16, 16, 43), (30, 16, 118)),
}


def levels_in(form: str) -> dict[str, Level]:
    return dict(zip(LEVELS, map(Level._make, _OTHERS[form]), strict=True)) if form else LEVELS


def level_named(name: str, form: str = "") -> Level:
    if not isinstance(name, str) or name.lower() not in LEVELS:
        raise BadField(f"the level is {one_of(list(LEVELS))}, not {quoted(name)}")
    return levels_in(form)[name.lower()]


def level_of(width: int, height: int, mines: int | None, form: str = "") -> str | None:
    levels = levels_in(form).items()
    return next((name for name, level in levels if level == (width, height, mines)), None)


def usual_total(grid: Grid) -> int | None:
    """Return the mine count of the level that has this grid's size, in either orientation, or None
    if no level does.
    """
    sides, levels = {grid.width, grid.height}, levels_in(grid.form).values()
    return next((each.mines for each in levels if {each.width, each.height} == sides), None)
