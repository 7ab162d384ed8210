"""A bot in a few lines, beside the plain baseline. Run it with `python examples/my_bot.py`."""

import numpy as np

from mineswooper import analyze, bench


def corners_first(position):
    """Take the safest patch, and lean to the corners, where a guess is likeliest to open up."""
    risk = np.nan_to_num(analyze(position).probabilities, nan=2)
    corners = np.ix_([0, -1], [0, -1])
    risk[corners] *= np.where(risk[corners] < 1, 0.9, 1)
    return np.unravel_index(risk.argmin(), risk.shape)


if __name__ == "__main__":
    print(bench(corners_first, rival="safest", width=9, height=9, mines=10, games=500, seed=1))
