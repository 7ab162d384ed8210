"""Where batches are played: in this process, in several, or on a Dask cluster."""

import logging
import multiprocessing
import os
import signal
import sys
import threading
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import contextmanager
from functools import partial
from typing import Any, NamedTuple

from mineswooper.bots.playing import Batch, Match, play_batch
from mineswooper.errors import BotFailed, NoScheduler
from mineswooper.support.words import printable, quoted

_SECONDS_TO_CONNECT = 4
_SECONDS_WITHOUT_WORKERS = 20

_match: Match | None = None


class Workers(NamedTuple):
    size: int
    submit: Callable[[range], Callable[[], Batch]]
    """Starts a batch, and returns what waits for it."""


@contextmanager
def here(match: Match) -> Iterator[Workers]:
    yield Workers(1, lambda numbers: partial(play_batch, match, numbers))


@contextmanager
def processes(match: Match, jobs: int) -> Iterator[Workers]:
    # A fork hands over any function, even a lambda, where other ways need one that can be imported.
    context = multiprocessing.get_context("fork" if sys.platform == "linux" else None)
    others = set(multiprocessing.active_children())
    pool = ProcessPoolExecutor(jobs, context, _begin_worker, (match,))
    try:
        yield Workers(jobs, lambda numbers: pool.submit(_play_in_worker, numbers).result)
    except BrokenProcessPool:
        raise BotFailed("the bot ended its process; run it with one job to see how") from None
    finally:
        for child in set(multiprocessing.active_children()) - others:
            child.kill()  # It may be in a long batch, or stuck in a bot.
        pool.shutdown(cancel_futures=True)


@contextmanager
def cluster(match: Match, address: str) -> Iterator[Workers]:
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
        return partial(_result, client, client.submit(play_batch, match, numbers, pure=False))

    with client:
        yield Workers(max(sum(client.nthreads().values()), 2), submit)


def _result(client: Any, future: Any) -> Batch:
    """Wait for a batch. The scheduler itself gives a dead worker's batches to another."""
    manned = time.monotonic()
    while True:
        try:
            batch: Batch = future.result(timeout=1)
        except TimeoutError:
            if client.status == "running" and client.nthreads():
                manned = time.monotonic()
            elif time.monotonic() - manned > _SECONDS_WITHOUT_WORKERS:
                raise NoScheduler("the Dask scheduler has gone, or has no worker") from None
        except BotFailed as error:
            if error.seed is None:
                raise BotFailed(f"a Dask worker {error}") from None
            raise
        except Exception as error:
            raise NoScheduler(printable(f"the Dask cluster failed: {error!r}")[:300]) from None
        else:
            return batch


def _begin_worker(match: Match) -> None:
    global _match  # noqa: PLW0603 - each worker process has its own
    _match = match
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # The parent deals with Ctrl+C.
    threading.Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    if (parent := multiprocessing.parent_process()) is not None:
        parent.join()
        os._exit(1)


def _play_in_worker(numbers: range) -> Batch:
    assert _match is not None
    return play_batch(_match, numbers)
