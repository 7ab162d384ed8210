"""Counts a front's layouts by the number of mines used, as paths through the sweep's states, and
then finds each box's chance of a mine.

Every mine is weighted by `tilt`, roughly the odds of a mine. That cancels out in the end, but keeps
the counts that matter among the largest in each array, where floats are precise.
"""

from mineswooper.solver.kernel.boxes import Boxes
from mineswooper.solver.kernel.memory import Memory
from mineswooper.solver.kernel.scale import TRUSTED, rescale, share
from mineswooper.solver.kernel.sweep import Sweep
from mineswooper.solver.kernel.watch import Watch
from mineswooper.support import cython


@cython.final
@cython.cclass
class Counter:
    """Counts the layouts that pass through each state of a `Sweep`, by the number of mines used.

    A state's array has `length[state]` counts from index `at[state]`, and the first is for
    `fewest[state]` mines.
    """

    watch: Watch
    boxes: Boxes
    sweep: Sweep
    fewest: cython.p_int
    length: cython.p_int
    at: cython.p_int
    used: cython.int
    ways_to: cython.p_double  # From the start of the front to the state.
    ways_on: cython.p_double  # From the state to the end, and over the rest of the field.
    weight: cython.p_double  # By box size and mines: the tilted ways to fill a box.
    chance: cython.p_double  # For each box.

    def __init__(self, memory: Memory, boxes: Boxes, sweep: Sweep) -> None:
        self.boxes, self.sweep = boxes, sweep
        self.watch = memory.watch
        self.fewest = memory.ints(memory.capacity)
        self.length = memory.ints(memory.capacity)
        self.at = memory.ints(memory.capacity + 1)
        self.ways_to = memory.floats(2 * memory.capacity)
        self.ways_on = memory.floats(2 * memory.capacity)
        self.weight = memory.floats(9 * 9)
        self.chance = memory.floats(memory.cells)

    @cython.cfunc
    @cython.nogil
    def set_tilt(self, tilt: cython.double) -> cython.void:
        self.weight[0] = 1
        for size in range(1, 9):
            self.weight[9 * size] = 1
            for mines in range(1, size + 1):
                above: cython.int = 9 * (size - 1) + mines
                self.weight[above + 9] = self.weight[above] + tilt * self.weight[above - 1]

    @cython.cfunc
    @cython.nogil
    def allot(self, start: cython.int, end: cython.int) -> cython.bint:
        """Allocate each state of a front its array of counts, with an entry per number of mines.

        Return False if the memory runs out.
        """
        source, target, mines = self.sweep.source, self.sweep.target, self.sweep.mines
        fewest, length, at = self.fewest, self.length, self.at
        root: cython.int = self.sweep.first_state[start] - 1
        fewest[root], length[root], at[root] = 0, 1, self.used
        used: cython.int = self.used + 1
        for layer in range(start, end):
            for state in range(self.sweep.first_state[layer], self.sweep.end_state[layer]):
                fewest[state], length[state] = 1 << 30, 0
            for edge in range(self.sweep.first_edge[layer], self.sweep.end_edge[layer]):
                least: cython.int = fewest[source[edge]] + mines[edge]
                fewest[target[edge]] = min(fewest[target[edge]], least)
                length[target[edge]] = max(length[target[edge]], least + length[source[edge]])
            for state in range(self.sweep.first_state[layer], self.sweep.end_state[layer]):
                length[state] = max(length[state] - fewest[state], 0)  # It held the top total.
                at[state] = used
                used += length[state]
                if used >= 2 * self.sweep.capacity:
                    return False
        at[self.sweep.end_state[end - 1]] = self.used = used
        return True

    @cython.cfunc
    @cython.nogil
    def forward(self, start: cython.int, end: cython.int) -> cython.double:
        """Count a front's layouts. Return the logarithm of what rescaling divided out."""
        ways, at = self.ways_to, self.at
        divided: cython.double = 0
        ways[at[self.sweep.first_state[start] - 1]] = 1
        for layer in range(start, end):
            first: cython.int = at[self.sweep.first_state[layer]]
            last: cython.int = at[self.sweep.end_state[layer]]
            for index in range(first, last):
                ways[index] = 0
            size: cython.int = self.boxes.size[self.boxes.sequence[layer]]
            for edge in range(self.sweep.first_edge[layer], self.sweep.end_edge[layer]):
                weight: cython.double = self.weight[9 * size + self.sweep.mines[edge]]
                here: cython.int = at[self.sweep.source[edge]]
                there: cython.int = self.landing(edge)
                for offset in range(self.length[self.sweep.source[edge]]):
                    ways[there + offset] += weight * ways[here + offset]
            divided += rescale(ways, first, last)
            if self.watch.stops_after(last - first):
                break
        return divided

    @cython.cfunc
    @cython.nogil
    def backward(self, start: cython.int, end: cython.int) -> cython.bint:
        """Set each box's chance of a mine, by a backward pass over a front from its last state's
        `ways_on`. Return whether the chances are numerically precise.
        """
        ways_to, ways_on, at = self.ways_to, self.ways_on, self.at
        precise: cython.bint = True
        for layer in range(end - 1, start - 1, -1):
            before: cython.int = self.sweep.first_state[layer] - 1
            first: cython.int = at[self.sweep.first_state[layer - 1] if layer > start else before]
            for index in range(first, at[before + 1]):
                ways_on[index] = 0
            box: cython.int = self.boxes.sequence[layer]
            size: cython.int = self.boxes.size[box]
            mined: cython.double = 0
            clear: cython.double = 0
            for edge in range(self.sweep.first_edge[layer], self.sweep.end_edge[layer]):
                mines: cython.int = self.sweep.mines[edge]
                weight: cython.double = self.weight[9 * size + mines]
                here: cython.int = at[self.sweep.source[edge]]
                there: cython.int = self.landing(edge)
                through: cython.double = 0
                for offset in range(self.length[self.sweep.source[edge]]):
                    onward: cython.double = weight * ways_on[there + offset]
                    ways_on[here + offset] += onward
                    through += ways_to[here + offset] * onward
                mined += through * mines
                clear += through * (size - mines)
            self.chance[box] = share(mined, clear)
            precise = precise and mined + clear > TRUSTED
            rescale(ways_on, first, at[before + 1])
            if self.watch.stops_after(at[before + 1] - first):
                return False
        return precise

    @cython.cfunc
    @cython.inline
    @cython.nogil
    def landing(self, edge: cython.int) -> cython.int:
        """Return the place in the array of counts at which one step of the sweep adds its layouts.

        Each state of the sweep counts its layouts by how many mines they use. A step, or edge,
        places some mines, so its counts land that much further along in the next state's.
        """
        target: cython.int = self.sweep.target[edge]
        total: cython.int = self.fewest[self.sweep.source[edge]] + self.sweep.mines[edge]
        return self.at[target] + total - self.fewest[target]
