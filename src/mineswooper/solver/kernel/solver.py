"""Runs the solver's steps in order (deduce, group, count and combine) to find each cell's chance of
a mine.
"""

from math import exp, log

from mineswooper.solver.kernel.boxes import Boxes
from mineswooper.solver.kernel.combine import Combiner
from mineswooper.solver.kernel.count import Counter
from mineswooper.solver.kernel.deduce import Deducer
from mineswooper.solver.kernel.estimate import Estimator
from mineswooper.solver.kernel.knowledge import MINED, UNKNOWN, Knowledge
from mineswooper.solver.kernel.memory import Memory
from mineswooper.solver.kernel.order import HOPELESS, Order
from mineswooper.solver.kernel.sweep import MOST_BRANCHES, NO_LAYOUT, SWEPT, TOO_WIDE, Sweep
from mineswooper.solver.kernel.watch import Watch
from mineswooper.support import cython

# How `solve` ends.
EXACT = cython.declare(cython.int, 0)
ESTIMATED = cython.declare(cython.int, 1)
CLUES_AT_ODDS = cython.declare(cython.int, 2)
WRONG_TOTAL = cython.declare(cython.int, 3)

ASSUMED_DENSITY = cython.declare(cython.double, 0.2)  # With no total. Expert's is 0.206.
STEEPEST_TILT = cython.declare(cython.double, 1e4)
FREE_STEPS_A_BOX = cython.declare(cython.int, 4)
# A front needs its first state, its last, and a full set of branches on either side of a check.
STATES_TO_BEGIN = cython.declare(cython.int, 2 * MOST_BRANCHES + 2)
HOPELESS_RATIO = cython.declare(cython.double, 1e4)
ESTIMATE_ROUNDS = cython.declare(cython.int, 24)


