"""Parses the `.mine` form: a header `WIDTHxHEIGHTxMINES`, and then one line of letters per row."""

import re
from itertools import takewhile
from typing import NamedTuple

from mineswooper.board.grid import Grid
from mineswooper.board.notation.lines import ASIDE, Line
from mineswooper.board.sides import DOUBTS_PATTERN, Doubts
from mineswooper.errors import BadField, BadFile
from mineswooper.messages import _, ngettext
from mineswooper.support.words import quoted

MINED_LETTERS = "FOM?"
"""Other programs write O for a mark, M and ? for a covered mine, and I for a covered patch."""
TO_OUR_LETTERS = str.maketrans("?MIO", "HHHF")

_NOT_A_PATCH = re.compile(r"[^0-8HF?MIO]")
_BY = r"(?:\s*+[x,;]\s*+|\s++)"
_FORM = r"""(?:(?:hex(?:agon(?:s|al)?)?|wrap(?:s|ped)?)[\s,;"']*+)"""
_HEADER = re.compile(
    rf"""\s*+["']?(\d{{1,20}}){_BY}(\d{{1,20}}){_BY}(\d{{1,20}}|\?)[\s,;"']*+"""
    rf"""(?P<form>{_FORM}*+)(?P<doubts>{DOUBTS_PATTERN})["']?[\s,;]*+(#.*)?""",
    re.IGNORECASE,
)
_STATED_FORM = re.compile(
    r"""(?:#\s*+shape:?|x\s*+(?:\d++|\?))[\s,;"']*+((?:hex|wrap|tor[ou]).*)$""", re.IGNORECASE
)
_SENTENCES = {"hex": "are hexagons", "wrap": "Each edge touches the opposite one"}
"""Words that text play prints under a field of each form, in every language and release."""


class Headed(NamedTuple):
    grid: Grid
    mines: int | None
    letters: str
    more: bool
    """Whether another position follows."""
    doubts: Doubts


def read_headed(lines: list[Line]) -> Headed | None:
    """Parse a position in the `.mine` form. Return None if the text has no header."""
    notes = list(takewhile(lambda line: not line.cells or _is_comment(line), lines))
    lines = [line for line in lines if line.cells and not _is_comment(line)]
    index = next((i for i, line in enumerate(lines) if is_header(line, first=i == 0)), None)
    if index is None:
        return None
    grid, mines, doubts = read_header(lines[index], stated_form(notes))
    body, rest = lines[index + 1 :][: grid.height], lines[index + 1 + grid.height :]
    rows = [_read_row(line, grid) for line in body]
    if len(rows) < grid.height:
        raise BadFile(
            ngettext(
                "line {line}: the position ends after {count} row, but its header says {height}",
                "line {line}: the position ends after {count} rows, but its header says {height}",
                len(rows),
                line=lines[-1].number,
                height=grid.height,
            )
        )
    # A note may follow the last row, but another row means that the header is wrong.
    if rest and not _NOT_A_PATCH.search(rest[0].cells):
        raise BadFile(
            ngettext(
                "line {line}: the header says {count} row, no more",
                "line {line}: the header says {count} rows, no more",
                grid.height,
                line=rest[0].number,
            )
        )
    more = any(is_header(line, first=False) for line in rest)
    return Headed(grid, mines, "".join(rows), more, doubts)


def stated_form(lines: list[Line]) -> str:
    """Return the words in a comment, header or caption that say the field is hexagonal or wraps,
    for `Grid.in_form`. The result is empty if there are none.
    """
    found = (_STATED_FORM.search(line.text[-60:]) for line in lines)
    form = next((each[1].lower().replace("tor", "wrap") for each in found if each), "")
    said = [word for word, words in _SENTENCES.items() if any(words in each.text for each in lines)]
    return " ".join([form, *said]).strip()


def _is_comment(line: Line) -> bool:
    return line.cells.startswith("#") or line.text == ASIDE


def is_header(line: Line, *, first: bool) -> bool:
    # Further down, three bare numbers are more likely a row of a text with no header.
    return (first or "x" in line.text.lower()) and bool(_HEADER.fullmatch(line.text))


def read_header(line: Line, noted: str = "") -> tuple[Grid, int | None, Doubts]:
    """Parse a line that `is_header` accepts."""
    found = _HEADER.fullmatch(line.text)
    assert found is not None
    (width, height, total), doubts = found.group(1, 2, 3), Doubts.parse(found["doubts"])
    try:
        grid = Grid(int(width), int(height)).in_form(found["form"].lower() or noted)
        doubts.check(grid)
    except BadField as error:
        raise BadFile(_("line {line}: {cause}", line=line.number, cause=error)) from None
    if total != "?" and int(total) > grid.area:
        raise BadFile(
            _(
                "line {line}: the mine total cannot be {total} on a {size} board",
                line=line.number,
                total=quoted(int(total)),
                size=grid,
            )
        )
    return grid, None if total == "?" else int(total), doubts


def _read_row(line: Line, grid: Grid) -> str:
    if stray := _NOT_A_PATCH.search(line.cells):
        raise BadFile(
            _("line {line}: {given} is not a cell", line=line.number, given=quoted(stray[0]))
        )
    if len(line.cells) != grid.width:
        raise row_of_wrong_length(line, grid.width)
    return line.cells


def row_of_wrong_length(line: Line, width: int) -> BadFile:
    return BadFile(
        ngettext(
            "line {line}: the row has {count} cell, but the header says {width}",
            "line {line}: the row has {count} cells, but the header says {width}",
            len(line.cells),
            line=line.number,
            width=width,
        )
    )
