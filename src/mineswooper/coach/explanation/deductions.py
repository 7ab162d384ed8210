"""Finds the safe patches and mines that follow from one number, or from a chain of numbers that
share covered patches.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator

from mineswooper.coach.explanation.knowledge import (
    NONE,
    Bound,
    Deduction,
    Need,
    PlayerKnowledge,
    Rule,
)


def by_one_number(known: PlayerKnowledge, needs: Iterable[Need]) -> Iterator[Deduction]:
    for need in needs:
        around = known.around[need.clue]
        if need.mines <= 0:
            safe, used = (need.among if need.mines == 0 else NONE), around & known.mines
            yield Deduction(
                Rule.SATISFIED, known, NONE, safe, need, premises=known.reasons_for(used)
            )
        elif need.mines >= len(need.among):
            mines, used = (
                (need.among if need.mines == len(need.among) else NONE),
                around & known.safe,
            )
            yield Deduction(Rule.FULL, known, mines, NONE, need, premises=known.reasons_for(used))


def by_chains(
    known: PlayerKnowledge, needs: Iterable[Need], longest: int
) -> Iterator[list[Deduction]]:
    """Find what chains of numbers prove, where each tells the next about the patches they share.

    It yields one list for chains of two numbers, then one for three, up to `longest`. Each chain
    starts at one of the numbers in `needs`.
    """
    claims = [
        Bound(need, need.among, need.mines, at_most, exact=True)
        for need in needs
        for at_most in (True, False)
    ]
    seen = {claim[1:4] for claim in claims}
    told: dict[tuple[int, bool], list[Bound]] = defaultdict(list)
    found: dict[int, list[Deduction]] = defaultdict(list)
    for length in range(2, longest + 1):
        passed = [each for claim in claims for each in _passed_on(known, claim)]
        claims = []
        for bound, need in passed:
            if deduction := _settled(known, need, (bound,)):
                found[length].append(deduction)
        yield found.pop(length, [])
        for bound, need in passed if length < longest else ():
            for other in told[need.clue, bound.at_most]:
                apart = other.patches.isdisjoint(bound.patches)
                if apart and (deduction := _settled(known, need, (other, bound))):
                    found[len(deduction.needs)].append(deduction)
            told[need.clue, bound.at_most].append(bound)
            rest, left = need.among - bound.patches, need.mines - bound.mines
            claim = Bound(need, rest, left, not bound.at_most, bound.exact, bound)
            if 0 < left < len(rest) and claim[1:4] not in seen:
                seen.add(claim[1:4])
                claims.append(claim)


def _passed_on(known: PlayerKnowledge, claim: Bound) -> Iterator[tuple[Bound, Need]]:
    """Yield each other number that touches a bound's patches, paired with the bound narrowed to the
    shared patches. Skip bounds that then say nothing.
    """
    used = {link.need.clue for link in claim.chain}
    for need in known.touching(claim.patches):
        if need.clue not in used:
            shared = claim.patches & need.among
            outside = len(claim.patches) - len(shared)
            mines = claim.mines if claim.at_most else claim.mines - outside
            if 0 < mines < len(shared):
                exact = claim.exact and not outside
                yield Bound(claim.need, shared, mines, claim.at_most, exact, claim.given), need


def _settled(known: PlayerKnowledge, need: Need, bounds: tuple[Bound, ...]) -> Deduction | None:
    rest, left = need.among, need.mines
    for bound in bounds:
        rest, left = rest - bound.patches, left - bound.mines
    at_most = bounds[0].at_most
    excess = left - len(rest) if at_most else -left
    if excess < 0 or (excess == 0 and not rest):
        return None
    settled = rest if excess == 0 else NONE
    mines, safe = (settled, NONE) if at_most else (NONE, settled)
    deduction = Deduction(Rule.BOUNDED, known, mines, safe, need, bounds)
    deduction.premises = known.reasons_for(p for n in deduction.needs for p in known.around[n.clue])
    return deduction
