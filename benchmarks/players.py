"""Simulated players. Each is sound but for one planted weakness, and takes a person's time."""

import math
import random
from typing import NamedTuple

import numpy as np

from mineswooper import analyze, explain
from mineswooper.deal.start import Start
from mineswooper.game.game import Game, Kind, Move
from mineswooper.solver.kernel import CHAIN, ONE_CLUE
from mineswooper.solver.ladder import climb

MS_A_CLICK, MS_A_PATCH, MS_A_PATTERN = 400, 25, 600
LONG_PROOFS = ("chain", "supposition", "counting", "1-3-1 corner", "2-2-2 corner")


class Habits(NamedTuple):
    misses: str = ""
    """A pattern in whose place the player guesses."""
    misses_long_proofs: float = 0
    guesses_at_random: bool = False
    slips: float = 0
    marks: bool = False
    idle_chords: float = 0
    wanders: bool = False
    slow_at: str = ""


PLAYERS = {
    "sound": (Habits(), ()),
    "misses long proofs": (Habits(misses_long_proofs=0.8), LONG_PROOFS),
    "guesses at random": (Habits(guesses_at_random=True), ("guessing",)),
    "slips": (Habits(slips=0.012), ("slips",)),
    "misses the 1-2": (Habits(misses="1-2"), ("1-2",)),
    "flags needlessly": (Habits(marks=True), ("marks",)),
    "chords idly": (Habits(idle_chords=0.3), ("chords",)),
    "wanders": (Habits(wanders=True), ("travel",)),
    "is slow at the 1-1": (Habits(slow_at="1-1"), ("1-1",)),
}
"""Each player's habits, and the causes that would name their weakness rightly."""


class Player:
    """Plays one game. The sound way is to open the nearest plain patch, and guess the safest."""

    def __init__(self, habits, seed, field=(30, 16, 99), deal="opening"):
        self.habits, self.dice = habits, random.Random(seed)
        self.game = Game(Start.new(*field, deal=deal, seed=seed))
        self.grid, self.ms, self.plain = self.game.grid, 0, set()
        self.last = self.grid.patch_at(3, 3)

    def play(self):
        self.game.play(Move(0, Kind.PROBE, self.last))
        while self.game.status == "playing":
            patch, think = self._next()
            if self.dice.random() < self.habits.slips:
                patch = self.dice.choice(self.grid.neighbours(patch))
            if self.dice.random() < self.habits.idle_chords:
                self._click(Kind.CHORD, self.last)
            self._click(Kind.PROBE, patch, think)
        return self.game

    def _next(self):
        """Return the patch that the player means to open, and the time that finding it takes."""
        self.plain = set(filter(self.game.is_covered, self.plain))
        if not self.plain:
            position = self.game.position
            rung, safe = climb(position)
            if self.habits.marks:
                self._mark_mines(position)
            if rung != ONE_CLUE:
                return self._when_stuck(position, rung, safe.tolist())
            self.plain = set(safe.tolist())
        if self.habits.wanders:
            return self.dice.choice(sorted(self.plain)), 0
        return min(self.plain, key=self._distance), 0

    def _when_stuck(self, position, rung, safe):
        habits, chances = self.habits, analyze(position).probabilities.ravel()
        safe = safe or np.flatnonzero(chances == 0).tolist()
        if not safe:
            patch = self._any_guess(chances) if habits.guesses_at_random else np.nanargmin(chances)
            return int(patch), MS_A_PATTERN
        # Naming the pattern is slow, so only a player whose habit needs the name does it.
        is_named = (habits.misses or habits.slow_at) and rung < CHAIN
        pattern = explain(position, self.grid.row_col(self.last)).pattern if is_named else None
        is_missed = rung >= CHAIN and self.dice.random() < habits.misses_long_proofs
        if (is_missed or pattern == habits.misses) and ((chances > 0) & (chances < 1)).any():
            return self._any_guess(chances), MS_A_PATTERN
        slowness = 8 if pattern == habits.slow_at else 1
        return min(safe, key=self._distance), MS_A_PATTERN * slowness

    def _any_guess(self, chances):
        doubtful = np.flatnonzero((chances > 0) & (chances < 1)).tolist()
        return self.dice.choice(sorted(doubtful, key=self._distance)[:8])

    def _mark_mines(self, position):
        mines = {self.grid.patch_at(*mine) for mine in analyze(position).mines}
        for mine in sorted(filter(self.game.is_covered, mines), key=self._distance):
            self._click(Kind.MARK, mine)

    def _click(self, kind, patch, think=0):
        usual = MS_A_CLICK + think + MS_A_PATCH * self._distance(patch)
        self.ms += round(usual * self.dice.lognormvariate(0, 0.25))
        self.game.play(Move(self.ms, kind, patch))
        self.last = patch

    def _distance(self, patch):
        return math.dist(self.grid.row_col(patch), self.grid.row_col(self.last))
