"""Turns text pasted from chats and programs into plain lines with one symbol per patch."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import count, islice
from typing import NamedTuple
from unicodedata import normalize

from mineswooper.board.notation.symbols import (
    MINUS_ONE,
    MOST_UNKNOWN,
    NUMBERS,
    ODDS,
    cells_of,
    strays,
)
from mineswooper.errors import BadFile
from mineswooper.messages import _
from mineswooper.support.text import split_lines

ASIDE = "(an aside)"
"""Stands for a code fence or a comment, neither of which can be a row."""

MOST_LINES = 10_000  # Room for the tallest field, with a rule and a blank line under each row.
_LONGEST_LINE = 64_000
_DIGIT_NAMES = ("zero", "one", "two", "three", "four", "five", "six", "seven", "eight")
_SHORTCODES = {name: str(number) for number, name in enumerate(_DIGIT_NAMES)} | {
    "bomb": "💣",
    "boom": "💥",
    "collision": "💥",
    "triangular_flag_on_post": "🚩",
    "question": "❓",
    "grey_question": "❔",
    "white_large_square": "⬜",
    "black_large_square": "⬛",
    "blue_square": "🟦",
    "green_square": "🟩",
}
_CODES = {"-1": MINUS_ONE, "10": "H", "11": "F", "12": "H", "14": "!", "15": "@", "16": "*"}
_WORDS = {"none": "H", "null": "H", "nan": "H", "true": "1", "false": "0"}
_PLAIN = str.maketrans(
    dict.fromkeys(map(chr, range(0x2500, 0x2580)), "=")
    | dict.fromkeys("│┃║", "|")
    | dict.fromkeys("“”‘’", '"')  # noqa: RUF001
    | dict.fromkeys("\ufe0e\ufe0f\u20e3\u200b\u200e\u200f", "")
    | {"\u00d7": "x"}
)
_SHORTCODE = re.compile(f":({'|'.join(_SHORTCODES)}):", re.IGNORECASE)
_DECORATION = re.compile(r"\x1b\[[\d;]{0,40}m|\\(?=[*_#|.-])|^(?:> ?)++(?!!|99%)|`")
_FENCE_OR_COMMENT = re.compile(r"\s*+(?:```|//(?:\s|[A-Za-z][a-z]{2}))")
_TAG = re.compile(r"[\[<]/?(?:code|spoiler|pre|tt|quote|p|br)(?:[= /][^][<>]{0,40})?[\]>]", re.I)
_SPOILER = re.compile(r"\|\|([^|]{1,5})\|\||>!(.{1,3}?)!<")
_CHANCE = re.compile(r"(?<!\S)[<>~]?\d{1,3}%(?!\S)")
_NESTED_LISTS = re.compile(r"\[\s*+\[")
_NEXT_LIST = re.compile(r"[\s,]*+(?:\[([^][]*+)\]|(\]))")
_CODE = re.compile(r"""(?<![^\s,])(?:-1|1[0-6])(?![^\s,])""")
_WORD = re.compile(r"\b(?:none|null|nan|true|false)\b|(?<=\d)\.0?(?=[\s,]|$)", re.IGNORECASE)
_QUOTED = re.compile(r"""["']([^"']*+)["']""")
_HEADER = re.compile(r"\d{1,4}x\d{1,4}x(?:\d{1,7}|\?)", re.IGNORECASE)
_FORM_IN_A_WORD = re.compile(r"(?<=[\d?x]) (?=(?:hex|wrap)[ /])", re.IGNORECASE)


@dataclass(frozen=True, eq=False, slots=True)
class Line:
    """A line of the text.

    Lines compare by identity, since two rows may have the same number and text.
    """

    number: int
    text: str
    """The text with its spaces, which may stand for patches."""
    cells: str


class Tidied(NamedTuple):
    lines: list[Line]
    coded: bool
    """Whether the text is in Metasweeper's numeric codes, which show every mine after a game."""


def tidy(text: str) -> Tidied:
    text, coded = _lists_as_lines(text)
    plain = list(map(_plain, count(1), split_lines(text)[:MOST_LINES]))
    lines = (
        Line(index + 1, part, cells_of(part))
        for index, line in enumerate(plain)
        for part in ([line] if _is_one_of_several(plain, index) else _rows_within(line))
    )
    return Tidied(list(islice(lines, MOST_LINES)), coded)


