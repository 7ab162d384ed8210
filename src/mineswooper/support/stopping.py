"""Stopping slow work from another thread, at the next place where it asks."""

import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager

_work = threading.local()


class Stopped(BaseException):
    """The work is no longer wanted. Like Ctrl+C, it passes every handler of errors."""


@contextmanager
def stopping_when(unwanted: Callable[[], bool]) -> Iterator[None]:
    """Have `check_stop` on this thread end the block, quietly, once the work is unwanted."""
    outer, _work.unwanted = getattr(_work, "unwanted", None), unwanted
    try:
        yield
    except Stopped:
        if not unwanted():
            raise
    finally:
        _work.unwanted = outer


def check_stop() -> None:
    unwanted = getattr(_work, "unwanted", None)
    if unwanted is not None and unwanted():
        raise Stopped
