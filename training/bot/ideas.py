"""What each of the bot's ideas adds to those before it, on the same boards and with less luck.

    python -m training.bot.ideas

This seed serves for nothing else, so no tuning has seen its boards.
"""

import time

import numpy as np

from mineswooper.solver.best_move import EFFORTS, SAFEST, USUAL_EFFORT
from training.bot.guesses import boards, skill_in

SEED, GAMES, GAMES_OF_THE_SLOWEST = 20_261_226, 200_000, 60_000
USUAL = EFFORTS[USUAL_EFFORT]
IDEAS = {
    "The safest patch": SAFEST,
    "Looking ahead, and passing over dead patches": SAFEST._replace(depth=1),
    "Coin tosses": USUAL._replace(depth=1, endgame_layouts=0),
    "The endgame search": USUAL._replace(depth=1),
    "A deeper look at the best few": USUAL,
    "Effort 2": EFFORTS[2],
}


def main() -> None:
    games, before = list(boards(SEED, range(GAMES))), None
    for idea, tactics in IDEAS.items():
        count = GAMES_OF_THE_SLOWEST if tactics is EFFORTS[-1] else GAMES
        began = time.process_time()
        points = 100 * np.array([skill_in(*game, tactics) for game in games[:count]])
        line = f"{idea}: {1000 * (time.process_time() - began) / count:.1f} ms a game"
        if before is not None:
            gains = points - before[:count]
            line += f", gains {gains.mean():.2f} ± {1.96 * gains.std() / count**0.5:.2f} points"
        print(line, flush=True)
        before = points


if __name__ == "__main__":
    main()
