"""Finds a grid in a text when some of its symbols have no usual meaning, so that their meaning must
be worked out from the numbers.
"""

from itertools import groupby

from mineswooper.board.notation.facts import stated
from mineswooper.board.notation.grid_lines import FoundGrid, find_grid
from mineswooper.board.notation.labels import label_length, may_label_columns, without_label
from mineswooper.board.notation.lines import Line
from mineswooper.board.notation.symbols import MOST_UNKNOWN, NUMBERS, capitals, cells_of, strays

_STAND_IN = "█"
_SHORTEST_RULER = 4


def find_odd_grid(lines: list[Line]) -> FoundGrid:
    """Find the rows of a field that is typed with symbols that we do not know.

    Those symbols are swapped for a known one during the search, so that their lines pass as rows.
    """
    unknown = _unknown_symbols(lines)
    disguised = [_disguised(line, unknown) for line in lines]
    originals, found = dict(zip(disguised, lines, strict=True)), find_grid(disguised)
    return found._replace(lines=[originals[line] for line in found.lines])


def _unknown_symbols(lines: list[Line]) -> set[str]:
    """The unknown symbols in the longest run of equally long lines that contain numbers."""
    rows = [line for line in lines if line.cells and not _is_heading(line)]
    runs = [
        list(run)
        for spelt in (without_label, lambda line: line.cells)
        for _, run in groupby(map(spelt, rows), len)
    ]
    grids = [
        cells
        for run in runs
        if not set(cells := "".join(run)).isdisjoint(NUMBERS)
        and len(strays(cells)) <= MOST_UNKNOWN
        and (len(run) > 1 or len(rows) == 1)
    ]
    return strays(max(grids, key=len, default=""))


def _is_heading(line: Line) -> bool:
    is_ruler = may_label_columns(line) and len(set(line.cells)) > _SHORTEST_RULER
    return is_ruler or stated(line) is not None


def _disguised(line: Line, unknown: set[str]) -> Line:
    if _is_heading(line) or not strays(without_label(line)) <= unknown:
        return line
    label, rest = line.text[: (length := label_length(line))], capitals(line.text[length:])
    text = label + rest.translate(dict.fromkeys(map(ord, unknown), _STAND_IN))
    return Line(line.number, text, cells_of(text))
