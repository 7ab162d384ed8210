"""Parses a typed field.

It returns the interpretation that fits best, or raises an error that says how to fix the text.
"""

import re
from typing import NamedTuple

from mineswooper.board.grid import Grid, RowCol
from mineswooper.board.notation.cuts import Cut, cuts, why_uncut
from mineswooper.board.notation.grid_lines import FoundGrid, NoGrid, find_grid
from mineswooper.board.notation.interpretations import (
    SIZE_IN_DOUBT,
    Interpretation,
    all_touch_numbers,
    counts_exactly,
    readings,
    slips,
)
from mineswooper.board.notation.lines import Tidied, tidy
from mineswooper.board.notation.mine import (
    MINED_LETTERS,
    TO_OUR_LETTERS,
    Headed,
    read_headed,
    stated_form,
)
from mineswooper.board.notation.printouts import read_printout
from mineswooper.board.notation.symbols import (
    EMPTY_CELL,
    MINUS_ONE,
    MOST_UNKNOWN,
    ODDS,
    Meaning,
    meanings_of,
)
from mineswooper.board.notation.unknowns import find_odd_grid
from mineswooper.board.sides import Doubts
from mineswooper.errors import BadField, BadFile
from mineswooper.messages import N_, _, ngettext
from mineswooper.support.words import listed

MORE = N_("It holds more than one; this is the first.")
A_FORM_THAT_WORKS = N_(
    "a form that works is one line for each row, with 0 to 8, H for covered and F for flagged, "
    "such as 01H/01H; or for a board, * for a mine and . for a safe cell"
)
_LONGEST_SHOWN = 60
_HAS_DOUBTS = re.compile(r"x\s*+[\d?]++\W++(?:cut|doubtful)\b", re.IGNORECASE)
_OUR_KEY = {".": Meaning.BLANK, "#": Meaning.COVERED, "X": Meaning.MARK}
_NAMES = {
    " ": N_("a space"),
    MINUS_ONE: "-1",
    ODDS: N_("a percentage"),
    EMPTY_CELL: N_("an empty cell"),
}
_MEANS = {
    # Translators: These make up the key to a typed board, such as "'?' as covered".
    Meaning.COVERED: N_("{symbol} as covered"),
    Meaning.MARK: N_("{symbol} as a flag"),
    Meaning.MINE: N_("{symbol} as a mine"),
}


class Typed(NamedTuple):
    grid: Grid
    letters: str | None
    """The position, in `0` to `8`, `H` and `F`. A board has none."""
    mines: int | None
    layout: bytes | None = None
    """Where the mines are, if the text claims to tell."""
    start: RowCol | None = None
    unplayed: bool = False
    """Whether the layout is a board to begin on, rather than the mines under the position."""
    remark: str = ""
    """How an unusual text was read."""
    coded: bool = False
    """Whether it was in Metasweeper's bracketed codes."""
    doubts: Doubts = Doubts()
    totals: tuple[int, ...] = ()
    """What the total may be, where the text leaves that in doubt."""


def read_typed(text: str, mines: int | None = None, *, with_slips: bool = False) -> Typed:
    """Parse a position or a board from text.

    `mines`, if given, overrides the total that the text states. `with_slips` is for an editor: it
    returns the likeliest position even if its numbers do not fit.
    """
    try:
        if printout := read_printout(text, mines):
            typed = _typed(printout.reading, coded=False)
            return typed._replace(doubts=printout.doubts, remark=_(MORE) * printout.more)
        return _read(tidy(text), mines)
    except (BadFile, BadField) as error:
        if with_slips and isinstance(error, _Misfit):
            return error.likeliest
        advice = "" if isinstance(error, _TwoReadings) else f"; {_(A_FORM_THAT_WORKS)}"
        raise (NoGrid if isinstance(error, NoGrid) else BadFile)(f"{error}{advice}") from None


class _TwoReadings(BadFile):
    pass


