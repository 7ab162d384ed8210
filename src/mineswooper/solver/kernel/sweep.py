"""Builds the graph of states that is used to count a front's layouts, by sweeping across the front
one box at a time.

A state is the mines that the partly counted clues still need, so layouts that leave the same needs
share a state and are never listed. An edge puts some mines in the box.
"""

from mineswooper.solver.kernel.boxes import Boxes
from mineswooper.solver.kernel.memory import Memory
from mineswooper.solver.kernel.order import MOST_HALF_DONE
from mineswooper.solver.kernel.watch import Watch
from mineswooper.support import cython

SWEPT = cython.declare(cython.int, 0)
TOO_WIDE = cython.declare(cython.int, 1)
NO_LAYOUT = cython.declare(cython.int, 2)
# A box holds 0 to 8 mines, so one state adds at most this many edges and states. The limits are
# checked once a state, and leave that much free.
MOST_BRANCHES = cython.declare(cython.int, 9)


@cython.final
@cython.cclass
class Sweep:
    """A layered graph whose paths are the ways to share mines among a front's boxes.

    Layer `i` holds the states after box `sequence[i]`. A front's starting state is stored just
    before its first layer.
    """

    watch: Watch
    boxes: Boxes
    capacity: cython.int
    widest: cython.int  # The most states in a layer.
    state_count: cython.int
    first_state: cython.p_int
    end_state: cython.p_int
    alive: cython.p_int  # Whether a state leads to a layout.

    edge_count: cython.int
    first_edge: cython.p_int
    end_edge: cython.p_int
    source: cython.p_int
    target: cython.p_int
    mines: cython.p_int

    # A state's needs take four bits a clue, in two words. Only two layers' keys are kept.
    keys: cython.p_longlong
    table: cython.p_longlong
    epoch: cython.longlong  # Added to the table's entries, so that it never needs clearing.

    slot_of: cython.p_int
    cells_left: cython.p_int
    free_slots: cython.p_int
    free_count: cython.int

    # For the box being crossed: the needs that join the key, and one mine's worth of each word.
    joining: cython.p_longlong
    unit: cython.p_longlong

    def __init__(self, memory: Memory, boxes: Boxes) -> None:
        self.boxes, self.capacity, self.widest = boxes, memory.capacity, memory.capacity // 8
        self.watch = memory.watch
        self.first_state = memory.ints(memory.cells)
        self.end_state = memory.ints(memory.cells)
        self.alive = memory.ints(memory.capacity)
        self.first_edge = memory.ints(memory.cells)
        self.end_edge = memory.ints(memory.cells)
        self.source = memory.ints(memory.capacity)
        self.target = memory.ints(memory.capacity)
        self.mines = memory.ints(memory.capacity)
        self.keys = memory.longs(4 * self.widest)
        self.table = memory.longs(4 * self.widest)
        self.epoch = 1
        self.slot_of = memory.ints(memory.cells)
        self.cells_left = memory.ints(memory.cells)
        self.free_slots = memory.ints(MOST_HALF_DONE)
        self.joining = memory.longs(2)
        self.unit = memory.longs(2)

    @cython.cfunc
    @cython.nogil
    def begin(self) -> cython.void:
        self.state_count = self.edge_count = 0
        for clue in range(self.boxes.clue_count):
            self.slot_of[clue], self.cells_left[clue] = -1, self.boxes.clue_cells[clue]

    @cython.cfunc
    @cython.nogil
    def cross_front(self, start: cython.int, end: cython.int, allowed: cython.int) -> cython.int:
        """Build the states and edges of one front, with at most `allowed` edges.

        Return `SWEPT`, or discard them and return `TOO_WIDE` or `NO_LAYOUT`.
        """
        root: cython.int = self.state_count
        edges_before: cython.int = self.edge_count
        edge_limit: cython.int = min(edges_before + allowed, self.capacity - MOST_BRANCHES)
        for slot in range(MOST_HALF_DONE):
            self.free_slots[slot] = slot
        self.free_count = MOST_HALF_DONE
        self.epoch += self.capacity
        self._add_state(0, 0)
        outcome: cython.int = SWEPT
        previous: cython.int = root
        for layer in range(start, end):
            outcome = self._cross_box(layer, previous, edge_limit)
            if outcome != SWEPT:
                self.state_count, self.edge_count = root, edges_before
                return outcome
            previous = self.first_state[layer]
        self._drop_dead_ends(start, end)
        return SWEPT

    @cython.cfunc
    @cython.nogil
    def _cross_box(self, layer: cython.int, previous: cython.int, limit: cython.int) -> cython.int:
        box: cython.int = self.boxes.sequence[layer]
        size: cython.int = self.boxes.size[box]
        first: cython.int = self.state_count
        self._enter(box)
        buckets: cython.int = 8
        while buckets < min(2 * (first - previous) * (size + 1), 2 * self.widest):
            buckets *= 2
        self.first_state[layer], self.first_edge[layer] = first, self.edge_count
        state_limit: cython.int = min(first + self.widest, self.capacity) - MOST_BRANCHES - 1
        for state in range(previous, first):
            if (
                self.edge_count > limit
                or self.state_count > state_limit
                or self.watch.stops_after(size)
            ):
                return TOO_WIDE
            kept_at: cython.int = 2 * (state & (2 * self.widest - 1))
            low: cython.longlong = self.keys[kept_at] + self.joining[0]
            high: cython.longlong = self.keys[kept_at + 1] + self.joining[1]
            fewest: cython.int = 0
            most: cython.int = size
            for place in range(8 * box, 8 * box + self.boxes.clue_counts[box]):
                clue: cython.int = self.boxes.clues[place]
                slot: cython.int = self.slot_of[clue]
                need: cython.int = ((high if slot & 1 else low) >> 4 * (slot >> 1)) & 15
                fewest, most = max(fewest, need - self.cells_left[clue]), min(most, need)
            for mines in range(fewest, most + 1):
                edge: cython.int = self.edge_count
                self.source[edge], self.mines[edge] = state, mines
                self.target[edge] = self._find_state(
                    low - mines * self.unit[0], high - mines * self.unit[1], first, buckets
                )
                self.edge_count += 1
        self.end_state[layer], self.end_edge[layer] = self.state_count, self.edge_count
        self._leave(box)
        return SWEPT if self.state_count > first else NO_LAYOUT

    @cython.cfunc
    @cython.nogil
    def _enter(self, box: cython.int) -> cython.void:
        self.joining[0] = self.joining[1] = self.unit[0] = self.unit[1] = 0
        for place in range(8 * box, 8 * box + self.boxes.clue_counts[box]):
            clue: cython.int = self.boxes.clues[place]
            joins: cython.bint = self.slot_of[clue] < 0
            if joins:
                self.free_count -= 1
                self.slot_of[clue] = self.free_slots[self.free_count]
            slot: cython.int = self.slot_of[clue]
            one: cython.longlong = 1
            one <<= 4 * (slot >> 1)
            self.unit[slot & 1] += one
            self.joining[slot & 1] += one * self.boxes.clue_need[clue] if joins else 0
            self.cells_left[clue] -= self.boxes.size[box]

    @cython.cfunc
    @cython.nogil
    def _leave(self, box: cython.int) -> cython.void:
        for place in range(8 * box, 8 * box + self.boxes.clue_counts[box]):
            clue: cython.int = self.boxes.clues[place]
            if self.cells_left[clue] == 0:
                self.free_slots[self.free_count] = self.slot_of[clue]
                self.free_count += 1

    @cython.cfunc
    @cython.nogil
    def _find_state(
        self, low: cython.longlong, high: cython.longlong, first: cython.int, buckets: cython.int
    ) -> cython.int:
        """Return the state of this layer that has these needs, adding it if it is new."""
        mixed: cython.longlong = low % 1_000_000_007 * 3 + high % 998_244_353
        bucket: cython.int = (mixed * 1_540_483_477 >> 24) & (buckets - 1)
        while self.table[bucket] >= self.epoch + first:
            state: cython.int = self.table[bucket] - self.epoch
            kept_at: cython.int = 2 * (state & (2 * self.widest - 1))
            if self.keys[kept_at] == low and self.keys[kept_at + 1] == high:
                return state
            bucket = (bucket + 1) & (buckets - 1)
        self.table[bucket] = self.epoch + self.state_count
        return self._add_state(low, high)

    @cython.cfunc
    @cython.nogil
    def _add_state(self, low: cython.longlong, high: cython.longlong) -> cython.int:
        state: cython.int = self.state_count
        kept_at: cython.int = 2 * (state & (2 * self.widest - 1))
        self.keys[kept_at], self.keys[kept_at + 1], self.alive[state] = low, high, 0
        self.state_count += 1
        return state

    @cython.cfunc
    @cython.nogil
    def _drop_dead_ends(self, start: cython.int, end: cython.int) -> cython.void:
        """Keep only the edges that lead to the last state, where every clue is met."""
        self.alive[self.state_count - 1] = 1
        for layer in range(end - 1, start - 1, -1):
            kept: cython.int = self.first_edge[layer]
            for edge in range(self.first_edge[layer], self.end_edge[layer]):
                if self.alive[self.target[edge]]:
                    self.alive[self.source[edge]] = 1
                    self.source[kept], self.target[kept] = self.source[edge], self.target[edge]
                    self.mines[kept] = self.mines[edge]
                    kept += 1
            self.end_edge[layer] = kept
