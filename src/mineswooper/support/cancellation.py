"""Stopping slow work from another thread, at the next place where it asks."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from mineswooper.support.threads import own


class Stopped(BaseException):
    """The work is no longer wanted. Like Ctrl+C, it passes every handler of errors."""


@contextmanager
def stopping_when(unwanted: Callable[[], bool]) -> Iterator[None]:
    """Have `check_stop` on this thread end the block, quietly, once the work is unwanted."""
    outer, own.unwanted = getattr(own, "unwanted", None), unwanted
    try:
        yield
    except Stopped:
        if not unwanted():
            raise
    finally:
        own.unwanted = outer


def take_turns(give_way: Callable[[], None]) -> None:
    """Where threads must share one, have `check_stop` on this one let the others run."""
    own.give_way = give_way


def check_stop() -> None:
    if give_way := getattr(own, "give_way", None):
        give_way()
    unwanted = getattr(own, "unwanted", None)
    if unwanted is not None and unwanted():
        raise Stopped
