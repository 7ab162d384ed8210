"""Lists the possible ways (cuts) to split a grid's lines of text into patches.

Sometimes only the field's numbers show which is right.
"""

import re
from collections.abc import Iterator
from itertools import groupby
from math import gcd
from typing import NamedTuple

from mineswooper.board.notation.facts import Facts, bare_numbers, stated
from mineswooper.board.notation.grid_lines import FoundGrid
from mineswooper.board.notation.labels import (
    labels_columns,
    may_label_columns,
    without_bullets,
    without_row_labels,
)
from mineswooper.board.notation.lines import Line
from mineswooper.board.notation.mine import row_of_wrong_length
from mineswooper.board.notation.symbols import EMPTY_CELL, capitals, cells_of, strays
from mineswooper.errors import BadFile
from mineswooper.messages import _, ngettext
from mineswooper.support.words import quoted

_FRAMED = re.compile(r"""\s*+[|"'\[](.*)[|"'\]],?\s*""")
_CELL_IN_BRACKETS = re.compile(r"\[([^][]{1,3})\]")
_AGAINST_LABELS = 3
_FEW_LABELS = 3


class Cut(NamedTuple):
    rows: list[str]
    facts: Facts
    labelled: bool = False
    as_we_print: bool = False
    could_be_clues: bool = False
    """Whether the supposed row and column labels could be mistyped numbers of the field."""
    padded: bool = False
    """Whether leading or trailing spaces make the size ambiguous, so the numbers must settle it."""
    doubt: int = 0
    """How unlikely this way of cutting is. Among those that fit, the lowest wins."""


def cuts(found: FoundGrid, most_unknown: int = 0) -> list[Cut]:
    every = [
        cut
        for lines, facts in _headings(found)
        for cut in _labellings(lines, facts)
        if facts.size in (None, (len(cut.rows[0]), len(cut.rows)))
        and (facts.total or 0) <= len(cut.rows[0]) * len(cut.rows)
        and len(strays("".join(cut.rows))) <= most_unknown
    ]
    if every and "hex" not in found.facts.form:
        _check_unshifted(found.lines)
    if every and not (found.facts.size or every[0].facts.size or every[0].labelled):
        _check_one_field(found.lines)
    return every


def why_uncut(found: FoundGrid) -> BadFile | None:
    """Return the error for lines that do not form a rectangle of patches."""
    lines, facts = [line for line in found.lines if line.cells], found.facts
    if len(lines) > 1 and (header := stated(lines[0])):
        lines, facts = lines[1:], facts.joined(header)
    elif (
        len(lines) > 1 and len(lines[0].cells) < len(lines[1].cells) - 1 and bare_numbers(lines[0])
    ):
        lines, facts = lines[1:], facts.joined(bare_numbers(lines[0])[0])
    for body in (lines[1:], lines):
        if len(body) > 1 and (unlabelled := without_row_labels(body)):
            lines = unlabelled.lines
            break
    width = facts.size[0] if facts.size else len(lines[0].cells)
    for line in lines:
        if odd := strays(line.cells):
            return BadFile(
                _("line {line}: {given} is not a cell", line=line.number, given=quoted(min(odd)))
            )
        if len(line.cells) != width:
            if facts.size:
                return row_of_wrong_length(line, width)
            return BadFile(
                ngettext(
                    "line {line}: the row has {count} cell, but line {other} has {width}",
                    "line {line}: the row has {count} cells, but line {other} has {width}",
                    len(line.cells),
                    line=line.number,
                    other=lines[0].number,
                    width=width,
                )
            )
    if facts.size and facts.size[1] != len(lines):
        return BadFile(
            ngettext(
                "it has {count} row, but its header says {height}",
                "it has {count} rows, but its header says {height}",
                len(lines),
                height=facts.size[1],
            )
        )
    if (facts.total or 0) > width * len(lines):
        size = f"{width}x{len(lines)}"
        return BadFile(
            _(
                "the mine total cannot be {total} on a {size} board",
                total=facts.total,
                size=size,
            )
        )
    return None


