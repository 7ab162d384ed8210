"""Games of the best bot, and positions from them."""

import random
from collections.abc import Iterator

import numpy as np

from mineswooper import Analysis, Position, analyze
from mineswooper.board.grid import FORMS, Grid
from mineswooper.board.position import COVERED
from mineswooper.deal.levels import levels_in
from mineswooper.deal.start import Start
from mineswooper.solver.best_move import best_given

_SHARE_AT_A_LEVEL = 0.55


def any_start(dice: random.Random) -> Start:
    """A level, most often expert, or else a custom field, with any promise for its first probe."""
    form = dice.choices(list(FORMS), [3 if not each else 1 for each in FORMS])[0]
    if dice.random() < _SHARE_AT_A_LEVEL:
        width, height, mines = dice.choices(list(levels_in(form).values()), [1, 2, 4])[0]
    else:
        width, height = (round(5 * 10 ** dice.random() ** 1.3) for _ in range(2))
        height += height % 2 * (form == "hex wrap")
        mines = max(round(width * height * dice.triangular(0.06, 0.31, 0.2)), 1)
    rules, deal = dice.choices(
        [("classic", "random"), ("classic", "opening"), ("strict", "random")], [6, 3, 1]
    )[0]
    grid = Grid(width, height).in_form(form)
    return Start.new(
        width, height, mines, rules, deal, dice.getrandbits(60), shape=grid.shape, wrap=grid.wrap
    )


def positions_of(start: Start) -> Iterator[tuple[Analysis, bool | None]]:
    """Play a game, opening all that is safe at each turn, and yield each position.

    With it comes whether its guess survived, or None where it needed none.
    """
    grid, shown = start.grid, np.full(start.grid.area, COVERED, np.uint8)

    def now() -> Analysis:
        return analyze(Position(grid, shown.tobytes(), start.mines, start.first_probe))

    analysis = now()
    opened = np.array([grid.patch_at(*best_given(analysis))])
    mined = np.frombuffer(start.layout or start.lay_mines(int(opened[0])), np.uint8)
    numbers, is_guess = grid.count_neighbours(mined), start.first_probe == "any"
    while True:
        survives = not mined[opened].any()
        yield analysis, survives if is_guess else None
        shown[opened] = numbers[opened]
        if not survives or (shown == COVERED).sum() == start.mines:
            return
        analysis = now()
        opened = np.flatnonzero(analysis.probabilities.ravel() == 0)
        if is_guess := not len(opened):
            opened = np.array([grid.patch_at(*best_given(analysis))])
