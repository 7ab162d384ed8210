"""Runs slow work in the background, off the front end's thread, and runs actions after a delay."""

from collections.abc import Callable
from typing import TypeVar
from weakref import WeakSet

from mineswooper.app.host import Host
from mineswooper.errors import OUT_OF_MEMORY, MineswooperError
from mineswooper.messages import _
from mineswooper.support.cancellation import stopping_when

T = TypeVar("T")
Guard = Callable[[Callable[[], None]], Callable[[], None]]


class Jobs:
    """Makes background jobs and timers, whose callbacks run inside the panel's error handler."""

    def __init__(self, host: Host, guarded: Guard) -> None:
        self.abilities = host.abilities
        self._host = host
        self._guarded = guarded
        self._jobs: WeakSet[Job] = WeakSet()

    @property
    def idle(self) -> bool:
        return all(job.idle for job in self._jobs)

    def new(self) -> "Job":
        self._jobs.add(job := Job(self.in_background))
        return job

    def cancel_all(self) -> None:
        for job in self._jobs:
            job.cancel()

    def in_background(self, work: Callable[[], None], then: Callable[[], None]) -> None:
        self._host.in_background(work, self._guarded(then))

    def later(self, ms: int, action: Callable[[], None]) -> None:
        self._host.later(ms, self._guarded(action))


class Job:
    """Runs one piece of background work at a time, on inputs that must not change.

    New work cancels the old, so only the latest result is delivered.
    """

    def __init__(
        self, in_background: Callable[[Callable[[], None], Callable[[], None]], None]
    ) -> None:
        self.idle = True
        self._in_background = in_background
        self._ticket = 0
        self._waiting: Callable[[], None] | None = None

    def start(
        self,
        work: Callable[[], T],
        then: Callable[[T], None],
        on_error: Callable[[], None] | None = None,
    ) -> None:
        """Cancel any earlier work, run `work` in the background, and pass its result to `then`.

        If `work` fails, call `on_error`.
        """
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
            except MemoryError:
                errors.append(MineswooperError(_(OUT_OF_MEMORY)))

        def deliver() -> None:
            self.idle = True
            if cancelled():
                self._start_waiting()
            elif results:
                then(results[0])
            else:
                if on_error is not None:
                    on_error()
                if errors:
                    raise errors[0]

        self._waiting = lambda: self._in_background(run, deliver)
        self._start_waiting()

    def cancel(self) -> None:
        self._ticket += 1
        self._waiting = None

    def _start_waiting(self) -> None:
        if self._waiting is not None and self.idle:
            begin, self._waiting, self.idle = self._waiting, None, False
            begin()