class _Misfit(BadFile):
    def __init__(self, message: str, likeliest: Typed) -> None:
        super().__init__(message)
        self.likeliest = likeliest


def _read(text: Tidied, mines: int | None) -> Typed:
    if not any(line.cells for line in text.lines):
        raise BadFile(_("it is empty"))
    headed_fault = None
    try:
        if headed := read_headed(text.lines):
            return _from_headed(headed, mines)
    except BadFile as error:
        headed_fault = error
    # Only the `.mine` form can carry doubts, and to read on without them could call a mine safe.
    if headed_fault and any(_HAS_DOUBTS.search(line.text[:80]) for line in text.lines):
        raise headed_fault
    try:
        return _read_freely(text, mines)
    except BadFile as error:
        if not isinstance(error, _TwoReadings) and (typed := _read_by_numbers(text, mines)):
            return typed
        is_mine_form = any("H" in line.cells and "#" not in line.cells for line in text.lines)
        has_header = any(line.cells.lower().count("x") == 2 for line in text.lines)
        if headed_fault and has_header and is_mine_form and not isinstance(error, _TwoReadings):
            raise headed_fault from None
        raise


def _from_headed(headed: Headed, mines: int | None) -> Typed:
    mines = headed.mines if mines is None else mines
    layout = _layout(headed.letters, MINED_LETTERS)
    return Typed(
        headed.grid,
        headed.letters.translate(TO_OUR_LETTERS),
        mines,
        layout if layout.count(1) == mines and not any(headed.doubts) else None,
        remark=_(MORE) if headed.more else "",
        doubts=headed.doubts,
    )


def _cuts(found: FoundGrid, text: Tidied, mines: int | None, most_unknown: int = 0) -> list[Cut]:
    found = found._replace(facts=found.facts._replace(form=stated_form(text.lines)))
    ways = cuts(found, most_unknown)
    return ways if mines is None else [w._replace(facts=w.facts.with_total(mines)) for w in ways]


def _read_by_numbers(text: Tidied, mines: int | None) -> Typed | None:
    """Parse a grid with unusual symbols, by trying meanings for them until the numbers fit.

    Return None if no meanings do.
    """
    try:
        ways = _cuts(found := find_odd_grid(text.lines), text, mines, MOST_UNKNOWN)
    except BadFile:
        return None
    every = (each for cut in ways if not cut.could_be_clues for each in readings(cut, unusual=True))
    if not (fitting := [reading for reading in every if not reading.fault]):
        return None
    return _noting(_choose(fitting, coded=text.coded), found, text)


def _noting(typed: Typed, found: FoundGrid, text: Tidied) -> Typed:
    return typed._replace(remark=f"{typed.remark} {_(MORE) * found.more}".strip(), coded=text.coded)


def _read_freely(text: Tidied, mines: int | None) -> Typed:
    ways = _cuts(found := find_grid(text.lines), text, mines)
    every = [reading for cut in ways for reading in readings(cut)]
    in_doubt = [reading for reading in every if reading.fault == _(SIZE_IN_DOUBT)]
    if in_doubt and not any(reading.is_board and not reading.fault for reading in every):
        raise BadFile(_(SIZE_IN_DOUBT))
    fitting = [reading for reading in every if not reading.fault]
    if all(reading.cut.could_be_clues for reading in fitting):
        fitting, every = [], [reading for reading in every if not reading.cut.could_be_clues]
    if fitting:
        typed = _choose(fitting, coded=text.coded)
    elif fault := why_uncut(found):
        raise fault
    elif not every:
        signs = sorted(set("".join(ways[0].rows)) - set("12345678")) if ways else []
        if not signs:
            raise BadFile(_("cannot tell what its lines mean"))
        raise BadFile(
            _("cannot tell the meaning of {symbols}", symbols=listed(list(map(_name, signs[:9]))))
        )
    else:
        typed = _at_odds(every)
    return _noting(typed, found, text)


