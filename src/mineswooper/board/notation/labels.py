"""Recognises and strips the numbers or letters that people write to label a grid's rows and
columns.
"""

import re
from string import ascii_uppercase
from typing import NamedTuple

from mineswooper.board.notation.lines import Line
from mineswooper.board.notation.symbols import cells_of

_ROW_LABEL = re.compile(
    r"""[\s|"']{0,12}+(?:(?:row|r) ?)?(\d{1,4}|[a-z])(?:["']?\s{0,4}[:)|\],;\t]|\.?(?=\s|$))""",
    re.IGNORECASE,
)
_BULLET = re.compile(r"^\s*+[-*#•] ")
_LONGEST_CORNER = 3


class Unlabelled(NamedTuple):
    lines: list[Line]
    evident: bool
    """Whether the labels are set off from the patches, and so cannot be a column of them."""


def label_length(line: Line) -> int:
    """Return the length of the row label that a line may begin with, or 0 if it has none."""
    found = _ROW_LABEL.match(line.text)
    return found.end() if found else 0


def without_label(line: Line) -> str:
    length = label_length(line)
    return cells_of(line.text[length:]) if length else line.cells


def without_row_labels(lines: list[Line]) -> Unlabelled | None:
    """Return the lines with their row labels stripped, or None unless the labels count up from 0, 1
    or A, or down to one of those.
    """
    labels = [_ROW_LABEL.match(line.text) for line in lines if line.cells]
    found = [label for label in labels if label]
    if not found or len(found) < len(labels) or not _counts([each[1].upper() for each in found]):
        return None
    rests = [each.string[each.end() :] for each in found]
    gap_after = re.match(r"\s*", rests[0])
    gap = found[0][0][found[0].end(1) :].strip("\"'") + (gap_after[0] if gap_after else "")
    between = re.match(r"""\W*?[^\s,;|"']["']?([\s,;|]*)""", rests[0])
    if all(rest.split()[-1:] == [each[1]] for rest, each in zip(rests, found, strict=True)):
        repeated = len(found) > 2
        rests = [rest.rstrip().rpartition(" ")[0] for rest in rests] if repeated else rests
    # What is left keeps its columns, and a table keeps its outer bar.
    texts = (
        ("|" if each[0].endswith("|") and rest.rstrip().endswith("|") else "").rjust(each.end())
        + rest
        for each, rest in zip(found, rests, strict=True)
    )
    numbers = (line.number for line in lines if line.cells)
    stripped = [Line(n, text, cells_of(text)) for n, text in zip(numbers, texts, strict=True)]
    return Unlabelled(stripped, evident=between is not None and between[1] != gap)


def may_label_columns(line: Line) -> bool:
    return bool(re.match(r"\D{0,3}?(?:012|123|ABC|(?:01|12|AB|0|1|A)$)", line.cells))


def labels_columns(line: Line, width: int) -> bool:
    """Whether a line is the labels of `width` columns, such as `0 1 2` or `A B C`, perhaps after a
    short word in the corner.
    """
    spellings = [ascii_uppercase[:width]] if width <= len(ascii_uppercase) else []
    for first in (0, 1):
        numbers = range(first, first + width)
        spellings += ["".join(map(str, numbers)), "".join(str(n % 10) for n in numbers)]
    cells = line.cells.upper()
    corners = (cells.removesuffix(each) for each in spellings if cells.endswith(each))
    return any(len(each) <= _LONGEST_CORNER and not re.search(r"\d", each) for each in corners)


def _counts(labels: list[str]) -> bool:
    series = [list(ascii_uppercase[: len(labels)])]
    series += [[str(first + n) for n in range(len(labels))] for first in (0, 1)]
    plain = [str(int(label)) if label.isdecimal() else label for label in labels]
    return plain in series or (len(labels) > 2 and plain[::-1] in series)


def without_bullets(lines: list[Line]) -> Unlabelled | None:
    """Strip a list's bullets or a comment's signs, if every line begins with the same one."""
    filled = [line for line in lines if line.cells]
    found = [_BULLET.match(line.text) for line in filled]
    if len(filled) < 2 or not all(found) or len({each[0] for each in found if each}) > 1:
        return None
    texts = [_BULLET.sub("", line.text) for line in filled]
    unspaced = not any(" " in text.strip() or len(text.strip()) < 2 for text in texts)
    if not unspaced and any(filled[0].cells[0] in text for text in texts):
        return None  # It is a patch elsewhere, and spaced like one.
    stripped = [
        Line(old.number, new, cells_of(new)) for old, new in zip(filled, texts, strict=True)
    ]
    return Unlabelled(stripped, evident=unspaced)
