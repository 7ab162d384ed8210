"""Parses the fields that text play and `analyze` print.

Each has a line of column numbers (a ruler) above it, and a wide one is split into stacked panels.
"""

import re
from itertools import chain, takewhile
from typing import NamedTuple

from mineswooper.board.grid import Grid
from mineswooper.board.notation.cuts import Cut
from mineswooper.board.notation.facts import Facts, facts_in
from mineswooper.board.notation.interpretations import Interpretation, reading_with
from mineswooper.board.notation.lines import MOST_LINES, Line
from mineswooper.board.notation.mine import is_header, read_header, stated_form
from mineswooper.board.notation.symbols import NUMBERS, Meaning, cells_of
from mineswooper.board.sides import Doubts
from mineswooper.errors import BadFile
from mineswooper.messages import _
from mineswooper.support.text import split_lines

FIELD_LABEL = "Position:"
"""`analyze` prints this under its table, before the position's header."""

_KEY = {
    **dict.fromkeys(".0-", Meaning.BLANK),
    **dict.fromkeys("#%", Meaning.COVERED),
    **dict.fromkeys("FX!", Meaning.MARK),
    **dict.fromkeys("*@M", Meaning.MINE),
}
_COLOURS_AND_QUOTES = re.compile(r"\x1b\[[\d;]{0,40}m|^(?:> ?)++")
_ROW_LABEL = re.compile(r" *+(\d{1,3}) (?=\s|\d{3}|[<>~])")
_CELL = re.compile(r"[<>~]?(?P<percent>\d{1,3})[%F]|\S")
_LINES_BELOW = 6
_ROUNDING = 6
"""In percent: how far the printed chances around a number can be from adding up to it."""

_Row = list[re.Match[str]]


class Printout(NamedTuple):
    reading: Interpretation
    doubts: Doubts
    more: bool
    """Whether another field follows."""


def read_printout(text: str, mines: int | None) -> Printout | None:
    """Parse the first field of a text as Mineswooper's own printed output.

    Return None if it is not such output.
    """
    lines = split_lines(text.replace("\N{NO-BREAK SPACE}", " "))[:MOST_LINES]
    lines = [kept for line in lines if (kept := _COLOURS_AND_QUOTES.sub("", line).rstrip())]
    panels, rest = _panels(lines[len(_before_a_ruler(lines)) :])
    below = [Line(0, line, cells_of(line)) for line in _before_a_ruler(rest)]
    if not panels or (below and _ROW_LABEL.match(below[0].text)):
        return None
    if len(set(map(len, panels))) > 1:
        raise BadFile(_("the parts of its printed board differ in height"))
    if (is_hex := _is_shifted(panels[0])) is None:
        return None
    cells = [list(chain(*parts)) for parts in zip(*panels, strict=True)]
    rows = ["".join(cell[0][-1] for cell in row) for row in cells]
    symbols = "".join(rows)
    facts, doubts = _facts(below[:_LINES_BELOW], Grid(len(rows[0]), len(rows)), is_hex=is_hex)
    has_odds = any(cell["percent"] for row in cells for cell in row)
    is_played = "@" in symbols or any("Mines left" in each.text for each in below)
    if has_odds and not (facts.size or is_played):
        facts = facts._replace(form=_form_by_odds(cells, facts.form))
    key = {sign: _KEY[sign] for sign in sorted(set(symbols) - set(NUMBERS))}
    facts = facts if mines is None else facts.with_total(mines)
    reading = reading_with(Cut(rows, facts, labelled=True, as_we_print=True), key)
    # People type grids with such rulers too, and in theirs a dot may be a covered patch.
    is_only_ours = bool(facts.form or facts.size) or has_odds or len(panels) > 1
    is_won = "#" not in key and Meaning.MARK in key.values() and bool(set(symbols) & set(NUMBERS))
    is_only_ours = is_only_ours or set(key) == {"-", "M"}  # Swooper's field, turned over.
    if is_only_ours or (not reading.fault and (is_won or "@" in key or facts.left is not None)):
        return Printout(reading, doubts, more=len(below) < len(rest))
    return None


def _before_a_ruler(lines: list[str]) -> list[str]:
    return list(takewhile(lambda line: line.split(maxsplit=1)[0] != "0", lines))


