"""`Video`, the parsed contents of a binary replay, and `Cursor`, a byte reader that raises
`Damaged` instead of running past the end.
"""

import contextlib
import struct
from datetime import UTC, datetime, timedelta
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from mineswooper.board.grid import Grid
from mineswooper.errors import BadFile
from mineswooper.messages import _

Events = NDArray[np.int64]
"""A row each: milliseconds, a `Mouse`, x and y."""


class Damaged(BadFile):
    def __init__(self, cause: str = "") -> None:
        super().__init__(cause or _("it is cut short"))


class Video(NamedTuple):
    grid: Grid
    layout: bytes
    events: Events
    ms: int
    """The time that the file states."""
    player: str | bytes
    """Bytes where the format does not state an encoding."""
    played: datetime | None
    pixels: int = 16
    mode: int = 0
    """The game mode, by EVF's numbering."""
    question_marks: bool = False
    says_won: bool = False


class Cursor:
    def __init__(self, data: bytes, at: int = 0) -> None:
        self.data, self.at = data, at

    def take(self, count: int) -> bytes:
        if not 0 <= count <= len(self.data) - self.at:
            raise Damaged
        self.at += count
        return self.data[self.at - count : self.at]

    def number(self, size: int = 1) -> int:
        return int.from_bytes(self.take(size))

    def numbers(self, form: str) -> tuple[Any, ...]:
        return struct.unpack(f">{form}", self.take(struct.calcsize(f">{form}")))

    def sized(self, size: int = 1) -> bytes:
        """Read a length of `size` bytes, and then return that many bytes."""
        return self.take(self.number(size))

    def until(self, end: bytes = b"\0") -> bytes:
        taken = self.take(self.data.find(end, self.at) - self.at)
        self.at += len(end)
        return taken

    def table(self, rows: int, columns: int) -> Events:
        taken = np.frombuffer(self.take(rows * columns), np.uint8)
        return taken.reshape(rows, columns).astype(np.int64)


def layout_of(grid: Grid, rows: Events, cols: Events) -> bytes:
    if ((rows < 0) | (cols < 0) | (rows >= grid.height) | (cols >= grid.width)).any():
        raise Damaged(_("a mine is off its board"))
    return checked(np.bincount(rows * grid.width + cols, minlength=grid.area) > 0, len(rows))


def checked(mined: NDArray[np.bool_], mines: int) -> bytes:
    if mined.sum() != mines:
        raise Damaged(_("its mines do not match its header"))
    return mined.tobytes()


def as_events(rows: list[tuple[int, int, int, int]]) -> Events:
    return np.array(rows, np.int64).reshape(-1, 4)


def date_at(microseconds: int) -> datetime | None:
    with contextlib.suppress(OverflowError):
        since = timedelta(microseconds=microseconds)
        return datetime.fromtimestamp(0, UTC) + since if since else None
    return None


def date_of(*parts: int) -> datetime | None:
    """Return the UTC datetime for a year, month, day, hour, minute and second, or None if they are
    invalid.
    """
    try:
        return datetime(*parts, tzinfo=UTC)  # type: ignore[arg-type, misc]
    except (ValueError, OverflowError):
        return None
