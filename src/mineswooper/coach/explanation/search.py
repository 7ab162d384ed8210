"""Searches for the easiest proof that any one of some goal patches is safe or a mine."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import cached_property
from math import hypot

import numpy as np

from mineswooper.board.position import COVERED, Position
from mineswooper.coach.explanation.deductions import by_chains, by_one_number
from mineswooper.coach.explanation.knowledge import (
    NONE,
    Deduction,
    Need,
    Patches,
    PlayerKnowledge,
    Rule,
)
from mineswooper.coach.explanation.mine_count import by_counting, mines_left
from mineswooper.coach.explanation.suppositions import Supposer, total_length
from mineswooper.solver.analysis import Analysis, analyze
from mineswooper.solver.ladder import Evidence
from mineswooper.solver.subsets import excerpt, fewest_near, is_impossible
from mineswooper.support.cancellation import check_stop

_LONGEST_CHAIN = 6
_FEW_MINES_LEFT = 6
_WHOLE_AREA, _REACHES = 2500, (6, 20, 60)
_LARGEST_TAKEN_WHOLE = 100_000
_EASY = (Rule.FULL, Rule.SATISFIED)
_PATCHES_SUPPOSED = 6
_SHALLOW_EFFORT, _DEEP_EFFORT, _DEEPEST = 200, 4000, 12
_PATCHES_A_STEP = 12  # A step less is worth this much distance.


class Search:
    def __init__(
        self, analysis: Analysis, goals: Patches, trusted: Patches, near: int | None
    ) -> None:
        """Set up a search for a proof about any one patch in `goals`, preferably close to `near`.

        `trusted` holds the mines that the player already knows.
        """
        self._position, self._chances = analysis.position, analysis.probabilities.ravel()
        self._goals, self._trusted = goals, trusted
        self._near = self._position.grid.row_col(min(goals) if near is None else near)
        self._whole = False
        self._must_count: bool | None = None
        """Whether the proof is to use the mine total. None leaves that open."""

    def proof(self) -> list[Deduction]:
        """Return the easiest proof as a list of deductions, each after its premises.

        The last one proves a goal patch safe or a mine.
        """
        area, centre = self._position.grid.area, min(self._goals, key=self.distance)
        for reach in (*(_REACHES if area > _WHOLE_AREA else ()), None):
            self._whole = reach is None or reach >= max(self._position.width, self._position.height)
            known = PlayerKnowledge(
                self._position, _clues(self._position, centre, reach), self._trusted
            )
            if found := self._settle(known):
                return found.with_premises()
            if self._whole or area > _LARGEST_TAKEN_WHOLE:
                break
        return [self._too_long(known, centre)]

    def proof_from(self, evidence: Evidence) -> list[Deduction]:
        """Return a proof that reads only the given clues."""
        self._whole, self._must_count = True, evidence.uses_total
        known = PlayerKnowledge(self._position, evidence.clues, NONE)
        found = self._settle(known)
        return found.with_premises() if found else [self._too_long(known, evidence.patch)]

    def _too_long(self, known: PlayerKnowledge, patch: int) -> Deduction:
        if self._chances[patch] == 1:
            return Deduction(Rule.TOO_LONG, known, mines=frozenset([patch]))
        return Deduction(Rule.TOO_LONG, known, safe=frozenset([patch]))

    def distance(self, patch: int) -> float:
        row, col = self._position.grid.row_col(patch)
        return hypot(row - self._near[0], col - self._near[1])

    def _settle(self, known: PlayerKnowledge) -> Deduction | None:
        """Apply the easiest available kind of deduction again and again, until one decides a goal
        patch. Return that deduction, or None.
        """
        while found := next(filter(None, self._by_difficulty(known)), None):
            check_stop()
            if last := [each for each in found if self._goals & (each.mines | each.safe)]:
                return min(last, key=self._cost)
            known = known.after(sorted(found, key=lambda each: (each.length, len(each.premises))))
        return None

    def _cost(self, last: Deduction) -> float:
        proof = last.with_premises()
        hardness = sum(each.length * (1 if each.rule in _EASY else 1.5) for each in proof)
        subtracted = sum(need.mines < self._position.shown[need.clue] for need in last.needs)
        nearest = min(map(self.distance, self._goals & (last.mines | last.safe)))
        return hardness + subtracted / 4 + nearest / _PATCHES_A_STEP

    def _by_difficulty(self, known: PlayerKnowledge) -> Iterator[list[Deduction]]:
        yield list(by_one_number(known, known.needs.values()))
        may_count = self._whole and self._position.mines is not None
        may_count = may_count and self._must_count is not False
        few_left = may_count and mines_left(known) <= _FEW_MINES_LEFT
        if few_left and mines_left(known) == 0:
            yield list(by_counting(known, self._covered))
        # Only a front with a certain patch in it can give anything.
        fronts = [front for front in known.fronts() if self._has_certain(front)]
        local = known.only({need.clue for front in fronts for need in front})
        chains = by_chains(local, local.needs.values(), _LONGEST_CHAIN)
        yield next(chains)
        yield next(chains) + (list(by_counting(known, self._covered)) if few_left else [])
        by_total = may_count and (
            self._must_count or self._goals.isdisjoint(self._certain_without_total)
        )
        if by_total:
            yield list(by_counting(known, self._covered))
        yield next(chains)
        supposer = Supposer(self._covered if by_total else None, _SHALLOW_EFFORT)
        yield next(filter(None, chains), []) + self._refuted(supposer, known)
        yield self._by_nesting(known, by_total=by_total)

    def _refuted(self, supposer: Supposer, known: PlayerKnowledge) -> list[Deduction]:
        front = {patch for need in known.needs.values() for patch in need.among}
        mines = {patch for patch in front if self._chances[patch] == 1} - self._goals
        for wanted in (self._goals & front or self._goals, mines):
            tried = sorted(wanted, key=self.distance)[:_PATCHES_SUPPOSED]
            attempts = (supposer.refute(known, p, mined=self._chances[p] == 1) for p in tried)
            if proofs := [proof for proof in attempts if proof]:
                return [min(proofs, key=lambda proof: total_length(proof.with_premises()))]
        return []

    def _by_nesting(self, known: PlayerKnowledge, *, by_total: bool) -> list[Deduction]:
        """Try to prove a goal patch by nested suppositions, using as few numbers as possible.

        Return a list of that one deduction, or an empty list.
        """
        if not self._whole and self._position.grid.area <= _LARGEST_TAKEN_WHOLE:
            return []
        for goal in sorted(self._goals, key=self.distance)[:_PATCHES_SUPPOSED]:
            is_narrow = by_total or self._must_count is not None
            core = None if is_narrow else fewest_near(self._position, goal, self._proves(goal))
            if is_narrow or core:
                supposer = Supposer(self._covered if by_total else None, _DEEP_EFFORT)
                narrowed = known if core is None else known.only(core)
                for depth in (1, 2, _DEEPEST):
                    proof = supposer.refute(
                        narrowed, goal, mined=self._chances[goal] == 1, depth=depth
                    )
                    if proof is not None:
                        return [proof]
                break
        return []

    def _proves(self, goal: int) -> Callable[..., bool]:
        mined = bool(self._chances[goal] == 1)
        return lambda clues: is_impossible(
            excerpt(self._position, clues, goal, total=False).supposing(mined=not mined)
        )

    @cached_property
    def _certain_without_total(self) -> Patches:
        chances = analyze(replace(self._position, mines=None)).probabilities.ravel()
        return frozenset(np.flatnonzero((chances == 0) | (chances == 1)).tolist())

    def _has_certain(self, front: list[Need]) -> bool:
        return any(not self._certain.isdisjoint(need.among) for need in front)

    @cached_property
    def _certain(self) -> Patches:
        return frozenset(np.flatnonzero((self._chances == 0) | (self._chances == 1)).tolist())

    @cached_property
    def _covered(self) -> Patches:
        return frozenset(np.flatnonzero(~np.isnan(self._chances)).tolist())


def _clues(position: Position, centre: int, reach: int | None) -> list[int]:
    """List the open patches that touch a covered one, within `reach` rows and columns of `centre`,
    or anywhere if `reach` is None.
    """
    grid, covered = position.grid, np.frombuffer(position.shown, np.uint8) >= COVERED
    clues = np.flatnonzero(~covered & (grid.count_neighbours(covered.view(np.uint8)) > 0))
    if reach is not None:
        clues = clues[np.maximum(*grid.apart(centre, clues)) <= reach]
    return list(map(int, clues))