def _choose(fitting: list[Interpretation], *, coded: bool) -> Typed:
    def rank(reading: Interpretation) -> tuple[bool, int]:
        ours = all(reading.key.get(sign, meaning) is meaning for sign, meaning in _OUR_KEY.items())
        printed = reading.cut.as_we_print and ours and not reading.is_board
        numbered = not set(reading.letters) <= set(Meaning) or reading.cut.facts.left is not None
        return not (printed and (numbered or reading.doubt <= least)), reading.doubt

    least = min(reading.doubt for reading in fitting)
    fitting.sort(key=lambda reading: (rank(reading), not reading.is_board))
    best = fitting[0]
    twins = [reading for reading in fitting if _are_twins(best, reading)]
    outcome = _typed(best, coded=coded)[:4]
    for rival in fitting:
        differs = rival not in twins and _typed(rival, coded=coded)[:4] != outcome
        if rank(rival) == rank(best) and differs:
            raise _TwoReadings(
                _(
                    "two readings fit: {one}, and {other}; to say which is meant, write it as it "
                    "is shown here",
                    one=_spelt(best),
                    other=_spelt(rival),
                )
            )
    if not twins:
        return _typed(best, coded=coded)
    board, position = (best, twins[0]) if best.is_board else (twins[0], best)
    if (board.key.get("X") is Meaning.MINE and best is board) or MINUS_ONE in board.key:
        return _typed(board, coded=coded)
    typed = _typed(board, coded=coded)
    return typed._replace(letters=position.seen, mines=position.total)


def _are_twins(one: Interpretation, other: Interpretation) -> bool:
    """Whether two interpretations are a board and a position that say the same: the position's
    covered patches are the board's mines, and each touches a number.

    An empty board and a wholly covered position also count.
    """
    if one.cut is not other.cut or one.is_board == other.is_board:
        return False
    board, position = (one, other) if one.is_board else (other, one)
    if set(board.letters) == {Meaning.BLANK}:
        return set(position.letters) == {Meaning.COVERED}  # Nothing but dots tells nothing.
    same = board.letters.replace(Meaning.MINE, Meaning.COVERED) == position.letters
    numbered = not set(board.letters) <= set(Meaning)
    return same and numbered and all_touch_numbers(board.grid, board.letters, Meaning.MINE)


def _at_odds(every: list[Interpretation]) -> Typed:
    """Handle a text that no interpretation fits.

    If its symbols are unambiguous, return it anyway, so that the solver can name the numbers that
    conflict.
    """
    likeliest = min(every, key=lambda each: (Meaning.COVERED not in each.letters, each.doubt))
    plain = all(len(meanings_of(sign)) == 1 for sign in likeliest.key)
    if (
        plain
        and len(every) == 1
        and Meaning.COVERED in likeliest.letters
        and " " not in likeliest.key
    ):
        return _typed(likeliest, coded=False)
    boards = [reading for reading in every if reading.is_board and "*" in reading.key]
    blamed = boards[0] if boards else likeliest
    message = _("no reading fits: {cause}", cause=blamed.fault)
    if key := _key_in_words(blamed):
        message = _("no reading fits: with {key}, {cause}", key=key, cause=blamed.fault)
    positions = [each for each in every if Meaning.COVERED in each.letters and not each.cut.padded]
    if boards or not positions:
        raise BadFile(message)
    closest = min(positions, key=lambda each: (slips(each), each.doubt))
    raise _Misfit(message, _typed(closest, coded=False))


