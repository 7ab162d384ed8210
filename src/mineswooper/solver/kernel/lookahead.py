"""Scores a guess by the chance of surviving it and the guesses after it, over the numbers that it
could show.
"""

from math import exp, log

from mineswooper.solver.kernel.knowledge import UNKNOWN, Knowledge
from mineswooper.solver.kernel.memory import Memory
from mineswooper.solver.kernel.prospects import Prospects
from mineswooper.solver.kernel.solver import EXACT, Solver
from mineswooper.solver.kernel.tosses import GUESS_WORK
from mineswooper.support import cython

EPSILON = cython.declare(cython.double, 1e-9)  # So that rounding never breaks a tie.
MOST_DEPTH = cython.declare(cython.int, 8)
BRANCHES = cython.declare(cython.int, 3)  # The later guesses that are tried in each position.
NEARLY_AS_SAFE = cython.declare(cython.double, 0.95)
SECOND_SAFEST_SHARE = cython.declare(cython.double, 0.2)  # One good guess may not be enough.


@cython.final
@cython.cclass
class Lookahead:
    solver: Solver
    known: Knowledge
    prospects: Prospects
    solves_left: cython.int
    follows: cython.int  # With at most this many clears, look at what they could show too.
    branches: cython.p_int  # For each depth, the safest first.
    branch_safety: cython.p_double

    # What `survey` finds. Each is a sum over the numbers, weighted by their chances.
    surveying: cython.bint
    progress: cython.double
    clears: cython.double
    risk_after_lone_clear: cython.double
    surprise: cython.double

    def __init__(self, memory: Memory, solver: Solver) -> None:
        self.solver, self.known = solver, solver.known
        self.prospects = Prospects(memory, solver)
        self.branches = memory.ints(MOST_DEPTH * BRANCHES)
        self.branch_safety = memory.floats(MOST_DEPTH * BRANCHES)

    @cython.cfunc
    @cython.nogil
    def survey(
        self,
        cell: cython.int,
        safety: cython.double,
        log_ways: cython.double,
        to_beat: cython.double,
    ) -> cython.double:
        """Score a guess by looking only one guess further, and record its features for `Ranking`:
        `progress`, `clears`, `risk_after_lone_clear` and `surprise`.
        """
        self.progress = self.clears = self.risk_after_lone_clear = self.surprise = 0
        self.surveying, self.follows = True, 0
        score: cython.double = self._expect(cell, safety, log_ways, self.known.decided, 0, to_beat)
        self.surveying = False
        return score

    @cython.cfunc
    @cython.nogil
    def search(
        self,
        cell: cython.int,
        safety: cython.double,
        log_ways: cython.double,
        depth: cython.int,
        follows: cython.int,
    ) -> cython.double:
        """Score a guess by trying up to `depth` further guesses after it, and opening up to
        `follows` of the cells that it proves safe.
        """
        self.follows = follows
        return self._expect(cell, safety, log_ways, self.known.decided, depth, 0.0)

    @cython.cfunc
    @cython.nogil
    def _expect(
        self,
        cell: cython.int,
        safety: cython.double,
        log_ways: cython.double,
        since: cython.int,
        depth: cython.int,
        to_beat: cython.double,
    ) -> cython.double:
        """Score a probe of `cell`: sum, over the numbers that it could show, each one's chance
        times the value of the resulting position.

        Return 0 for a guess that can show only one number, or that cannot beat `to_beat`.
        """
        guessing: cython.bint = self.known.state[cell] == UNKNOWN
        before: cython.int = self.known.decided
        unseen: cython.double = safety
        score: cython.double = 0
        outcomes: cython.int = 0
        for number in range(9):
            if unseen < EPSILON:
                break
            if score + unseen <= to_beat:
                return 0
            if guessing:
                self.known.decide(cell, 0)  # Each time, since undo forgets the clues that it woke.
            self.known.open(cell, number)
            if 0 <= self.known.need[cell] <= self.known.unknown_around(cell):
                self.solves_left -= 1
                if self.solver.solve(GUESS_WORK, False) == EXACT:
                    chance: cython.double = exp(self.solver.combiner.log_ways - log_ways)
                    if self.surveying:
                        self._note(since, chance / safety)
                    score += chance * self._outlook(since, depth)
                    unseen, outcomes = unseen - chance, outcomes + 1
            self.known.undo(before + guessing)
            self.known.close(cell)
            self.known.undo(before)
        return score if outcomes > 1 or not guessing else 0.0

    @cython.cfunc
    @cython.nogil
    def _note(self, since: cython.int, chance: cython.double) -> cython.void:
        clears: cython.int = self.prospects.count_clears(since)
        if clears <= 1:
            self.prospects.find_safest()
            clears += self.prospects.safest == 1  # Only counting proves it, so it is on no trail.
        self.progress += chance * (clears > 0)
        self.clears += chance * clears
        if clears == 1 and self.prospects.safest > 0:
            self.risk_after_lone_clear += chance * (1 - self.prospects.safest)
        if chance > 0:
            self.surprise -= chance * log(chance)

    @cython.cfunc
    @cython.nogil
    def _outlook(self, since: cython.int, depth: cython.int) -> cython.double:
        """Return the value of the position that was just solved: roughly the chance of surviving
        its next guesses, or 1 if it needs none for now.
        """
        clears: cython.int = self.prospects.count_clears(since)
        if clears > self.follows:
            return 1
        log_ways: cython.double = self.solver.combiner.log_ways
        if clears:
            self.follows -= 1
            score: cython.double = self._expect(
                self.prospects.last_clear, 1.0, log_ways, since, depth, 0.0
            )
            self.follows += 1
            return score
        self.prospects.find_safest()
        safest: cython.double = self.prospects.safest
        if safest == 1 or safest == 0:
            return safest or self.prospects.safest_dead
        if depth > 0 and self.solves_left > 0:
            return self._best_branch(safest, log_ways, depth - 1) or safest * safest
        return safest + SECOND_SAFEST_SHARE * ((self.prospects.second or safest) - safest)

    @cython.cfunc
    @cython.nogil
    def _best_branch(
        self, safest: cython.double, log_ways: cython.double, depth: cython.int
    ) -> cython.double:
        first: cython.int = depth * BRANCHES
        for place in range(first, first + BRANCHES):
            self.branch_safety[place] = 0
        for cell in range(self.known.cells):
            if self.known.state[cell] == UNKNOWN:
                safety: cython.double = 1 - self.solver.chance(cell)
                if 1 > safety >= safest * NEARLY_AS_SAFE and self.prospects.is_worth_trying(cell):
                    insert_ranked(self.branches, self.branch_safety, first, BRANCHES, cell, safety)
        since: cython.int = self.known.decided
        best: cython.double = 0
        for place in range(first, first + BRANCHES):
            if self.branch_safety[place] > best:
                score: cython.double = self._expect(
                    self.branches[place], self.branch_safety[place], log_ways, since, depth, best
                )
                best = max(best, score)
        return best


@cython.cfunc
@cython.nogil
def insert_ranked(
    cells: cython.p_int,
    merits: cython.p_double,
    first: cython.int,
    length: cython.int,
    cell: cython.int,
    merit: cython.double,
) -> cython.void:
    """Insert a cell into a fixed-length list that is sorted by merit, highest first, dropping the
    last entry. An empty slot has a merit of 0.
    """
    place: cython.int = first + length
    while place > first and merits[place - 1] < merit - EPSILON:
        place -= 1
        if place + 1 < first + length:
            cells[place + 1], merits[place + 1] = cells[place], merits[place]
    if place < first + length:
        cells[place], merits[place] = cell, merit
