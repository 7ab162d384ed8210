"""A recording of the mouse pointer's movements and button presses during a game."""

from __future__ import annotations

from array import array
from bisect import bisect_right
from enum import IntEnum
from typing import TYPE_CHECKING

from mineswooper.board.grid import Grid

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

MOST_EVENTS = 2_000_000
OWN_PIXELS, USUAL_PIXELS = 32, 16
"""To a patch: in our own recordings, and in the measure of a path."""
_LARGEST = 2**31 - 1


class Mouse(IntEnum):
    """The kinds of mouse event, with RAWVF's names and EVF's numbers.

    `MV` is a movement. In `LC` to `MR`, the first letter is the button, and then `C` is a press and
    `R` a release.
    """

    MV = 1
    LC = 2
    LR = 3
    RC = 4
    RR = 5
    MC = 6
    MR = 7
    PF = 8
    """A mark that was there at the start."""
    CC = 9
    """The second button of a chord goes down."""
    L = 10
    """This and the next two change a button's state, whichever it was."""
    R = 11
    M = 12
    SC = 13
    """The left button with Shift, which chords."""
    MT = 14
    """Question marks are switched on or off."""


class Trace:
    """A game's recorded mouse events.

    Each is a time in milliseconds on the game's clock, a `Mouse` kind, and x and y in pixels.
    Events before the clock starts may have negative times.
    """

    def __init__(self, pixels: int = OWN_PIXELS, events: NDArray[np.int64] | None = None) -> None:
        self.pixels, self._numbers = pixels, array("i")
        if events is not None:
            self._numbers.frombytes(events.clip(-_LARGEST, _LARGEST).astype("intc").tobytes())

    def __len__(self) -> int:
        return len(self._numbers) // 4

    @property
    def events(self) -> NDArray[np.int64]:
        """A copy of the events as an array, with a row for each: time, kind, x and y."""
        import numpy as np

        return np.array(self._numbers, np.int64).reshape(-1, 4)

    def copy(self) -> Trace:
        twin = Trace(self.pixels)
        twin._numbers = self._numbers[:]
        return twin

    def add(self, ms: int, kind: Mouse, x: float, y: float) -> None:
        """Record an event at `x` and `y`, which are measured in patches.

        A movement that ends where the last event did is left out.
        """
        place = array("i", (int(min(max(each * self.pixels, -1), 2**30) // 1) for each in (x, y)))
        is_news = kind is not Mouse.MV or self._numbers[-2:] != place
        if is_news and ms < _LARGEST and len(self) < MOST_EVENTS:
            self._numbers.extend([ms, kind, *place])

    def between(self, since: int, until: int) -> list[tuple[Mouse, float, float]]:
        """Return the kind, x and y of each event after `since` and up to `until`, preceded by the
        last earlier event. Positions are measured in patches.
        """
        numbers, indexes = self._numbers, range(0, len(self._numbers), 4)
        first, stop = (bisect_right(indexes, ms, key=numbers.__getitem__) for ms in (since, until))
        return [
            (Mouse(numbers[at + 1]), numbers[at + 2] / self.pixels, numbers[at + 3] / self.pixels)
            for at in indexes[max(first - 1, 0) : stop]
        ]

    def strides(self, grid: Grid) -> tuple[NDArray[np.int64], NDArray[np.float64]]:
        """Return the time of each recorded pointer position, and its distance from the one before.

        Distances are in patches. Positions off the board, or before the clock started, are skipped.
        """
        import numpy as np

        ms, kinds, x, y = self.events.T
        starts = np.flatnonzero((ms == 0) & ((kinds == Mouse.LR) | (kinds == Mouse.L)))
        running = np.arange(len(ms)) >= starts[-1] if len(starts) else ms >= 0
        width, height = grid.extent
        seen = (
            running & (x >= 0) & (y >= 0) & (x < width * self.pixels) & (y < height * self.pixels)
        )
        x, y = x[seen], y[seen]
        return ms[seen], np.hypot(
            np.diff(x, prepend=x[:1]), np.diff(y, prepend=y[:1])
        ) / self.pixels

    def path(self, grid: Grid, until: int = _LARGEST) -> float | None:
        """Return how far the pointer travelled on the board up to time `until`, in pixels at 16 to
        a patch. It is None if no pointer was recorded.
        """
        if not self:
            return None
        ms, strides = self.strides(grid)
        return float(strides[ms <= until].sum()) * USUAL_PIXELS
