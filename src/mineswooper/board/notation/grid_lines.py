"""Finds which lines of a text are the rows of its grid.

A nearby line that could be a row is an error, and is never silently skipped.
"""

import re
from collections import Counter
from itertools import accumulate, groupby, pairwise
from typing import NamedTuple

from mineswooper.board.notation.facts import Facts, bare_numbers, facts_in, stated
from mineswooper.board.notation.labels import labels_columns, may_label_columns, without_label
from mineswooper.board.notation.lines import ASIDE, Line
from mineswooper.board.notation.symbols import cells_of, strays
from mineswooper.errors import BadFile
from mineswooper.messages import _
from mineswooper.support.words import quoted

_DIGITS = frozenset("0123456789")
_BOARD_SYMBOLS = frozenset(".*")
_RULE = re.compile(r"[-+=:_]+")
_WORD = re.compile(r"([a-z])(?!\1)[a-z]", re.IGNORECASE)


class NoGrid(BadFile):
    """A text in which nothing looks like a field."""


class FoundGrid(NamedTuple):
    lines: list[Line]
    """The grid's lines, with the empty ones in and around it, which may be rows of blanks."""
    facts: Facts
    more: bool
    """Whether another field follows."""


class _Shape(NamedTuple):
    """The symbols and the usual width of a block of rows, used to judge whether another line could
    be a row.
    """

    symbols: frozenset[str]
    width: int

    @classmethod
    def of(cls, rows: list[Line]) -> "_Shape":
        width = Counter(len(row.cells) for row in reversed(rows)).most_common(1)[0][0]
        symbols = frozenset().union(*(row.cells for row in rows if len(row.cells) == width))
        if not cls(symbols, width).is_board:
            symbols = symbols.union(*(row.cells for row in rows))  # Spaces may be patches too.
        return cls(symbols | _DIGITS if symbols & _DIGITS else symbols, width)

    @property
    def is_board(self) -> bool:
        return "*" in self.symbols and self.symbols <= _BOARD_SYMBOLS

    def could_have(self, line: Line) -> bool:
        cells, wordy = line.cells, _WORD.search(line.text)
        share, excess = (
            sum(map(self.symbols.__contains__, cells)) / len(cells),
            len(cells) - self.width,
        )
        if line.text == ASIDE or (self.is_board and not share):
            return False
        if share == 1 or (excess == 0 and (share >= 0.5 or not wordy or not strays(cells))):
            return True
        if self.is_board:
            alike = share > 0.5
        else:
            alike = abs(excess) <= (2 if share > 0.5 else -1 if wordy else 1)
        return alike or self._shares_line_with_prose(line)

    def _shares_line_with_prose(self, line: Line) -> bool:
        words = [cells_of(word) for word in re.split(r"[\s:<>\[\]]", line.text)]
        return self.width > 2 and any(
            self.width in accumulate(map(len, ordered))
            and self.symbols.issuperset("".join(part[::step] for part in ordered)[: self.width])
            for ordered, step in ((words, 1), (words[::-1], -1))
        )


def find_grid(lines: list[Line]) -> FoundGrid:
    lines = _without_rules(lines)
    filled = [line for line in lines if line.cells]
    blocks = [
        part
        for clean, run in groupby(filled, _is_clean)
        if clean
        for part in _split_at_headers(_trimmed(list(run)))
    ]
    if not blocks:
        raise _no_grid(filled)
    block = next((each for each in blocks if len(each) > 1), None) or max(blocks, key=_size)
    first, last = filled.index(block[0]), filled.index(block[-1])
    others = [each for each in blocks if each is not block]
    later = [each for each in others if each[0].number >= block[-1].number and len(each) > 1]
    above = filled[:first]
    below = filled[last + 1 : filled.index(later[0][0]) if later else None]
    shape = _Shape.of(block)
    for line in (*above[-1:], *below[:1]):
        if not (stated(line) or _is_ruler(line, block)) and shape.could_have(line):
            raise _stray_line(line)
    facts = facts_in(above)
    after = facts_in(below[:2])
    after = Facts(left=after.left) if later else after._replace(size=None, start=None)
    facts = facts.joined(after)
    more = _check_apart(block, others, filled, facts)
    return FoundGrid(_with_empty_lines(block, lines), facts, more)


def _size(block: list[Line]) -> int:
    return sum(len(line.cells) for line in block if not stated(line))


def _is_clean(line: Line) -> bool:
    """Whether a line has nothing but symbols and numbers, after its label if it has one."""
    return strays(without_label(line)) <= _DIGITS


def _is_ruler(line: Line, block: list[Line]) -> bool:
    widths = {len(block[-1].cells), len(without_label(block[-1]))}
    return may_label_columns(line) and any(labels_columns(line, width) for width in widths)


