"""Locks between processes, which the system releases if their holder is killed."""

import contextlib
import errno
from collections.abc import Iterator
from io import FileIO
from pathlib import Path
from typing import IO

_SECONDS_TO_WAIT, _SECONDS_BETWEEN_TRIES = 2.0, 0.002


def lock(file: IO[bytes], *, wait: bool) -> None:
    """Hold an open file until it is closed. Raises OSError if another process holds it."""
    import portalocker

    try:
        portalocker.lock(
            file, portalocker.LOCK_EX if wait else portalocker.LOCK_EX | portalocker.LOCK_NB
        )
    except portalocker.AlreadyLocked:
        raise BlockingIOError(errno.EAGAIN, "it is in use") from None
    except portalocker.LockException:
        pass  # Some network drives have no locks.


def open_locked(path: Path, mode: str) -> FileIO:
    """Open a file, or raise OSError if another process holds it."""
    with contextlib.ExitStack() as on_failure:
        file = on_failure.enter_context(FileIO(path, mode))
        # A new file may be locked for a moment by a process that is clearing old ones.
        lock(file, wait=mode == "x")
        if path.exists():
            on_failure.pop_all()
            return file
    return open_locked(path, mode)


@contextlib.contextmanager
def taking_turns(path: Path) -> Iterator[None]:
    """Hold the lock that a path names. If that fails within two seconds, go on without it."""
    import portalocker

    turn = portalocker.Lock(path, timeout=_SECONDS_TO_WAIT, check_interval=_SECONDS_BETWEEN_TRIES)
    with contextlib.ExitStack() as held:
        with contextlib.suppress(OSError, portalocker.LockException):
            held.enter_context(turn)
        yield
