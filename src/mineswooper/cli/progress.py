"""Shows a line of progress on standard error, if that is a terminal."""

import sys
import time
from typing import Self

_SECONDS_BETWEEN_LINES = 0.1
_CLEAR_LINE = "\r\x1b[K"


class ProgressLine:
    def __init__(self, doing: str) -> None:
        self._doing = doing
        self._watched = sys.stderr.isatty()
        self._shown_at = time.monotonic()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.clear()

    def show(self, done: int, total: int, remark: str = "") -> None:
        if self._watched and time.monotonic() - self._shown_at > _SECONDS_BETWEEN_LINES:
            self._shown_at = time.monotonic()
            line = f"{_CLEAR_LINE}{self._doing}: {done:,} of {total:,} {remark}"
            print(line, end="", file=sys.stderr, flush=True)

    def clear(self) -> None:
        if self._watched:
            print(_CLEAR_LINE, end="", file=sys.stderr, flush=True)
