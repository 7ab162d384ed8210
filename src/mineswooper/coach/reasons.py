"""Deduction that remembers why. It works on the few clues that the kernel has picked out."""

from collections.abc import Collection, Iterator
from copy import copy
from enum import Enum, auto
from itertools import permutations
from typing import NamedTuple

from mineswooper.board.position import COVERED, Position

Patches = frozenset[int]
_NONE: Patches = frozenset()
_PACKING_TRIES = 5000


class Rule(Enum):
    FULL = auto()
    """A clue has only as many patches as it needs mines."""
    SATISFIED = auto()
    """A clue has all its mines."""
    PAIR = auto()
    """The first clue needs more mines than the second allows in the patches that they share."""
    TOTAL = auto()
    """Clues that share no patch hold all the mines left, or all the safe patches left."""
    BROKEN = auto()
    """A clue cannot be met."""
    SUPPOSE = auto()
    """The opposite breaks a clue."""
    SPLIT = auto()
    """A clue breaks whether a patch is mined or not."""
    COUNTED = auto()
    """Too many cases to list: the solver has been through them all."""


class Need(NamedTuple):
    """A clue as it stands: how many more mines it needs, and among which patches."""

    clue: int
    mines: int
    among: Patches


class Step(NamedTuple):
    rule: Rule
    needs: tuple[Need, ...] = ()
    mined: Patches = _NONE
    safe: Patches = _NONE
    uses: Patches = _NONE
    """The patches, decided earlier, that it relies on."""
    patch: int = -1
    """What a supposition or a split is about."""
    branches: tuple[list["Step"], ...] = ()


class Reasoner:
    def __init__(self, position: Position, clues: Collection[int]) -> None:
        self.position = position
        self.around = {
            clue: frozenset(
                p for p in position.grid.neighbours(clue) if position.shown[p] >= COVERED
            )
            for clue in clues
        }
        self.needs = {c: Need(c, position.shown[c], among) for c, among in self.around.items()}
        self.mined = self.safe = _NONE

    def learn(self, mined: Patches = _NONE, safe: Patches = _NONE) -> None:
        self.mined, self.safe = self.mined | mined, self.safe | safe
        decided = mined | safe
        self.needs = {
            clue: need
            if decided.isdisjoint(need.among)
            else Need(clue, need.mines - len(need.among & mined), need.among - decided)
            for clue, need in self.needs.items()
            if need.among or need.mines
        }

    def by_one_clue(self) -> Iterator[Step]:
        for need in self.needs.values():
            if need.among and need.mines == len(need.among):
                yield self._step(Rule.FULL, (need,), mined=need.among)
            elif need.among and need.mines == 0:
                yield self._step(Rule.SATISFIED, (need,), safe=need.among)

    def by_two_clues(self) -> Iterator[Step]:
        for more, fewer in permutations(self.needs.values(), 2):
            if more.among != fewer.among and not more.among.isdisjoint(fewer.among):
                alone = more.among - fewer.among
                if more.mines - fewer.mines == len(alone):
                    yield self._step(Rule.PAIR, (more, fewer), alone, fewer.among - more.among)

    def by_chain(self, patch: int, *, mined: bool, splits: int = 0) -> Step | None:
        """Prove a patch mined, or safe, by supposing the opposite."""
        steps = self._refutation(patch, not mined, splits)
        if steps is None:
            return None
        one, uses = frozenset([patch]), _used_by(steps)
        proved = (one, _NONE) if mined else (_NONE, one)
        return Step(Rule.SUPPOSE, (), *proved, uses, patch, (steps,))

    def by_mine_total(self) -> Iterator[Step]:
        if self.position.mines is None:
            return
        shown = self.position.shown
        unknown = frozenset(p for p, sign in enumerate(shown) if sign >= COVERED) - self.mined
        left = self.position.mines - len(self.mined)
        needs = [need for need in self.needs.values() if need.among]
        for rest_mined, wanted in ((False, left), (True, len(unknown) - left)):
            worth = [len(need.among) - need.mines if rest_mined else need.mines for need in needs]
            packed = _pack(list(zip(needs, worth, strict=True)), wanted)
            if packed is not None and (rest := unknown.difference(*(n.among for n in packed))):
                proved = (rest, _NONE) if rest_mined else (_NONE, rest)
                yield Step(Rule.TOTAL, packed, *proved, uses=self.mined)

    def _refutation(self, patch: int, mined: bool, splits: int) -> list[Step] | None:
        case, steps = copy(self), []
        case.learn(**{"mined" if mined else "safe": frozenset([patch])})
        while (last := next(case._broken(), None)) is None:
            step = next(case.by_one_clue(), None) or next(case.by_two_clues(), None)
            if step is None:
                last = case._split(splits - 1) if splits else None
                break
            steps.append(step)
            case.learn(step.mined, step.safe)
        return None if last is None else needed_steps([*steps, last])

    def _split(self, splits: int) -> Step | None:
        fewest_first = sorted((n.among for n in self.needs.values() if n.among), key=len)
        for patch in [min(among) for among in fewest_first[:4]]:
            if_mined = self._refutation(patch, True, splits)
            if if_mined and (if_safe := self._refutation(patch, False, splits)):
                uses = _used_by(if_mined + if_safe)
                return Step(Rule.SPLIT, uses=uses, patch=patch, branches=(if_mined, if_safe))
        return None

    def _broken(self) -> Iterator[Step]:
        needs = self.needs.values()
        for need in needs:
            if not 0 <= need.mines <= len(need.among):
                yield self._step(Rule.BROKEN, (need,))
        for more, fewer in permutations(needs, 2):
            if more.mines > fewer.mines and more.mines - fewer.mines > len(
                more.among - fewer.among
            ):
                yield self._step(Rule.BROKEN, (more, fewer))

    def _step(
        self, rule: Rule, needs: tuple[Need, ...], mined: Patches = _NONE, safe: Patches = _NONE
    ) -> Step:
        uses = _NONE.union(*(self.around[need.clue] - need.among for need in needs))
        if len(needs) == 1 and needs[0].mines <= 0:
            uses &= self.mined
        return Step(rule, needs, mined, safe, uses)


def needed_steps(steps: list[Step]) -> list[Step]:
    """Keep the last step, and those that it stands on."""
    kept, wanted = steps[-1:], steps[-1].uses
    for step in reversed(steps[:-1]):
        if wanted & (step.mined | step.safe):
            kept.append(step)
            wanted |= step.uses
    return kept[::-1]


def _used_by(steps: list[Step]) -> Patches:
    return _NONE.union(*(step.uses for step in steps))


def _pack(choices: list[tuple[Need, int]], wanted: int) -> tuple[Need, ...] | None:
    """Choose clues that share no patch and whose worth adds up to what is wanted."""
    stack: list[tuple[int, int, tuple[Need, ...], Patches]] = [(0, wanted, (), _NONE)]
    for _ in range(_PACKING_TRIES):
        if not stack:
            break
        index, short, packed, taken = stack.pop()
        if short == 0:
            return packed
        if 0 < short <= sum(worth for _, worth in choices[index:]):
            need, worth = choices[index]
            stack.append((index + 1, short, packed, taken))
            if taken.isdisjoint(need.among):
                stack.append((index + 1, short - worth, (*packed, need), taken | need.among))
    return None
