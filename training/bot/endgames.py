"""What a larger endgame search would gain, scored by exact chances and not by outcomes."""

import sys
import time

import numpy as np

from mineswooper.solver.best_move import EFFORTS, USUAL_EFFORT
from mineswooper.solver.kernel import BY_SEARCH
from training.bot.guesses import guessings

SEED, GAMES = 2718, 4000


def report(layouts: int) -> None:
    usual, gains, began = EFFORTS[USUAL_EFFORT], np.zeros(GAMES), time.process_time()
    for game in range(GAMES):
        for guessing in guessings(SEED, range(game, game + 1), usual):
            best, kernel = guessing.ask(usual._replace(depth=0, endgame_layouts=layouts))
            way, _, wins, usual_wins, _ = kernel.grounds(best, guessing.chosen)
            if way == BY_SEARCH and usual_wins >= 0:
                gains[game] += 100 * (wins - usual_wins)
    print(
        f"Searching up to {layouts:,} layouts gains {gains.mean():.3f} ± "
        f"{1.96 * gains.std() / GAMES**0.5:.3f} points over {usual.endgame_layouts:,}; "
        f"this took {1000 * (time.process_time() - began) / GAMES:.1f} ms a game"
    )


if __name__ == "__main__":
    for each in map(int, sys.argv[1:]) if sys.argv[1:] else [EFFORTS[-1].endgame_layouts]:
        report(each)
