"""`python -m training.chances [GAMES]` plays games, fits the network, and writes it.

A position's label is one playout of the best bot with the luck of its guesses taken out.
"""

import random
import sys
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

import numpy as np

from mineswooper.coach import chances
from mineswooper.coach.playouts import features_of, play_out
from mineswooper.solver.best_move import EFFORTS, USUAL_EFFORT
from training.chances.games import any_start, positions_of

GAMES = 18_000
MOST_GUESSES_TAKEN, SHARE_OF_STARTS = 3, 0.06
HIDDEN, EPOCHS, BATCH, RATE, DECAY = 24, 100, 256, 0.004, 2e-4


def examples_from(seed: int) -> list[list[float]]:
    """Return a row for some positions of one game: is it the start, its label, its features."""
    dice = random.Random(seed)
    first, *later = positions_of(any_start(dice))
    guesses = [analysis for analysis, survived in later if survived is not None]
    others = [analysis for analysis, survived in later if survived is None]
    taken = dice.sample(guesses, min(len(guesses), MOST_GUESSES_TAKEN))
    taken += dice.sample(others, min(len(others), 1)) + others[: dice.random() < 0.3]
    taken += [first[0]] * (dice.random() < SHARE_OF_STARTS)
    rows = []
    for analysis in taken:
        position = analysis.position
        is_searched = analysis is not first[0] and chances.searched(position)[0] >= 0
        if not is_searched and (features := features_of(analysis, seed)):
            is_start = analysis is first[0]
            games = play_out(
                position, EFFORTS[USUAL_EFFORT], 1 + 2 * is_start, dice.getrandbits(60)
            )
            rows.append([is_start, games[:, 0].mean(), *features])
    return rows


def fitted(labels: np.ndarray, features: np.ndarray) -> chances.Model:
    """Minimise the cross-entropy with Adam, at a rate that falls to nothing."""
    dice, width = np.random.RandomState(0), features.shape[1]
    fixed = {"mean": features.mean(0), "scale": features.std(0)}
    weights = {
        "inner": dice.normal(0, width**-0.5, (width, HIDDEN)),
        "bias": dice.normal(0, 0.5, HIDDEN),
        "outer": np.zeros(HIDDEN),
    }
    means, squares = (dict.fromkeys(weights, 0.0) for _ in range(2))
    steps = EPOCHS * len(labels) // BATCH
    for step in range(steps):
        rows = dice.randint(len(labels), size=BATCH)
        inputs = (features[rows] - fixed["mean"]) / fixed["scale"]
        hidden = np.tanh(inputs @ weights["inner"] + weights["bias"])
        errors = (forecasts(fixed | weights, features[rows]) - labels[rows]) / BATCH
        back = np.outer(errors, weights["outer"]) * (1 - hidden**2)
        slopes = {"inner": inputs.T @ back, "bias": back.sum(0), "outer": hidden.T @ errors}
        for name, slope in slopes.items():
            pulled = slope + DECAY * weights[name]
            means[name] = 0.9 * means[name] + 0.1 * pulled
            squares[name] = 0.999 * squares[name] + 0.001 * pulled**2
            weights[name] -= RATE * (1 - step / steps) * means[name] / (squares[name] ** 0.5 + 1e-8)
    return fixed | weights


def start_shift(labels: np.ndarray, odds: np.ndarray) -> np.ndarray:
    """Find what to add to the quickest bot's log odds, for their mean chance to be the labels'."""
    shifts = np.linspace(-1, 1, 2001)
    means = (1 / (1 + np.exp(-odds - shifts[:, None]))).mean(1)
    return shifts[np.abs(means - labels.mean()).argmin()]


def write_model(table: np.ndarray) -> None:
    starts, others = table[table[:, 0] == 1, 1:], table[table[:, 0] == 0, 1:]
    model = fitted(others[:, 0], others[:, 1:]) | {"start": start_shift(starts[:, 0], starts[:, 1])}
    np.savez(Path(chances.__file__).with_name(chances.MODEL_FILE), **model)
    errors = forecasts(model, others[:, 1:]) - others[:, 0]
    print(f"{len(table):,} positions, with a mean square error of {(errors**2).mean():.4f}")


def forecasts(model: chances.Model, features: np.ndarray) -> np.ndarray:
    return 1 / (1 + np.exp(-chances.log_odds(model, features)))


if __name__ == "__main__":
    with ProcessPoolExecutor() as pool:
        seeds = range(int(sys.argv[1]) if sys.argv[1:] else GAMES)
        table = np.array(
            [row for rows in pool.map(examples_from, seeds, chunksize=50) for row in rows]
        )
    write_model(table)
