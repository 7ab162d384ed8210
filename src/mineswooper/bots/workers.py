"""Runs batches of bench games in this process, in several processes, or on a Dask cluster."""

import logging
import os
import pickle
import signal
import sys
import threading
import time
from collections.abc import Callable, Iterator
from concurrent.futures import BrokenExecutor
from contextlib import AbstractContextManager, contextmanager
from functools import partial
from importlib import import_module
from importlib.util import find_spec
from typing import Any, NamedTuple

from mineswooper.bots.contest import Batch, Contest, play_batch
from mineswooper.bots.parcel import Parcel, packed, play_parcel, release
from mineswooper.errors import BotFailed, MineswooperError, NoScheduler
from mineswooper.support.words import printable, quoted

_SECONDS_TO_CONNECT = 4
_SECONDS_WITHOUT_WORKERS = 20
_MOST_ON_WINDOWS = 60  # It waits on at most 63 handles, and the pool needs some itself.

_parcel: Parcel | None = None


class Workers(NamedTuple):
    size: int
    submit: Callable[[range], Callable[[], Batch]]
    """Starts a batch, and returns a function that waits for its result."""


def local(match: Contest, jobs: int | None) -> AbstractContextManager[Workers]:
    """Return local worker processes. If those cannot be used, this process plays every game."""
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    jobs = jobs or cores or 1
    if jobs == 1 or not find_spec("loky"):
        return _here(match)
    try:
        parcel = packed(match)
    except BotFailed:
        return _here(match)
    return _processes(parcel, min(jobs, _MOST_ON_WINDOWS) if sys.platform == "win32" else jobs)


@contextmanager
def _here(match: Contest) -> Iterator[Workers]:
    yield Workers(1, lambda numbers: partial(play_batch, match, numbers))


@contextmanager
def _processes(parcel: Parcel, jobs: int) -> Iterator[Workers]:
    """Provide a pool of `jobs` worker processes.

    It uses Loky, which starts fresh interpreters on every system and never runs the main script
    again.
    """
    from loky import ProcessPoolExecutor

    setup = parcel, os.getpid(), sys.stdout is sys.stderr
    pool = ProcessPoolExecutor(jobs, initializer=_begin_worker, initargs=setup)
    try:
        yield Workers(jobs, lambda numbers: pool.submit(_play_in_worker, numbers).result)
    except BrokenExecutor:
        raise BotFailed("the bot ended its process; run it with one job to see how") from None
    except MineswooperError as error:
        raise error from None  # Its cause is only the worker's own frames.
    finally:
        pool.shutdown(kill_workers=True)  # One may be in a long batch, or stuck in a bot.


@contextmanager
def cluster(match: Contest, address: str) -> Iterator[Workers]:
    try:
        from distributed import Client
        from distributed.comm import get_address_host_port
    except ImportError:
        raise NoScheduler("a scheduler needs Dask: pip install 'dask[distributed]'") from None
    logging.getLogger("distributed").setLevel(logging.CRITICAL)
    try:
        get_address_host_port(address)  # A client given a bad address fails again when collected.
        client = Client(address, timeout=_SECONDS_TO_CONNECT, set_as_default=False)
    except (OSError, ValueError):
        raise NoScheduler(f"no Dask scheduler answers at {quoted(address)}") from None

    def submit(numbers: range) -> Callable[[], Batch]:
        return partial(_result, client, client.submit(play, numbers, pure=False))

    with client:
        play = _checked_play(packed(match))
        yield Workers(max(sum(client.nthreads().values()), 2), submit)


def _checked_play(parcel: Parcel) -> Callable[[range], Batch | str]:
    """Return a function that plays a batch on a Dask worker, and that can be unpickled even without
    Mineswooper.

    On a worker with another version, the function returns a description of that version instead of
    playing.
    """
    wanted, sent = release(), pickle.dumps(parcel)

    def play(numbers: range) -> Batch | str:
        try:
            there = import_module("mineswooper.bots.parcel")
        except ImportError:
            return "an older Mineswooper, or none"
        if there.release() != wanted:
            return f"Mineswooper {there.release()}"
        batch: Batch = there.play_parcel(pickle.loads(sent), numbers)
        return batch

    return play


def _result(client: Any, future: Any) -> Batch:
    """Wait for a batch. The scheduler itself gives a dead worker's batches to another."""
    manned = time.monotonic()
    while True:
        try:
            batch: Batch | str = future.result(timeout=1)
        except TimeoutError:
            if client.status == "running" and client.nthreads():
                manned = time.monotonic()
            elif time.monotonic() - manned > _SECONDS_WITHOUT_WORKERS:
                raise NoScheduler("the Dask scheduler has gone, or has no worker") from None
        except MineswooperError:
            raise
        except Exception as error:
            raise NoScheduler(printable(f"the Dask cluster failed: {error!r}")[:300]) from None
        else:
            if isinstance(batch, str):
                raise NoScheduler(f"a Dask worker has {batch}, but this is {release()}")
            return batch


def _begin_worker(parcel: Parcel, parent: int, prints_to_errors: bool) -> None:
    global _parcel
    _parcel, sys.stdout = parcel, sys.stderr if prints_to_errors else sys.stdout
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # The parent deals with Ctrl+C.
    if os.name == "posix":
        threading.Thread(target=_end_with, args=[parent], daemon=True).start()


def _end_with(parent: int) -> None:
    while os.getppid() == parent:
        time.sleep(0.5)
    os._exit(1)


def _play_in_worker(numbers: range) -> Batch:
    assert _parcel is not None
    try:
        return play_parcel(_parcel, numbers)
    finally:
        sys.stdout.flush()  # The worker is killed at the end.
