"""Proof by contradiction: suppose that a patch is safe or a mine, and deduce until a number or the
mine total cannot be met.
"""

from collections.abc import Iterable

from mineswooper.coach.explanation.deductions import by_chains, by_one_number
from mineswooper.coach.explanation.knowledge import NONE, Deduction, Patches, PlayerKnowledge, Rule
from mineswooper.coach.explanation.mine_count import by_counting
from mineswooper.support.cancellation import check_stop

_PATCHES_TRIED = 10


class Supposer:
    def __init__(self, covered: Patches | None, effort: int) -> None:
        """Set the search's limits: `effort` is the most rounds of deduction, and the mine total is
        used only if `covered` gives the covered patches.
        """
        self._covered = covered
        self.effort = effort

    def refute(
        self, known: PlayerKnowledge, patch: int, *, mined: bool, depth: int = 0
    ) -> Deduction | None:
        """Prove that a patch is a mine, or safe if `mined` is false, by showing that the opposite
        leads to a contradiction. Return None on failure.

        `depth` is how many more suppositions may nest.
        """
        one = frozenset([patch])
        supposed = Deduction(Rule.SUPPOSED, known, *((NONE, one) if mined else (one, NONE)))
        own = {supposed}
        case, latest, changed = known.after([supposed]), one, one
        while self.effort > 0:
            self.effort -= 1
            check_stop()
            found = list(by_one_number(case, case.touching(latest))) or self._harder(case, changed)
            if not found and depth:
                found = self._nested(case, changed, depth - 1)
            if not found:
                break
            own.update(found)
            if broken := [each for each in found if each.is_broken]:
                inner = min((each.with_premises(own) for each in broken), key=total_length)
                outside = dict.fromkeys(p for each in inner for p in each.premises if p not in own)
                inner = [supposed, *(each for each in inner if each is not supposed)]
                mines, safe = supposed.safe, supposed.mines
                return Deduction(
                    Rule.REFUTED, known, mines, safe, None, (), tuple(inner), tuple(outside)
                )
            case = case.after(found)
            latest = NONE.union(*(each.mines | each.safe for each in found))
            changed |= latest
        return None

    def _harder(self, case: PlayerKnowledge, changed: Patches) -> list[Deduction]:
        moved = case.touching(changed)
        nearby = case.touching(patch for need in moved for patch in need.among)
        counted = list(by_counting(case, self._covered)) if self._covered else []
        if any(each.is_broken for each in counted):
            return counted
        return next(filter(None, by_chains(case, nearby, 3)), counted)

    def _nested(self, case: PlayerKnowledge, changed: Patches, depth: int) -> list[Deduction]:
        """Decide one more patch inside a supposition, by the shortest further proof by
        contradiction. Return a list of that deduction, or an empty list.
        """
        needs = sorted(case.needs.values(), key=lambda need: len(need.among))
        needs = [*sorted(case.touching(changed), key=lambda need: len(need.among)), *needs]
        patches = list(dict.fromkeys(patch for need in needs for patch in sorted(need.among)))
        for level, tried in dict.fromkeys([(0, _PATCHES_TRIED), (depth, 1)]):
            attempts = (
                self.refute(case, patch, mined=mined, depth=level)
                for patch in patches[:tried]
                for mined in ((False, True) if level == 0 else (False,))
            )
            if proofs := [proof for proof in attempts if proof]:
                return [min(proofs, key=lambda proof: proof.length)]
        return []


def total_length(deductions: Iterable[Deduction]) -> int:
    return sum(deduction.length for deduction in deductions)
