"""How often the bot wins, and what each idea adds. It takes about half an hour on two cores.

    python -m benchmarks.win_rates [GAMES]

This seed serves for nothing else, so no tuning has ever seen its boards.
"""

import sys
from itertools import pairwise

from mineswooper import bench
from mineswooper.deal.start import LEVELS
from mineswooper.solver.bots import EFFORTS, SAFEST, USUAL_EFFORT

SEED = 20_270_101
USUAL = EFFORTS[USUAL_EFFORT]
IDEAS = {
    "the safest patch": SAFEST,
    "looking ahead, and passing over dead patches": SAFEST._replace(depth=USUAL.depth),
    "coin tosses": USUAL._replace(endgame_layouts=0),
    "the endgame search": USUAL,
}

if __name__ == "__main__":
    games = int(sys.argv[1]) if len(sys.argv) > 1 else 200_000
    for level, promise in (
        ("expert", "safe"),
        ("expert", "opening"),
        ("intermediate", "safe"),
        ("beginner", "safe"),
    ):
        result = bench(first_probe=promise, games=games, seed=SEED, **LEVELS[level]._asdict())
        print(f"{level}, {promise}: {result}", flush=True)
    for (_, without), (idea, bot) in pairwise(IDEAS.items()):
        result = bench(
            bot, rival=without, games=games // 4, seed=SEED, **LEVELS["expert"]._asdict()
        )
        print(f"With {idea}: {result}", flush=True)
