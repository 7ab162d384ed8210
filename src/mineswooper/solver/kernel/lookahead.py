"""Scoring a guess by what it could show: the chance to survive it, and the guesses after it."""

import cython
from cython.cimports.libc.math import exp

from mineswooper.solver.kernel.knowledge import SAFE, UNKNOWN, Knowledge
from mineswooper.solver.kernel.memory import Memory
from mineswooper.solver.kernel.solver import EXACT, Solver
from mineswooper.solver.kernel.tosses import GUESS_WORK

MOST_CANDIDATES = cython.declare(cython.int, 48)
MOST_DEPTH = cython.declare(cython.int, 4)
EPSILON = cython.declare(cython.double, 1e-9)  # So that rounding never breaks a tie.


@cython.final
@cython.cclass
class Lookahead:
    solver: Solver
    known: Knowledge
    solves_left: cython.int
    knobs: cython.p_double

    # A list for each depth, the most promising first.
    candidates: cython.p_int
    safety: cython.p_double
    boost: cython.p_double
    scores: cython.p_double
    count: cython.p_int
    best: cython.int

    outcomes: cython.int  # How many numbers the last cell that was scored can show.
    loose: cython.p_int

    def __init__(self, memory: Memory, solver: Solver) -> None:
        self.solver, self.known = solver, solver.known
        self.candidates = memory.ints(MOST_DEPTH * MOST_CANDIDATES)
        self.safety = memory.floats(MOST_DEPTH * MOST_CANDIDATES)
        self.boost = memory.floats(MOST_DEPTH * MOST_CANDIDATES)
        self.scores = memory.floats(MOST_DEPTH * MOST_CANDIDATES)
        self.count = memory.ints(MOST_DEPTH)
        self.loose = memory.ints(memory.cells)
        self.knobs = memory.floats(16)

    @cython.cfunc
    @cython.nogil
    def offer(
        self,
        level: cython.int,
        cell: cython.int,
        safety: cython.double,
        boost: cython.double,
        most: cython.int,
    ) -> cython.void:
        """Put a candidate in its place in a list, which keeps the `most` best."""
        first: cython.int = level * MOST_CANDIDATES
        place: cython.int = first + self.count[level]
        self.count[level] = min(self.count[level] + 1, most)
        while (
            place > first
            and self.safety[place - 1] * self.boost[place - 1] < safety * boost - EPSILON
        ):
            if place < first + most:
                self.candidates[place], self.safety[place] = (
                    self.candidates[place - 1],
                    self.safety[place - 1],
                )
                self.boost[place] = self.boost[place - 1]
            place -= 1
        if place < first + most:
            self.candidates[place], self.safety[place], self.boost[place] = cell, safety, boost

    @cython.cfunc
    @cython.nogil
    def is_worth_trying(self, cell: cython.int) -> cython.bint:
        """In the sea, only a nook, or a cell that looks straight on to a front, can prove much."""
        if self.solver.boxes.box_of[cell] >= 0:
            return True
        unknown: cython.int = 0
        for direction in range(8):
            unknown += self.known.state[cell + self.known.step[direction]] == UNKNOWN
        open_to = self.known.open_to
        two_rows: cython.int = 2 * self.known.stride
        facing: cython.int = (
            open_to[cell - 2]
            | open_to[cell + 2]
            | open_to[cell - two_rows]
            | open_to[cell + two_rows]
        )
        return unknown <= 3 or facing != 0

    @cython.cfunc
    @cython.nogil
    def best_score(
        self, level: cython.int, depth: cython.int, log_ways: cython.double, slack: cython.double
    ) -> cython.double:
        """Score a list's candidates, and leave the winner in `best`: 0 if all are dead."""
        best: cython.double = 0
        winner: cython.int = 0
        for place in range(level * MOST_CANDIDATES, level * MOST_CANDIDATES + self.count[level]):
            boost: cython.double = self.boost[place]
            self.scores[place] = 0
            if self.solves_left > 0 or winner == 0:
                score: cython.double = self._score(
                    place, level, depth, log_ways, (best - slack) / boost
                )
                self.scores[place] = score * boost if self.outcomes > 1 else 0.0
            if self.scores[place] > best + EPSILON:
                best, winner = self.scores[place], self.candidates[place]
        self.best = winner
        return best

    @cython.cfunc
    @cython.nogil
    def is_dead(self, cell: cython.int) -> cython.bint:
        """Tell, where that is plain from whole clues around it, that a cell can show one number."""
        state, step = self.known.state, self.known.step
        self.loose[cell] = state[cell] == UNKNOWN
        for direction in range(8):
            self.loose[cell + step[direction]] = state[cell + step[direction]] == UNKNOWN
        for row in range(-2, 3):
            for clue in range(
                cell + row * self.known.stride - 2, cell + row * self.known.stride + 3
            ):
                if self.known.open_to[clue]:
                    self._take_if_loose(clue)
        left: cython.int = 0
        self.loose[cell] = 0
        for direction in range(8):
            left += self.loose[cell + step[direction]]
            self.loose[cell + step[direction]] = 0
        return left == 0

    @cython.cfunc
    @cython.nogil
    def _take_if_loose(self, clue: cython.int) -> cython.void:
        for direction in range(8):
            if (
                self.known.open_to[clue] >> direction & 1
                and not self.loose[clue + self.known.step[direction]]
            ):
                return
        for direction in range(8):
            if self.known.open_to[clue] >> direction & 1:
                self.loose[clue + self.known.step[direction]] = 0

    @cython.cfunc
    @cython.nogil
    def _score(
        self,
        place: cython.int,
        level: cython.int,
        depth: cython.int,
        log_ways: cython.double,
        to_beat: cython.double,
    ) -> cython.double:
        cell: cython.int = self.candidates[place]
        unseen: cython.double = self.safety[place]
        score: cython.double = 0
        outcomes: cython.int = 0
        before: cython.int = self.known.decided
        ceiling: cython.double = 1 + self.knobs[1]
        for number in range(9):
            if unseen < EPSILON:
                break
            if score + unseen * ceiling <= to_beat:
                score = 0
                break
            self.known.decide(cell, 0)
            self.known.open(cell, number)
            if 0 <= self.known.need[cell] <= self.known.room(cell):
                self.solves_left -= 1
                if self.solver.solve(GUESS_WORK, False) == EXACT:
                    chance: cython.double = exp(self.solver.combiner.log_ways - log_ways)
                    score += chance * self._outlook(before + 1, level + 1, depth - 1)
                    unseen, outcomes = unseen - chance, outcomes + 1
            self.known.undo(before + 1)
            self.known.close(cell)
            self.known.undo(before)
        self.outcomes = outcomes
        return score

    @cython.cfunc
    @cython.nogil
    def _outlook(self, decided: cython.int, level: cython.int, depth: cython.int) -> cython.double:
        """Value the position that was just solved: 1 or more if it has a safe cell that tells."""
        clears: cython.int = 0
        for index in range(decided, self.known.decided):
            cell: cython.int = self.known.trail[index]
            if clears < 4 and self.known.state[cell] == SAFE and not self.is_dead(cell):
                clears += 1
        if clears:
            return 1 + self.knobs[1] * (clears - 1) / 3
        best: cython.double = 0
        second: cython.double = 0
        dead: cython.double = 1 if self.known.unknown == self.known.mines_left else 0
        if self.solver.boxes.sea:
            best = second = 1 - self.solver.sea_chance
        for box in range(self.solver.boxes.count):
            safety: cython.double = 1 - self.solver.counter.chance[box]
            several: cython.bint = self.solver.boxes.size[box] > 1
            if safety > second and not several and self.is_dead(self.solver.boxes.first_cell[box]):
                dead = max(dead, safety if safety < 1 else 0.0)
            elif safety > second:
                best, second = max(best, safety), safety if several else min(best, safety)
        if best == 1 or best == 0:
            return best or dead
        if depth > 0:
            return self._look_further(level, depth, best)
        return ((1 - self.knobs[0]) * best + self.knobs[0] * (second or best)) * self.knobs[2]

    @cython.cfunc
    @cython.nogil
    def _look_further(
        self, level: cython.int, depth: cython.int, safest: cython.double
    ) -> cython.double:
        self.count[level] = 0
        for cell in range(self.known.cells):
            if self.known.state[cell] == UNKNOWN:
                safety: cython.double = 1 - self.solver.chance(cell)
                if 1 > safety >= safest * self.knobs[6] and self.is_worth_trying(cell):
                    self.offer(level, cell, safety, 1.0, cython.cast(cython.int, self.knobs[7]))
        return self.best_score(level, depth, self.solver.combiner.log_ways, 0.0) or safest * safest
