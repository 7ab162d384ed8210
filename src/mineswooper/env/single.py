"""One field, played by the engine."""

from typing import Any

import gymnasium
import numpy as np

from mineswooper.board.position import COVERED
from mineswooper.deal.start import Start
from mineswooper.engine.states import Status
from mineswooper.env.viewing import HIDDEN, RENDER_MODES, Observation, Viewing
from mineswooper.game.game import Game, Kind, Move

_REWARDS = {Status.PLAYING: 0.0, Status.WON: 1.0, Status.LOST: -1.0}


class MineswooperEnv(gymnasium.Env[Observation, np.int64]):
    """Classic rules, with a safe first probe. Probing an open patch changes nothing."""

    metadata = {"render_modes": RENDER_MODES, "render_fps": 4}  # noqa: RUF012 - Gymnasium's way

    def __init__(
        self,
        width: int | None = None,
        height: int | None = None,
        mines: int | None = None,
        odds: bool = False,
        render_mode: str | None = None,
    ) -> None:
        self._viewing = Viewing(width, height, mines, render_mode)
        self._odds = odds
        self.render_mode = render_mode
        self.observation_space = self._viewing.observation_space
        self.action_space = self._viewing.action_space

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        super().reset(seed=seed)
        grid, deal_seed = self._viewing.grid, self.np_random.integers(2**63)
        self._game = Game(
            Start.new(grid.width, grid.height, self._viewing.mines, seed=int(deal_seed))
        )
        return self._observe()

    def step(self, action: np.int64) -> tuple[Observation, float, bool, bool, dict[str, Any]]:
        game, reward = self._game, 0.0
        patch = game.grid.patch_at(*divmod(int(action), game.grid.width))
        if game.status is Status.PLAYING:
            game.play(Move(0, Kind.PROBE, patch))
            reward = _REWARDS[game.status]
        observation, info = self._observe()
        return observation, reward, game.status is not Status.PLAYING, False, info

    def render(self) -> Any:
        return self._viewing.render(self._observe()[0])

    def _observe(self) -> tuple[Observation, dict[str, Any]]:
        shown = np.frombuffer(self._game.position.shown, np.int8)
        covered = shown >= COVERED
        observation = np.where(covered, np.int8(HIDDEN), shown).reshape(self._viewing.shape)
        info: dict[str, Any] = {"action_mask": covered.view(np.int8)}
        if self._odds:
            info["odds"] = self._viewing.odds(observation)
        return observation, info
