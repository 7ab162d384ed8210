"""What a player sees of a field, and its text form."""

import re
from dataclasses import dataclass
from typing import Literal, Self, get_args

from mineswooper.errors import BadField, BadFile
from mineswooper.files import decode, numbered_lines, squeeze
from mineswooper.grid import Grid
from mineswooper.words import counted, listed, quoted

FirstProbe = Literal["any", "safe", "opening"]

# What a patch shows, beside the numbers 0 to 8.
COVERED = 9
MARKED = 10

_LETTERS = b"012345678HF"
_TO_LETTERS = bytes.maketrans(bytes(range(len(_LETTERS))), _LETTERS)
# Other programs also write ?, M and I for a covered patch, and O for a marked one.
_READ_LETTERS = _LETTERS + b"?MIO"
_FROM_LETTERS = bytes.maketrans(_READ_LETTERS, bytes([*range(11), *[COVERED] * 3, MARKED]))
_NOT_A_PATCH = re.compile(f"[^{_READ_LETTERS.decode()}]")
_BY = r"\s*[x\u00d7,;\s]\s*"
_HEADER = re.compile(rf"""["']?(\d+){_BY}(\d+){_BY}(\d+)[\s,;"']*(#.*)?""", re.IGNORECASE)
_LONGEST_HEADER = 4000  # A spreadsheet pads the header with a separator a column.


@dataclass(frozen=True, repr=False)
class Position:
    """The open numbers, the marks and the mine total. It holds nothing that is hidden."""

    grid: Grid
    shown: bytes
    """One byte a patch, row after row: a number, `COVERED` or `MARKED`."""
    mines: int
    first_probe: FirstProbe = "safe"

    def __post_init__(self) -> None:
        if self.first_probe not in get_args(FirstProbe):
            choices = listed(get_args(FirstProbe), "or")
            raise BadField(f"first_probe is {choices}, not {quoted(self.first_probe)}")
        if self.mines < 0:
            raise BadField(f"the number of mines cannot be {self.mines}")
        if len(self.shown) != self.grid.area:
            raise BadField(f"a {self.grid} field has {self.grid.area} patches")

    @property
    def width(self) -> int:
        return self.grid.width

    @property
    def height(self) -> int:
        return self.grid.height

    @classmethod
    def parse(cls, text: str | bytes, first_probe: FirstProbe = "safe") -> Self:
        """Read the `.mine` form: a header `WIDTHxHEIGHTxMINES`, then a line a row."""
        grid, mines, letters = read_letters(decode(text) if isinstance(text, bytes) else text)
        return cls.from_letters(grid, letters, mines, first_probe)

    @classmethod
    def from_letters(
        cls, grid: Grid, letters: str, mines: int, first_probe: FirstProbe = "safe"
    ) -> Self:
        return cls(grid, letters.encode().translate(_FROM_LETTERS), mines, first_probe)

    def __str__(self) -> str:
        rows = self.grid.split_rows(self.shown.translate(_TO_LETTERS).decode())
        return "\n".join([f"{self.grid}x{self.mines}", *rows])

    def __repr__(self) -> str:
        covered = self.shown.count(COVERED) + self.shown.count(MARKED)
        return f"<Position {self.grid}x{self.mines}, {covered} covered>"

    def _repr_svg_(self) -> str:
        """Draw the position in a notebook."""
        from mineswooper.pictures.sheet import position_sheet
        from mineswooper.pictures.svg import svg

        return svg(position_sheet(self))


def has_header(text: str) -> bool:
    return _find_header(_content(text)) is not None


def read_letters(text: str) -> tuple[Grid, int, str]:
    """Check a `.mine` text. Return its size, its mine total and a capital letter a patch."""
    if not (lines := _content(text)):
        raise BadFile("the position is empty")
    if (found := _find_header(lines)) is None:
        number, line = lines[0]
        raise BadFile(f"line {number}: expected a header such as 30x16x99, not {quoted(line)}")
    header_index, header = found
    grid, mines = _read_header(lines[header_index][0], header)
    body = lines[header_index + 1 :]
    rows = [_read_row(number, line, grid) for number, line in body[: grid.height]]
    if len(rows) < grid.height:
        raise BadFile(
            f"line {lines[-1][0]}: the position ends after {counted(len(rows), 'row')}, "
            f"but its header says {grid.height}"
        )
    # A note may follow the last row, but another row means that the header is wrong.
    for number, line in body[grid.height : grid.height + 1]:
        if not _NOT_A_PATCH.search(squeeze(line)):
            raise BadFile(f"line {number}: the header says {counted(grid.height, 'row')}, no more")
    return grid, mines, "".join(rows)


def _content(text: str) -> list[tuple[int, str]]:
    lines = numbered_lines(text)
    return [(n, line) for n, line in lines if not line.startswith(("#", "//")) and squeeze(line)]


def _find_header(lines: list[tuple[int, str]]) -> tuple[int, re.Match[str]] | None:
    for index, (_, line) in enumerate(lines):
        header = _HEADER.fullmatch(line) if len(line) <= _LONGEST_HEADER else None
        # Further down, three bare numbers are more likely a row of a file with no header.
        if header and (index == 0 or re.search("[xX\u00d7]", line)):
            return index, header
    return None


def _read_header(number: int, header: re.Match[str]) -> tuple[Grid, int]:
    width, height, mines = map(int, header.group(1, 2, 3))
    try:
        grid = Grid(width, height)
    except BadField as error:
        raise BadFile(f"line {number}: {error}") from None
    if mines > grid.area:
        raise BadFile(f"line {number}: a {grid} field cannot hold {quoted(mines)} mines")
    return grid, mines


def _read_row(number: int, line: str, grid: Grid) -> str:
    row = squeeze(line)
    if stray := _NOT_A_PATCH.search(row):
        raise BadFile(f"line {number}: {quoted(stray[0])} is not a patch; use 0 to 8, H or F")
    if len(row) != grid.width:
        raise BadFile(
            f"line {number}: the row has {counted(len(row), 'patch')}, "
            f"but the header says {grid.width}"
        )
    return row
