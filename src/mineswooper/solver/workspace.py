"""Scratch memory for the kernel. It is reused between calls, but no result is."""

import threading
from collections.abc import Callable
from typing import TypeVar

from mineswooper.solver.compiled import fastest
from mineswooper.stopping import check_stop

K = TypeVar("K")

WORK_LIMIT = 20_000_000
"""The default limit, in steps. A step is about one edge of a sweep."""

_LEAST_CELLS = 2**12
_LEAST_ROOM = 2**18
_MOST_ROOM = 2**23
_threads = threading.local()


def kernel_for(kernel_class: Callable[[int, int], K], width: int, height: int) -> K:
    """Return this thread's kernel, which has room for all but the most tangled positions."""
    check_stop()
    # Its size follows from the field alone, so what went before never changes an answer.
    cells = 1 << (max(_cells(width, height), _LEAST_CELLS) - 1).bit_length()
    kept: dict[object, K] = _threads.__dict__.setdefault("kernels", {})
    if (kernel_class, cells) not in kept:
        room = min(max(4 * cells, _LEAST_ROOM), _MOST_ROOM)
        kept[kernel_class, cells] = fastest(kernel_class)(cells, room)
    return kept[kernel_class, cells]


def roomy_kernel(kernel_class: Callable[[int, int], K], width: int, height: int) -> K:
    """Return a kernel with all the room allowed, whose memory goes when the caller is done."""
    return fastest(kernel_class)(_cells(width, height), _MOST_ROOM)


def _cells(width: int, height: int) -> int:
    return (height + 4) * (width + 2) + 2
