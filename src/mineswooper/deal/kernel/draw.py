"""Draws one layout uniformly from all that fit a position, as the fair deal needs.

It walks the solver's counting steps backwards, with a weighted random choice at each.
"""

from mineswooper.deal.kernel.dice import Dice
from mineswooper.solver.kernel.combine import Combiner
from mineswooper.solver.kernel.count import Counter
from mineswooper.solver.kernel.knowledge import MINED, UNKNOWN
from mineswooper.solver.kernel.memory import Memory
from mineswooper.solver.kernel.solver import EXACT, Solver
from mineswooper.solver.kernel.sweep import Sweep
from mineswooper.support import cython


@cython.final
@cython.cclass
class DrawKernel:
    memory: Memory
    solver: Solver
    combiner: Combiner
    counter: Counter
    sweep: Sweep
    dice: Dice
    offered: cython.double
    extra: cython.p_int  # For each node of the combiner, its mines above the fewest.
    box_mines: cython.p_int

    def __init__(self, cells: cython.int, capacity: cython.int) -> None:
        self.memory = Memory(cells, capacity)
        self.solver = Solver(self.memory)
        self.combiner, self.counter = self.solver.combiner, self.solver.counter
        self.sweep = self.solver.sweep
        self.dice = Dice()
        self.extra = self.memory.ints(2 * cells)
        self.box_mines = self.memory.ints(cells + 1)

    def draw(
        self,
        links: bytearray,
        shown: bytes,
        mines: cython.int,
        seed: cython.ulonglong,
        work_limit: cython.longlong,
    ) -> tuple[int, bytes]:
        """Draw a random layout that fits `shown`.

        Return the solver's outcome and the layout, which is empty unless the outcome is `EXACT`.
        """
        signs: cython.p_const_uchar = shown
        self.dice.state = seed
        self.solver.known.adopt(links)
        with cython.nogil:
            self.solver.known.load(signs, mines)
            outcome: cython.int = self.solver.solve(work_limit, False)
        self.memory.watch.raise_if_stopped()
        if outcome != EXACT:
            return outcome, b""
        self._share_among_fronts()
        for index in range(self.solver.counted_count):
            self._share_among_boxes(self.solver.counted[index], self.extra[index + 1])
        return outcome, self._scatter()

    @cython.cfunc
    def _wins(self, weight: cython.double) -> cython.bint:
        """Return whether a candidate of this weight replaces the one chosen so far.

        This is reservoir sampling: the last candidate to win is a weighted draw from all that were
        offered.
        """
        self.offered += weight
        return weight > 0 and self.dice.fraction() * self.offered < weight

    @cython.cfunc
    def _share_among_fronts(self) -> cython.void:
        inside, at, length = self.combiner.inside, self.combiner.at, self.combiner.length
        root: cython.int = self.combiner.root
        self.offered = 0
        for extra in range(length[root]):
            if self._wins(
                inside[at[root] + extra] * self.combiner.outside[at[root + 1] - 1 - extra]
            ):
                self.extra[root] = extra
        for node in range(root, self.combiner.leaves - 1, -1):
            left: cython.int = 2 * (node - self.combiner.leaves)
            self.offered = 0
            for extra in range(length[left]):
                rest: cython.int = self.extra[node] - extra
                fits: cython.bint = 0 <= rest < length[left + 1]
                if fits and self._wins(inside[at[left] + extra] * inside[at[left + 1] + rest]):
                    self.extra[left], self.extra[left + 1] = extra, rest

    @cython.cfunc
    def _share_among_boxes(self, front: cython.int, extra: cython.int) -> cython.void:
        boxes, counter, sweep = self.solver.boxes, self.counter, self.sweep
        here: cython.int = counter.at[self.solver.last_state(front)] + extra
        for layer in range(boxes.front_start[front + 1] - 1, boxes.front_start[front] - 1, -1):
            box: cython.int = boxes.sequence[layer]
            earlier: cython.int = here
            self.offered = 0
            for edge in range(sweep.first_edge[layer], sweep.end_edge[layer]):
                offset: cython.int = here - counter.landing(edge)
                if 0 <= offset < counter.length[sweep.source[edge]]:
                    there: cython.int = counter.at[sweep.source[edge]] + offset
                    weight: cython.double = counter.weight[9 * boxes.size[box] + sweep.mines[edge]]
                    if self._wins(weight * counter.ways_to[there]):
                        earlier, self.box_mines[box] = there, sweep.mines[edge]
            here = earlier

    @cython.cfunc
    def _scatter(self) -> bytes:
        """Return the layout, with each box's mines placed at random among its cells.

        The sea (the cells that touch no clue) counts as one more box.
        """
        known, boxes = self.solver.known, self.solver.boxes
        sea: cython.int = boxes.count
        root: cython.int = self.combiner.root
        boxes.size[sea] = boxes.sea
        self.box_mines[sea] = known.mines_left - self.combiner.fewest[root] - self.extra[root]
        layout = bytearray(known.cells - 1)
        for patch in range(known.cells - 1):
            cell: cython.int = known.cell_of(patch)
            mined: cython.int = known.state[cell] == MINED
            if known.state[cell] == UNKNOWN:
                box: cython.int = sea if boxes.box_of[cell] < 0 else boxes.box_of[cell]
                mined = self.dice.below(boxes.size[box]) < self.box_mines[box]
                boxes.size[box] -= 1
                self.box_mines[box] -= mined
            layout[patch] = mined
        return bytes(layout)
