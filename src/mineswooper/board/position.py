"""What a player sees of a field, and its text form."""

from __future__ import annotations

from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING, Literal, Self, get_args

from mineswooper.board.grid import Grid, RowCol, whole_number
from mineswooper.board.sides import SIDES, Doubts, line_along
from mineswooper.errors import BadField, BadFile, IllegalMove
from mineswooper.support.arguments import wrong_type
from mineswooper.support.text import decode
from mineswooper.support.words import one_of, quoted

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import ArrayLike, NDArray

FirstProbe = Literal["any", "safe", "opening"]

# What a patch shows, beside the numbers 0 to 8.
COVERED = 9
MARKED = 10

_LETTERS = b"012345678HF"
_TO_LETTERS = bytes.maketrans(bytes(range(len(_LETTERS))), _LETTERS)
_TO_NUMBERS = bytes.maketrans(bytes([COVERED, MARKED]), b"\xff\xff")
_FROM_LETTERS = bytes.maketrans(_LETTERS, bytes(range(len(_LETTERS))))


@dataclass(frozen=True, repr=False)
class Position:
    """What a player sees of a field: the open numbers, the marks and the mine total.

    It does not hold where the mines are.
    """

    grid: Grid
    shown: bytes
    """One byte a patch, row after row: a number, `COVERED` or `MARKED`."""
    mines: int | None
    """The total, or None where it is unknown."""
    first_probe: FirstProbe = "safe"
    beyond: frozenset[int] = field(default=frozenset(), compare=False)
    """Covered patches past the edge of a picture. They may not exist, so none is ever advised."""
    doubtful: frozenset[int] = field(default=frozenset(), compare=False)
    """Patches of a picture that may be misread. They count as covered, and none is advised."""

    def __post_init__(self) -> None:
        if self.first_probe not in get_args(FirstProbe):
            choices = one_of(get_args(FirstProbe))
            raise BadField(f"first_probe is {choices}, not {quoted(self.first_probe)}")
        if self.mines is not None and self.mines < 0:
            raise BadField(f"the number of mines cannot be {self.mines}")
        if len(self.shown) != self.grid.area:
            raise BadField(f"a {self.grid} field has {self.grid.area} patches")

    @property
    def width(self) -> int:
        return self.grid.width

    @property
    def height(self) -> int:
        return self.grid.height

    @property
    def unread(self) -> frozenset[int]:
        """The patches that count as covered only because they could not be read: those past a cut
        side, and the doubtful ones.
        """
        return self.beyond | self.doubtful

    @property
    def header(self) -> str:
        return self.grid.header(self.mines)

    @property
    def shape(self) -> str:
        return self.grid.shape

    @property
    def wrap(self) -> bool:
        return self.grid.wrap

    @property
    def numbers(self) -> NDArray[np.int8]:
        """The open numbers as an array indexed by row and column, with -1 for a covered or marked
        patch.
        """
        import numpy as np

        numbers = np.frombuffer(bytearray(self.shown.translate(_TO_NUMBERS)), np.int8)
        return numbers.reshape(self.height, self.width)

    @property
    def covered(self) -> list[RowCol]:
        """The covered patches, including the marked ones."""
        return [self.grid.row_col(at) for at, sign in enumerate(self.shown) if sign >= COVERED]

    @property
    def marked(self) -> list[RowCol]:
        return [self.grid.row_col(at) for at, sign in enumerate(self.shown) if sign == MARKED]

    def neighbours(self, row: int, col: int) -> list[RowCol]:
        return sorted(map(self.grid.row_col, self.grid.neighbours(self.grid.patch_at(row, col))))

    def __getitem__(self, patch: RowCol) -> int | None:
        """The number on a patch, or None where it is covered."""
        if not (isinstance(patch, tuple) and len(patch) == 2):
            raise IllegalMove("a patch is read as position[row, col]")
        sign = self.shown[self.grid.patch_at(*patch)]
        return sign if sign < COVERED else None

    __iter__ = None  # Or `__getitem__` would make it pass for a list.

    def allowing_for(self, doubts: Doubts) -> Self:
        """Return a copy with the doubtful patches covered, and a line of covered patches added past
        each side that is cut off.

        Whatever can be proved about the copy holds however the doubts are settled.
        """
        if not (doubts.cut or doubts.doubtful):
            return self
        doubts.check(inner := self.grid)
        shown = bytearray(self.shown)
        for place in doubts.doubtful:
            shown[inner.patch_at(*place)] = COVERED
        top, bottom, left, right = (bytes([COVERED]) * (side in doubts.cut) for side in SIDES)
        width, height = inner.width + len(left + right), inner.height + len(top + bottom)
        grid, starts = replace(inner, width=width, height=height), range(0, inner.area, inner.width)
        rows = (left + shown[at : at + inner.width] + right for at in starts)
        doubtful = ((row + len(top), col + len(left)) for row, col in doubts.doubtful)
        return replace(
            self,
            grid=grid,
            shown=b"".join([top * width, *rows, bottom * width]),
            mines=None if doubts.cut else self.mines,
            beyond=frozenset(each for side in doubts.cut for each in line_along(grid, side)),
            doubtful=frozenset(grid.patch_at(*place) for place in doubtful),
        )

    @property
    def nothing_is_open(self) -> bool:
        return min(self.shown) >= COVERED

    @property
    def total_or_negative(self) -> int:
        """The mine total, or -1 if it is unknown, as the kernel expects."""
        return -1 if self.mines is None else self.mines

    @classmethod
    def parse(
        cls, text: str | bytes, first_probe: FirstProbe = "safe", *, mines: int | None = None
    ) -> Self:
        """Read a position in any notation that people type. `mines` gives its total."""
        from mineswooper.board.notation.reader import read_typed

        if not isinstance(text, str | bytes):
            raise wrong_type("text", text)
        mines = None if mines is None else whole_number(mines, "number of mines")
        typed = read_typed(decode(text) if isinstance(text, bytes) else text, mines)
        if typed.letters is None:
            raise BadFile("this is a board, not a position: it tells where the mines are")
        visible = cls.from_letters(typed.grid, typed.letters, typed.mines, first_probe)
        return visible.allowing_for(typed.doubts)

    @classmethod
    def from_array(
        cls,
        numbers: ArrayLike,
        mines: int | None = None,
        first_probe: FirstProbe = "safe",
        *,
        shape: str = "square",
        wrap: bool = False,
    ) -> Self:
        """Build a position from rows of numbers from 0 to 8, with -1 for a covered patch."""
        import numpy as np

        try:
            rows = np.asarray(numbers, float)
        except (ValueError, TypeError):
            rows = np.zeros(0)
        if rows.ndim != 2 or not np.isin(rows, range(-1, COVERED)).all():
            raise BadField("the numbers are rows of one length, each from 0 to 8 or -1 for covered")
        shown = np.where(rows < 0, COVERED, rows).astype(np.uint8).tobytes()
        mines = None if mines is None else whole_number(mines, "number of mines")
        return cls(Grid(rows.shape[1], rows.shape[0], shape, wrap), shown, mines, first_probe)

    @classmethod
    def from_letters(
        cls, grid: Grid, letters: str, mines: int | None, first_probe: FirstProbe = "safe"
    ) -> Self:
        return cls(grid, letters.encode().translate(_FROM_LETTERS), mines, first_probe)

    def __str__(self) -> str:
        rows = self.grid.split_rows(self.shown.translate(_TO_LETTERS).decode())
        return "\n".join([self.header, *rows])

    def __repr__(self) -> str:
        covered = self.shown.count(COVERED) + self.shown.count(MARKED)
        return f"<Position {self.header}, {covered} covered>"

    def _repr_svg_(self) -> str:
        """Draw the position in a notebook."""
        from mineswooper.pictures.svg import svg

        return svg(self.grid.sheet(self.shown))
