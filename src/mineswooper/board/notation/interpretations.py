"""Lists the meanings that a grid's symbols can have, and checks each set of meanings against the
grid's numbers.
"""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from itertools import product
from typing import TYPE_CHECKING, NamedTuple

from mineswooper.board.grid import Grid
from mineswooper.board.notation.cuts import Cut
from mineswooper.board.notation.symbols import (
    ANY_MEANING,
    COMPANIONS,
    EXPLODED,
    LEETCODE,
    NUMBERS,
    UNMISTAKABLE,
    Meaning,
    meanings_of,
)
from mineswooper.messages import N_, _, ngettext
from mineswooper.support.words import place

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

SIZE_IN_DOUBT = N_("spaces alone do not show where a board ends")
_MOST_SYMBOLS = 8
_ROUNDS = 12  # A wrong reading shows within a few, and a limit keeps the time linear.
_USUAL_BLANKS = "0O."
_FOR_SHOWN_MINES = 2
_USUAL = {"x": Meaning.COVERED, "X": Meaning.MINE, "O": Meaning.BLANK}


class Interpretation(NamedTuple):
    cut: Cut
    grid: Grid
    key: Mapping[str, Meaning]
    letters: str
    """A number or a meaning's letter for each patch."""
    is_board: bool
    """Whether the text shows where the mines are, and not what a player sees."""
    doubt: int
    fault: str | None
    """Why this interpretation cannot be right, if it cannot."""

    @property
    def total(self) -> int | None:
        """The mine total that the text states, or None if it states none or is ambiguous."""
        totals, facts = self.totals, self.cut.facts
        is_told = facts.total is not None or facts.left is not None
        may_be_size = not is_told and facts.n in (self.grid.width, self.grid.height)
        return totals[0] if len(totals) == 1 and not may_be_size else None

    @property
    def totals(self) -> tuple[int, ...]:
        """Every mine total that the text could mean.

        A stated count may be the total, or the mines left unmarked.
        """
        facts, marks = self.cut.facts, 0 if self.is_board else self.seen.count(Meaning.MARK)
        if facts.left is not None:
            return (facts.left + marks,)
        if facts.total is None:
            return () if facts.n is None else (facts.n,)
        return (facts.total, facts.total + marks) if facts.may_be_left and marks else (facts.total,)

    @property
    def is_lost(self) -> bool:
        return any(symbol in self.key for symbol in EXPLODED)

    @property
    def seen(self) -> str:
        """The letters of the position as a player sees it.

        A typed mine is only the player's belief, so it becomes a mark. In a lost game it becomes a
        covered patch.
        """
        return self.letters.replace(Meaning.MINE, Meaning.COVERED if self.is_lost else Meaning.MARK)


def readings(cut: Cut, *, unusual: bool = False) -> Iterator[Interpretation]:
    """Yield the ways to interpret the symbols.

    With `unusual`, nearly any symbol may mean anything.
    """
    used = set("".join(cut.rows))
    if used <= {"0", "1"}:
        yield reading_with(cut, {"0": Meaning.BLANK, "1": Meaning.MINE})
        return
    signs, numbered = sorted(used.difference(NUMBERS)), not used.isdisjoint(NUMBERS)
    if numbered and "E" in signs and set(signs) <= set(LEETCODE):
        yield reading_with(cut, {sign: LEETCODE[sign] for sign in signs})
    if len(signs) <= _MOST_SYMBOLS and (numbered or not unusual):
        for meanings in product(*(_choices(sign, cut, unusual=unusual) for sign in signs)):
            key = dict(zip(signs, meanings, strict=True))
            own = [meaning for sign, meaning in key.items() if sign not in COMPANIONS]
            if len(own) == len(set(own)):
                yield reading_with(cut, key)


def slips(reading: Interpretation) -> int:
    """Count the numbers that are plainly wrong: with too few unopened neighbours, too many marked
    ones, or a 0 beside an unopened patch.
    """
    import numpy as np

    numbers = np.frombuffer(reading.letters.encode(), np.uint8) - np.uint8(ord("0"))
    closed = _around(reading.grid, reading.letters, "".join(set(Meaning) - {Meaning.BLANK}))
    marks = _around(reading.grid, reading.letters, Meaning.MARK + Meaning.MINE)
    least = np.maximum(marks, closed > 0)
    return int(np.count_nonzero((numbers <= 8) & ((numbers > closed) | (numbers < least))))


def counts_exactly(grid: Grid, letters: str, mined: str) -> bool:
    """Whether each number equals the count of its neighbours whose letter is in `mined`."""
    return _first_misfit(grid, letters, mined, "") is None


def all_touch_numbers(grid: Grid, letters: str, wanted: str) -> bool:
    return bool(_around(grid, letters, NUMBERS)[_plane(letters, wanted) > 0].all())


def _choices(sign: str, cut: Cut, *, unusual: bool) -> tuple[Meaning, ...]:
    if unusual and sign not in UNMISTAKABLE:
        return ANY_MEANING
    if sign == "O" and cut.facts.size and cut.facts.total is not None:
        return Meaning.BLANK, Meaning.MARK  # The `.mine` form's meaning.
    return meanings_of(sign)


