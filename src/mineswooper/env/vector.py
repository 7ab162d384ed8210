"""Many fields, stepped by one call into the kernel."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space
from numpy.typing import NDArray

from mineswooper.env.kernel import FieldsKernel
from mineswooper.env.viewing import HIDDEN, RENDER_MODES, Observation, Viewing
from mineswooper.errors import IllegalMove
from mineswooper.solver.compiled import fastest


class MineswooperVectorEnv(VectorEnv[Observation, NDArray[np.int64], NDArray[Any]]):
    """A field that has ended starts afresh at its next step, whose action is ignored."""

    metadata = {  # noqa: RUF012 - Gymnasium's way
        "render_modes": RENDER_MODES,
        "render_fps": 4,
        "autoreset_mode": AutoresetMode.NEXT_STEP,
    }

    def __init__(
        self,
        num_envs: int = 1,
        width: int | None = None,
        height: int | None = None,
        mines: int | None = None,
        odds: bool = False,
        render_mode: str | None = None,
    ) -> None:
        viewing = self._viewing = Viewing(width, height, mines, render_mode)
        self._odds = odds
        self.num_envs, self.render_mode = num_envs, render_mode
        self.single_observation_space = viewing.observation_space
        self.single_action_space = viewing.action_space
        self.observation_space = batch_space(viewing.observation_space, num_envs)
        self.action_space = batch_space(viewing.action_space, num_envs)
        self._fields = fastest(FieldsKernel)(
            num_envs, viewing.grid.width, viewing.grid.height, viewing.mines
        )

    def reset(
        self,
        *,
        seed: int | Sequence[int | None] | None = None,
        options: dict[str, Any] | None = None,
    ) -> tuple[Observation, dict[str, Any]]:
        if isinstance(seed, Sequence):  # As `SyncVectorEnv` takes. The fields share one stream.
            given = [each for each in seed if each is not None]
            seed = int(np.random.SeedSequence(given).generate_state(1)[0]) if given else None
        super().reset(seed=seed)
        self._fields.reset(int(self.np_random.integers(2**63)))
        return self._observe()

    def step(
        self, actions: NDArray[np.int64]
    ) -> tuple[Observation, NDArray[Any], NDArray[Any], NDArray[Any], dict[str, Any]]:
        actions, area = np.asarray(actions), self._viewing.grid.area
        whole = actions.shape == (self.num_envs,) and actions.dtype.kind in "iu"
        if not whole or actions.min() < 0 or actions.max() >= area:
            raise IllegalMove(f"a step takes {self.num_envs} actions, each from 0 to {area - 1}")
        rewards = self._fields.step(actions)
        observations, info = self._observe()
        return observations, rewards, rewards != 0, np.zeros(self.num_envs, bool), info

    def render(self) -> tuple[Any, ...]:
        return tuple(map(self._viewing.render, self._observe()[0]))

    def _observe(self) -> tuple[Observation, dict[str, Any]]:
        observations = self._fields.observations().reshape(self.num_envs, *self._viewing.shape)
        info = {"action_mask": (observations == HIDDEN).view(np.int8).reshape(self.num_envs, -1)}
        if self._odds:
            info["odds"] = np.stack([self._viewing.odds(each) for each in observations])
        # Gymnasium pairs each entry with a mask of the fields that have it.
        return observations, info | {f"_{key}": np.ones(self.num_envs, bool) for key in info}
