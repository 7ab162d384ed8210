"""Fit the bot's weights, and print them for `solver/weights.py`.

At each guess, the best few are all played out on the same board. What each wins beyond the others,
less what the look ahead foresaw, is regressed on its features. The weights in force only choose
which guesses are tried and how the games go on: the fit itself starts from nothing.
"""

import argparse
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor

import numpy as np
from numpy.typing import NDArray

from mineswooper.solver.best_move import Tactics
from mineswooper.solver.weights import FITTED, Weights
from training.bot.guesses import WINS_AFTER_A_GUESS, Guessing, guessings, skill_in

SEED, GAMES, GAMES_A_BATCH = 1907, 160_000, 500
QUICK = Tactics(1, True, 100)
NEAR_THE_BEST = 0.97


def outcome(guessing: Guessing, patch: int, safety: float) -> float:
    """How the game goes after this guess, less its luck and that of the later ones."""
    if guessing.layout[patch]:
        return WINS_AFTER_A_GUESS * safety
    later = skill_in(guessing.layout, [*guessing.probed, patch], QUICK)
    return later - WINS_AFTER_A_GUESS * (1 - safety)


def comparisons(games: range) -> Iterator[NDArray[np.float64]]:
    """A row for each guess: its features and then its gain, each less the mean of its rivals."""
    for guessing in guessings(SEED, games, QUICK):
        finalists = guessing.ask(QUICK)[1].finalists()
        rows = []
        close = [each for each in finalists if each[2] > NEAR_THE_BEST * finalists[0][2]]
        if len(close) < 2:
            continue
        for patch, safety, merit, features in close:
            foreseen = np.log(merit / (1 + FITTED[-1] * features[-1]))
            foreseen -= np.dot(FITTED[:-1], features[:-1])
            gain = outcome(guessing, patch, safety) / (WINS_AFTER_A_GUESS * close[0][1])
            rows.append([*features, gain - foreseen])
        yield np.array(rows) - np.mean(rows, 0)


def moments(first: int) -> NDArray[np.float64]:
    rows = np.concatenate(list(comparisons(range(first, first + GAMES_A_BATCH))))
    return rows.T @ rows


def fit(batches: NDArray[np.float64]) -> NDArray[np.float64]:
    total = batches.sum(0)
    return np.linalg.solve(total[:-1, :-1], total[:-1, -1]).astype(float)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=GAMES)
    parser.add_argument("--jobs", type=int)
    arguments = parser.parse_args()
    with ProcessPoolExecutor(arguments.jobs) as pool:
        batches = np.array(list(pool.map(moments, range(0, arguments.games, GAMES_A_BATCH))))
    draws = np.random.default_rng(SEED).integers(len(batches), size=(200, len(batches)))
    weights, errors = fit(batches), np.std([fit(batches[draw]) for draw in draws], 0)
    for name, weight, error in zip(Weights._fields, weights, errors, strict=True):
        print(f"{name:24} {weight:8.4f} ± {error:.4f}")
    print(f"FITTED = Weights({', '.join(f'{weight:.2g}' for weight in weights)})")


if __name__ == "__main__":
    main()