@cython.final
@cython.cclass
class Solver:
    watch: Watch
    known: Knowledge
    deducer: Deducer
    boxes: Boxes
    order: Order
    sweep: Sweep
    counter: Counter
    combiner: Combiner
    estimator: Estimator

    counted: cython.p_int  # The fronts that were swept. Entry n is the combiner's leaf n + 1.
    counted_count: cython.int
    steps_left: cython.longlong
    tilt: cython.double
    sea_chance: cython.double
    mean: cython.double
    variance: cython.double

    def __init__(self, memory: Memory) -> None:
        self.watch = memory.watch
        self.known = Knowledge(memory)
        self.deducer = Deducer(memory, self.known)
        self.boxes = Boxes(memory)
        self.order = Order(memory, self.boxes)
        self.sweep = Sweep(memory, self.boxes)
        self.counter = Counter(memory, self.boxes, self.sweep)
        self.combiner = Combiner(memory)
        self.estimator = Estimator(memory, self.known, self.boxes)
        self.counted = memory.ints(memory.cells)

    @cython.cfunc
    @cython.nogil
    def solve(self, work_limit: cython.longlong, estimating: cython.bint) -> cython.int:
        """Compute each cell's chance of a mine, and return the outcome, such as `EXACT`.

        Past `work_limit`, or with no mine total, chances are computed only if `estimating`.
        """
        self.steps_left = work_limit
        if not self.deducer.settle():
            return CLUES_AT_ODDS
        self.boxes.build(self.known)
        if not self._sweep_fronts():
            return CLUES_AT_ODDS
        complete: cython.bint = self.counted_count == self.boxes.front_count
        if self.watch.stops_after(self.known.cells >> 2):
            return ESTIMATED
        if not self.known.total_known:
            if estimating:
                self._set_tilt(ASSUMED_DENSITY / (1 - ASSUMED_DENSITY))
                self._estimate()
            return EXACT if complete else ESTIMATED
        mines: cython.int = self.known.mines_left
        if not 0 <= mines <= self.known.unknown:
            return WRONG_TOTAL
        self._set_tilt((mines + 0.5) / (self.known.unknown - mines + 0.5))
        for _ in range(4):
            self._count_fronts()
            multiplied: cython.bint = complete and self.combiner.multiply_up(self.steps_left // 3)
            if not multiplied or self.watch.stopped:
                break
            if not self.combiner.weigh(self.boxes.sea, mines, self.tilt):
                return WRONG_TOTAL
            if self.combiner.precise and self._share_out():
                return EXACT
            if self.watch.stopped:
                break
            # The layouts that fit the total lie far out in the tails, so lean towards them.
            self.steps_left -= self.combiner.steps
            self._balance_tilt(False)
        if estimating and not self.watch.stopped:
            self._estimate()
        return ESTIMATED

    @cython.cfunc
    @cython.nogil
    def chance(self, cell: cython.int) -> cython.double:
        """The chance of a mine in a covered cell. It is 0 or 1 only if that is proved."""
        if self.known.state[cell] != UNKNOWN:
            return 1.0 if self.known.state[cell] == MINED else 0.0
        box: cython.int = self.boxes.box_of[cell]
        return self.sea_chance if box < 0 else self.counter.chance[box]

    @cython.cfunc
    @cython.nogil
    def last_state(self, front: cython.int) -> cython.int:
        return self.sweep.first_state[self.boxes.front_start[front + 1] - 1]

    @cython.cfunc
    @cython.nogil
    def _sweep_fronts(self) -> cython.bint:
        """Sweep each front that the limit allows. Return False if one has no layout."""
        self.sweep.begin()
        self.counted_count = self.counter.used = 0
        for front in range(self.boxes.front_count):
            start: cython.int = self.boxes.front_start[front]
            end: cython.int = self.boxes.front_start[front + 1]
            outcome: cython.int = self._sweep_front(start, end)
            if outcome == NO_LAYOUT:
                self.deducer.conflict = self.boxes.first_cell[self.boxes.sequence[start]]
                return False
            if outcome == SWEPT:
                self.counted[self.counted_count] = front
                self.counted_count += 1
        return True

    @cython.cfunc
    @cython.nogil
    def _sweep_front(self, start: cython.int, end: cython.int) -> cython.int:
        if self.watch.stopped:
            return TOO_WIDE
        # A front may take half of what is left, so one hard front cannot starve the easy ones.
        allowed: cython.int = min(self.steps_left // 2, self.sweep.capacity)
        states: cython.double = self.order.arrange(start, end) if end - start > 3 else 1.0
        # That is a rough upper bound, but a front this far past the limit would only waste it.
        free: cython.int = FREE_STEPS_A_BOX * (end - start)
        full: cython.bint = self.sweep.state_count + STATES_TO_BEGIN > self.sweep.capacity
        if full or states > HOPELESS_RATIO * (allowed + free):
            return TOO_WIDE
        edges_before: cython.int = self.sweep.edge_count
        states_before: cython.int = self.sweep.state_count
        outcome: cython.int = self.sweep.cross_front(start, end, allowed + free)
        if outcome == SWEPT and self.counter.allot(start, end):
            self.steps_left -= max(self.sweep.edge_count - edges_before - free, 0)
            return SWEPT
        self.sweep.edge_count, self.sweep.state_count = edges_before, states_before
        self.steps_left -= allowed
        return NO_LAYOUT if outcome == NO_LAYOUT else TOO_WIDE

    @cython.cfunc
    @cython.nogil
    def _count_fronts(self) -> cython.void:
        self.counter.set_tilt(self.tilt)
        self.combiner.begin()
        for index in range(self.counted_count):
            front: cython.int = self.counted[index]
            start: cython.int = self.boxes.front_start[front]
            self.combiner.log_ways += self.counter.forward(start, self.boxes.front_start[front + 1])
            last: cython.int = self.last_state(front)
            self.combiner.add_front(
                self.counter.fewest[last],
                self.counter.length[last],
                self.counter.ways_to,
                self.counter.at[last],
            )

    @cython.cfunc
    @cython.nogil
    def _share_out(self) -> cython.bint:
        """Give each box its chance. Return whether floats could hold them all precisely."""
        self.combiner.pass_down()
        self.sea_chance = self.combiner.sea_chance
        return self._sweep_back(True) and self.combiner.precise and not self.watch.stopped

    @cython.cfunc
    @cython.nogil
    def _sweep_back(self, by_total: cython.bint) -> cython.bint:
        precise: cython.bint = True
        for index in range(self.counted_count):
            front: cython.int = self.counted[index]
            first: cython.int = self.counter.at[self.last_state(front)]
            for offset in range(self.combiner.length[index + 1]):
                mirrored: cython.int = self.combiner.at[index + 2] - 1 - offset
                outside: cython.double = self.combiner.outside[mirrored] if by_total else 1.0
                self.counter.ways_on[first + offset] = outside
            start: cython.int = self.boxes.front_start[front]
            precise &= self.counter.backward(start, self.boxes.front_start[front + 1])
        return precise

    @cython.cfunc
    @cython.nogil
    def _estimate(self) -> cython.void:
        """Estimate the chances by treating the fronts as independent.

        If the mine total is known, the prior odds of a mine (`tilt`) are set so that the expected
        count matches it.
        """
        for box in range(self.boxes.count):
            self.estimator.wanted[box] = 1
        for index in range(self.counted_count):
            front: cython.int = self.counted[index]
            for layer in range(self.boxes.front_start[front], self.boxes.front_start[front + 1]):
                self.estimator.wanted[self.boxes.sequence[layer]] = 0
        self.estimator.begin()
        self._count_fronts()
        if self.known.total_known:
            self._balance_tilt(True)
            self._count_fronts()
        elif self.counted_count < self.boxes.front_count:
            for _ in range(ESTIMATE_ROUNDS):
                self.estimator.spread(self.tilt)
        self._sweep_back(False)
        self.sea_chance = self.tilt / (1 + self.tilt)
        for box in range(self.boxes.count):
            if self.estimator.wanted[box]:
                self.counter.chance[box] = self.estimator.chance(box, self.tilt)

    @cython.cfunc
    @cython.nogil
    def _balance_tilt(self, estimating: cython.bint) -> cython.void:
        """Adjust `tilt`, the prior odds of a mine, by Newton's method until the expected number of
        mines equals the number left.
        """
        counted_at: cython.double = self.tilt
        for _ in range(ESTIMATE_ROUNDS):
            if self.watch.stopped:
                return
            self.mean = self.variance = 0
            self._add_cells(self.boxes.sea, self.tilt / (1 + self.tilt))
            for leaf in range(1, self.combiner.leaves):
                self._add_front(leaf, log(self.tilt / counted_at))
            if estimating:
                self.estimator.spread(self.tilt)
                for box in range(self.boxes.count):
                    if self.estimator.wanted[box]:
                        self._add_cells(self.boxes.size[box], self.estimator.chance(box, self.tilt))
            lean: cython.double = (self.known.mines_left - self.mean) / (self.variance + 1e-3)
            self._set_tilt(self.tilt * exp(min(max(lean, -0.7), 0.7)))

    @cython.cfunc
    @cython.nogil
    def _add_cells(self, count: cython.int, chance: cython.double) -> cython.void:
        self.mean += count * chance
        self.variance += count * chance * (1 - chance)

    @cython.cfunc
    @cython.nogil
    def _add_front(self, leaf: cython.int, lean: cython.double) -> cython.void:
        ways = self.combiner.inside
        first: cython.int = self.combiner.at[leaf]
        peak: cython.double = -HOPELESS
        for extra in range(self.combiner.length[leaf]):
            if ways[first + extra] > 0:
                peak = max(peak, log(ways[first + extra]) + lean * extra)
        total: cython.double = 0
        mean: cython.double = 0
        square: cython.double = 0
        for extra in range(self.combiner.length[leaf]):
            if ways[first + extra] > 0:
                term: cython.double = exp(log(ways[first + extra]) + lean * extra - peak)
                total, mean, square = (
                    total + term,
                    mean + term * extra,
                    square + term * extra * extra,
                )
        self.mean += self.combiner.fewest[leaf] + mean / total
        self.variance += square / total - (mean / total) * (mean / total)

    @cython.cfunc
    @cython.nogil
    def _set_tilt(self, tilt: cython.double) -> cython.void:
        self.tilt = min(max(tilt, 1 / STEEPEST_TILT), STEEPEST_TILT)
