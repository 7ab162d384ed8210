"""What both environments make of an observation: its spaces, its odds and its pictures."""

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from mineswooper.board.position import COVERED, Position
from mineswooper.deal.start import Start
from mineswooper.errors import BadField
from mineswooper.pictures.sheet import Sheet
from mineswooper.solver.analysis import analyze
from mineswooper.support.words import quoted

Observation = NDArray[np.int8]

RENDER_MODES = ["ansi", "rgb_array"]
HIDDEN = -1


class Viewing:
    def __init__(
        self, width: int | None, height: int | None, mines: int | None, render_mode: str | None
    ) -> None:
        if render_mode not in (None, *RENDER_MODES):
            raise BadField(f"the render mode is ansi or rgb_array, not {quoted(render_mode)}")
        start = Start.new(width, height, mines)
        self.grid, self.mines, self._render_mode = start.grid, start.mines, render_mode
        self.shape = (self.grid.height, self.grid.width)
        self.observation_space = spaces.Box(HIDDEN, 8, self.shape, np.int8)
        self.action_space: spaces.Discrete[np.int64] = spaces.Discrete(self.grid.area)

    def odds(self, observation: Observation) -> NDArray[np.float64]:
        """Return the chance of a mine under each patch, with 0 for an open one."""
        return np.nan_to_num(analyze(self._position(observation)).probabilities)

    def render(self, observation: Observation) -> str | NDArray[np.uint8] | None:
        if self._render_mode == "rgb_array":
            from mineswooper.pictures.png import pixels

            return pixels(Sheet(*self.shape[::-1], self._position(observation).shown))
        return str(self._position(observation)) if self._render_mode else None

    def _position(self, observation: Observation) -> Position:
        shown = np.where(observation == HIDDEN, COVERED, observation).astype(np.uint8)
        return Position(self.grid, shown.tobytes(), self.mines)
