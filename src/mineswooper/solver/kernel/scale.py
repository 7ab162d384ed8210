"""Counts of layouts as floats that are zero only where there is no layout.

A count may need thousands of digits, so each array of them is rescaled. An entry that would then
fall below `TINY` is raised to it. Counts are only added and multiplied, so none underflows, and
certainty is an exact test for zero, never a comparison with a small number.
"""

from math import log

from mineswooper.support import cython

TINY = cython.declare(cython.double, 1e-130)
# A sum of products below this may owe something to raised entries, so its odds are not trusted.
TRUSTED = cython.declare(cython.double, 1e-90)


@cython.cfunc
@cython.nogil
def rescale(counts: cython.p_double, start: cython.int, end: cython.int) -> cython.double:
    """Bring the largest count near 1. Return the logarithm of what was divided out."""
    largest: cython.double = 0
    for index in range(start, end):
        largest = max(largest, counts[index])
    factor: cython.double = 1 if largest == 0 or 1e-8 < largest < 1e8 else 1 / largest
    for index in range(start, end):
        if counts[index] > 0:
            counts[index] = max(counts[index] * factor, TINY)
    return 0.0 if factor == 1 else log(largest)


@cython.cfunc
@cython.nogil
def share(mined: cython.double, clear: cython.double) -> cython.double:
    """Return the chance of a mine, `mined / (mined + clear)`, clamped so that it is 0 or 1 only if
    one of the counts is exactly zero.
    """
    if mined == 0 or clear == 0:
        return 0.0 if mined == 0 else 1.0
    return min(max(mined / (mined + clear), TINY), 1 - 1e-16)
