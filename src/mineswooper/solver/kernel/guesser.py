"""The guess that wins most, where no cell is safe."""

from collections.abc import Sequence

import cython
from cython.cimports.libc.math import log

from mineswooper.solver.kernel.boxes import Boxes
from mineswooper.solver.kernel.endgame import MOST_CELLS, Endgame
from mineswooper.solver.kernel.knowledge import UNKNOWN, Knowledge
from mineswooper.solver.kernel.lookahead import EPSILON, MOST_CANDIDATES, Lookahead
from mineswooper.solver.kernel.memory import Memory
from mineswooper.solver.kernel.solver import EXACT, Solver
from mineswooper.solver.kernel.tosses import GUESS_WORK, Tosses

CELLS_SOLVED_A_GUESS = cython.declare(cython.int, 3_000_000)
SMALL_REGION_LAYOUTS = cython.declare(cython.int, 500)


@cython.final
@cython.cclass
class Guesser:
    solver: Solver
    known: Knowledge
    boxes: Boxes
    lookahead: Lookahead
    tosses: Tosses
    endgame: Endgame
    risk: cython.p_double
    tempting: cython.p_int
    front_of: cython.p_int

    # The tactics; see `mineswooper.solver.bots.Tactics`.
    depth: cython.int
    minds_tosses: cython.bint
    endgame_layouts: cython.int

    def __init__(self, memory: Memory, solver: Solver) -> None:
        self.solver, self.known, self.boxes = solver, solver.known, solver.boxes
        self.lookahead = Lookahead(memory, solver)
        self.tosses = Tosses(memory, solver)
        self.endgame = Endgame(memory, solver.deducer)
        self.risk = memory.floats(memory.cells)
        self.tempting = memory.ints(memory.cells)
        self.front_of = memory.ints(memory.cells)

    @cython.cfunc
    def adopt(self, tactics: Sequence[int]) -> cython.void:
        self.depth, self.minds_tosses, self.endgame_layouts = tactics
        import os

        for index, knob in enumerate(
            os.environ.get("KNOBS", "0.2 0.001 1 0.9 0.9 0.01 0.95 3 1500").split()
        ):
            self.lookahead.knobs[index] = float(knob)

    @cython.cfunc
    @cython.nogil
    def choose(self) -> cython.int:
        """Return a cell. Every cell that can be proved must be decided already."""
        exact: cython.bint = self.solver.solve(GUESS_WORK, True) == EXACT
        log_ways: cython.double = self.solver.combiner.log_ways
        safest: cython.int = 0
        for cell in range(self.known.cells):
            if self.known.state[cell] == UNKNOWN:
                self.risk[cell] = self.solver.chance(cell)
                self.tempting[cell] = self.depth > 0 and self.lookahead.is_worth_trying(cell)
                if safest == 0 or self.risk[cell] < self.risk[safest] - EPSILON:
                    safest = cell
        if not exact:
            return safest
        chosen: cython.int = self._by_search(log_ways) if self.endgame_layouts else 0
        if not chosen and self.minds_tosses:
            chosen = self._unavoidable_toss(log_ways)
        if not chosen and self.depth:
            chosen = self._by_looking_ahead(log_ways)
        return chosen or safest

    @cython.cfunc
    @cython.nogil
    def _by_search(self, log_ways: cython.double) -> cython.int:
        """Search the whole field if it is small enough, or else a region that is walled off."""
        chosen: cython.int = 0
        work: cython.longlong = (
            cython.cast(cython.longlong, self.lookahead.knobs[8]) * self.endgame_layouts
        )
        if self.known.unknown <= MOST_CELLS and log_ways < log(self.endgame_layouts + 0.5):
            self.endgame.cell_count = 0
            for in_sea in range(2):
                for cell in range(self.known.cells):
                    if (
                        self.known.state[cell] == UNKNOWN
                        and (self.boxes.box_of[cell] < 0) == in_sea
                    ):
                        self._add_to_region(cell)
            chosen = self.endgame.best_cell(self.known.mines_left, self.endgame_layouts, work)
        for front in range(self.boxes.front_count):
            last: cython.int = self.solver.last_state(front)
            if not chosen and self.solver.counter.length[last] == 1 and self._is_walled_off(front):
                mines: cython.int = self.solver.counter.fewest[last]
                chosen = self.endgame.best_cell(mines, SMALL_REGION_LAYOUTS, work // 4)
        return chosen

    @cython.cfunc
    @cython.nogil
    def _is_walled_off(self, front: cython.int) -> cython.bint:
        """If no other unknown cell touches a front, make it the endgame's region."""
        for box in range(self.boxes.count):
            self.front_of[box] = -1
        for layer in range(self.boxes.front_start[front], self.boxes.front_start[front + 1]):
            self.front_of[self.boxes.sequence[layer]] = front
        self.endgame.cell_count = 0
        for cell in range(self.known.cells):
            if self._is_in_front(cell):
                for direction in range(8):
                    near: cython.int = cell + self.known.step[direction]
                    if self.known.state[near] == UNKNOWN and not self._is_in_front(near):
                        return False
                if self.endgame.cell_count == MOST_CELLS:
                    return False
                self._add_to_region(cell)
        return True

    @cython.cfunc
    @cython.nogil
    def _is_in_front(self, cell: cython.int) -> cython.bint:
        box: cython.int = self.boxes.box_of[cell]
        return box >= 0 and self.front_of[box] >= 0

    @cython.cfunc
    @cython.nogil
    def _add_to_region(self, cell: cython.int) -> cython.void:
        self.endgame.cells[self.endgame.cell_count] = cell
        self.endgame.cell_count += 1

    @cython.cfunc
    @cython.nogil
    def _unavoidable_toss(self, log_ways: cython.double) -> cython.int:
        """Find a cell all of whose risk lies in coin tosses."""
        for cell in range(self.known.cells):
            even: cython.bint = (
                self.known.state[cell] == UNKNOWN and abs(self.risk[cell] - 0.5) < EPSILON
            )
            if even and self.tosses.is_unavoidable(cell):
                return cell
        self.tosses.weigh(log_ways, CELLS_SOLVED_A_GUESS // self.known.cells)
        for cell in range(self.known.cells):
            free: cython.bint = self.tosses.free_risk[cell] > self.risk[cell] - EPSILON
            if self.known.state[cell] == UNKNOWN and free and not self.lookahead.is_dead(cell):
                return cell
        return 0

    @cython.cfunc
    @cython.nogil
    def _by_looking_ahead(self, log_ways: cython.double) -> cython.int:
        self.lookahead.count[0] = 0
        self.lookahead.solves_left = CELLS_SOLVED_A_GUESS // self.known.cells
        for cell in range(self.known.cells):
            if (
                self.known.state[cell] == UNKNOWN
                and self.tempting[cell]
                and not self.lookahead.is_dead(cell)
            ):
                safety: cython.double = 1 - self.risk[cell]
                free: cython.double = 0
                if self.minds_tosses:
                    free = (
                        self.tosses.free_risk[cell] * self.lookahead.knobs[3]
                        + self.tosses.wall_risk[cell] * self.lookahead.knobs[4]
                    )
                self.lookahead.offer(0, cell, safety, 1 + free / safety, MOST_CANDIDATES)
        slack: cython.double = self.lookahead.knobs[5] if self.depth > 1 else 0.0
        best: cython.double = self.lookahead.best_score(0, 1, log_ways, slack)
        if self.depth > 1 and self._shortlist(best - slack) > 1:
            self.lookahead.best_score(0, self.depth, log_ways, 0.0)
        return self.lookahead.best

    @cython.cfunc
    @cython.nogil
    def _shortlist(self, least: cython.double) -> cython.int:
        """Keep the candidates that a deeper look might favour, and count them."""
        kept: cython.int = 0
        for place in range(self.lookahead.count[0]):
            if self.lookahead.scores[place] > max(least, 0.0) and kept < 6:
                self.lookahead.candidates[kept] = self.lookahead.candidates[place]
                self.lookahead.safety[kept] = self.lookahead.safety[place]
                self.lookahead.boost[kept] = self.lookahead.boost[place]
                kept += 1
        self.lookahead.count[0] = kept
        return kept


@cython.final
@cython.cclass
class GuessKernel:
    """The kernel's door for `best_move`."""

    memory: Memory
    guesser: Guesser

    def __init__(self, cells: cython.int, room: cython.int) -> None:
        self.memory = Memory(cells, room)
        self.guesser = Guesser(self.memory, Solver(self.memory))

    def guess(
        self,
        width: cython.int,
        height: cython.int,
        shown: bytes,
        mines: cython.int,
        tactics: Sequence[int],
    ) -> int:
        signs: cython.p_const_uchar = shown
        self.guesser.adopt(tactics)
        with cython.nogil:
            self.guesser.known.load(width, height, signs, mines)
            cell: cython.int = self.guesser.choose()
        return self.guesser.known.patch_of(cell)
