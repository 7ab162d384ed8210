"""Reads and writes MBF and ABF boards, in binary or as hex text.

They hold the size, the mine count, and each mine's column and row.
"""

import re

from mineswooper.board.grid import Grid
from mineswooper.errors import BadFile
from mineswooper.formats.format import Format
from mineswooper.formats.record import Record, game_on
from mineswooper.messages import N_, _, ngettext
from mineswooper.support.text import numbered_lines, squeeze

LONGEST_SIDE = 255

_PAIR = re.compile(r"(?:\b|0x)[0-9a-f]{2}[ \t,;]", re.IGNORECASE)
_HEX = re.compile(r"[0-9A-F]+")


def recognises(data: bytes) -> bool:
    return len(data) >= 4 and len(data) == 4 + 2 * int.from_bytes(data[2:4])


def read(data: bytes) -> Record:
    if len(data) < 4:
        raise BadFile(_("the MBF board is cut short"))
    grid, mines = Grid(data[0], data[1]), int.from_bytes(data[2:4])
    if not recognises(data):
        raise BadFile(
            ngettext(
                "an MBF board of {count} mine has a length of {needed}, but this has {length}",
                "an MBF board of {count} mines has a length of {needed}, but this has {length}",
                mines,
                needed=4 + 2 * mines,
                length=len(data),
            )
        )
    layout = bytearray(grid.area)
    for col, row in zip(data[4::2], data[5::2], strict=True):
        layout[grid.patch_at(row, col)] = 1
    if layout.count(1) != mines:
        raise BadFile(_("it lists the same mine twice"))
    return Record("mbf", game_on(grid, bytes(layout)))


def hex_digits(text: str) -> str:
    """Return the hex digits of a text, skipping title lines above them and comments below.

    The result is empty if the text is not hex.
    """
    lines = [squeeze(re.sub(r"\b0[xX]", "", line)) for __, line in numbered_lines(text)]
    while lines and not _HEX.fullmatch(lines[-1]) and lines[-1][:1] in ("#", ""):
        lines.pop()
    first = next((index for index, line in enumerate(lines) if _HEX.fullmatch(line)), len(lines))
    digits = "".join(lines[first:])
    return digits if len(digits) >= 8 and _HEX.fullmatch(digits) else ""


def looks_like_hex(text: str) -> bool:
    """Whether a text has pairs of hexadecimal digits, which no typed field has."""
    return bool(hex_digits(text)) and len(_PAIR.findall(text[:1000])) >= 4


def is_hex(text: str) -> bool:
    """Whether a text is an MBF board written in hex.

    A typed field may consist of hex digits too, but seldom in pairs, and with a length that matches
    MBF's mine count.
    """
    digits = hex_digits(text)
    if len(digits) % 2 or not recognises(bytes.fromhex(digits)):
        return False
    in_pairs = re.search(r"(?<![0-9a-f])[0-9a-f]{2}[ \t,;\"]{1,3}(0x)?[0-9a-f]{2}", text, re.I)
    in_one_run = digits.lower() in text.lower()
    has_mines = len(digits) > 8 and not set(digits) <= {"0", "1"}
    return bool(in_pairs or in_one_run or has_mines)


def read_hex(text: str) -> Record:
    digits = hex_digits(text)
    if not digits or len(digits) % 2:
        raise BadFile(_("an MBF board as text is pairs of hex digits"))
    return read(bytes.fromhex(digits))


def write(record: Record) -> bytes:
    game, layout = record.dealt()
    grid = check_size(game.grid, "MBF")
    places = (grid.row_col(patch)[::-1] for patch, mined in enumerate(layout) if mined)
    header = bytes([grid.width, grid.height]) + layout.count(1).to_bytes(2)
    return header + b"".join(map(bytes, places))


def write_hex(record: Record) -> bytes:
    return f"{write(record).hex(' ').upper()}\n".encode()


def check_size(grid: Grid, name: str) -> Grid:
    if max(grid.width, grid.height) > LONGEST_SIDE:
        raise BadFile(
            _(
                "{name} holds a board of at most {most}x{most}, not {size}",
                name=name,
                most=LONGEST_SIDE,
                size=grid,
            )
        )
    return grid


FORMATS = (
    Format("mbf", N_("A Minesweeper X board"), write),
    Format("abf", N_("An Arbiter board"), write),
    Format("hex", N_("A board as hex"), write_hex),
)
