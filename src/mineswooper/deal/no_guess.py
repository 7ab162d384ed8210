"""Layouts that logic alone clears from the first probe."""

from collections.abc import Iterator

from mineswooper.board.grid import Grid
from mineswooper.deal.chance import random_words
from mineswooper.deal.dense import grown
from mineswooper.deal.grades import Grade
from mineswooper.deal.kernel import DealerKernel
from mineswooper.errors import TooHard
from mineswooper.messages import ngettext
from mineswooper.solver.kernel import CASES, CHAIN, MINE_TOTAL, ONE_CLUE, TWO_CLUES
from mineswooper.solver.workspace import kernel_for

_RUNGS = {
    Grade.EASY: (ONE_CLUE, ONE_CLUE),
    Grade.MEDIUM: (TWO_CLUES, TWO_CLUES),
    Grade.HARD: (CHAIN, MINE_TOTAL),
    Grade.EVIL: (CASES, CASES),
}
_STEPS_FOR_A_GRADE = 60_000_000
_EVEN_DEALS, _LAST_STEPS = 20_000, 3_000_000
_REPAIRS = {0.38: 3000, 0.42: 600, 0.45: 150}
"""How many to try, up to each density."""
_MOST_REPAIR_STEPS = 300_000_000
_GROWTHS = 40


def is_dealt_uniformly(grid: Grid, mines: int) -> bool:
    """Whether no-guess boards of this field are found by dealing again until one qualifies.

    That is quick for classic fields up to expert's size and density. On others, a dealt board is
    repaired by moving mines.
    """
    short, long = sorted((grid.width, grid.height))
    is_usual = grid.area <= 480 and short > 3 and long <= 3 * short and not grid.form
    return is_usual and mines * 480 <= 99 * grid.area


def deal_no_guess(
    grid: Grid, mines: int, spared: list[int], seed: int, grade: Grade | None = None
) -> tuple[bytes, Grade]:
    """Return a layout that logic clears from the first probe, `spared[0]`, and its grade.

    Raise `TooHard` if none of the requested grade is found. The search is limited in steps and not
    in seconds, so a seed gives the same result on any machine.
    """
    lowest, top = _RUNGS[grade] if grade else (ONE_CLUE, CASES)
    dealer, links = kernel_for(DealerKernel, grid), grid.links
    is_even, may_be_easy = is_dealt_uniformly(grid, mines), lowest == ONE_CLUE

    def searched(steps: int) -> tuple[bytes, int]:
        dealer.begin(links, mines, spared, seed)
        rung = dealer.search(steps, lowest, top, not is_even)
        return dealer.layout() if rung else b"", rung

    def attempts() -> Iterator[tuple[bytes, int]]:
        if not may_be_easy or (is_even and grade):
            yield searched(_STEPS_FOR_A_GRADE)
        else:
            yield searched(_first_steps(grid, mines, is_even=is_even))
        for attempt, word in enumerate(random_words(seed, _GROWTHS * may_be_easy).tolist()):
            if layout := grown(grid, mines, spared, word, min(attempt % 8 / 6, 1)):
                yield layout, dealer.rung_of(layout, top)
        if may_be_easy and not is_even:
            yield searched(_LAST_STEPS)

    for layout, rung in attempts():
        if rung:
            return layout, next(each for each in Grade if rung <= _RUNGS[each][1])
    if grade:
        raise TooHard(
            ngettext(
                "found no {size} board of that grade with {count} mine; try another size or "
                "number of mines, or another grade",
                "found no {size} board of that grade with {count} mines; try another size or "
                "number of mines, or another grade",
                mines,
                size=grid,
            )
        )
    raise TooHard(
        ngettext(
            "found no {size} board with {count} mine that needs no guess; try another size or "
            "number of mines",
            "found no {size} board with {count} mines that needs no guess; try another size or "
            "number of mines",
            mines,
            size=grid,
        )
    )


def _first_steps(grid: Grid, mines: int, *, is_even: bool) -> int:
    """Return the step budget of the first search, which redeals or repairs layouts before `grown`
    is tried.

    Repairs give richer boards than `grown` does, so they get steps at the densities where they may
    succeed.
    """
    if is_even:
        return _EVEN_DEALS * grid.area
    repairs = next((n for most, n in _REPAIRS.items() if mines <= most * grid.area), 0)
    return min(repairs * grid.area, _MOST_REPAIR_STEPS)
