"""The positions in which the bot must guess, in seeded expert games."""

from collections.abc import Iterator
from typing import NamedTuple

from mineswooper.board.grid import Grid
from mineswooper.bots.kernel import GameKernel
from mineswooper.deal.chance import random_words
from mineswooper.deal.start import Start
from mineswooper.solver.best_move import Tactics, first_probe
from mineswooper.solver.kernel import GuessKernel
from mineswooper.solver.workspace import kernel_for

GRID, MINES = Grid(30, 16), 99
WINS_AFTER_A_GUESS = 0.58
"""About how often a game is won once a guess is survived. It sets the scale, and cuts noise."""


class Guessing(NamedTuple):
    layout: bytes
    probed: list[int]
    """The first probe and the guesses so far. All else follows from them."""
    shown: bytes
    chosen: int

    def ask(self, tactics: Tactics) -> tuple[int, GuessKernel]:
        kernel = kernel_for(GuessKernel, GRID)
        return kernel.guess(GRID.links, self.shown, MINES, tactics), kernel


def play(
    layout: bytes, probed: list[int], tactics: Tactics
) -> tuple[bool, list[tuple[int, float]]]:
    return kernel_for(GameKernel, GRID).play(GRID.links, layout, probed, tactics)


def skill_in(layout: bytes, probed: list[int], tactics: Tactics) -> float:
    """Win or loss, less the luck of each guess. Luck is 0 on average, so this is not biased."""
    won, guesses = play(layout, probed, tactics)
    return won - WINS_AFTER_A_GUESS * sum(risk - layout[patch] for patch, risk in guesses)


def boards(seed: int, games: range) -> Iterator[tuple[bytes, list[int]]]:
    """Each layout, and its first probe. Every fourth game begins with an opening."""
    for game in games:
        deal, own_seed = "random" if game % 4 else "opening", int(random_words(seed, 1, game)[0])
        start = Start.new(GRID.width, GRID.height, MINES, deal=deal, seed=own_seed)
        probed = [first_probe(GRID, start.first_probe)]
        yield start.lay_mines(probed[0]), probed


def guessings(seed: int, games: range, tactics: Tactics) -> Iterator[Guessing]:
    for layout, first in boards(seed, games):
        probed = first
        for patch, _ in play(layout, first, tactics)[1]:
            shown = kernel_for(GameKernel, GRID).position_after(GRID.links, layout, probed)
            yield Guessing(layout, probed, shown, patch)
            probed = [*probed, patch]
