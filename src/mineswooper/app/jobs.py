"""Slow work, kept off the front end's thread."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, TypeVar

from mineswooper.errors import MineswooperError
from mineswooper.stopping import stopping_when

if TYPE_CHECKING:
    from mineswooper.app.panel import MineFieldPanel

T = TypeVar("T")


class Job:
    """Does one piece of work at a time, on frozen inputs. Only the latest answer is delivered."""

    def __init__(self, panel: MineFieldPanel) -> None:
        self._panel = panel
        self._ticket = 0
        self._busy = False
        self._waiting: Callable[[], None] | None = None
        panel.jobs.append(self)

    def start(
        self,
        work: Callable[[], T],
        then: Callable[[T], None],
        on_error: Callable[[], None] | None = None,
    ) -> None:
        """Run `work`, which stops if it is cancelled, and then deliver its result."""
        self.cancel()
        ticket = self._ticket
        results: list[T] = []
        errors: list[MineswooperError] = []

        def cancelled() -> bool:
            return ticket != self._ticket

        def run() -> None:
            try:
                with stopping_when(cancelled):
                    results.append(work())
            except MineswooperError as error:
                errors.append(error)

        def deliver() -> None:
            self._busy = False
            if cancelled():
                self._start_waiting()
            elif results:
                then(results[0])
            else:
                if on_error is not None:
                    on_error()
                if errors:
                    raise errors[0]

        self._waiting = lambda: self._panel.screen.in_background(run, self._panel.guarded(deliver))
        self._start_waiting()

    @property
    def idle(self) -> bool:
        return not self._busy

    def close(self) -> None:
        self.cancel()
        self._panel.jobs.remove(self)

    def cancel(self) -> None:
        self._ticket += 1
        self._waiting = None

    def _start_waiting(self) -> None:
        if self._waiting is not None and not self._busy:
            begin, self._waiting, self._busy = self._waiting, None, True
            begin()
