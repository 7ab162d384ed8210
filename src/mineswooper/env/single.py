"""The Gymnasium environment for a single field, played through the game's own engine."""

from typing import Any

import gymnasium
import numpy as np
from gymnasium.error import ResetNeeded
from numpy.typing import NDArray

from mineswooper.engine.states import Status
from mineswooper.env.spaces import HIDDEN, RENDER_MODES, Observation, Viewing
from mineswooper.game.game import Game, Kind, Move

_REWARDS = {Status.PLAYING: 0.0, Status.WON: 1.0, Status.LOST: -1.0}


class MineswooperEnv(gymnasium.Env[Observation, np.int64]):
    """A Gymnasium environment for one field.

    An action is the index of the patch to probe, and probing an open patch changes nothing.
    """

    metadata = {"render_modes": RENDER_MODES, "render_fps": 4}  # noqa: RUF012 - Gymnasium's way

    def __init__(
        self,
        width: int | None = None,
        height: int | None = None,
        mines: int | None = None,
        odds: bool = False,
        render_mode: str | None = None,
        **options: Any,
    ) -> None:
        self._viewing = Viewing(width, height, mines, render_mode, **options)
        self._game: Game | None = None
        self._odds = odds
        self.render_mode = render_mode
        self.observation_space = self._viewing.observation_space
        self.action_space = self._viewing.action_space

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        super().reset(seed=seed)
        self._game = Game(self._viewing.start(self.np_random))
        if self._viewing.first_patch is not None:
            self._game.play(Move(0, Kind.PROBE, self._viewing.first_patch))
        self._has_ended = False
        return self._observe()

    def step(self, action: np.int64) -> tuple[Observation, float, bool, bool, dict[str, Any]]:
        game, reward = self._begun(), 0.0
        patch, covered = (
            game.grid.patch_at(*divmod(int(action), game.grid.width)),
            game.matrix.remaining,
        )
        if game.status is Status.PLAYING:
            game.play(game.made_fair(Move(0, Kind.PROBE, patch)))
        if not self._has_ended:
            opened = 0 if game.status is Status.LOST else covered - game.matrix.remaining
            reward = _REWARDS[game.status] + self._viewing.per_patch * opened
        self._has_ended = game.status is not Status.PLAYING
        observation, info = self._observe()
        return observation, reward, self._has_ended, False, info

    def action_masks(self) -> NDArray[np.bool_]:
        return np.asarray(self._begun().position.numbers.ravel() == HIDDEN)

    def render(self) -> Any:
        return self._viewing.render(self._begun().position.numbers)

    def _begun(self) -> Game:
        if self._game is None:
            raise ResetNeeded("call reset() first")
        return self._game

    def _observe(self) -> tuple[Observation, dict[str, Any]]:
        game = self._begun()
        numbers = game.position.numbers
        info: dict[str, Any] = {"action_mask": (numbers.ravel() == HIDDEN).view(np.int8)}
        if self._odds:
            info["odds"] = self._viewing.odds(numbers)
        if self._has_ended:
            info["mines"] = np.frombuffer(game.layout or b"", bool).reshape(numbers.shape).copy()
        return self._viewing.observation(numbers), info
