"""`bench`: how often a bot wins."""

import os
import time
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager
from pathlib import Path

from mineswooper.board.grid import whole_number
from mineswooper.bots import workers
from mineswooper.bots.checkpoint import Checkpoint
from mineswooper.bots.playing import Batch, Bot, Match, resolve
from mineswooper.bots.results import BenchResult
from mineswooper.deal.chance import fresh_seed
from mineswooper.deal.start import Start
from mineswooper.errors import BadField
from mineswooper.solver.guessing import (
    EFFORTS,
    SAFEST,
    USUAL_EFFORT,
    Tactics,
    best_move,
    tactics_for,
)
from mineswooper.support.files import AnyPath, make_folder, write_atomically
from mineswooper.support.words import quoted

_DEALS = {"safe": "random", "opening": "opening"}
_SECONDS_A_BATCH = 0.2
_SECONDS_BETWEEN_CHECKPOINTS = 2


def bench(
    bot: Bot = "best",
    *,
    width: int | None = None,
    height: int | None = None,
    mines: int | None = None,
    first_probe: str = "safe",
    games: int = 1000,
    seed: int | None = None,
    rival: Bot | None = None,
    effort: int = USUAL_EFFORT,
    jobs: int | None = None,
    scheduler: str | None = None,
    save_losses: AnyPath | None = None,
    checkpoint: AnyPath | None = None,
    move_seconds: float = 10,
    progress: Callable[[BenchResult], object] | None = None,
) -> BenchResult:
    """Play seeded games with a bot: `best`, `safest`, `MODULE:FUNCTION` or a function.

    The result depends on the seed alone, not on the workers. Ctrl+C returns the result so far.
    """
    if first_probe not in _DEALS:
        raise BadField(f"the first probe is safe or opening, not {quoted(first_probe)}")
    if whole_number(games, "number of games") < 1 or (jobs or 1) < 1 or not 0 < move_seconds < 1e6:
        raise BadField("the games, the jobs and the seconds for a move must be above 0")
    field = Start.new(width, height, mines, deal=_DEALS[first_probe], seed=seed)
    bots = tuple(_understood(each, effort) for each in (bot, rival) if each is not None)
    size = field.grid.width, field.grid.height, field.mines
    setup = {"field": list(size), "first_probe": first_probe, "bots": list(map(_name, bots))}
    tally = Checkpoint(
        None if checkpoint is None else Path(checkpoint), setup | {"seed": seed and field.seed}
    )
    if sum(tally.counts) > games:
        raise BadField(f"the checkpoint already has {sum(tally.counts)} games, more than {games}")
    if tally.setup["seed"] is None:
        tally.setup["seed"] = fresh_seed()
    match = Match(
        *size, field.deal, tally.setup["seed"], bots, move_seconds, save_losses is not None
    )
    if save_losses is not None:
        make_folder(Path(save_losses))
    began = saved_at = time.monotonic()

    def so_far() -> BenchResult:
        neither, first, second, both = tally.counts
        played, rival_wins = (
            neither + first + second + both,
            None if rival is None else second + both,
        )
        seconds, differing = time.monotonic() - began, 0 if rival is None else first + second
        return BenchResult(
            played, first + both, seconds, match.seed, rival_wins, differing, played >= games
        )

    tally.save()
    try:
        with _workers(match, jobs, scheduler) as crew:
            for batch in _batches(crew, range(sum(tally.counts), games)):
                for lost_seed, saved in batch.losses.items():
                    write_atomically(Path(save_losses or "", f"{lost_seed}.mineswooper"), saved)
                tally.counts = [
                    n + batch.outcomes.count(kind) for kind, n in enumerate(tally.counts)
                ]
                if progress is not None:
                    progress(so_far())
                if time.monotonic() - saved_at > _SECONDS_BETWEEN_CHECKPOINTS:
                    saved_at = time.monotonic()
                    tally.save()
    except KeyboardInterrupt:
        pass
    finally:
        tally.save()
    return so_far()


def _understood(bot: Bot, effort: int) -> Bot:
    if bot == "safest":
        return SAFEST
    if bot == "best" or bot is best_move:
        return tactics_for(effort)
    if isinstance(bot, str):
        resolve(bot)  # Fail now, rather than in every worker.
    elif not (callable(bot) or isinstance(bot, Tactics)):
        raise BadField(f"a bot is a name or a function, not {quoted(bot)}")
    return bot


def _name(bot: Bot) -> str:
    if isinstance(bot, Tactics):
        return (
            "safest"
            if bot == SAFEST
            else f"best at effort {EFFORTS.index(bot) if bot in EFFORTS else bot}"
        )
    return bot if isinstance(bot, str) else getattr(bot, "__qualname__", type(bot).__name__)


def _workers(
    match: Match, jobs: int | None, scheduler: str | None
) -> AbstractContextManager[workers.Workers]:
    if scheduler is not None:
        return workers.cluster(match, scheduler)
    jobs = jobs or (
        len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    )
    return workers.here(match) if jobs == 1 else workers.processes(match, jobs)


def _batches(crew: workers.Workers, numbers: range) -> Iterator[Batch]:
    """Yield batches in order, with only a few under way, so that memory does not grow.

    What is counted is always the first so many games, which is all that a checkpoint needs.
    """
    waiting: deque[Callable[[], Batch]] = deque()
    began, done = time.monotonic(), 0
    while numbers or waiting:
        while numbers and len(waiting) < 3 * crew.size:
            rate = done / crew.size / (time.monotonic() - began + 1e-3)
            # Batches shrink towards the end, so that the workers finish together.
            size = 1 + min(int(rate * _SECONDS_A_BATCH), len(numbers) // (4 * crew.size))
            waiting.append(crew.submit(numbers[:size]))
            numbers = numbers[size:]
        batch = waiting.popleft()()
        done += len(batch.outcomes)
        yield batch