def _headings(found: FoundGrid) -> Iterator[tuple[list[Line], Facts]]:
    """Yield the grid's lines and stated facts with the first line taken as a row, and then as each
    header that it could be. A first line such as `3` or `1x1x1` can be either.
    """
    yield found.lines, found.facts
    index, first = next((i, line) for i, line in enumerate(found.lines) if line.cells)
    header = stated(first)
    if any(line.cells for line in found.lines[index + 1 :]):
        for facts in [header] if header else bare_numbers(first):
            if facts.total is None or found.facts.total in (None, facts.total):
                yield found.lines[index + 1 :], found.facts.joined(facts)


def _labellings(lines: list[Line], facts: Facts) -> Iterator[Cut]:
    yield from _with_and_without_row_labels(lines, facts, None)
    filled = [index for index, line in enumerate(lines) if line.cells]
    first, last = filled[0], filled[-1]
    is_binary = all(set(line.cells) <= {"0", "1"} for line in lines)
    same_length = len(lines[first].cells) == len(lines[last].cells)
    if first < last and not (is_binary and same_length):
        if may_label_columns(lines[first]):
            end = last if lines[last].cells == lines[first].cells and len(filled) > 2 else None
            yield from _with_and_without_row_labels(lines[first + 1 : end], facts, lines[first])
        elif may_label_columns(lines[last]) and len(lines[last].cells) > 2:
            yield from _with_and_without_row_labels(lines[:last], facts, lines[last])


def _with_and_without_row_labels(
    lines: list[Line], facts: Facts, ruler: Line | None
) -> Iterator[Cut]:
    unlabelled = without_row_labels(lines)
    if unlabelled and not ruler:
        is_binary = all(set(line.cells) <= {"0", "1"} for line in lines)
        if len(unlabelled.lines) < 2 or (is_binary and not unlabelled.evident):
            unlabelled = None
    doubt = _AGAINST_LABELS if unlabelled and unlabelled.evident else 0
    few = ruler is not None and ruler.cells.isdigit() and len(ruler.cells) <= _FEW_LABELS
    bodies = [(lines, Cut([], facts, bool(ruler), could_be_clues=few, doubt=doubt))]
    if unlabelled:
        ours = bool(ruler) and all(re.match(r" *\d+  ", row.text) for row in lines if row.cells)
        sure = bool(ruler) or unlabelled.evident or len(unlabelled.lines) > _FEW_LABELS
        bodies.append((unlabelled.lines, Cut([], facts, True, ours, could_be_clues=not sure)))
    if bullets := without_bullets(lines):
        bodies[0] = lines, bodies[0][1]._replace(doubt=_AGAINST_LABELS * bullets.evident)
        bodies.append(
            (bullets.lines, Cut([], facts, labelled=True, doubt=int(not bullets.evident)))
        )
    for body, cut in bodies:
        for rows, padded, more_doubt in _rectangles(body, facts.size, ruler):
            has_each_row = body is lines or len(rows) == len(body)
            if has_each_row and (ruler is None or labels_columns(ruler, len(rows[0]))):
                yield cut._replace(rows=rows, padded=padded, doubt=cut.doubt + more_doubt)


def _rectangles(
    lines: list[Line], size: tuple[int, int] | None, ruler: Line | None
) -> Iterator[tuple[list[str], bool, int]]:
    """Yield each way to cut the lines: the rows, whether they were padded, and a cost."""
    filled = [line for line in lines if line.cells]
    if not filled:
        return
    if _is_rectangle(squeezed := [line.cells for line in filled]):
        yield squeezed, False, 0
    words = [cells_of(word) for word in filled[0].text.split()] if len(filled) == 1 else []
    if len(words) > 1 and _is_rectangle(words) and len(words[0]) > 1:
        yield words, False, 0
    has_blanks = any("0" in row or "O" in row for row in squeezed)
    if rows := _delimited(lines):
        if not has_blanks:
            yield rows, False, 0
        if not strays(cells := "".join(squeezed)) and set(cells) <= set("012345678F"):
            yield (
                [row.replace(" ", EMPTY_CELL) for row in rows],
                False,
                1,
            )  # Nothing else is covered.
    elif not has_blanks:  # Where blanks have a symbol, spaces only part the patches.
        yield from _in_columns(lines, size, ruler)


def _is_rectangle(rows: list[str]) -> bool:
    return len(set(map(len, rows))) == 1


