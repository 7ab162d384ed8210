"""What a position that was just solved has to offer: cells that are worth probing next."""

from mineswooper.solver.kernel.knowledge import SAFE, UNKNOWN, Knowledge
from mineswooper.solver.kernel.memory import Memory
from mineswooper.solver.kernel.solver import Solver
from mineswooper.support import cython

PLENTY_OF_CLEARS = cython.declare(cython.int, 5)


@cython.final
@cython.cclass
class Prospects:
    """A dead cell can show only one number. A clear is a cell that is safe, and not dead."""

    solver: Solver
    known: Knowledge
    unpinned: cython.p_int  # The unknown cells around one whose count of mines no clue fixes yet.
    last_clear: cython.int

    # The safety of the two safest live cells, and of the safest dead guess. 0 where there is none.
    safest: cython.double
    second: cython.double
    safest_dead: cython.double

    def __init__(self, memory: Memory, solver: Solver) -> None:
        self.solver, self.known = solver, solver.known
        self.unpinned = memory.ints(memory.cells)

    @cython.cfunc
    @cython.nogil
    def count_clears(self, since: cython.int) -> cython.int:
        """Count, up to plenty, the clears from this place in the trail on."""
        clears: cython.int = 0
        for index in range(since, self.known.decided):
            cell: cython.int = self.known.trail[index]
            if self.known.state[cell] == SAFE and not self.is_dead(cell):
                clears, self.last_clear = clears + 1, cell
                if clears == PLENTY_OF_CLEARS:
                    break
        return clears

    @cython.cfunc
    @cython.nogil
    def find_safest(self) -> cython.void:
        best: cython.double = 1 - self.solver.sea_chance if self.solver.boxes.sea else 0.0
        second: cython.double = best
        dead: cython.double = 1 if self.known.unknown == self.known.mines_left else 0
        for box in range(self.solver.boxes.count):
            safety: cython.double = 1 - self.solver.counter.chance[box]
            several: cython.bint = self.solver.boxes.size[box] > 1
            if safety > second and not several and self.is_dead(self.solver.boxes.first_cell[box]):
                dead = max(dead, safety if safety < 1 else 0.0)
            elif safety > second:
                best, second = max(best, safety), safety if several else min(best, safety)
        self.safest, self.second, self.safest_dead = best, second, dead

    @cython.cfunc
    @cython.nogil
    def is_worth_trying(self, cell: cython.int) -> cython.bint:
        """In the sea, only a nook, or a cell that looks straight on to a front, can prove much."""
        if self.solver.boxes.box_of[cell] >= 0:
            return True
        open_to = self.known.open_to
        two_rows: cython.int = 2 * self.known.stride
        facing: cython.int = (
            open_to[cell - 2]
            | open_to[cell + 2]
            | open_to[cell - two_rows]
            | open_to[cell + two_rows]
        )
        return facing != 0 or self.unknown_around(cell) <= 3

    @cython.cfunc
    @cython.nogil
    def unknown_around(self, cell: cython.int) -> cython.int:
        unknown: cython.int = 0
        for direction in range(8):
            unknown += self.known.state[cell + self.known.step[direction]] == UNKNOWN
        return unknown

    @cython.cfunc
    @cython.nogil
    def is_dead(self, cell: cython.int) -> cython.bint:
        """Tell, where that is plain from whole clues around it, that a cell can show one number."""
        state, step = self.known.state, self.known.step
        self.unpinned[cell] = state[cell] == UNKNOWN
        for direction in range(8):
            self.unpinned[cell + step[direction]] = state[cell + step[direction]] == UNKNOWN
        for row in range(-2, 3):
            for clue in range(
                cell + row * self.known.stride - 2, cell + row * self.known.stride + 3
            ):
                if self.known.open_to[clue]:
                    self._take_if_loose(clue)
        left: cython.int = 0
        self.unpinned[cell] = 0
        for direction in range(8):
            left += self.unpinned[cell + step[direction]]
            self.unpinned[cell + step[direction]] = 0
        return left == 0

    @cython.cfunc
    @cython.nogil
    def _take_if_loose(self, clue: cython.int) -> cython.void:
        for direction in range(8):
            if (
                self.known.open_to[clue] >> direction & 1
                and not self.unpinned[clue + self.known.step[direction]]
            ):
                return
        for direction in range(8):
            if self.known.open_to[clue] >> direction & 1:
                self.unpinned[clue + self.known.step[direction]] = 0
