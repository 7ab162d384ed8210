"""A game's clock."""

import time
from collections.abc import Iterator
from contextlib import contextmanager


class Stopwatch:
    """Counts whole milliseconds on the monotonic clock. It begins stopped."""

    def __init__(self, ms: int = 0) -> None:
        self._ms = ms
        self._since: int | None = None
        self._held: int | None = None

    @property
    def running(self) -> bool:
        return self._since is not None

    @property
    def ms(self) -> int:
        if self._held is not None:
            return self._held
        if self._since is None:
            return self._ms
        return self._ms + (time.monotonic_ns() - self._since) // 1_000_000

    @contextmanager
    def held(self) -> Iterator[int]:
        """Freeze the value of `ms` for the length of a `with` block, and yield that value.

        No time is lost, since the clock keeps running.
        """
        self._held = ms = self.ms
        try:
            yield ms
        finally:
            self._held = None

    def start(self) -> None:
        if self._since is None:
            self._since = time.monotonic_ns()

    def stop_at(self, ms: int) -> None:
        self._ms, self._since = ms, None
