"""The data types of a proof: how many mines each number still needs, and which deduction settled
each patch.
"""

from __future__ import annotations

from collections.abc import Collection, Iterable, Iterator
from copy import copy
from dataclasses import dataclass
from enum import Enum, auto
from itertools import combinations
from math import inf
from typing import NamedTuple

from mineswooper.board.position import COVERED, Position

Patches = frozenset[int]
NONE: Patches = frozenset()


class Need(NamedTuple):
    """What an open number still needs: how many more mines, and among which undecided patches."""

    clue: int
    mines: int
    among: Patches


def ways_to_meet(needs: Iterable[Need], most: float = inf) -> list[Patches] | None:
    """List the sets of mines that meet some numbers, or return None once there are over `most`."""
    ways, decided = [NONE], NONE
    for need in needs:
        ways = [
            way.union(more)
            for way in ways
            if (lacking := need.mines - len(way & need.among)) >= 0
            for more in combinations(sorted(need.among - decided), lacking)
        ]
        decided |= need.among
        if len(ways) > most:
            return None
    return ways


class Bound(NamedTuple):
    """A limit that follows from a number: some of its covered neighbours hold at most, or at least,
    this many mines.
    """

    need: Need
    patches: Patches
    mines: int
    at_most: bool
    exact: bool
    """Whether the patches hold exactly that many mines, which is simpler to say."""
    given: Bound | None = None
    """The bound on this number's other patches, from which this one follows."""

    @property
    def chain(self) -> list[Bound]:
        return [*self.given.chain, self] if self.given else [self]


class Rule(Enum):
    FULL = auto()
    """A number has only as many patches as it needs mines."""
    SATISFIED = auto()
    """A number has all its mines."""
    BOUNDED = auto()
    """Other numbers tell what some of a number's patches hold, which settles the rest."""
    COUNTED = auto()
    """Separate groups hold all the mines that are left, or leave a mine for every other patch."""
    SUPPOSED = auto()
    REFUTED = auto()
    """The opposite was supposed, and failed."""
    TOO_LONG = auto()
    """The solver proves it, but no proof is short enough to show."""


@dataclass(eq=False)
class Deduction:
    rule: Rule
    known: PlayerKnowledge
    """What was known before this deduction."""
    mines: Patches = NONE
    safe: Patches = NONE
    need: Need | None = None
    bounds: tuple[Bound, ...] = ()
    inner: tuple[Deduction, ...] = ()
    """A supposition, and what followed from it."""
    premises: tuple[Deduction, ...] = ()

    @property
    def is_broken(self) -> bool:
        """Whether the deduction ends in a contradiction, and so settles no patch."""
        return not (self.mines or self.safe)

    @property
    def needs(self) -> list[Need]:
        told = [link.need for bound in self.bounds for link in bound.chain]
        return [*told, self.need] if self.need else told

    @property
    def length(self) -> int:
        """How many steps the explanation takes, not counting the premises."""
        if self.rule is Rule.COUNTED:
            return 3 if self.bounds else 1
        return sum(each.length for each in self.inner) + max(len(self.needs), 1)

    def with_premises(self, among: Collection[Deduction] | None = None) -> list[Deduction]:
        """List this deduction and all that it depends on, each after its own premises."""
        ordered: dict[Deduction, None] = {}
        stack = [(self, False)]
        while stack:
            deduction, ready = stack.pop()
            if ready:
                ordered[deduction] = None
            elif deduction not in ordered and (among is None or deduction in among):
                stack += [(deduction, True), *((each, False) for each in deduction.premises[::-1])]
        return list(ordered)


class PlayerKnowledge:
    """The mines and safe patches found so far. It is immutable: `after` returns a new one."""

    def __init__(self, position: Position, clues: Iterable[int], mines: Patches) -> None:
        shown, neighbours = position.shown, position.grid.neighbours
        self.position = position
        self.mines, self.safe = mines, NONE
        self.reasons: dict[int, Deduction] = {}
        self.around = {
            clue: frozenset([patch for patch in neighbours(clue) if shown[patch] >= COVERED])
            for clue in clues
        }
        self.needs: dict[int, Need] = {}
        self._touching: dict[int, list[int]] = {}
        for clue, around in self.around.items():
            if among := around - mines:
                self.needs[clue] = Need(clue, shown[clue] - len(around) + len(among), among)
                for patch in among:
                    self._touching.setdefault(patch, []).append(clue)

    def after(self, deductions: Iterable[Deduction]) -> PlayerKnowledge:
        """Return what is known after some deductions. The first to settle a patch is its reason."""
        later = copy(self)
        later.reasons, later.needs = dict(self.reasons), dict(self.needs)
        mines, safe = set(self.mines), set(self.safe)
        for deduction in deductions:
            for patch in deduction.mines | deduction.safe:
                if patch not in mines and patch not in safe:
                    later._settle(patch, deduction)
                    (mines if patch in deduction.mines else safe).add(patch)
        later.mines, later.safe = frozenset(mines), frozenset(safe)
        return later

    def only(self, clues: Collection[int]) -> PlayerKnowledge:
        narrowed = copy(self)
        narrowed.needs = {clue: need for clue, need in self.needs.items() if clue in clues}
        return narrowed

    def touching(self, patches: Iterable[int]) -> list[Need]:
        clues = {clue for patch in patches for clue in self._touching.get(patch, ())}
        return [self.needs[clue] for clue in sorted(clues) if clue in self.needs]

    def fronts(self) -> Iterator[list[Need]]:
        """Yield the numbers in groups (fronts), each connected through shared undecided patches."""
        seen: set[int] = set()
        for need in self.needs.values():
            if need.clue not in seen:
                seen.add(need.clue)
                front = [need]
                for member in front:
                    fresh = [each for each in self.touching(member.among) if each.clue not in seen]
                    seen.update(each.clue for each in fresh)
                    front += fresh
                yield front

    def reasons_for(self, patches: Iterable[int]) -> tuple[Deduction, ...]:
        return tuple(dict.fromkeys(self.reasons[p] for p in sorted(patches) if p in self.reasons))

    def _settle(self, patch: int, reason: Deduction) -> None:
        self.reasons[patch] = reason
        for clue in self._touching.get(patch, ()):
            if need := self.needs.get(clue):
                need = Need(clue, need.mines - (patch in reason.mines), need.among - {patch})
                if need.among or need.mines:
                    self.needs[clue] = need
                else:
                    del self.needs[clue]
