"""The kernel's entry point for the bench: a built-in bot plays a whole game."""

from collections.abc import Sequence

from mineswooper.deal.kernel.playout import Playout
from mineswooper.solver.kernel.guesser import Guesser
from mineswooper.solver.kernel.knowledge import Knowledge
from mineswooper.solver.kernel.ladder import CASES
from mineswooper.solver.kernel.memory import Memory
from mineswooper.support import cython


@cython.final
@cython.cclass
class GameKernel:
    memory: Memory
    playout: Playout
    known: Knowledge
    guesser: Guesser

    def __init__(self, cells: cython.int, capacity: cython.int) -> None:
        self.memory = Memory(cells, capacity)
        self.playout = Playout(self.memory)
        self.playout.grading = False
        self.known = self.playout.known
        self.guesser = Guesser(self.memory, self.playout.solver)

    def wins(
        self,
        width: cython.int,
        height: cython.int,
        layout: bytes,
        first: cython.int,
        tactics: Sequence[int],
    ) -> bool:
        mined: cython.p_const_uchar = layout
        mines: cython.int = layout.count(1)
        self.guesser.adopt(tactics)
        won: cython.bint = False
        with cython.nogil:
            self.playout.begin(width, height, mines)
            for cell in range(self.known.cells):
                self.playout.mined[cell] = 0
            for patch in range(width * height):
                self.playout.mined[self.known.cell_of(patch)] = mined[patch]
            probed: cython.int = self.known.cell_of(first)
            while not won and not self.playout.mined[probed]:
                self.known.decide(probed, 0)
                won = self.playout.advance(CASES)
                if not won:
                    probed = self.guesser.choose()
        self.memory.watch.raise_if_stopped()
        return bool(won)
