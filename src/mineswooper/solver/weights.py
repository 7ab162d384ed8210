"""The fitted weights with which the bot scores a guess.

Each is the relative gain in the chance of winning, per unit of one feature of the guess.
"""

from typing import NamedTuple


class Weights(NamedTuple):
    progress: float
    """The chance that it proves another patch safe. The plain score overrates that."""
    clears: float
    risk_after_a_lone_clear: float
    surprise: float
    corner: float
    sea: float
    unknown_neighbours: float
    risk_in_tosses: float
    """The part of its risk that lies in coin tosses, which must be taken some time anyway."""


# `make train-bot` prints these.
FITTED = Weights(-0.0092, 0.0087, -0.16, 0.0099, 0.013, -0.0037, -0.0016, 0.68)
