"""How hard a puzzle is, on the scale of the player's rating.

The weights are our own judgement. They are not fitted to people's results.
"""

from collections.abc import Iterable, Iterator, Sequence
from math import log2

import numpy as np

from mineswooper.board.position import COVERED, Position
from mineswooper.coach.explanation.knowledge import Deduction, Rule
from mineswooper.coach.explanation.lessons import Lesson
from mineswooper.solver.ladder import climb

_ONE_NUMBER = 500
_EACH_DOUBLING_OF_NUMBERS, _EACH_DOUBLING_OF_STEPS = 250, 120
_SUBTRACTING, _COUNTING, _EACH_SUPPOSITION_DEEP = 100, 250, 250
_EACH_DOUBLING_OF_DEAD_ENDS, _EACH_DOUBLING_OF_PROOFS = 120, 120


def difficulty_of(position: Position, lesson: Lesson) -> int:
    """Rate the task of finding any safe patch, where `lesson` is the easiest way."""
    deductions = list(_flattened(lesson.proof))
    needs = [need for each in deductions for need in each.needs]
    subtracts = any(need.mines < position.shown[need.clue] for need in needs)
    return round(
        _ONE_NUMBER
        + _EACH_DOUBLING_OF_NUMBERS * log2(len({need.clue for need in needs}) or 1)
        + _EACH_DOUBLING_OF_STEPS * log2(sum(each.length for each in lesson.proof))
        + _SUBTRACTING * subtracts
        + _COUNTING * any(each.rule is Rule.COUNTED for each in deductions)
        + _EACH_SUPPOSITION_DEEP * _depth(lesson.proof)
        + _EACH_DOUBLING_OF_DEAD_ENDS * log2(_numbers_for_each_lead(position, lesson))
    )


def difficulty_of_all(difficulties: Sequence[int]) -> int:
    """Rate a task of several proofs: the hardest, and more for each that is nearly as hard."""
    hardest = max(difficulties)
    proofs = sum(10 ** ((each - hardest) / 400) for each in difficulties)
    return round(hardest + _EACH_DOUBLING_OF_PROOFS * log2(proofs))


def _flattened(proof: Iterable[Deduction]) -> Iterator[Deduction]:
    for deduction in proof:
        yield deduction
        yield from _flattened(deduction.inner)


def _depth(proof: Iterable[Deduction]) -> int:
    return max((1 + _depth(each.inner) for each in proof if each.inner), default=0)


def _numbers_for_each_lead(position: Position, lesson: Lesson) -> float:
    """How many unfinished numbers there are, for each beside a patch that is as easy to settle."""
    grid, shown = position.grid, np.frombuffer(position.shown, np.uint8)
    easiest = np.zeros(grid.area, np.uint8)
    easiest[[*climb(position)[1].tolist(), grid.patch_at(*lesson.patch)]] = 1
    unfinished, leads = (
        int(((grid.count_neighbours(plane) > 0) & (shown < COVERED)).sum())
        for plane in ((shown == COVERED).view(np.uint8), easiest)
    )
    return max(unfinished / max(leads, 1), 1)
