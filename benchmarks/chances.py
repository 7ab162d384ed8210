"""`win_chance`: whether it is true on average on fresh games, and its time and a review's.

A forecast is made at each guess of the bot's games, and at one other turn in 30. It is set against
how that game ended. The one argument scales the number of games.
"""

import random
import sys
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from statistics import median

import numpy as np

from benchmarks.players import Habits, Player
from benchmarks.timing import report, seconds
from mineswooper import analyze, best_move, win_chance
from mineswooper.board.grid import FORMS, shape_and_wrap
from mineswooper.coach.verdicts import review_game
from mineswooper.deal.levels import levels_in
from mineswooper.deal.start import Start
from training.chances.games import positions_of

FIRST_SEED = 5_000_000
"""The model was fitted to no game from this seed on."""
GAMES = 2000
FIELDS = [(*level, form) for form in FORMS for level in levels_in(form).values()]
FIELDS += [(20, 20, 80, ""), (12, 8, 22, "")]


def game_on(field, seed):
    *size, form = field
    shape, wrap = shape_and_wrap(form)
    return list(positions_of(Start.new(*size, seed=seed, shape=shape, wrap=wrap)))


def forecasts(field, seed):
    """Return a row for each forecast: itself, whether it was at a guess, the result, and the
    result with the later guesses' luck taken out.
    """
    turns, rows = game_on(field, seed), []
    # Turns are picked one by one, since one pick a game would favour the short, lost games.
    dice, won = random.Random(seed), turns[-1][1] is not False
    steadied = float(won)
    for analysis, survived in reversed(turns):
        if survived is not None or dice.random() < 1 / 30:
            chance = win_chance(analysis.position)
            if survived is not None:
                # This term's mean is 0 whatever the forecast is, so it takes out only noise.
                safety = 1 - analysis.probabilities[best_move(analysis.position)]
                steadied -= min(chance / safety, 1) * (survived - safety)
            rows.append((chance, survived is not None, won, steadied))
    return rows


def calibration(pool, field, count):
    games = pool.map(partial(forecasts, field), range(FIRST_SEED, FIRST_SEED + count), chunksize=50)
    rows = np.array([row for game in games for row in game])
    fifths = np.array_split(rows[rows[:, 0].argsort(kind="stable")], 5)
    counted, steadied = (
        [100 * (each[:, 0] - each[:, n]).mean() for each in fifths] for n in (2, 3)
    )
    guesses = rows[rows[:, 1] == 1]
    print(
        "{}x{}/{} {}:".format(*field),
        f"{len(rows)} forecasts. Points over the wins, by fifth: {np.round(counted, 1)};",
        f"with their luck taken out: {np.round(steadied, 1)}.",
        f"Brier score at guesses {((guesses[:, 0] - guesses[:, 2]) ** 2).mean():.4f};",
        f"a constant's {guesses[:, 2].var():.4f}",
        flush=True,
    )


def speed():
    turns = (turn for seed in range(100) for turn in game_on((30, 16, 99, ""), seed))
    positions = [analysis.position for analysis, survived in turns if survived is not None]
    ours, peers = (median(seconds(f, each) for each in positions) for f in (win_chance, best_move))
    report("A win chance at an expert guess", ours, "best_move", peers)
    games = [Player(Habits(), seed).play() for seed in range(100)]
    solving = median(seconds(analyze, each) for each in positions)
    ours = median(seconds(review_game, game) for game in games)
    report("A review of an expert game", ours, "analyze", solving)


if __name__ == "__main__":
    speed()
    with ProcessPoolExecutor() as pool:
        for field in FIELDS:
            # A small field's games have few guesses, and are quick.
            count = GAMES * float(sys.argv[1] if sys.argv[1:] else 1) * (2 if field[2] < 50 else 1)
            calibration(pool, field, round(count))
