"""The solver's inner loops, in Cython's pure-Python mode: a module for each step of the method.

    memory     the arrays
    watch      Ctrl+C and cancelled jobs
    knowledge  what is known of each patch, with undo
    deduce     what one clue, two clues, a supposition or the mine total forces
    boxes      covered patches that touch the same clues, grouped into fronts
    order      the order in which to sweep a front
    sweep      the states of that sweep
    count      the ways through those states, and each box's share of them
    combine    all the fronts and the sea, under the mine total
    estimate   belief propagation, for a front that passes the work limit
    solver     the steps in turn
    odds       the entry point for `analyze`
    ladder     the entry point for `hint`

And for the bot:

    prospects  the cells that are worth probing next
    lookahead  a guess's score, from the numbers that it could show
    ranking    the best of the guesses, by those scores
    tosses     risks that no number can ever settle
    endgame    the whole game tree, where few layouts remain
    guesser    those in turn, and the entry point for `best_move`

The install compiles these files into one extension; see `mineswooper.solver.compiled`. So that
they also run as plain Python, pointers are only indexed, and nothing relies on C's overflow.
Methods marked `nogil` touch no Python object. Code outside the kernels uses only the names below.
"""

from mineswooper.solver.kernel.guesser import (
    AS_TOSS,
    BY_LOOKAHEAD,
    BY_REGION,
    BY_SEARCH,
    GuessKernel,
)
from mineswooper.solver.kernel.knowledge import SHOWS_MINE, SHOWS_NOTHING
from mineswooper.solver.kernel.ladder import (
    CASES,
    CHAIN,
    MINE_TOTAL,
    ONE_CLUE,
    TWO_CLUES,
    LadderKernel,
)
from mineswooper.solver.kernel.odds import OddsKernel
from mineswooper.solver.kernel.solver import (
    ASSUMED_DENSITY,
    CLUES_AT_ODDS,
    ESTIMATED,
    EXACT,
    WRONG_TOTAL,
)

__all__ = [
    "ASSUMED_DENSITY",
    "AS_TOSS",
    "BY_LOOKAHEAD",
    "BY_REGION",
    "BY_SEARCH",
    "CASES",
    "CHAIN",
    "CLUES_AT_ODDS",
    "ESTIMATED",
    "EXACT",
    "MINE_TOTAL",
    "ONE_CLUE",
    "SHOWS_MINE",
    "SHOWS_NOTHING",
    "TWO_CLUES",
    "WRONG_TOTAL",
    "GuessKernel",
    "LadderKernel",
    "OddsKernel",
]