def _delimited(lines: list[Line]) -> list[str] | None:
    """Split the lines into cells at bars, tabs, commas, semicolons or brackets, with a space for an
    empty cell. Return the rows, or None if they form no rectangle.
    """
    texts = [line.text for line in lines if line.text.strip(" ")]
    tables = [[_CELL_IN_BRACKETS.findall(text) for text in texts]]
    for mark in "|\t,;":
        if all(mark in text for text in texts):
            barred = mark == "|" and all(re.fullmatch(r"\s*+\|.*\|\s*", text) for text in texts)
            tables.append([text.split(mark)[barred : -1 if barred else None] for text in texts])
    for table in tables:
        rows = [[cells_of(cell) or " " for cell in row] for row in table]
        if len(rows[0]) > 1 and all(len(cell) == 1 for row in rows for cell in row):
            joined = ["".join(row) for row in rows]
            return joined if _is_rectangle(joined) else None
    return None


def _in_columns(
    lines: list[Line], size: tuple[int, int] | None, ruler: Line | None
) -> Iterator[tuple[list[str], bool, int]]:
    """Yield ways to split lines in which a space is a blank patch, taking each patch's column from
    its position in the line.
    """
    frames = [_FRAMED.fullmatch(line.text) for line in lines if line.text.strip()]
    framed = all(frames)
    texts = [each[1] for each in frames if each] if framed else [line.text for line in lines]
    texts = [capitals(text) for text in texts]
    places = {found.start() for text in texts for found in re.finditer(r"\S", text)}
    if ruler and (ends := [word.end() - 1 for word in re.finditer(r"\w+", ruler.text)])[1:]:
        places.update(ends)
    left, right = min(places), max(places)
    pitch = gcd(*(place - left for place in places)) or 1
    # An editor may have stripped the spaces at the ends of lines. If not, they show the size.
    whole = _is_rectangle([text for text in texts if text]) and not ruler
    if whole:
        texts, right = [text for text in texts if text], max(map(len, texts)) - 1
    else:
        filled = [i for i, text in enumerate(texts) if (text if ruler else text.strip())]
        texts = texts[filled[0] : filled[-1] + 1]
    for doubt, first in enumerate(dict.fromkeys([left % pitch, left])):
        rows = [text.ljust(right + 1)[first : right + 1 : pitch] for text in texts]
        if size and not whole and first == left % pitch:
            rows = [row.ljust(size[0]) for row in rows]
        if " " in "".join(rows):
            yield rows, not (size or ruler or (whole and pitch == 1 < len(places))), doubt


def _check_unshifted(lines: list[Line]) -> None:
    """Raise `BadFile` if every other row is shifted sideways, so that a field of hexagons is not
    read as squares.
    """
    rows = [line for line in lines if line.cells]
    rows = rows[1:] if len(rows) > 2 and may_label_columns(rows[0]) else rows
    rows = unlabelled.lines if (unlabelled := without_row_labels(rows)) else rows
    ends = [[word.end() for word in re.finditer(r"\S+", row.text)] for row in rows]
    pitch = gcd(*(end - row[0] for row in ends for end in row))
    offsets = [row[0] % pitch for row in ends if row] if pitch > 1 else []
    if len(set(offsets)) == 2 and len(set(offsets[::2])) == len(set(offsets[1::2])) == 1:
        raise BadFile(
            _(
                "every other row is shifted, as on a board of hexagons. If it is one, and its odd "
                "rows lie to the right, add the line '# shape hex'"
            )
        )


def _check_one_field(lines: list[Line]) -> None:
    """Raise `BadFile` if empty lines split the rows into blocks of equal height, which could be
    several fields.
    """
    runs = [list(run) for empty, run in groupby(lines, lambda line: not line.text) if not empty]
    runs = [run for run in runs if any(line.cells for line in run)]
    heights = {len(run) for run in runs}
    if len(runs) > 1 and len(heights) == 1 and len(runs[0]) > 2:
        raise BadFile(
            ngettext(
                "it could be one board, or {count} board of height {height}: take out line {line} "
                "or all below it",
                "it could be one board, or {count} boards of height {height}: take out line "
                "{line} or all below it",
                len(runs),
                height=len(runs[0]),
                line=runs[1][0].number - 1,
            )
        )