def _ruler_length(line: str, first: int) -> int:
    """Return how many column numbers a line has, if they count up from `first`, and otherwise 0.

    A line that counts from 0 may show only last digits.
    """
    words = line.split()
    columns = [str(first + index) for index in range(len(words))]
    return len(words) * (words in (columns, [each[-1] for each in columns] * (first == 0)))


def _panels(lines: list[str]) -> tuple[list[list[_Row]], list[str]]:
    """Return the rows of each panel, and the lines that follow the last."""
    panels: list[list[_Row]] = []
    width = at = 0
    while at < len(lines) and (length := _ruler_length(lines[at], width)):
        width, at = width + length, at + 1
        panels.append(rows := list[_Row]())
        while at < len(lines) and (row := _row(lines[at], len(rows), length)):
            if width >= len(NUMBERS) and _ruler_length(lines[at], width):
                break
            rows.append(row)
            at += 1
    return (panels if all(panels) else []), lines[at:]


def _row(line: str, number: int, length: int) -> _Row | None:
    if (label := _ROW_LABEL.match(line)) is None or int(label[1]) != number:
        return None
    cells = list(_CELL.finditer(line, label.end()))
    are_ours = all(cell["percent"] or cell[0] in _KEY or cell[0] in NUMBERS for cell in cells)
    return cells if are_ours and len(cells) == length else None


def _is_shifted(rows: list[_Row]) -> bool | None:
    """Whether the odd rows lie to the right. None if the columns are ragged."""
    least = 2 if any(cell["percent"] for row in rows for cell in row) else 1
    for overhang in (0, 1):  # In `analyze`, a percent sign stands to the right of its column.
        ends = [[cell.end() - overhang * bool(cell["percent"]) for cell in row] for row in rows]
        shift = ends[1][0] - ends[0][0] if len(ends) > 1 else 0
        even, odd = ends[0], [end + shift for end in ends[0]]
        is_regular = all(row == (odd if index % 2 else even) for index, row in enumerate(ends))
        if is_regular and (shift == 0 or shift >= least):
            return shift > 0
    return None


def _facts(below: list[Line], size: Grid, *, is_hex: bool) -> tuple[Facts, Doubts]:
    for line in below:
        header = Line(0, line.text.strip().removeprefix(FIELD_LABEL), "")
        if FIELD_LABEL in line.text and is_header(header, first=True):
            grid, total, doubts = read_header(header)
            if (grid.width, grid.height) != (size.width, size.height):
                raise BadFile(
                    _(
                        "its table is {size}, but the line below says {stated}",
                        size=size,
                        stated=grid,
                    )
                )
            return Facts((grid.width, grid.height), total, form=grid.form), doubts
    form = ("hex" if is_hex else "") + stated_form(below)
    return Facts(left=facts_in(below[:1]).left, form=form), Doubts()


def _form_by_odds(cells: list[_Row], shape: str) -> str:
    """Return the form of a table of odds that has no header: wrapped or not, whichever makes the
    chances around each number add up to it. Raise `BadFile` if both or neither do.
    """
    flat = [cell for row in cells for cell in row]
    chances = [int(cell["percent"] or 0) for cell in flat]
    numbers = {at: int(cell[0].replace(".", "0")) for at, cell in enumerate(flat) if _is_open(cell)}

    def adds_up(form: str) -> bool:
        around = Grid(len(cells[0]), len(cells)).in_form(form).neighbours
        sums = ((sum(chances[each] for each in around(at)), n) for at, n in numbers.items())
        return all(abs(total - 100 * number) <= _ROUNDING for total, number in sums)

    can_wrap = min(len(cells), len(cells[0])) > 2 and not ("hex" in shape and len(cells) % 2)
    forms = list(filter(adds_up, [shape, *([f"{shape} wrap"] if can_wrap else [])]))
    if len(forms) != 1:
        raise BadFile(
            _(
                "this table of odds does not show whether the board wraps, or goes on out of "
                "sight; add a line below it such as '{label} {width}x{height}x?'",
                label=FIELD_LABEL,
                width=len(cells[0]),
                height=len(cells),
            )
        )
    return forms[0]


def _is_open(cell: re.Match[str]) -> bool:
    return cell[0] in NUMBERS or _KEY.get(cell[0]) is Meaning.BLANK
