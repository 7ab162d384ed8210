"""What is known of each patch, and what each clue still needs.

A cell is a patch's index plus 1. Cell 0 stands for every missing neighbour, so that no loop needs a
test for the edge. The kernel knows the field's shape only through `Grid.links`.
"""

from mineswooper.solver.kernel.memory import Memory, as_ints
from mineswooper.support import cython

# A cell's state.
MUTE = cython.declare(cython.int, 0)  # Cell 0, or an open patch whose number is ignored.
CLUE = cython.declare(cython.int, 1)
UNKNOWN = cython.declare(cython.int, 2)
SAFE = cython.declare(cython.int, 3)
MINED = cython.declare(cython.int, 4)

# What `load` reads beside the numbers and covered patches of a position.
SHOWS_MINE = cython.declare(cython.int, 11)
SHOWS_NOTHING = cython.declare(cython.int, 12)


@cython.final
@cython.cclass
class Knowledge:
    cells: cython.int
    links: bytearray
    near: cython.p_int  # Eight a cell. Direction 7 - d leads back from direction d.
    bit_count: cython.p_int

    state: cython.p_int
    open_to: cython.p_int  # For a clue, a bit for each direction with an unknown cell; else 0.
    need: cython.p_int  # For a clue, the mines among those cells.
    unknown: cython.int
    mines_left: cython.int
    total_known: cython.bint

    trail: cython.p_int  # The cells that were decided, oldest first.
    decided: cython.int

    # Clues that changed since one-clue logic, and two-clue logic, last looked at them.
    singles: cython.p_int
    single_count: cython.int
    pairs: cython.p_int
    pair_count: cython.int
    queued: cython.p_int

    def __init__(self, memory: Memory) -> None:
        self.bit_count = memory.ints(256)
        for bits in range(1, 256):
            self.bit_count[bits] = self.bit_count[bits >> 1] + (bits & 1)
        self.state = memory.ints(memory.cells)
        self.open_to = memory.ints(memory.cells)
        self.need = memory.ints(memory.cells)
        self.trail = memory.ints(memory.cells)
        self.singles = memory.ints(memory.cells)
        self.pairs = memory.ints(memory.cells)
        self.queued = memory.ints(memory.cells)

    @cython.cfunc
    @cython.exceptval(check=True)
    def adopt(self, links: bytearray) -> cython.void:
        self.links, self.cells, self.near = links, len(links) // 32, as_ints(links)

    @cython.cfunc
    @cython.nogil
    def cover(self, mines: cython.int) -> cython.void:
        """Begin with every patch unknown. A negative count of mines means no total."""
        cells: cython.int = self.cells
        state, open_to, queued, unknown = self.state, self.open_to, self.queued, UNKNOWN
        for cell in range(1, cells):
            state[cell], open_to[cell], queued[cell] = unknown, 0, 0
        self.unknown, self.mines_left, self.total_known = cells - 1, mines, mines >= 0
        self.decided = self.single_count = self.pair_count = 0

    @cython.cfunc
    @cython.nogil
    def load(self, shown: cython.p_const_uchar, mines: cython.int) -> cython.void:
        self.cover(mines)
        state, need = self.state, self.need
        for cell in range(1, self.cells):
            sign: cython.int = shown[cell - 1]
            if sign <= 8:
                state[cell], need[cell] = CLUE, sign
                self.unknown -= 1
            elif sign >= SHOWS_MINE:
                state[cell] = MINED if sign == SHOWS_MINE else MUTE
                self.unknown -= 1
                self.mines_left -= sign == SHOWS_MINE
        for cell in range(self.cells):
            if state[cell] == CLUE:
                self.open(cell, need[cell])

    @cython.cfunc
    @cython.nogil
    def cell_of(self, patch: cython.int) -> cython.int:
        return patch + 1

    @cython.cfunc
    @cython.nogil
    def patch_of(self, cell: cython.int) -> cython.int:
        return cell - 1

    @cython.cfunc
    @cython.nogil
    def unknown_around(self, clue: cython.int) -> cython.int:
        """Count a clue's unknown cells."""
        return self.bit_count[self.open_to[clue]]

    @cython.cfunc
    @cython.nogil
    def on_front(self, cell: cython.int) -> cython.bint:
        """Tell whether an unknown cell touches a clue."""
        for direction in range(8):
            if self.open_to[self.near[8 * cell + direction]]:
                return True
        return False

    @cython.cfunc
    @cython.nogil
    def open(self, cell: cython.int, number: cython.int) -> cython.void:
        """Learn the number of a cell that is known to be safe."""
        directions: cython.int = 0
        for direction in range(8):
            near: cython.int = self.state[self.near[8 * cell + direction]]
            directions |= (near == UNKNOWN) << direction
            number -= near == MINED
        self.state[cell], self.open_to[cell], self.need[cell] = CLUE, directions, number
        self._queue(cell)

    @cython.cfunc
    @cython.nogil
    def close(self, cell: cython.int) -> cython.void:
        """Forget a number. What was decided since it was opened must be undone first."""
        self.state[cell], self.open_to[cell] = SAFE, 0

    @cython.cfunc
    @cython.nogil
    def decide(self, cell: cython.int, mined: cython.int) -> cython.void:
        self.state[cell] = MINED if mined else SAFE
        self.unknown -= 1
        self.mines_left -= mined
        self.trail[self.decided] = cell
        self.decided += 1
        for direction in range(8):
            clue: cython.int = self.near[8 * cell + direction]
            if self.open_to[clue]:
                self.open_to[clue] ^= 128 >> direction
                self.need[clue] -= mined
                self._queue(clue)

    @cython.cfunc
    @cython.nogil
    def undo(self, decided: cython.int) -> cython.void:
        """Undo the latest decisions until only `decided` remain, and empty the queues of clues that
        wait to be examined.
        """
        while self.decided > decided:
            self.decided -= 1
            cell: cython.int = self.trail[self.decided]
            mined: cython.int = self.state[cell] == MINED
            self.state[cell] = UNKNOWN
            self.unknown += 1
            self.mines_left += mined
            for direction in range(8):
                clue: cython.int = self.near[8 * cell + direction]
                if self.state[clue] == CLUE:
                    self.open_to[clue] |= 128 >> direction
                    self.need[clue] += mined
        while self.single_count:
            self.next_single()
        while self.pair_count:
            self.next_pair()

    @cython.cfunc
    @cython.nogil
    def next_single(self) -> cython.int:
        self.single_count -= 1
        self.queued[self.singles[self.single_count]] &= 2
        return self.singles[self.single_count]

    @cython.cfunc
    @cython.nogil
    def next_pair(self) -> cython.int:
        self.pair_count -= 1
        self.queued[self.pairs[self.pair_count]] &= 1
        return self.pairs[self.pair_count]

    @cython.cfunc
    @cython.inline
    @cython.nogil
    def _queue(self, clue: cython.int) -> cython.void:
        if 0 < self.need[clue] < self.unknown_around(clue):
            if not self.queued[clue] & 2:
                self.queued[clue] |= 2
                self.pairs[self.pair_count] = clue
                self.pair_count += 1
        elif (self.open_to[clue] or self.need[clue]) and not self.queued[clue] & 1:
            self.queued[clue] |= 1
            self.singles[self.single_count] = clue
            self.single_count += 1
