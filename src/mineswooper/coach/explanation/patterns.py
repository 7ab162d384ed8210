"""The named patterns, such as 1-2-1, and how to recognise them.

The course and the puzzles follow this list. A pattern is matched by how many mines its numbers
still need, so it is found in any rotation or mirror image, and after known mines are subtracted.
"""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from mineswooper.board.grid import RowCol
from mineswooper.coach.explanation.knowledge import (
    NONE,
    Deduction,
    Need,
    Patches,
    Rule,
    ways_to_meet,
)
from mineswooper.messages import N_

Recogniser = Callable[[Deduction], Sequence[Need]]


class Pattern(NamedTuple):
    """Its title, stage and gist are messages, which are translated as they are shown."""

    name: str
    title: str
    stage: str
    gist: str
    """The idea in a sentence, which gives no patch away."""
    recognise: Recogniser
    """Returns the pattern's numbers in order, or nothing if the deduction is not this pattern."""
    corner: tuple[int, ...] = ()
    """For a pattern too rare to wait for in play, its numbers around a corner."""

    @property
    def is_numbered(self) -> bool:
        """Whether the pattern is named for its numbers, as 1-2-1 is."""
        return self.name[0].isdigit()


class Match(NamedTuple):
    pattern: Pattern
    needs: Sequence[Need]
    numbers: tuple[int, ...]
    """What those numbers read on the board, before known mines are subtracted."""

    @property
    def subtracts(self) -> bool:
        return self.numbers != tuple(need.mines for need in self.needs)

    @property
    def is_disguised(self) -> bool:
        """Whether the board shows other numbers than the pattern's name does, because known mines
        must be subtracted first.
        """
        return self.pattern.is_numbered and self.subtracts

    def settles(self) -> tuple[Patches, Patches]:
        """Return the mines and the safe patches that the matched numbers prove by themselves."""
        patches = NONE.union(*(need.among for need in self.needs))
        ways = ways_to_meet(self.needs) or []
        return patches.intersection(*ways), patches.difference(*ways)


def _by_rule(rule: Rule) -> Recogniser:
    return lambda deduction: (
        deduction.needs or [Need(-1, 0, frozenset())] if deduction.rule is rule else ()
    )


def _places(deduction: Deduction, patches: Sequence[int]) -> list[RowCol]:
    return list(map(deduction.known.position.grid.row_col, patches))


def _pair(deduction: Deduction) -> list[Need]:
    """Return a deduction's two numbers, the one that needs fewer mines first.

    The list is empty unless it uses exactly two.
    """
    needs = deduction.needs if deduction.rule is Rule.BOUNDED else []
    return sorted(needs, key=lambda need: (need.mines, len(need.among))) if len(needs) == 2 else []


def _side_by_side(deduction: Deduction, one: Need, other: Need) -> bool:
    """Whether two numbers are orthogonal neighbours. Named patterns exist only on squares."""
    (row, col), (other_row, other_col) = _places(deduction, [one.clue, other.clue])
    return (
        deduction.known.position.shape == "square"
        and abs(row - other_row) + abs(col - other_col) == 1
    )


def _along_a_wall(*values: int) -> Recogniser:
    """Return a recogniser for a straight line of numbers that need `values` mines, and whose
    covered neighbours all lie in one parallel line.
    """

    def recognise(deduction: Deduction) -> Sequence[Need]:
        pair = _pair(deduction)
        if not pair or not _side_by_side(deduction, *pair):
            return ()
        step = pair[1].clue - pair[0].clue
        line = [deduction.known.needs.get(pair[0].clue + step * n) for n in range(len(values))]
        needs = [need for need in line if need]
        if tuple(need.mines for need in needs) != values:
            return ()
        axis = int(abs(step) == deduction.known.position.width)
        clues = _places(deduction, [need.clue for need in needs])
        wall = _places(deduction, [patch for need in needs for patch in need.among])
        in_lines = all(len({place[axis] for place in each}) == 1 for each in (clues, wall))
        return needs if in_lines else ()

    return recognise


def _hole(deduction: Deduction) -> Sequence[Need]:
    """Recognise the hole pattern: a number lies between two covered patches, and a neighbouring
    number's mines must all be in those two. Return both numbers, or nothing.
    """
    pair = _pair(deduction)
    if not pair or not _side_by_side(deduction, *pair) or not pair[0].among < pair[1].among:
        return ()
    flanks = pair[0].among
    return pair if len(flanks) == 2 and sum(flanks) == 2 * pair[1].clue and deduction.safe else ()


def _two_needing(*values: int) -> Recogniser:
    def recognise(deduction: Deduction) -> Sequence[Need]:
        pair = _pair(deduction)
        fits = pair and tuple(need.mines for need in pair) == values
        return pair if fits and _side_by_side(deduction, *pair) else ()

    return recognise


def _corner(*values: int) -> Recogniser:
    def recognise(deduction: Deduction) -> Sequence[Need]:
        needs = deduction.needs if deduction.rule is Rule.BOUNDED else []
        for middle in needs if len(needs) == 3 else ():
            one, other = (need for need in needs if need is not middle)
            bent = one.clue + other.clue != 2 * middle.clue
            beside = all(_side_by_side(deduction, middle, end) for end in (one, other))
            # Only in this shape is what the pattern says of its patches true.
            shaped = (
                middle.among - one.among - other.among == {3 * middle.clue - one.clue - other.clue}
                and one.among.isdisjoint(other.among)
                and all(len(end.among - middle.among) <= 1 for end in (one, other))
            )
            if bent and beside and shaped and (one.mines, middle.mines, other.mines) == values:
                return one, middle, other
        return ()

    return recognise


