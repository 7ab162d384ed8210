"""Locks between processes, which the system lets go of when their holder is killed."""

import contextlib
import sys
import time
from collections.abc import Iterator
from io import FileIO
from pathlib import Path

_SECONDS_TO_WAIT, _SECONDS_BETWEEN_TRIES = 2.0, 0.002


def open_locked(path: Path, mode: str) -> FileIO:
    """Open a file, or raise OSError if another process holds it."""
    if sys.platform == "win32":
        if mode != "x":
            path.rename(path)  # Windows refuses to rename an open file.
        return FileIO(path, mode)
    import fcntl

    file = FileIO(path, mode)
    try:
        # A new file may be locked for a moment by a process that is clearing old ones.
        fcntl.flock(file, fcntl.LOCK_EX | (0 if mode == "x" else fcntl.LOCK_NB))
    except BlockingIOError:
        file.close()
        raise
    except OSError:
        return file  # Some network drives have no locks.
    if path.exists():
        return file
    file.close()
    return open_locked(path, mode)


@contextlib.contextmanager
def taking_turns(path: Path) -> Iterator[None]:
    """Hold the lock that a path names. A holder that is stuck is waited for only briefly."""
    deadline, file = time.monotonic() + _SECONDS_TO_WAIT, None
    while file is None and time.monotonic() < deadline:
        try:
            path.touch()
        except OSError:
            break  # Nothing can be written here, and the caller will say so.
        try:
            file = open_locked(path, "r")
        except OSError:
            time.sleep(_SECONDS_BETWEEN_TRIES)
    with file or contextlib.nullcontext():
        yield
