"""The kernel's entry point for boards that need no guess."""

from mineswooper.deal.kernel.dice import Dice
from mineswooper.deal.kernel.playout import Playout
from mineswooper.deal.kernel.repair import Repairer
from mineswooper.solver.kernel.knowledge import UNKNOWN, Knowledge
from mineswooper.solver.kernel.memory import Memory
from mineswooper.support import cython

PASSES_A_DEAL = cython.declare(cython.int, 200)


@cython.final
@cython.cclass
class DealerKernel:
    memory: Memory
    playout: Playout
    known: Knowledge
    dice: Dice
    repairer: Repairer
    deck: cython.p_int  # The cells that may be mined.
    deck_size: cython.int
    mines: cython.int
    start: cython.int
    passes_left: cython.int

    def __init__(self, cells: cython.int, capacity: cython.int) -> None:
        self.memory = Memory(cells, capacity)
        self.playout = Playout(self.memory)
        self.known = self.playout.known
        self.dice = Dice()
        self.repairer = Repairer(self.memory, self.playout, self.dice)
        self.deck = self.memory.ints(cells)

    def begin(
        self,
        width: cython.int,
        height: cython.int,
        mines: cython.int,
        spared: list[int],
        seed: cython.ulonglong,
    ) -> None:
        """Set out a search. The first of the spared patches is the first probe."""
        self.known.cover(width, height, mines)
        self.mines, self.start, self.dice.state = mines, self.known.cell_of(spared[0]), seed
        self.deck_size = self.passes_left = 0
        for cell in range(self.known.cells):
            self.playout.mined[cell] = self.repairer.spared[cell] = 0
        for patch in spared:
            self.repairer.spared[self.known.cell_of(patch)] = 1
        for cell in range(self.known.cells):
            if self.known.state[cell] == UNKNOWN and not self.repairer.spared[cell]:
                self.deck[self.deck_size] = cell
                self.deck_size += 1
        self.repairer.density = mines / (self.deck_size + 1e-9)

    def search(
        self, passes: cython.int, lowest: cython.int, top: cython.int, repairing: cython.bint
    ) -> int:
        """Play some layouts from the start. Return the hardest rung of one that qualifies, or 0."""
        found: cython.bint = False
        with cython.nogil:
            while passes and not found and not self.memory.watch.stops_after(self.known.cells):
                passes -= 1
                if self.passes_left == 0:
                    self._deal()
                    self.passes_left = PASSES_A_DEAL if repairing else 1
                self.passes_left -= 1
                if self._clears_untouched(top, repairing):
                    found, self.passes_left = self.playout.hardest >= lowest, 0
        self.memory.watch.raise_if_stopped()
        return self.playout.hardest if found else 0

    def layout(self) -> bytes:
        mined = bytearray(self.known.width * self.known.height)
        for patch in range(self.known.width * self.known.height):
            mined[patch] = self.playout.mined[self.known.cell_of(patch)]
        return bytes(mined)

    @cython.cfunc
    @cython.nogil
    def _deal(self) -> cython.void:
        """Shuffle the top of the deck. Codes and daily boards depend on every detail of this."""
        for index in range(self.deck_size):
            self.playout.mined[self.deck[index]] = 0
        for index in range(self.mines):
            other: cython.int = index + self.dice.below(self.deck_size - index)
            self.deck[index], self.deck[other] = self.deck[other], self.deck[index]
            self.playout.mined[self.deck[index]] = 1

    @cython.cfunc
    @cython.nogil
    def _clears_untouched(self, top: cython.int, repairing: cython.bint) -> cython.bint:
        """A repair changes numbers that were already used, so only a pass with none counts."""
        self.playout.begin(self.known.width, self.known.height, self.mines)
        self.known.decide(self.start, 0)
        if self.playout.advance(top):
            return True
        while repairing and self.repairer.repair() and not self.playout.advance(top):
            if self.memory.watch.stopped:
                break
        return False
