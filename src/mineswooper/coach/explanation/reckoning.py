"""Guessing that a person can do: rules of thumb for a patch's risk, and for which guess to take.

The course teaches these rules, and `benchmarks/reckoning.py` measures how well they play.
"""

from collections.abc import Iterable
from typing import NamedTuple

import numpy as np

from mineswooper.board.position import COVERED
from mineswooper.coach.explanation.knowledge import (
    NONE,
    Need,
    Patches,
    PlayerKnowledge,
    ways_to_meet,
)
from mineswooper.solver.analysis import Analysis

CLOSE = 0.05
"""A reckoning within this of the true risk is worth telling."""
_REACH = 4
_MOST_WAYS, _MOST_HALF_DONE = 6, 200
AN_EXTRA_MINE = 0.25
"""What a way is worth beside one with a mine fewer. It is about right on expert."""


class Reckoning(NamedTuple):
    risk: float
    mines: int
    cells: int
    need: Need | None = None
    """The number whose mines are shared out, or None for a patch that no number touches."""
    claimed: Patches = NONE
    """That number's patches which hungrier numbers have made likelier mines."""
    claimants: tuple[int, ...] = ()

    @property
    def is_lowered(self) -> bool:
        """Whether other numbers' claims take a point or more off the plain share."""
        return self.risk < self.mines / self.cells - 0.01


class Ways(NamedTuple):
    """Every way to place the mines of some linked numbers."""

    clues: tuple[int, ...]
    patches: Patches
    each: list[Patches]

    def risk_of(self, patch: int) -> float:
        weights = {way: AN_EXTRA_MINE ** len(way) for way in self.each}
        return sum(weights[way] for way in self.each if patch in way) / sum(weights.values())


class Reckoner:
    """Reckons risks where no patch is safe, for a player who has found the mines that are sure."""

    def __init__(self, analysis: Analysis, near: int | None = None) -> None:
        """With `near`, only the numbers around that patch are read."""
        position, chances = analysis.position, analysis.probabilities.ravel()
        self._grid, self._undecided = position.grid, (chances > 0) & (chances < 1)
        beside = self._grid.count_neighbours(self._undecided.view(np.uint8)) > 0
        clues = np.flatnonzero(beside & (np.frombuffer(position.shown, np.uint8) < COVERED))
        if near is not None:
            clues = clues[np.maximum(*self._grid.apart(near, clues)) <= _REACH]
        mines = self._mines = frozenset(np.flatnonzero(chances == 1).tolist())
        known = PlayerKnowledge(position, clues.tolist(), mines)
        self._needs = list(known.needs.values())
        every = filter(None, map(_ways_of, known.fronts()))
        self._ways = {patch: ways for ways in every for patch in ways.patches}
        self._touched = _shared_out(self._needs)
        left, cells = (position.mines or 0) - len(mines), int(self._undecided.sum())
        self._untouched = Reckoning(left / max(cells, 1), left, cells)

    def share_of(self, patch: int) -> Reckoning:
        return self._touched.get(patch, self._untouched)

    def ways_around(self, patch: int) -> Ways | None:
        """Return the ways of the numbers that touch a patch, if they are few enough to list."""
        return self._ways.get(patch)

    def guess(self) -> int:
        """Take a coin toss that nothing can settle. Otherwise take the lowest risk of a patch whose
        number could tell something, and among equals the one with the fewest neighbours.
        """
        for need in self._needs:
            if len(need.among) == 2 and self._are_walled_in(need.among):
                return min(need.among)
        undecided = frozenset(np.flatnonzero(self._undecided).tolist())
        foregone = {NONE, *(need.among for need in self._needs)}

        def rank(patch: int) -> tuple[bool, float, int, int]:
            around, ways = (
                undecided.intersection(self._grid.neighbours(patch)),
                self.ways_around(patch),
            )
            risk = ways.risk_of(patch) if ways else self.share_of(patch).risk
            is_dead = around in foregone or around | {patch} in foregone
            return is_dead, round(risk, 6), len(around), patch

        patch: int = min(undecided, key=rank)
        return patch

    def _are_walled_in(self, pair: Patches) -> bool:
        """Whether every neighbour that could tell two patches apart is a mine."""
        one, other = (set(self._grid.neighbours(patch)) for patch in pair)
        return (one ^ other) - pair <= self._mines


def _shared_out(needs: Iterable[Need]) -> dict[int, Reckoning]:
    """Let each number share its mines among its patches, the hungriest first.

    A later number shares only what the earlier ones leave it, but never under half its plain share.
    """
    found: dict[int, Reckoning] = {}
    for need in sorted(needs, key=lambda each: (-each.mines / len(each.among), len(each.among))):
        share, earlier = need.mines / len(need.among), need.among & found.keys()
        if rest := need.among - earlier:
            left = need.mines - sum(found[patch].risk for patch in earlier)
            risk = min(max(left / len(rest), share / 2), 1)
            claimed = frozenset(patch for patch in earlier if found[patch].risk > share)
            claimants = tuple(sorted({each.clue for p in claimed if (each := found[p].need)}))
            reckoning = Reckoning(risk, need.mines, len(need.among), need, claimed, claimants)
            found |= dict.fromkeys(rest, reckoning)
    return found


def _ways_of(front: list[Need]) -> Ways | None:
    if (ways := ways_to_meet(front, _MOST_HALF_DONE)) is None or len(ways) > _MOST_WAYS:
        return None
    patches = NONE.union(*(need.among for need in front))
    return Ways(tuple(need.clue for need in front), patches, sorted(ways, key=len))