def _is_one_of_several(lines: list[str], index: int) -> bool:
    """Whether a line that contains a slash is as long as a line next to it.

    If so, it is a single row, and its slashes are patches and not row separators.
    """
    line, around = lines[index], lines[max(index - 1, 0) : index] + lines[index + 1 : index + 2]
    return "/" in line and any(len(each) == len(line) for each in around)


def _plain(number: int, line: str) -> str:
    if len(line) > _LONGEST_LINE and "/" not in line and '"' not in line and "'" not in line:
        raise BadFile(_("line {line} is too long to be a row of a board", line=number))
    if _FENCE_OR_COMMENT.match(line) and line.count("```") < 2:
        return ASIDE
    line = _SHORTCODE.sub(lambda found: _SHORTCODES[found[1].lower()], line)
    if not line.isascii():
        # One character at a time, since a run of accents takes `normalize` quadratic time.
        line = line.translate({ord(each): normalize("NFKC", each) for each in set(line)})
        line = line.translate(_PLAIN)
    line = _DECORATION.sub("", _TAG.sub("", line)).replace("[]", "[#]")
    unhidden = _SPOILER.sub(lambda found: (found[1] or found[2]).strip() or " ", line)
    line = line if "|" in unhidden else unhidden  # Two bars may also be an empty cell of a table.
    return _CHANCE.sub(lambda found: ODDS.rjust(len(found[0])), line) if "%" in line else line


def _lists_as_lines(text: str) -> tuple[str, bool]:
    """Rewrite nested lists such as `[[0, 1], [1, 0]]` with one row per line.

    Also return whether they used Metasweeper's numeric codes.
    """
    if (opening := _NESTED_LISTS.search(text)) is None:
        return text, False
    rows, end = [], opening.start() + 1
    while (found := _NEXT_LIST.match(text, end)) and not found[2]:
        rows.append(re.sub(r"[\r\n]", " ", found[1]))
        end = found.end()
    if found is None:
        if re.match(r"""[\s\[]*+[-\d"']""", text[opening.start() :]):
            raise BadFile(_("its bracketed rows are cut short, or are not one board"))
        return text, False
    rows = [_WORD.sub(lambda word: _WORDS.get(word[0].lower(), ""), row) for row in rows]
    coded = any(_CODE.search(row) for row in rows)
    rows = [_CODE.sub(lambda code: _CODES.get(code[0], code[0]), row) for row in rows]
    for row in rows:
        if number := re.search(r"(?<![^\s,])-?\d{2,20}(?=[\s,]|$)", row if "," in row else ""):
            raise BadFile(_("'{given}' does not stand for a cell", given=number[0]))
    before = text[: opening.start()]
    lead = f"{before}\n" if before.rpartition("\n")[2].strip() else before
    return lead + "\n".join([*(f"[{row}]" for row in rows), text[found.end() :]]), coded


def _rows_within(line: str) -> Iterator[str]:
    """Split a line that holds several rows, such as `["*..", "..."]` or `*../...`, into those rows.

    Leave any other line whole.
    """
    quoted = _QUOTED.findall(line) if line.lstrip().startswith("[") else []
    if len(quoted) > 1 and _are_rows(quoted, len):
        return iter(f'"{row}"' for row in quoted)
    if "/" in line:
        if _are_rows(parts := line.split("/")):
            return map(str.strip, parts)
        # A header's form is tied to it, so that the whole field is one word of the line.
        for word in _FORM_IN_A_WORD.sub("\0", re.sub(r" ?/ ?", "/", line)).split():
            parts = word.strip("\"'(),;").replace("\0", " ").split("/")
            headed = _HEADER.fullmatch(parts[0].partition(" ")[0]) and len(parts) > 1
            if headed or (len(parts) > 2 and len(parts[0]) > 2 and _are_rows(parts)):
                return iter(parts)
    return iter([line])


def _are_rows(
    parts: list[str], width: Callable[[str], int] = lambda part: len(cells_of(part))
) -> bool:
    cells = cells_of("".join(parts))
    is_date = cells.isdigit() and not set(cells) <= {"0", "1"}
    alike = len(set(map(width, parts))) == 1 and width(parts[0]) > 1
    has_numbers = not set(cells).isdisjoint(NUMBERS)
    return alike and not is_date and len(strays(cells)) <= MOST_UNKNOWN * has_numbers
