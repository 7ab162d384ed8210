"""A proof, as steps. It keeps to what the player has been shown so far."""

from collections.abc import Iterator, Sequence
from typing import Any

from mineswooper.board.position import MARKED
from mineswooper.coach.explanation import sentences as say
from mineswooper.coach.explanation.knowledge import (
    NONE,
    Bound,
    Deduction,
    Need,
    Patches,
    PlayerKnowledge,
    Rule,
)
from mineswooper.coach.explanation.mine_count import mines_left
from mineswooper.coach.explanation.steps import Step, highlight, make_step, number_word, so_many
from mineswooper.pictures.signs import Highlight, Sign
from mineswooper.support.words import counted

_TONES = ((Sign.CLUE, Sign.GROUP), (Sign.OTHER_CLUE, Sign.OTHER_GROUP))
_MOST_SHOWN_BEFORE_A_COUNT = 2
Roles = dict[str, list[Highlight]]


class Narrator:
    def __init__(self, known: PlayerKnowledge) -> None:
        self._known = self._certain = self._first = known
        self._shown = known.position.shown
        self._depth = 0

    def tell(self, proof: Sequence[Deduction]) -> list[Step]:
        """Turn a proof into steps.

        The many mines that a count rests on are shown in a single step.
        """
        first = next((index for index, each in enumerate(proof) if _counts(each)), 0)
        before, rest = proof[:first], proof[first:]
        used = NONE.union(*map(_safe_patches_used, rest))
        shown = {each for one in before if one.safe & used for each in one.with_premises()}
        sums_up = len(before) - len(shown) > _MOST_SHOWN_BEFORE_A_COUNT
        steps = [s for each in before if each in shown or not sums_up for s in self._steps(each)]
        if sums_up:
            steps.append(self._summary(before))
        for index, deduction in enumerate(rest):
            steps += self._steps(deduction, told=sums_up and index == 0)
        return [*self._about_marks(steps), *steps]

    def _summary(self, proof: Sequence[Deduction]) -> Step:
        mines = NONE.union(*(each.mines for each in proof))
        later = self._known.after([Deduction(Rule.COUNTED, self._known, mines)])
        left, roles = (
            mines_left(later),
            {"mine": highlight(Sign.MINE, later.mines - self._known.mines)},
        )
        template = say.LEFT_AFTER if left else say.NONE_LEFT_AFTER
        step = self._step(template, roles, several=left > 1, count=number_word(left))
        self._known = self._certain = later
        return step

    def _about_marks(self, steps: list[Step]) -> list[Step]:
        """Warn of nearby marks that the proof does not rely on, since the player may count them."""
        grid, settled = self._first.position.grid, self._certain.mines | self._certain.safe
        read = {grid.patch_at(*clue) for step in steps for clue in step.clues}
        near = NONE.union(*(self._first.around[clue] for clue in read))
        marks = [patch for patch in near - settled if self._shown[patch] == MARKED]
        roles = {"spare": highlight(Sign.SPARE, marks)}
        return [make_step(grid, say.UNPROVED_MARKS, roles, several=len(marks) > 1)] if marks else []

    def _steps(self, deduction: Deduction, *, told: bool = False) -> Iterator[Step]:
        if deduction.rule in (Rule.FULL, Rule.SATISFIED) and deduction.need:
            need = self._known.needs.get(deduction.need.clue)
            if need is None:
                return  # An earlier step has settled all its patches.
            deduction = self._as_it_stands(deduction, need)
            yield self._one_number(deduction, need)
        elif deduction.rule is Rule.BOUNDED and deduction.need:
            yield from self._chains(deduction, deduction.need)
        elif deduction.rule is Rule.COUNTED:
            yield from self._count(deduction, left_is_told=told)
        elif deduction.rule is Rule.REFUTED:
            yield from self._supposition(deduction)
        else:
            supposed = say.SUPPOSE_MINE if deduction.mines else say.SUPPOSE_SAFE
            too_long = say.TOO_LONG_MINE if deduction.mines else say.TOO_LONG_SAFE
            template = supposed if deduction.rule is Rule.SUPPOSED else too_long
            yield self._conclusion(template, deduction, {}, also="also " if self._depth > 1 else "")
        self._known = self._known.after([deduction])
        if not self._depth:
            self._certain = self._known

    def _as_it_stands(self, deduction: Deduction, need: Need) -> Deduction:
        if not 0 <= need.mines <= len(need.among):
            return Deduction(deduction.rule, self._known)
        mines, safe = (need.among, NONE) if deduction.rule is Rule.FULL else (NONE, need.among)
        return Deduction(deduction.rule, self._known, mines, safe)

    def _one_number(self, deduction: Deduction, need: Need) -> Step:
        roles, words = self._about(need, 0)
        if deduction.is_broken:
            roles["broken"], _ = highlight(Sign.BROKEN, [need.clue]), roles.pop("clue")
            return self._step(say.TOO_MANY if need.mines < 0 else say.TOO_FEW, roles, **words)
        roles["clue"] = highlight(Sign.CLUE, [need.clue])
        if deduction.safe:
            template = say.ALL_SAFE if self._shown[need.clue] else say.BLANK
        else:
            whole = need.among == self._known.around[need.clue]
            template = say.ALL_MINES if whole else say.REST_ARE_MINES
            words["patches"] = so_many(len(need.among), "covered patch" if whole else "patch")
        return self._conclusion(template, deduction, roles, **words)

    def _chains(self, deduction: Deduction, need: Need) -> Iterator[Step]:
        """A number and its group share a colour, and the next number takes the other."""
        bounds, before = deduction.bounds, list[Highlight]()
        earlier: list[Highlight] = []
        for bound in bounds:
            links = bound.chain
            for index, link in enumerate(links):
                yield self._link(link, (len(links) - index + 1) % 2, before)
            before += _group(bound, 0)
            earlier += self._about(bound.need, 0)[0]["clue"]
        roles, words = self._about(need, 1)
        roles |= {"earlier": earlier, "before": before}
        got = sum(bound.mines for bound in bounds)
        exact, at_most = all(bound.exact for bound in bounds), bounds[0].at_most
        words["those"] = "those patches" if len(bounds) == 1 else "those groups"
        words["it"] = "it" if got == 1 else "them"
        words["got"] = (
            f"{'only' if exact else 'at most'} {number_word(got)}" if at_most else number_word(got)
        )
        if deduction.is_broken:
            roles["broken"], _ = highlight(Sign.BROKEN, [need.clue]), roles.pop("clue")
            yield self._step(say.GETS_TOO_FEW if at_most else say.GETS_TOO_MANY, roles, **words)
        else:
            yield self._conclusion(
                say.SO_MINES if at_most else say.SO_SAFE, deduction, roles, **words
            )

    def _link(self, link: Bound, tone: int, others: list[Highlight]) -> Step:
        roles, words = self._about(link.need, tone)
        spare = link.need.among - link.patches - (link.given.patches if link.given else NONE)
        roles |= {"others": list(others), "group": _group(link, tone)}
        if not link.at_most:
            roles["spare"] = highlight(Sign.SPARE, spare)
        words |= {"size": number_word(len(link.patches)), "count": number_word(link.mines)}
        words |= {
            "mines": so_many(link.mines, "mine"),
            "spare": "this patch" if len(spare) == 1 else "these patches",
            "room": number_word(len(spare)),
        }
        subtracts = link.need.mines < self._shown[link.need.clue]
        if link.given:
            roles["before"] = _group(link.given, 1 - tone)
            roles["earlier"] = self._about(link.given.need, 1 - tone)[0]["clue"]
            if spare and not link.at_most:
                got = number_word(link.given.mines)
                return self._step(say.PASSES_ON_THE_REST, roles, got=got, **words)
            return self._step(
                say.PASSES_ON, roles, got=_bound(link.given), holds=_bound(link), **words
            )
        if link.exact:
            return self._step(say.HOLDS_MORE if subtracts else say.HOLDS, roles, **words)
        at_most = say.AT_MOST_MORE if subtracts else say.AT_MOST
        return self._step(at_most if link.at_most else say.AT_LEAST, roles, **words)

    def _count(self, deduction: Deduction, *, left_is_told: bool) -> Iterator[Step]:
        left, groups = mines_left(deduction.known), deduction.bounds
        too_many = not groups[0].at_most if groups else left < 0
        if not groups and not deduction.is_broken:
            none_left = say.NONE_WOULD_BE_LEFT if self._depth else say.NONE_LEFT
            yield self._conclusion(
                none_left if deduction.safe else say.ONLY_MINES_LEFT, deduction, {}
            )
            return
        roles = {
            "groups": [
                each for index, group in enumerate(groups) for each in _group(group, index % 2)
            ],
            "clues": [
                Highlight(_TONES[i % 2][0], (group.need.clue,)) for i, group in enumerate(groups)
            ],
        }
        if groups:
            if not left_is_told or self._depth:
                yield self._step(say.LEFT, {}, several=left > 1, count=number_word(left))
            held = so_many(sum(group.mines for group in groups), "mine")
            exact = all(group.exact for group in groups) or groups[0].at_most
            words = {
                "size": number_word(len(groups)),
                "holds": held if exact else f"at least {held}",
            }
            template = say.GROUPS_ALLOW if groups[0].at_most else say.GROUPS_HOLD
            yield self._step(template, roles, several=len(groups) > 1, **words)
        roles.pop("clues")
        if deduction.is_broken:
            yield self._step(say.OVER_TOTAL if too_many else say.UNDER_TOTAL, roles)
        else:
            template = say.REST_MINED if deduction.mines else say.REST_SAFE
            yield self._conclusion(
                template, deduction, roles, count=number_word(len(deduction.mines))
            )

    def _supposition(self, deduction: Deduction) -> Iterator[Step]:
        before = self._known
        self._depth += 1
        for inner in deduction.inner:
            steps = list(self._steps(inner))
            yield from steps
            if (
                steps
                and any(each.sign is Sign.BROKEN for each in steps[-1].highlights)
                and inner.rule is not Rule.REFUTED
            ):
                break
        self._depth -= 1
        self._known = before
        yield self._conclusion(
            say.SO_A_MINE if deduction.mines else say.SO_NOT_A_MINE, deduction, {}
        )

    def _about(self, need: Need, tone: int) -> tuple[Roles, dict[str, Any]]:
        """A number that has some of its mines carries a badge with how many more it needs."""
        number = self._shown[need.clue]
        had = (self._known.around[need.clue] - need.among) & self._known.mines
        subtracts = need.mines < number
        badge = str(need.mines) if subtracts and need.mines > 0 else ""
        roles = {
            "known": self._mines_as_they_look(had),
            "clue": highlight(_TONES[tone][0], [need.clue], badge),
        }
        needs = so_many(need.mines, "more mine" if subtracts else "mine")
        return roles, {
            "number": number,
            "needs": needs,
            "had": so_many(number - need.mines, "mine"),
        }

    def _mines_as_they_look(self, mines: Patches) -> list[Highlight]:
        """A mark stays a mark, and a supposed mine stays a ghost."""
        certain = mines & self._certain.mines
        marked = {patch for patch in certain if self._shown[patch] == MARKED}
        looks = {
            Sign.KNOWN: marked,
            Sign.MINE: certain - marked,
            Sign.SUPPOSED_MINE: mines - certain,
        }
        return [
            Highlight(sign, tuple(sorted(patches))) for sign, patches in looks.items() if patches
        ]

    def _conclusion(
        self, template: say.Template, deduction: Deduction, roles: Roles, **words: Any
    ) -> Step:
        safe, mine = (
            (Sign.SUPPOSED_SAFE, Sign.SUPPOSED_MINE) if self._depth else (Sign.SAFE, Sign.MINE)
        )
        roles = {
            **roles,
            "mine": highlight(mine, deduction.mines),
            "safe": highlight(safe, deduction.safe),
        }
        return self._step(
            template, roles, several=len(deduction.mines | deduction.safe) > 1, **words
        )

    def _step(self, template: say.Template, roles: Roles, **words: Any) -> Step:
        """Whatever the earlier steps concluded stays in sight."""
        now, certain, first = self._known, self._certain, self._first
        behind = [
            *highlight(Sign.MINE, certain.mines - first.mines),
            *highlight(Sign.SAFE, certain.safe),
            *highlight(Sign.SUPPOSED_MINE, now.mines - certain.mines),
            *highlight(Sign.SUPPOSED_SAFE, now.safe - certain.safe),
        ]
        grid = first.position.grid
        return make_step(grid, template, roles, behind=behind, supposing=self._depth > 0, **words)


def _counts(deduction: Deduction) -> bool:
    return deduction.rule is Rule.COUNTED or any(map(_counts, deduction.inner))


def _safe_patches_used(deduction: Deduction) -> Patches:
    if deduction.rule is Rule.COUNTED and (deduction.mines or deduction.is_broken):
        return deduction.known.safe
    read = (deduction.known.around[need.clue] for need in deduction.needs)
    return NONE.union(*read, *map(_safe_patches_used, deduction.inner))


def _bound(bound: Bound) -> str:
    return ("" if bound.exact else "at most " if bound.at_most else "at least ") + number_word(
        bound.mines
    )


def _group(bound: Bound, tone: int) -> list[Highlight]:
    limit = f"{bound.mines} or {'less' if bound.at_most else 'more'}"
    return highlight(
        _TONES[tone][1], bound.patches, counted(bound.mines, "mine") if bound.exact else limit
    )
