"""The neural network that tells what is drawn on a patch: a number, a flag, a mine and so on."""

from enum import IntEnum

import numpy as np

from mineswooper.vision.convolution import Convolution, Network
from mineswooper.vision.geometry import MARGIN, Floats

_BATCH = 64


class Glyph(IntEnum):
    """What the network tells apart, beside the numbers 1 to 8."""

    BLANK = 0
    COVER = 9
    FLAG = 10
    MINE = 11
    QUERY = 12
    ZERO = 13
    OTHER = 14


GLYPHS = max(Glyph) + 1
PATCH_NETWORK = Network(
    "patches.npz",
    (
        Convolution(4, 4, 2, 24),
        Convolution(3, 3, 2, 48),
        Convolution(3, 3, 1, 48),
        Convolution(3, 3, 2, 96),
        Convolution(2, 2, 1, 128),
        Convolution(1, 1, 1, GLYPHS),
    ),
    inset=MARGIN + 3,
)


def chances_of(windows: Floats) -> Floats:
    """Return, for each picture of a patch, the probability of each class: the numbers 1 to 8 and
    each `Glyph`.
    """
    batches = (windows[start : start + _BATCH] for start in range(0, len(windows), _BATCH))
    chances = (PATCH_NETWORK.chances(batch)[:, 0, 0] for batch in batches)
    return np.concatenate([np.zeros((0, GLYPHS), np.float32), *chances])
