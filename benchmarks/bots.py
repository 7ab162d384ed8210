"""The bench's speed, and the vector environment beside `SyncVectorEnv`."""

import gymnasium
import numpy as np

from benchmarks.timing import report, seconds
from mineswooper import bench

EXPERT = {"width": 30, "height": 16, "mines": 99}


def stepping(mode, actions):
    envs = gymnasium.make_vec("mineswooper.env:Mineswooper-v0", actions.shape[1], mode, **EXPERT)
    envs.reset(seed=1)
    return sum(seconds(envs.step, each) for each in actions) / len(actions)


if __name__ == "__main__":
    baseline = bench("safest", games=20_000, jobs=1, seed=1, **EXPERT)
    print(f"safest: {baseline.games / baseline.seconds:,.0f} expert games a second on one core")
    one, two = (bench(games=6000, jobs=jobs, seed=1, **EXPERT).seconds / 6000 for jobs in (1, 2))
    report("An expert game of best, on two processes", two, "on one", one)
    actions = np.random.default_rng(1).integers(480, size=(200, 256))
    native, looped = stepping("vector_entry_point", actions), stepping("sync", actions)
    report("A step of 256 expert fields", native, "SyncVectorEnv", looped)
