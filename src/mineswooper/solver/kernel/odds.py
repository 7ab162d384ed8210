"""The kernel's entry point for `analyze`: one call does a whole analysis, without the GIL."""

from typing import Any

from mineswooper.solver.kernel.knowledge import CLUE
from mineswooper.solver.kernel.memory import Memory
from mineswooper.solver.kernel.solver import ESTIMATED, EXACT, Solver
from mineswooper.support import cython

NO_CHANCE = cython.declare(cython.double, float("nan"))


@cython.final
@cython.cclass
class OddsKernel:
    memory: Memory
    solver: Solver
    chances: cython.p_double
    chance_array: Any

    def __init__(self, cells: cython.int, capacity: cython.int) -> None:
        self.memory = Memory(cells, capacity)
        self.solver = Solver(self.memory)
        self.chances = self.memory.floats(cells)
        self.chance_array = self.memory.blocks[-1]

    def solve(
        self,
        links: bytearray,
        shown: bytes,
        mines: cython.int,
        work_limit: cython.longlong,
        estimating: cython.bint,
    ) -> tuple[int, Any]:
        """Solve a position, and return the outcome (such as `EXACT`) and each patch's chance of a
        mine. With no mine total, the chances are estimates.
        """
        signs: cython.p_const_uchar = shown
        self.solver.known.adopt(links)
        with cython.nogil:
            self.solver.known.load(signs, mines)
            outcome: cython.int = self.solver.solve(work_limit, estimating)
            if outcome <= ESTIMATED and (estimating or (outcome == EXACT and mines >= 0)):
                self._write_chances()
        self.memory.watch.raise_if_stopped()
        return outcome, self.chance_array[: self.solver.known.cells - 1].copy()

    def conflict(self) -> int:
        """Return a patch near the clues that the last `solve` found to contradict each other."""
        return self.solver.known.patch_of(self.solver.deducer.conflict)

    @cython.cfunc
    @cython.nogil
    def _write_chances(self) -> cython.void:
        for cell in range(1, self.solver.known.cells):
            is_open: cython.bint = self.solver.known.state[cell] <= CLUE
            self.chances[cell - 1] = NO_CHANCE if is_open else self.solver.chance(cell)
