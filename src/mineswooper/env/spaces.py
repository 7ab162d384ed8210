"""What the single and vector environments share: their options, their action and observation
spaces, and turning a field's numbers into observations, odds and renderings.
"""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any, SupportsInt

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from mineswooper.board.grid import RowCol
from mineswooper.board.position import COVERED, Position
from mineswooper.deal.codes import start_given
from mineswooper.deal.start import Start, deal_promising
from mineswooper.errors import BadField
from mineswooper.solver.analysis import analyze
from mineswooper.support.words import quoted

Observation = NDArray[np.int8]

RENDER_MODES = ["ansi", "rgb_array"]
HIDDEN = -1
_PLANES = np.array([*range(COVERED), HIDDEN], np.int8)[:, None, None]


class Viewing:
    def __init__(
        self,
        width: int | None,
        height: int | None,
        mines: int | None,
        render_mode: str | None,
        *,
        level: str | None = None,
        code: str | None = None,
        shape: str = "square",
        wrap: bool = False,
        deal: str | None = None,
        first_probe: str | Sequence[int] = "safe",
        reward: str = "win",
        one_hot: bool = False,
    ) -> None:
        if render_mode not in (None, *RENDER_MODES):
            raise BadField(f"the render mode is ansi or rgb_array, not {quoted(render_mode)}")
        if reward not in ("win", "progress"):
            raise BadField(f"the reward is win or progress, not {quoted(reward)}")
        deal = deal_promising(first_probe if isinstance(first_probe, str) else "safe", deal)
        start = start_given(
            code, width, height, mines, deal=deal, level=level, shape=shape, wrap=wrap
        )
        self.field, self.grid, self.mines = start, start.grid, start.mines
        self.first_patch = start.first_patch
        """What a reset probes, if anything."""
        if not isinstance(first_probe, str):
            self.first_patch = self.grid.patch_at(*first_probe)
        self.per_patch = (reward == "progress") / (self.grid.area - self.mines)
        """The reward for each patch that a step opens."""
        self._render_mode, self._one_hot = render_mode, one_hot
        self.shape = (self.grid.height, self.grid.width)
        self.observation_space = (
            spaces.Box(0, 1, (len(_PLANES), *self.shape), np.int8)
            if one_hot
            else spaces.Box(HIDDEN, 8, self.shape, np.int8)
        )
        self.action_space: spaces.Discrete[np.int64] = spaces.Discrete(self.grid.area)

    def start(self, chance: np.random.Generator) -> Start:
        return replace(self.field, seed=int(chance.integers(2**63)))

    def observation(self, numbers: Observation) -> Observation:
        return _planes(numbers) if self._one_hot else numbers

    def odds(self, numbers: Observation) -> NDArray[np.float64]:
        """Return the chance of a mine under each patch, with 0 for an open one."""
        return np.nan_to_num(analyze(self._position(numbers)).probabilities)

    def render(self, numbers: Observation) -> str | NDArray[np.uint8] | None:
        if self._render_mode == "rgb_array":
            from mineswooper.pictures.png import pixels

            return pixels(self.grid.sheet(self._position(numbers).shown))
        return str(self._position(numbers)) if self._render_mode else None

    def _position(self, numbers: Observation) -> Position:
        shown = np.where(numbers == HIDDEN, COVERED, numbers).astype(np.uint8)
        return Position(self.grid, shown.tobytes(), self.mines)


def as_bot(
    policy: Callable[[Observation, NDArray[np.bool_]], SupportsInt], *, one_hot: bool = False
) -> Callable[[Position], RowCol]:
    """Wrap a policy as a bot for `bench`.

    The policy takes an observation and an action mask, and returns an action.
    """

    def bot(position: Position) -> Any:
        numbers = position.numbers
        action = policy(_planes(numbers) if one_hot else numbers, numbers.ravel() == HIDDEN)
        return divmod(int(action), position.width)

    bot.__qualname__ = getattr(policy, "__qualname__", type(policy).__name__)
    return bot


def _planes(numbers: Observation) -> Observation:
    """The one-hot planes: one for each number from 0 to 8, and one for covered patches."""
    return np.asarray(numbers[..., None, :, :] == _PLANES).view(np.int8)
