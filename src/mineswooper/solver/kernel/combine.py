"""Combines the layout counts of the separate fronts, and of the cells that touch no clue (the sea),
so that the mines add up to the total.

Each front needs the product of all the other fronts' counts. So the fronts are the leaves of a
binary tree: products go up it, and then the counts for everything outside each node come down.
"""

from math import lgamma, log

from mineswooper.solver.kernel.memory import Memory
from mineswooper.solver.kernel.scale import TINY, TRUSTED, rescale, share
from mineswooper.solver.kernel.watch import Watch
from mineswooper.support import cython


@cython.final
@cython.cclass
class Combiner:
    """A binary tree that multiplies the fronts' layout counts, which are arrays indexed by the
    number of mines.

    Node `leaves + n` joins nodes `2n` and `2n + 1`. A node's array has `length[node]` entries from
    index `at[node]`.
    """

    watch: Watch
    capacity: cython.int
    leaves: cython.int
    root: cython.int
    fewest: cython.p_int
    length: cython.p_int
    at: cython.p_int
    inside: cython.p_double  # The ways for the node to hold each total, from the fewest up.
    outside: cython.p_double  # The ways for the rest to hold what is left, from the most down.
    edges: cython.p_int
    runs: cython.p_int

    steps: cython.longlong
    precise: cython.bint
    sea_chance: cython.double
    log_ways: cython.double

    def __init__(self, memory: Memory) -> None:
        self.capacity = memory.capacity
        self.watch = memory.watch
        self.fewest = memory.ints(2 * memory.cells)
        self.length = memory.ints(2 * memory.cells)
        self.at = memory.ints(2 * memory.cells)
        self.inside = memory.floats(memory.capacity)
        self.outside = memory.floats(memory.capacity)
        self.edges = memory.ints(2 * memory.cells)
        self.runs = memory.ints(2 * memory.cells)

    @cython.cfunc
    @cython.nogil
    def begin(self) -> cython.void:
        """Reset the tree to a single leaf that holds no mine, so that it has a root even with no
        fronts.
        """
        self.leaves, self.log_ways = 1, 0
        self.fewest[0], self.length[0], self.at[0], self.at[1], self.inside[0] = 0, 1, 0, 1, 1

    @cython.cfunc
    @cython.nogil
    def add_front(
        self, fewest: cython.int, length: cython.int, ways: cython.p_double, first: cython.int
    ) -> cython.void:
        leaf: cython.int = self.leaves
        self.fewest[leaf], self.length[leaf] = fewest, length
        for offset in range(length):
            self.inside[self.at[leaf] + offset] = ways[first + offset]
        self.at[leaf + 1] = self.at[leaf] + length
        self.leaves += 1

    @cython.cfunc
    @cython.nogil
    def multiply_up(self, allowed: cython.longlong) -> cython.bint:
        """Compute each inner node's counts from its two children, up to the root.

        Return False if that would exceed `allowed` steps or the memory.
        """
        self.root, self.steps = 2 * self.leaves - 2, 0
        for node in range(self.leaves, self.root + 1):
            left: cython.int = 2 * (node - self.leaves)
            self.fewest[node] = self.fewest[left] + self.fewest[left + 1]
            self.length[node] = self.length[left] + self.length[left + 1] - 1
            self.at[node + 1] = self.at[node] + self.length[node]
            if self.at[node + 1] > self.capacity or self.steps > allowed:
                return False
            self.log_ways += self._convolve(self.inside, node, 0, left, left + 1)
        return True

    @cython.cfunc
    @cython.nogil
    def weigh(self, sea: cython.int, mines: cython.int, tilt: cython.double) -> cython.bint:
        """For each mine count of the fronts, count the ways to put the remaining mines in the `sea`
        cells, which touch no clue. Return False if no count fits the total, `mines`.
        """
        first: cython.int = self.at[self.root]
        length: cython.int = self.length[self.root]
        least_left: cython.int = mines - (self.fewest[self.root] + length - 1)
        low: cython.int = max(least_left, 0)
        high: cython.int = min(least_left + length - 1, sea)
        if low > high:
            return False
        outside = self.outside
        for index in range(first, first + length):
            outside[index] = 0
        # C(sea, n) * tilt ** n, outwards from its peak, by the ratio of each term to the next.
        base: cython.int = first - least_left
        peak: cython.int = cython.cast(cython.int, (sea + 1) * tilt / (1 + tilt))
        peak = min(max(peak, low), high)
        outside[base + peak] = 1
        for n in range(peak, high):
            outside[base + n + 1] = max(outside[base + n] * tilt * (sea - n) / (n + 1), TINY)
        for n in range(peak, low, -1):
            outside[base + n - 1] = max(outside[base + n] * n / (tilt * (sea - n + 1)), TINY)
        ways: cython.double = 0
        mined: cython.double = 0
        clear: cython.double = 0
        for n in range(low, high + 1):
            term: cython.double = (
                outside[base + n] * self.inside[first + length - 1 + least_left - n]
            )
            ways, mined, clear = ways + term, mined + term * n, clear + term * (sea - n)
        if ways == 0:
            return False
        self.sea_chance, self.precise = share(mined, clear), ways > TRUSTED
        self.log_ways += log(ways) + (peak - mines) * log(tilt)
        self.log_ways += lgamma(sea + 1) - lgamma(peak + 1) - lgamma(sea - peak + 1)
        return True

    @cython.cfunc
    @cython.nogil
    def pass_down(self) -> cython.void:
        for node in range(self.root, self.leaves - 1, -1):
            left: cython.int = 2 * (node - self.leaves)
            for child in range(left, left + 2):
                self._convolve(self.outside, child, self.length[child ^ 1] - 1, child ^ 1, node)
                last: cython.int = self.at[child + 1] - 1
                ways: cython.double = 0
                for offset in range(self.length[child]):
                    ways += self.inside[self.at[child] + offset] * self.outside[last - offset]
                self.precise = self.precise and ways > TRUSTED

    @cython.cfunc
    @cython.nogil
    def _convolve(
        self,
        pool: cython.p_double,
        result: cython.int,
        skip: cython.int,
        one: cython.int,
        other: cython.int,
    ) -> cython.double:
        """Convolve node `one`'s counts in `inside` with node `other`'s in `pool`, and store them in
        `pool` at node `result`, without the first `skip` terms. Return the logarithm of what
        rescaling divided out.
        """
        out: cython.int = self.at[result]
        length: cython.int = self.length[result]
        for index in range(out, out + length):
            pool[index] = 0
        # Long tails of `TINY` add nothing to a count. All that matters is which totals they reach.
        a_first: cython.int = first_large(self.inside, self.at[one], self.at[one + 1], 1)
        a_last: cython.int = first_large(self.inside, self.at[one + 1] - 1, a_first, -1)
        b_first: cython.int = first_large(pool, self.at[other], self.at[other + 1], 1)
        b_last: cython.int = first_large(pool, self.at[other + 1] - 1, b_first, -1)
        for a in range(a_first, a_last + 1):
            factor: cython.double = self.inside[a]
            shift: cython.int = out - skip + (a - self.at[one]) - self.at[other]
            low: cython.int = max(b_first, out - shift)
            high: cython.int = min(b_last + 1, out + length - shift)
            for b in range(low, high):
                pool[b + shift] += factor * pool[b]
            self.steps += max(high - low, 0) >> 5
            if self.watch.stops_after(max(high - low, 0) >> 3):
                break
        if (a_last - a_first) + (b_last - b_first) + 2 < self.length[one] + self.length[other]:
            self._raise_reachable(pool, result, skip, one, other)
        return rescale(pool, out, out + length)

    @cython.cfunc
    @cython.nogil
    def _raise_reachable(
        self,
        pool: cython.p_double,
        result: cython.int,
        skip: cython.int,
        one: cython.int,
        other: cython.int,
    ) -> cython.void:
        """Give a tiny positive count to every mine total that the convolution can reach, so that
        zero still means impossible. It works on runs of consecutive totals, of which there are few.
        """
        length: cython.int = self.length[result]
        for index in range(length + 1):
            self.edges[index] = 0
        middle: cython.int = self._list_runs(self.inside, one, 0)
        end: cython.int = self._list_runs(pool, other, middle)
        for a in range(0, middle, 2):
            for b in range(middle, end, 2):
                low: cython.int = max(self.runs[a] + self.runs[b] - skip, 0)
                high: cython.int = min(self.runs[a + 1] + self.runs[b + 1] - 1 - skip, length)
                if low < high:
                    self.edges[low] += 1
                    self.edges[high] -= 1
            self.steps += (end - middle) >> 4
        depth: cython.int = 0
        for index in range(length):
            depth += self.edges[index]
            if depth:
                pool[self.at[result] + index] = max(pool[self.at[result] + index], TINY * TINY)

    @cython.cfunc
    @cython.nogil
    def _list_runs(self, pool: cython.p_double, node: cython.int, end: cython.int) -> cython.int:
        within: cython.bint = False
        for offset in range(self.length[node] + 1):
            possible: cython.bint = offset < self.length[node] and pool[self.at[node] + offset] > 0
            if possible != within:
                self.runs[end], within = offset, possible
                end += 1
        return end


@cython.cfunc
@cython.nogil
def first_large(
    counts: cython.p_double, index: cython.int, stop: cython.int, step: cython.int
) -> cython.int:
    while index != stop and counts[index] <= TINY:
        index += step
    return index
