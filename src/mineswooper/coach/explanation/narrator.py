"""Turns a proof into sentences with highlights.

Each step relies only on what the player has been shown so far.
"""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from mineswooper.board.grid import Grid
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
from mineswooper.coach.explanation.steps import (
    Roles,
    Step,
    fit_one_view,
    highlight,
    make_step,
    mines_text,
    proved_mines,
)
from mineswooper.messages import Plural, _
from mineswooper.pictures.signs import Highlight, Sign

_TONES = ((Sign.CLUE, Sign.GROUP), (Sign.OTHER_CLUE, Sign.OTHER_GROUP))
_MOST_SHOWN_BEFORE_A_COUNT = 2


class Narrator:
    def __init__(self, known: PlayerKnowledge) -> None:
        self._known = self._certain = self._first = known
        self._shown = known.position.shown
        self._depth = 0

    def tell(self, proof: Sequence[Deduction]) -> list[Step]:
        """Turn a proof into steps.

        If a count of the remaining mines depends on many earlier deductions, their mines are shown
        in a single step.
        """
        proof = _in_order(proof)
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
        left = mines_left(later)
        roles = {"mine": highlight(Sign.FOUND, later.mines - self._known.mines)}
        template = say.LEFT_AFTER if left else say.NONE_LEFT_AFTER
        step = self._step(template, roles, count=left)
        self._known = self._certain = later
        return step

    def _about_marks(self, steps: list[Step]) -> list[Step]:
        """Return a step, if one is needed, that warns of unproved marks beside the proof's numbers,
        since the player might count them as mines.
        """
        grid, settled = self._first.position.grid, self._certain.mines | self._certain.safe
        read = {grid.patch_at(*clue) for step in steps for clue in step.clues}
        near = NONE.union(*(self._first.around[clue] for clue in read))
        marks = [patch for patch in near - settled if self._shown[patch] == MARKED]
        roles = {"spare": highlight(Sign.SPARE, marks)}
        return [make_step(grid, say.UNPROVED_MARKS, roles, count=len(marks))] if marks else []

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
            if_mined, if_safe = say.TOO_LONG_MINE, say.TOO_LONG_SAFE
            if deduction.rule is Rule.SUPPOSED and self._depth > 1:
                if_mined, if_safe = say.SUPPOSE_ALSO_MINE, say.SUPPOSE_ALSO_SAFE
            elif deduction.rule is Rule.SUPPOSED:
                if_mined, if_safe = say.SUPPOSE_MINE, say.SUPPOSE_SAFE
            yield self._conclusion(if_mined if deduction.mines else if_safe, deduction, {})
        self._known = self._known.after([deduction])
        if not self._depth:
            self._certain = self._known

    def _as_it_stands(self, deduction: Deduction, need: Need) -> Deduction:
        if not 0 <= need.mines <= len(need.among):
            return Deduction(deduction.rule, self._known)
        mines, safe = (need.among, NONE) if deduction.rule is Rule.FULL else (NONE, need.among)
        return Deduction(deduction.rule, self._known, mines, safe)

    def _one_number(self, deduction: Deduction, need: Need) -> Step:
        roles, number = self._roles_of(need, 0), self._shown[need.clue]
        if deduction.is_broken:
            template: say.Template = say.TOO_MANY if need.mines < 0 else say.TOO_FEW
            return self._step(template, _as_broken(roles, need), number=number)
        roles["clue"] = highlight(Sign.CLUE, [need.clue])
        if deduction.safe:
            template = {0: say.BLANK, 1: say.ALL_SAFE_BY_A_ONE}.get(number, say.ALL_SAFE)
        else:
            whole = need.among == self._known.around[need.clue]
            template = say.ALL_MINES if whole else say.REST_ARE_MINES
        return self._conclusion(template, deduction, roles, number=number)

    def _chains(self, deduction: Deduction, need: Need) -> Iterator[Step]:
        """Yield the steps of a deduction that chains several numbers.

        A number and its group of patches share a colour, and two colours alternate along the chain.
        """
        bounds, before = deduction.bounds, list[Highlight]()
        earlier: list[Highlight] = []
        for bound in bounds:
            links = bound.chain
            for index, link in enumerate(links):
                yield self._link(link, (len(links) - index + 1) % 2, before)
            before += _group(bound, 0)
            earlier += self._roles_of(bound.need, 0)["clue"]
        roles = self._roles_of(need, 1) | {"earlier": earlier, "those": before}
        fields: dict[str, Any] = {"number": self._shown[need.clue]}
        fields["got"] = sum(bound.mines for bound in bounds)
        if deduction.is_broken:
            template = say.GETS_TOO_FEW if bounds[0].at_most else say.GETS_TOO_MANY
            yield self._step(template, _as_broken(roles, need), count=need.mines, **fields)
        else:
            template = say.SO_MINES if bounds[0].at_most else say.SO_SAFE
            if had := self._shown[need.clue] - need.mines:
                template = say.SO_MINES_WITH_SOME if bounds[0].at_most else say.SO_SAFE_WITH_SOME
                fields["had"] = mines_text(had)
            yield self._conclusion(template, deduction, roles, **fields)

    def _link(self, link: Bound, tone: int, others: list[Highlight]) -> Step:
        need, given, number = link.need, link.given, self._shown[link.need.clue]
        spare = need.among - link.patches - (given.patches if given else NONE)
        roles = self._roles_of(need, tone) | {"others": list(others), "group": _group(link, tone)}
        if not link.at_most:
            roles["spare"] = highlight(Sign.SPARE, spare)
        fields, had = {"number": number, "more": link.mines}, number - need.mines
        if given:
            roles["those"] = _group(given, 1 - tone)
            roles["earlier"] = self._roles_of(given.need, 1 - tone)["clue"]
            fields |= {"got": given.mines, "spare": len(spare)}
            template, count = _passing_on(link, has_spare=bool(spare)), need.mines
        elif link.exact:
            template, count = (say.HOLDS_MORE, had) if had else (say.HOLDS, link.mines)
        elif link.at_most:
            template, count = (say.AT_MOST_MORE, had) if had else (say.AT_MOST, link.mines)
        else:
            template, count = say.AT_LEAST_WITH_SOME if had else say.AT_LEAST, len(spare)
        return self._step(template, roles, count=count, had=mines_text(had), **fields)

    def _count(self, deduction: Deduction, *, left_is_told: bool) -> Iterator[Step]:
        left, groups = mines_left(deduction.known), deduction.bounds
        too_many = not groups[0].at_most if groups else left < 0
        if not groups and not deduction.is_broken:
            none_left = say.NONE_WOULD_BE_LEFT if self._depth else say.NONE_LEFT
            yield self._conclusion(
                none_left if deduction.safe else say.ONLY_MINES_LEFT, deduction, {}
            )
            return
        tones = _tones_of(self._first.position.grid, groups)
        drawn = _roles_of_groups(groups, tones)["groups"]
        roles = {"groups": [each._replace(aside=True) for each in drawn]}
        if groups:
            if not left_is_told or self._depth:
                yield self._step(say.LEFT, {}, count=left)
            yield from self._groups(groups, tones)
        if deduction.is_broken:
            yield self._step(say.OVER_TOTAL if too_many else say.UNDER_TOTAL, roles)
        else:
            template = say.REST_MINED if deduction.mines else say.REST_SAFE
            yield self._conclusion(template, deduction, roles)

    def _groups(self, groups: Sequence[Bound], tones: Mapping[Bound, int]) -> Iterator[Step]:
        at_most, exact = groups[0].at_most, all(group.exact for group in groups)
        holds = say.GROUPS_HOLD if exact else say.GROUPS_HOLD_AT_LEAST
        places = _by_place(self._first.position.grid, groups)
        for place in places:
            template, held = say.GROUPS_ALLOW if at_most else holds, sum(g.mines for g in place)
            had = [each for group in place for each in self._roles_of(group.need, 0)["known"]]
            roles = {"known": had, **_roles_of_groups(place, tones)}
            yield self._step(template, roles, count=len(place), mines=held)
        if len(places) > 1:
            roles = {"those": _roles_of_groups(groups, tones)["groups"]}
            sum_text = " + ".join(str(sum(each.mines for each in place)) for place in places)
            in_all = say.IN_ALL_ALLOW if at_most else say.IN_ALL_HOLD
            yield self._step(in_all, roles, sum=sum_text, mines=sum(g.mines for g in groups))

    def _supposition(self, deduction: Deduction) -> Iterator[Step]:
        before = self._known
        self._depth += 1
        for inner in _in_order(deduction.inner):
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

    def _roles_of(self, need: Need, tone: int) -> Roles:
        had = (self._known.around[need.clue] - need.among) & self._known.mines
        return {
            "known": self._mines_as_they_look(had),
            "clue": highlight(_TONES[tone][0], [need.clue]),
        }

    def _mines_as_they_look(self, mines: Patches) -> list[Highlight]:
        """Leave out the empty highlights, since a phrase takes its colour from the first."""
        certain = mines & self._certain.mines
        supposed = highlight(Sign.SUPPOSED_MINE, mines - certain)
        return [each for each in (*proved_mines(certain, self._shown), *supposed) if each.patches]

    def _conclusion(
        self, template: say.Template, deduction: Deduction, roles: Roles, **fields: Any
    ) -> Step:
        safe, mine = (
            (Sign.SUPPOSED_SAFE, Sign.SUPPOSED_MINE) if self._depth else (Sign.SAFE, Sign.MINE)
        )
        roles = {
            **roles,
            "mine": highlight(mine, deduction.mines),
            "safe": highlight(safe, deduction.safe),
        }
        return self._step(template, roles, count=len(deduction.mines | deduction.safe), **fields)

    def _step(self, template: say.Template, roles: Roles, **fields: Any) -> Step:
        """Make a step from a template, keeping the earlier steps' conclusions highlighted."""
        now, certain, first = self._known, self._certain, self._first
        behind = [
            *highlight(Sign.FOUND, certain.mines - first.mines),
            *highlight(Sign.SAFE, certain.safe),
            *highlight(Sign.SUPPOSED_MINE, now.mines - certain.mines),
            *highlight(Sign.SUPPOSED_SAFE, now.safe - certain.safe),
        ]
        grid = first.position.grid
        return make_step(grid, template, roles, behind=behind, supposing=self._depth > 0, **fields)


