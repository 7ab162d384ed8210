"""Pauses Python's garbage collector while a front end starts or a long game is opened.

Importing a toolkit makes many objects that last for the whole run. Collecting among them frees
nothing, and costs a tenth of the launch time.
"""

import gc
from collections.abc import Iterator
from contextlib import contextmanager


def pause_collecting() -> None:
    gc.disable()


def resume_collecting() -> None:
    gc.freeze()
    gc.enable()


@contextmanager
def not_collecting() -> Iterator[None]:
    """Pause garbage collection for a block.

    Opening a long game makes millions of objects, and each collection among them stops every
    thread.
    """
    was_on = gc.isenabled()
    pause_collecting()
    try:
        yield
    finally:
        if was_on:
            resume_collecting()