def _without_rules(lines: list[Line]) -> list[Line]:
    """Drop a table's horizontal border lines.

    A line of dashes stays where it could be a row of covered patches.
    """
    rows = [line for line in lines if line.cells and not _RULE.fullmatch(line.cells)]
    rows = [line for line in rows if _is_clean(line) and not stated(line)]
    used = set().union(*(row.cells for row in rows))
    unspaced = {len(row.cells) for row in rows if len(row.text.strip(" |\"'[],")) == len(row.cells)}

    def is_rule(line: Line) -> bool:
        if not _RULE.fullmatch(line.cells):
            return False
        if set(line.cells) & set("+=:"):
            return True
        if not rows or not re.search("--|__", line.text):
            return False
        if "|" in line.text.strip(" |") and not used & set(line.cells):
            return True
        near = {len(line.cells) + excess for excess in (-1, 0, 1)}
        return not unspaced or not (used & set(line.cells) or near & unspaced)

    kept: list[Line] = []
    for line in lines:
        if not is_rule(line):
            kept.append(line)
        elif "|" in line.text and kept and not kept[-1].cells and "|" in kept[-1].text:
            is_first = len(kept) == 1 or "|" not in kept[-2].text
            del kept[len(kept) - is_first :]  # Markdown wants a heading, even an empty one.
    return kept


def _trimmed(run: list[Line]) -> list[Line]:
    """Drop lines at either end of a run that are words made of patch symbols, such as `Hmm`, and
    not rows.
    """
    shape = _Shape.of([line for line in run if not _WORD.search(line.text)] or run)
    kept = [
        index
        for index, line in enumerate(run)
        if shape.could_have(line) or (not shape.is_board and not _DIGITS.isdisjoint(line.cells))
    ]
    return run[kept[0] : kept[-1] + 1] if kept else []


def _split_at_headers(run: list[Line]) -> list[list[Line]]:
    """Split a run of lines into one block per field.

    A line with a size or column labels starts a new block, unless it is as long as the row above.
    """
    blocks = [run[:1]] if run else []
    for index, (above, line) in enumerate(pairwise(run), 1):
        labels_again = line.cells == blocks[-1][0].cells and line is not run[-1]
        is_size = _is_size(line, run[index + 1 : index + 3])
        heads = is_size or (labels_again and _is_ruler(line, [above]))
        if heads and len(line.cells) != len(above.cells):
            blocks.append([])
        blocks[-1].append(line)
    return blocks


def _is_size(line: Line, below: list[Line]) -> bool:
    """Whether a line gives the size of the rows below it.

    Bare numbers count as a size only above rows that have no digits.
    """
    is_board = all(_DIGITS.isdisjoint(row.cells) for row in below)
    told = [facts] if (facts := stated(line)) else bare_numbers(line) * is_board
    widths = [len(row.cells) for row in below]
    return any(each.size and widths == [each.size[0]] * min(each.size[1], 2) for each in told)


def _check_apart(
    block: list[Line], others: list[list[Line]], filled: list[Line], facts: Facts
) -> bool:
    """Return whether the text has other grids besides `block`.

    Raise `BadFile` if a line set apart from `block` could be one of its rows.
    """
    width, more = len(block[-1].cells), False
    index_of = {id(line): index for index, line in enumerate(filled)}
    for other in others:
        index = index_of[id(other[0])]
        heading = filled[max(index - 2, 0) : index + 1]
        announced = any(map(stated, heading)) or _is_ruler(other[0], other)
        announced = announced or _is_size(other[0], other[1:3])
        if len(other[-1].cells) != width:
            more |= len(other) > 1
        elif announced or facts.size or len(other) == len(block) > 1:
            more = True
        elif _Shape.of(block).could_have(other[0]):
            raise BadFile(
                _(
                    "line {line} could be a row of the grid at line {other}, but other text "
                    "stands between them",
                    line=other[0].number,
                    other=block[0].number,
                )
            )
    return more


def _with_empty_lines(block: list[Line], lines: list[Line]) -> list[Line]:
    first, end = lines.index(block[0]), lines.index(block[-1]) + 1
    while first and not lines[first - 1].cells:
        first -= 1
    while end < len(lines) and not lines[end].cells:
        end += 1
    return lines[first:end]


def _stray_line(line: Line) -> BadFile:
    odd = strays(line.cells)
    shown = quoted(" ".join(line.text.split()))
    text = _(
        "line {line}, {shown}, could be a row, but it has other text too; give each row a line to "
        "itself"
    )
    if len(odd) == 1:
        text = _("line {line}, {shown}, could be a row, but {symbol} is not a cell")
    symbol = next((each for each in line.text if cells_of(each) in odd), "")
    return BadFile(text.format(line=line.number, shown=shown, symbol=quoted(symbol)))


def _no_grid(filled: list[Line]) -> BadFile:
    for line in filled:
        odd = strays(line.cells)
        if len(odd) == 1 and len(line.cells) > 2 and _DIGITS & set(line.cells):
            return _stray_line(line)
    return NoGrid(_("it holds no grid of cells"))
