"""Chooses the order in which the sweep counts a front's boxes.

The sweep's cost grows with the number of clues that are partly counted (half done) at once.
"""

from mineswooper.solver.kernel.boxes import Boxes
from mineswooper.solver.kernel.memory import Memory
from mineswooper.solver.kernel.watch import Watch
from mineswooper.support import cython

MOST_HALF_DONE = cython.declare(cython.int, 30)  # As many as a state of the sweep can hold.
HOPELESS = cython.declare(cython.double, 1e30)
CLUES_A_BOX = cython.declare(cython.int, 8)  # All may join the list before its length is checked.
MOST_ORDERS = cython.declare(cython.int, 48)
# Trying another order costs about as much as this many states a box.
STATES_PER_TRY = cython.declare(cython.double, 40.0)


@cython.final
@cython.cclass
class Order:
    watch: Watch
    boxes: Boxes
    trial: cython.p_int
    placed: cython.p_int
    swept: cython.p_int  # For each clue, how many of its cells are behind the sweep.
    half_done: cython.p_int
    half_done_count: cython.int
    spread: cython.p_double  # By need, cells and cells swept: how many values a clue can have.

    def __init__(self, memory: Memory, boxes: Boxes) -> None:
        self.boxes = boxes
        self.watch = memory.watch
        self.trial = memory.ints(memory.cells)
        self.placed = memory.ints(memory.cells)
        self.swept = memory.ints(memory.cells)
        self.half_done = memory.ints(MOST_HALF_DONE + CLUES_A_BOX)
        self.spread = memory.floats(9 * 9 * 9)
        for need in range(9):
            for cells in range(need, 9):
                for swept in range(cells + 1):
                    values: cython.int = min(need, swept) - max(0, need - cells + swept) + 1
                    self.spread[(need * 9 + cells) * 9 + swept] = values

    @cython.cfunc
    @cython.nogil
    def arrange(self, start: cython.int, end: cython.int) -> cython.double:
        """Reorder the boxes of one front, `sequence[start:end]`, to make counting it cheap.

        Return a rough count of the states that the sweep will need.
        """
        best: cython.double = self._cost_as_it_is(start, end)
        length: cython.int = end - start
        tries: cython.int = 0
        while tries < MOST_ORDERS and best > STATES_PER_TRY * length * (tries + 1) * (tries + 1):
            # The ends of an order are far apart, and so are good places to start the next.
            seed: cython.int = end - 1 if tries % 2 == 0 else start + tries * 7919 % length
            cost: cython.double = self._greedy(start, end, self.boxes.sequence[seed], tries, best)
            if cost < best:
                best = cost
                for index in range(length):
                    self.boxes.sequence[start + index] = self.trial[index]
            tries += 1
            if best >= HOPELESS and tries * length > 20_000:
                break
        return best

    @cython.cfunc
    @cython.nogil
    def _cost_as_it_is(self, start: cython.int, end: cython.int) -> cython.double:
        self._rewind(start, end)
        cost: cython.double = 0
        states: cython.double = 1
        for index in range(start, end):
            states *= self._growth(self.boxes.sequence[index])
            cost += states
            if not self._place(self.boxes.sequence[index]):
                return HOPELESS
        return cost

    @cython.cfunc
    @cython.nogil
    def _greedy(
        self,
        start: cython.int,
        end: cython.int,
        box: cython.int,
        variant: cython.int,
        to_beat: cython.double,
    ) -> cython.double:
        self._rewind(start, end)
        cost: cython.double = 0
        states: cython.double = 1
        for index in range(end - start):
            if index:
                box = self._best_next(variant)
            states *= self._growth(box)
            cost += states
            self.trial[index] = box
            if not self._place(box) or cost >= to_beat or self.watch.stops_after(MOST_HALF_DONE):
                return HOPELESS
        return cost

    @cython.cfunc
    @cython.nogil
    def _best_next(self, variant: cython.int) -> cython.int:
        """Return the unplaced box that adds the fewest states.

        `variant` sets how much to favour boxes of clues that were begun earlier.
        """
        best: cython.int = -1
        least: cython.double = HOPELESS
        lean: cython.double = 0.15 * (variant % 5) - 0.03 * (variant % 5 == 0)
        for age in range(self.half_done_count):
            clue: cython.int = self.half_done[age]
            left: cython.int = self.boxes.clue_cells[clue] - self.swept[clue]
            bias: cython.double = (1 + lean * age) * (1 + 0.04 * left)
            for place in range(8 * clue, 8 * clue + self.boxes.clue_box_count[clue]):
                box: cython.int = self.boxes.clue_boxes[place]
                if not self.placed[box]:
                    growth: cython.double = self._growth(box)
                    score: cython.double = growth * bias if growth > 1 else growth / 1000
                    if score < least:
                        best, least = box, score
        return best

    @cython.cfunc
    @cython.nogil
    def _growth(self, box: cython.int) -> cython.double:
        after: cython.double = 1
        before: cython.double = 1
        for place in range(8 * box, 8 * box + self.boxes.clue_counts[box]):
            clue: cython.int = self.boxes.clues[place]
            kind: cython.int = self.boxes.clue_need[clue] * 9 + self.boxes.clue_cells[clue]
            before *= self.spread[kind * 9 + self.swept[clue]]
            after *= self.spread[kind * 9 + self.swept[clue] + self.boxes.size[box]]
        return after / before

    @cython.cfunc
    @cython.nogil
    def _place(self, box: cython.int) -> cython.bint:
        """Record a box as the next in the order.

        Return False if that leaves too many clues partly counted.
        """
        self.placed[box] = 1
        for place in range(8 * box, 8 * box + self.boxes.clue_counts[box]):
            clue: cython.int = self.boxes.clues[place]
            if self.swept[clue] == 0:
                self.half_done[self.half_done_count] = clue
                self.half_done_count += 1
            self.swept[clue] += self.boxes.size[box]
        if self.half_done_count > MOST_HALF_DONE:
            return False
        kept: cython.int = 0
        for age in range(self.half_done_count):
            clue = self.half_done[age]
            self.half_done[kept] = clue
            kept += self.swept[clue] < self.boxes.clue_cells[clue]
        self.half_done_count = kept
        return True

    @cython.cfunc
    @cython.nogil
    def _rewind(self, start: cython.int, end: cython.int) -> cython.void:
        self.half_done_count = 0
        for index in range(start, end):
            box: cython.int = self.boxes.sequence[index]
            self.placed[box] = 0
            for place in range(8 * box, 8 * box + self.boxes.clue_counts[box]):
                self.swept[self.boxes.clues[place]] = 0
