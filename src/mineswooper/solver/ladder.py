"""Finds the easiest technique that proves a patch, and a minimal set of clues for the proof.

A technique's level of difficulty is called its rung.
"""

from collections.abc import Sequence
from enum import StrEnum
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from mineswooper.board.position import COVERED, Position
from mineswooper.solver.kernel import CASES, CHAIN, MINE_TOTAL, LadderKernel
from mineswooper.solver.subsets import Excerpt, excerpt, fewest, fewest_near, is_impossible
from mineswooper.solver.workspace import kernel_for

_MOST_CLUES_TO_TRIM = 1500


class Technique(StrEnum):
    """The techniques of deduction, from the easiest to the hardest.

    The kernel numbers them from 1, and calls those numbers rungs.
    """

    ONE_CLUE = "one-clue"
    TWO_CLUES = "two-clues"
    CHAIN = "chain"
    MINE_TOTAL = "mine-total"
    CASES = "cases"

    @classmethod
    def at(cls, rung: int) -> "Technique":
        return list(cls)[rung - 1]


class Evidence(NamedTuple):
    """A minimal set of clues that proves a patch safe, and the technique that the proof needs."""

    patch: int
    clues: list[int]
    uses_total: bool
    technique: Technique


def climb(position: Position, patch: int | None = None) -> tuple[int, NDArray[np.intp]]:
    """Return the level of the easiest technique that proves `patch` safe or mined, and the patches
    proved safe on the way. With no `patch`, it is the easiest that proves any patch safe.
    """
    ladder, focus = kernel_for(LadderKernel, position.grid), -1 if patch is None else patch
    rung = ladder.climb(
        position.grid.links, position.shown, position.total_or_negative, focus, MINE_TOTAL
    )
    return rung, ladder.safe_patches()


def technique_for(position: Position, patch: int | None) -> Technique:
    return Technique.at(climb(position, patch)[0])


def technique_proving_safe(part: Excerpt, patches: Sequence[int]) -> Technique | None:
    """Return the technique that proves `patches[0]` safe, or None unless the excerpt's clues alone
    prove all of `patches` safe by `CHAIN` or an easier technique.
    """
    ladder, rungs = kernel_for(LadderKernel, part.grid), []
    for patch in patches:
        rungs.append(ladder.climb(part.grid.links, part.shown, part.mines, patch, CHAIN))
        if rungs[-1] == CASES or not ladder.proved_safe(patch):
            return None
    return Technique.at(rungs[0])


def evidence_for(position: Position, patch: int, rung: int) -> Evidence:
    """Return a minimal set of clues that proves `patch` safe.

    `rung` is the level of the technique that proves it from the whole position, as `climb` returns.
    """

    def rung_with(clues: Sequence[int], top: int) -> int:
        return excerpt(position, clues, patch, total=top >= MINE_TOTAL).rung(top)

    def is_as_easy(clues: Sequence[int]) -> bool:
        return rung_with(clues, rung) <= rung

    def proves(clues: Sequence[int], total: bool = False) -> bool:
        return is_impossible(excerpt(position, clues, patch, total=total).supposing(mined=True))

    clues, uses_total = None, False
    if rung < MINE_TOTAL and (easy := fewest_near(position, patch, is_as_easy)) is not None:
        clues = fewest(easy, proves)
    elif rung != MINE_TOTAL:
        clues = fewest_near(position, patch, proves)
    if clues is None:
        clues, uses_total = _all_clues(position), position.mines is not None
        if uses_total and len(clues) <= _MOST_CLUES_TO_TRIM:
            clues = fewest(clues, is_as_easy) if rung == MINE_TOTAL else clues
            clues = fewest(clues, lambda some: proves(some, total=True))
    # With its spare clues gone, a proof may need a harder step than the ladder first took.
    final_rung = rung_with(clues, MINE_TOTAL if uses_total else CHAIN)
    return Evidence(patch, clues, uses_total, Technique.at(final_rung))


def _all_clues(position: Position) -> list[int]:
    """List the clues that touch a covered patch, ordered by how many of their covered neighbours
    are safe, fewest first.
    """
    shown = np.frombuffer(position.shown, np.uint8)
    covered_near = position.grid.count_neighbours((shown >= COVERED).view(np.uint8))
    clues = np.flatnonzero((shown < COVERED) & (covered_near > 0))
    return list(map(int, clues[np.argsort(covered_near[clues] - shown[clues], kind="stable")]))