def _counts(deduction: Deduction) -> bool:
    return deduction.rule is Rule.COUNTED or any(map(_counts, deduction.inner))


def _in_order(proof: Sequence[Deduction]) -> Sequence[Deduction]:
    """Put a proof that counts mines in the order in which it was found.

    A count speaks of all the mines known at its time, so none may be told before it that it lacks.
    """

    def when(deduction: Deduction) -> tuple[int, bool, bool]:
        settled = len(deduction.known.mines) + len(deduction.known.safe)
        return settled, not _counts(deduction), bool(deduction.mines)

    return sorted(proof, key=when) if any(map(_counts, proof)) else proof


def _tones_of(grid: Grid, groups: Sequence[Bound]) -> dict[Bound, int]:
    """Give a group the second colour only where it touches one that has the first."""
    tones, near_the_first = {}, set[int]()
    for group in groups:
        tones[group] = int(not near_the_first.isdisjoint(group.patches))
        if not tones[group]:
            near_the_first.update(*map(grid.neighbours, group.patches))
    return tones


def _roles_of_groups(groups: Sequence[Bound], tones: Mapping[Bound, int]) -> Roles:
    in_order = sorted(groups, key=tones.__getitem__)
    return {
        "groups": [each for group in in_order for each in _group(group, tones[group])],
        "clues": [Highlight(_TONES[tones[each]][0], (each.need.clue,)) for each in in_order],
    }


