"""A game's clock."""

import time


class Stopwatch:
    """Counts whole milliseconds on the monotonic clock. It begins stopped."""

    def __init__(self, ms: int = 0) -> None:
        self._ms = ms
        self._since: int | None = None

    @property
    def running(self) -> bool:
        return self._since is not None

    @property
    def ms(self) -> int:
        if self._since is None:
            return self._ms
        return self._ms + (time.monotonic_ns() - self._since) // 1_000_000

    def start(self) -> None:
        if self._since is None:
            self._since = time.monotonic_ns()

    def stop_at(self, ms: int) -> None:
        self._ms, self._since = ms, None