def reading_with(cut: Cut, key: Mapping[str, Meaning]) -> Interpretation:
    grid = Grid(len(cut.rows[0]), len(cut.rows)).in_form(cut.facts.form)
    letters = "".join(cut.rows).translate(str.maketrans(dict(key)))
    numbered = any(number in letters for number in NUMBERS)
    hidden = Meaning.COVERED in letters or Meaning.MARK in letters
    is_board = not hidden and (Meaning.MINE in letters or not numbered)
    reading = Interpretation(cut, grid, key, letters, is_board, cut.doubt, None)
    doubt, fault = _as_board(reading, numbered) if is_board else _as_position(reading, numbered)
    doubt += sum(key.get(sign, usual) is not usual for sign, usual in _USUAL.items())
    return reading._replace(doubt=cut.doubt + doubt, fault=fault)


def _as_board(reading: Interpretation, numbered: bool) -> tuple[int, str | None]:
    mines, total = reading.letters.count(Meaning.MINE), reading.total
    if mines == reading.grid.area:
        return 0, _("every cell would be a mine")
    if total not in (None, mines):
        return 0, ngettext(
            "it has {count} mine, but its total is given as {total}",
            "it has {count} mines, but its total is given as {total}",
            mines,
            total=total,
        )
    if numbered:
        misfit = _first_misfit(reading.grid, reading.letters, Meaning.MINE, "")
        return 0, _misfit_in_words(reading, misfit)
    if reading.cut.padded:
        return 0, _(SIZE_IN_DOUBT)
    if not mines and not set(reading.key) <= set(_USUAL_BLANKS):
        return 0, _("it has no mine")
    # A symbol that can also be a covered patch is unlikely to be a mine on most of a field.
    may_be_covered = any(
        meanings_of(sign)[:1] == (Meaning.COVERED,)
        for sign, meaning in reading.key.items()
        if meaning is Meaning.MINE
    )
    return 2 * (may_be_covered and 2 * mines > reading.grid.area), None


def _as_position(reading: Interpretation, numbered: bool) -> tuple[int, str | None]:
    grid, letters, key = reading.grid, reading.letters, reading.key
    misfit = _first_misfit(grid, letters, Meaning.MINE, Meaning.COVERED + Meaning.MARK)
    fault = _misfit_in_words(reading, misfit)
    doubt = _FOR_SHOWN_MINES * (Meaning.MINE in letters and not reading.is_lost)
    covers = [sign for sign, meaning in key.items() if meaning is Meaning.COVERED]
    doubt += len(covers) > 1
    doubt += key.get("X") is Meaning.MARK and not covers  # So many marks, and nothing to ask.
    if covers == ["."] and Meaning.MINE in letters and len(key) == 2:
        # Where a board's total is wrong, its safe patches must not be taken for covered ones.
        fault = _("it is a board") if counts_exactly(grid, letters, Meaning.MINE) else fault
    # A blank opens its neighbours in most games, so one beside a covered patch is suspect.
    if (_around(grid, letters, Meaning.COVERED) & -_plane(letters, Meaning.BLANK)).any():
        doubt += 1 if numbered else 2
        if any(meaning is Meaning.BLANK and s not in _USUAL_BLANKS for s, meaning in key.items()):
            fault = fault or _("a blank would lie beside a covered cell")
    if not numbered and " " in key:
        fault = _("it has no number")
    closed = sum(map(letters.count, (Meaning.COVERED, Meaning.MARK, Meaning.MINE)))
    if (reading.total or 0) > closed:
        fault = fault or ngettext(
            "it has no room for {count} mine",
            "it has no room for {count} mines",
            reading.total or 0,
        )
    return doubt, fault


def _misfit_in_words(reading: Interpretation, patch: int | None) -> str | None:
    if patch is None:
        return None
    number, where = reading.letters[patch], place(reading.grid.row_col(patch))
    if number == "0":
        return _("the blank at {place} does not fit its neighbours", place=where)
    return _("the {number} at {place} does not fit its neighbours", number=number, place=where)


def _first_misfit(grid: Grid, letters: str, mined: str, unknown: str) -> int | None:
    """Return the first patch whose number cannot be satisfied, or None, after deducing what single
    numbers force.

    `mined` and `unknown` are the letters that stand for mines and for undecided patches.
    """
    import numpy as np

    numbers = np.frombuffer(letters.encode(), np.uint8) - np.uint8(ord("0"))
    mines, maybe = _plane(letters, mined) > 0, _plane(letters, unknown) > 0

    def count(plane: NDArray[np.bool_]) -> NDArray[np.uint8]:
        return grid.count_neighbours(plane.view(np.uint8))

    for _round in range(_ROUNDS):
        fewest = count(mines)
        most = fewest + count(maybe)
        if len(misfits := np.flatnonzero((numbers <= 8) & ((numbers < fewest) | (numbers > most)))):
            return int(misfits[0])
        full, clear = (maybe & (count(numbers == bound) > 0) for bound in (most, fewest))
        if not (full.any() or clear.any()):
            break
        mines, maybe = mines | full, maybe & ~full & ~clear
    return None


def _around(grid: Grid, letters: str, wanted: str) -> NDArray[np.uint8]:
    return grid.count_neighbours(_plane(letters, wanted))


def _plane(letters: str, wanted: str) -> NDArray[np.uint8]:
    import numpy as np

    table = bytes(chr(code) in wanted for code in range(256))
    return np.frombuffer(letters.encode().translate(table), np.uint8)