def _by_place(grid: Grid, groups: Sequence[Bound]) -> list[list[Bound]]:
    """Split groups into sets that a phone can show at one time."""
    places: list[list[Bound]] = []
    for group in sorted(groups, key=lambda each: grid.row_col(each.need.clue)[::-1]):
        near = (
            place
            for place in places
            if fit_one_view(grid, [each.need.clue for each in (*place, group)])
        )
        if place := next(near, None):
            place.append(group)
        else:
            places.append([group])
    return places


def _safe_patches_used(deduction: Deduction) -> Patches:
    if deduction.rule is Rule.COUNTED and (deduction.mines or deduction.is_broken):
        return deduction.known.safe
    read = (deduction.known.around[need.clue] for need in deduction.needs)
    return NONE.union(*read, *map(_safe_patches_used, deduction.inner))


def _as_broken(roles: Roles, need: Need) -> Roles:
    """Draw a number as the one that a supposition leaves wrong."""
    others = {role: highlights for role, highlights in roles.items() if role != "clue"}
    return others | {"broken": highlight(Sign.BROKEN, [need.clue])}


def _passing_on(link: Bound, *, has_spare: bool) -> Plural:
    """The sentence for a number in the middle of a chain."""
    if link.exact:
        return say.PASSES_ON
    if link.at_most:
        return say.PASSES_ON_AT_MOST
    return say.PASSES_ON_THE_REST if has_spare else say.PASSES_ON_AT_LEAST


def _group(bound: Bound, tone: int) -> list[Highlight]:
    if bound.exact:
        label, sign = mines_text(bound.mines), ""
    elif bound.at_most:
        # Translators: A short label on some cells, which hold this many mines at most.
        label, sign = _("{mines} or less", mines=bound.mines), "<="
    else:
        # Translators: A short label on some cells, which hold this many mines at least.
        label, sign = _("{mines} or more", mines=bound.mines), ">="
    return [Highlight(_TONES[tone][1], tuple(sorted(bound.patches)), label, f"{sign}{bound.mines}")]