_FIRST, _WALL, _CORNERS, _LONGER, _END = (
    N_("First steps"),
    N_("Along a wall"),
    N_("Around corners"),
    N_("Longer"),
    N_("The end"),
)
PATTERNS = {
    pattern.name: pattern
    for pattern in (
        Pattern(
            "all mines",
            N_("All mines"),
            _FIRST,
            N_(
                "If a 1 touches only one covered cell, that cell is a mine. The same goes for a 2 "
                "with two, and so on."
            ),
            _by_rule(Rule.FULL),
        ),
        Pattern(
            "all safe",
            N_("All safe"),
            _FIRST,
            N_("Once a number has all its mines, its other neighbours are safe."),
            _by_rule(Rule.SATISFIED),
        ),
        Pattern(
            "1-1",
            N_("1-1"),
            _WALL,
            N_(
                "The first 1's mine must touch the second 1 too. So the second 1 has its mine, "
                "and its other cell is safe."
            ),
            _along_a_wall(1, 1),
        ),
        Pattern(
            "1-2",
            N_("1-2"),
            _WALL,
            N_(
                "A 1 and a 2 share just one mine, so the cell past the 2 is a mine, and any past "
                "the 1 is safe."
            ),
            _along_a_wall(1, 2),
        ),
        Pattern(
            "1-2-1",
            N_("1-2-1"),
            _WALL,
            N_(
                "Along a wall, the cell in front of each 1 is a mine, and the one in front of the "
                "2 is safe."
            ),
            _along_a_wall(1, 2, 1),
        ),
        Pattern(
            "1-2-2-1",
            N_("1-2-2-1"),
            _WALL,
            N_(
                "Along a wall, the cell in front of each 2 is a mine, and those in front of the "
                "1s are safe."
            ),
            _along_a_wall(1, 2, 2, 1),
        ),
        Pattern(
            "hole",
            N_("A hole in a wall"),
            _CORNERS,
            N_(
                "One number stands in a gap between two covered cells. If its neighbour puts "
                "enough mines in those two, the cells past the gap are safe."
            ),
            _hole,
        ),
        Pattern(
            "1-1 corner",
            N_("1-1 around a corner"),
            _CORNERS,
            N_(
                "The first 1's mine must touch the second 1 too, even around a corner. So the "
                "second 1's other cells are safe."
            ),
            _two_needing(1, 1),
        ),
        Pattern(
            "1-2 corner",
            N_("1-2 around a corner"),
            _CORNERS,
            N_(
                "If a 2 shares all but one of its cells with a 1, that cell is a mine, and the "
                "1's unshared cells are safe."
            ),
            _two_needing(1, 2),
        ),
        Pattern(
            "1-3-1 corner",
            N_("The 1-3-1 corner"),
            _CORNERS,
            N_(
                "The 3 gets at most one mine from each 1, so the cell at its corner is a mine. "
                "Any cell that only a 1 touches is safe."
            ),
            _corner(1, 3, 1),
            (1, 3, 1),
        ),
        Pattern(
            "2-2-2 corner",
            N_("The 2-2-2 corner"),
            _CORNERS,
            N_("Each outer 2 gives the middle one a mine, so the cell in the corner is safe."),
            _corner(2, 2, 2),
            (2, 2, 2),
        ),
        Pattern(
            "pair",
            N_("Any two numbers"),
            _CORNERS,
            N_(
                "Numbers that share cells can work together: one tells the other how many mines "
                "those cells hold."
            ),
            _pair,
        ),
        Pattern(
            "chain",
            N_("A chain"),
            _LONGER,
            N_(
                "Each number tells the next how many mines their shared cells hold, until a cell "
                "is certain."
            ),
            _by_rule(Rule.BOUNDED),
        ),
        Pattern(
            "supposition",
            N_("What if"),
            _LONGER,
            N_(
                "Suppose that a cell is a mine, or safe. If a number then goes wrong, the "
                "opposite is true."
            ),
            _by_rule(Rule.REFUTED),
        ),
        Pattern(
            "counting",
            N_("Counting mines"),
            _END,
            N_("Near the end, the mine counter is one more clue."),
            _by_rule(Rule.COUNTED),
        ),
    )
}
_CATCH_ALLS = ("pair", "chain")
# The most particular comes first: a longer line, then a wall or a corner before any two numbers.
_IN_ORDER = sorted(
    PATTERNS.values(),
    key=lambda each: (each.name in _CATCH_ALLS, -each.name.count("-") * (each.stage == _WALL)),
)


def pattern_in(proof: Sequence[Deduction]) -> Match | None:
    """Return the named pattern that matches a proof's longest deduction, or None.

    A tie goes to the later deduction, and a plain count of the mines outranks all others.
    """
    key = max(
        reversed(proof),
        key=lambda each: (each.rule is Rule.COUNTED and not each.bounds, each.length),
    )
    for pattern in _IN_ORDER:
        if found := pattern.recognise(key):
            needs = [need for need in found if need.among]
            return Match(pattern, needs, tuple(key.known.position.shown[n.clue] for n in needs))
    return None
