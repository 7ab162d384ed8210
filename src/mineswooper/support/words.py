"""Small helpers for the sentences that players read."""

from collections.abc import Sequence
from unicodedata import east_asian_width

_QUOTE_LIMIT = 40


def counted(count: int, noun: str) -> str:
    """Return `1 mine`, `2 mines` or `3 patches`."""
    ending = "" if count == 1 else "es" if noun.endswith(("ch", "ss")) else "s"
    return f"{count} {noun}{ending}"


def listed(items: Sequence[str], last: str = "and") -> str:
    """Return `a, b and c`."""
    if len(items) <= 1:
        return "".join(items)
    return f"{', '.join(items[:-1])} {last} {items[-1]}"


def printable(text: str) -> str:
    """Keep a user's text on one line, with nothing that a terminal would obey."""
    return "".join(letter if letter.isprintable() else "?" for letter in text)


def quoted(value: object) -> str:
    """Show a piece of bad input inside a message."""
    text = str(value)
    if len(text) > _QUOTE_LIMIT:
        text = text[:_QUOTE_LIMIT] + "..."
    return text if type(value) is int else f"'{printable(text)}'"


def sentence(message: str) -> str:
    """Give an error's message a capital and a full stop, unless it begins with a file's name."""
    if message.partition(" ")[0].isalpha():
        message = message[0].upper() + message[1:]
    return message if message.endswith((".", "?", "!")) else f"{message}."


def clock_time(ms: int) -> str:
    """Return `1:05`, or `1:02:05` after an hour."""
    minutes, seconds = divmod(ms // 1000, 60)
    hours, minutes = divmod(minutes, 60)
    return f"{hours}:{minutes:02}:{seconds:02}" if hours else f"{minutes}:{seconds:02}"


def percent(chance: float) -> str:
    """Return `12%`, but never `0%` or `100%` for what is not certain."""
    if 0 < chance < 0.005:
        return "under 1%"
    return "over 99%" if 0.995 <= chance < 1 else f"{chance:.0%}"


def place(patch: tuple[int, int]) -> str:
    return f"row {patch[0]}, column {patch[1]}"


def aligned(rows: Sequence[Sequence[str]]) -> str:
    """Set rows of text in columns."""
    widths = [max(map(_width, column)) for column in zip(*rows, strict=True)]

    def padded(cell: str, width: int) -> str:
        return cell + " " * (width - _width(cell))

    return "\n".join("  ".join(map(padded, row, widths)).rstrip() for row in rows)


def _width(text: str) -> int:
    """Count a terminal's columns: a Chinese character takes two."""
    return len(text) + sum(east_asian_width(letter) in "WF" for letter in text)


def columns(text: str, width: int) -> str:
    """Set each `term<tab>meaning` line in two columns, and wrap the meaning within its own."""
    from textwrap import fill

    indent = min(27, width // 2)
    lines = [line.partition("\t") for line in text.split("\n")]
    return "\n".join(
        fill(
            meaning, width, initial_indent=f"{term} ".ljust(indent), subsequent_indent=" " * indent
        )
        if tab
        else term
        for term, tab, meaning in lines
    )
