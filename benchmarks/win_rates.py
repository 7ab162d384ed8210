"""How often the bot wins, and what each idea adds. It takes about an hour on two cores.

    python -m benchmarks.win_rates [GAMES]

This seed serves for nothing else, so no tuning has ever seen its boards.
"""

import sys
from itertools import pairwise

from mineswooper import bench
from mineswooper.deal.start import LEVELS
from mineswooper.solver.guessing import EFFORTS, SAFEST, USUAL_EFFORT

SEED = 20_270_101
USUAL = EFFORTS[USUAL_EFFORT]
IDEAS = {
    "the safest patch": SAFEST,
    "looking ahead, and passing over dead patches": SAFEST._replace(depth=1),
    "coin tosses": USUAL._replace(depth=1, endgame_layouts=0),
    "the endgame search": USUAL._replace(depth=1),
    "a deeper look at the best few": USUAL,
}

if __name__ == "__main__":
    games = int(sys.argv[1]) if len(sys.argv) > 1 else 200_000
    for (_, without), (idea, bot) in pairwise(IDEAS.items()):
        result = bench(
            bot, rival=without, games=games // 4, seed=SEED, **LEVELS["expert"]._asdict()
        )
        print(f"With {idea}: {result}", flush=True)
    for level, promise, count in (
        ("beginner", "safe", games),
        ("intermediate", "safe", games),
        ("expert", "opening", games),
        ("expert", "safe", 4 * games),  # The record is close, so this needs a narrow interval.
    ):
        result = bench(first_probe=promise, games=count, seed=SEED, **LEVELS[level]._asdict())
        print(f"{level}, {promise}: {result}", flush=True)