def _typed(reading: Interpretation, *, coded: bool) -> Typed:
    grid, letters, start = reading.grid, reading.letters, reading.cut.facts.start
    if reading.is_board:
        layout = _layout(letters, Meaning.MINE)
        usual = set(reading.key) <= set(".*") and not reading.cut.labelled
        remark = "" if usual and set(letters) <= set(Meaning) else _remark(reading)
        return Typed(grid, None, layout.count(1), layout, start, unplayed=True, remark=remark)
    total, symbols = reading.total, "".join(reading.cut.rows)
    if total is not None and total < 0:
        raise BadFile(_("its mine total cannot be {total}", total=total))
    mined = [s for s, meaning in reading.key.items() if meaning in (Meaning.MINE, Meaning.MARK)]
    if reading.is_lost and "!" in mined:
        mined.remove("!")  # After a loss it is a wrong mark.
    layout = _layout(symbols, "".join(mined))
    all_shown = reading.is_lost and (coded or "*" in reading.key or "!" in reading.key)
    is_over = all_shown or Meaning.COVERED not in letters
    as_mines = "".join(
        "*" if mine else letter for mine, letter in zip(layout, letters, strict=True)
    )
    known = (is_over and total is None) or layout.count(1) == total
    if not (known and counts_exactly(grid, as_mines, Meaning.MINE)):
        totals = reading.totals if total is None else ()
        return Typed(grid, reading.seen, total, remark=_remark(reading), totals=totals)
    total = layout.count(1) if all_shown or coded else total
    return Typed(grid, reading.seen, total, layout, remark=_remark(reading))


def _layout(letters: str, mined: str) -> bytes:
    table = {ord(letter): int(letter in mined) for letter in set(letters)}
    return letters.translate(table).encode()


def _remark(reading: Interpretation) -> str:
    total = reading.letters.count(Meaning.MINE) if reading.is_board else reading.total
    size = reading.grid.title
    if total is None:
        parts = [_("Read as a {size} position with an unknown number of mines.", size=size)]
    elif reading.is_board:
        parts = [
            ngettext(
                "Read as a {size} board with {count} mine.",
                "Read as a {size} board with {count} mines.",
                total,
                size=size,
            )
        ]
    else:
        parts = [
            ngettext(
                "Read as a {size} position with {count} mine.",
                "Read as a {size} position with {count} mines.",
                total,
                size=size,
            )
        ]
    parts += [_("It takes {key}.", key=key)] if (key := _key_in_words(reading)) else []
    parts += [_("Its short rows are filled with blanks.")] if reading.cut.padded else []
    parts += [_("Its labels are left out.")] if reading.cut.labelled else []
    return " ".join(parts)


def _key_in_words(reading: Interpretation) -> str:
    def means(meaning: Meaning) -> str:
        if meaning is Meaning.MINE and not reading.is_board and not reading.is_lost:
            return _MEANS[Meaning.MARK]
        is_safe = reading.is_board and set(reading.letters) <= set(Meaning)
        return _MEANS.get(meaning, N_("{symbol} as safe") if is_safe else N_("{symbol} as blank"))

    unusual = {
        s: m for s, m in reading.key.items() if s != m or (s == "*" and not reading.is_board)
    }
    return listed([_(means(meaning), symbol=_name(sign)) for sign, meaning in unusual.items()])


def _name(sign: str) -> str:
    return _(_NAMES[sign]) if sign in _NAMES else f"'{sign}'"


def _spelt(reading: Interpretation) -> str:
    """Describe an interpretation on one line for an error message, with its rows in a form that
    `read_typed` accepts.
    """
    if reading.is_board:
        plain = "".join("*" if letter == Meaning.MINE else "." for letter in reading.letters)
        kind, rows = _("the board {rows}"), reading.grid.split_rows(plain)
    else:
        header = reading.grid.header(reading.total)
        kind, rows = _("the position {rows}"), [header, *reading.grid.split_rows(reading.seen)]
    text = "/".join(rows)
    shown = text if len(text) <= _LONGEST_SHOWN else f"{text[:_LONGEST_SHOWN]}..."
    key = [_("(with {key})", key=words)] if (words := _key_in_words(reading)) else []
    return " ".join([kind.format(rows=shown), *key])
