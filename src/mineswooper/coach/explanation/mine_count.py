"""Deductions from the mine total, made by comparing the mines left with what non-overlapping groups
of patches must or can hold.
"""

from collections.abc import Iterator
from functools import lru_cache

from mineswooper.coach.explanation.knowledge import (
    NONE,
    Bound,
    Deduction,
    Need,
    Patches,
    PlayerKnowledge,
    Rule,
)

_TRIES_A_FRONT = 150


def mines_left(known: PlayerKnowledge) -> int:
    return (known.position.mines or 0) - len(known.mines)


def by_counting(known: PlayerKnowledge, covered: Patches) -> Iterator[Deduction]:
    unknown, left = covered - known.mines - known.safe, mines_left(known)
    fronts = [tuple(front) for front in known.fronts()]
    for at_most, wanted in ((False, left), (True, len(unknown) - left)):
        groups = [group for front in fronts if wanted > 0 for group in _groups(front, at_most)]
        excess = sum(map(_worth, groups)) - wanted
        rest = unknown.difference(*(group.patches for group in groups))
        if excess > 0 or (excess == 0 and rest):
            settled = rest if excess == 0 else NONE
            mines, safe = (settled, NONE) if at_most else (NONE, settled)
            read = NONE.union(*(known.around[group.need.clue] for group in groups))
            premises = known.reasons_for(
                known.mines | (known.safe if at_most else known.safe & read)
            )
            yield Deduction(Rule.COUNTED, known, mines, safe, None, tuple(groups), (), premises)


def _worth(group: Bound) -> int:
    """How many mines a group is sure to hold or, if it is an upper bound, how many safe patches."""
    return len(group.patches) - group.mines if group.at_most else group.mines


@lru_cache(maxsize=256)
def _groups(front: tuple[Need, ...], at_most: bool) -> tuple[Bound, ...]:
    """Split the patches around some numbers into groups, one to a number, that share no patch.

    Each number says how many mines its group holds at least, so the groups' counts add up. The
    split with the largest sum that a short search finds is returned. With `at_most`, the numbers
    give upper limits instead, and the sum is of the patches that must be safe.
    """

    def group_of(need: Need, taken: Patches) -> Bound:
        patches = need.among - taken
        lost = len(need.among) - len(patches)
        return Bound(need, patches, need.mines - (0 if at_most else lost), at_most, exact=not lost)

    needs = sorted(front, key=lambda need: -_worth(group_of(need, NONE)) / max(len(need.among), 1))
    best: tuple[Bound, ...] = ()
    best_merit = (0, 0)
    # Each try is greedy, but begins with other numbers.
    starts = [(first,) for first in needs] + [(a, b) for a in needs for b in needs if a is not b]
    for start in starts[: max(_TRIES_A_FRONT * 4 // len(needs), 1)]:
        groups, taken = [], NONE
        for whole_only, order in ((True, (*start, *needs)), (False, needs)):
            for need in order:
                fits = taken.isdisjoint(need.among) if whole_only else not need.among <= taken
                if fits and _worth(group := group_of(need, taken)) > 0:
                    groups.append(group)
                    taken |= group.patches
        merit = sum(map(_worth, groups)), -len(taken) - sum(not group.exact for group in groups)
        if merit > best_merit or not best:
            best, best_merit = tuple(groups), merit
    return best
