"""Turns a command's exception into a one-line message and an exit code."""

import os
import sys
from collections.abc import Callable

from mineswooper.errors import OUT_OF_MEMORY, BadField, MineswooperError

_FAILED, _WRONG_USAGE, INTERRUPTED = 1, 2, 130


def guard(work: Callable[[], int | None]) -> int:
    """Run `work`, and return the exit code."""
    try:
        code = work()
        sys.stdout.flush()
    except MineswooperError as error:
        print(f"mineswooper: {error}", file=sys.stderr)
        return _WRONG_USAGE if isinstance(error, BadField) else _FAILED
    except MemoryError:
        print(f"mineswooper: {OUT_OF_MEMORY}", file=sys.stderr)
        return _FAILED
    except KeyboardInterrupt:
        print(file=sys.stderr)
        return INTERRUPTED
    except OSError as error:
        if not isinstance(error, BrokenPipeError):  # After `| head`, nobody needs telling.
            print(f"mineswooper: {error.strerror or error}", file=sys.stderr)
        # Python flushes once more as it exits, and would fail again.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return _FAILED
    return code or 0
