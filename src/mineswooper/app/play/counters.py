"""The figures that fast players watch: in play, after a game, and along a replay."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from typing import TYPE_CHECKING

from mineswooper.app.view import Table
from mineswooper.game.game import Game, Kind

if TYPE_CHECKING:
    from mineswooper.game.measures import Measures

Row = tuple[str, str, str]
_BBBV = "How much work the board is: the fewest clicks that clear it without marks."


def counters_of(played: Game, ms: int, board: Game | None = None) -> Table:
    """Count clicks and path up to a time.

    With `board`, add the figures that reveal the mines, such as 3BV.
    """
    kinds = Counter(move.kind for move in played.log if move.ms <= ms)
    clicks = [kinds[kind] for kind in (Kind.PROBE, Kind.MARK, Kind.CHORD)]
    path = (played.trace and played.trace.path(played.grid, ms)) or 0
    rows = [
        ("Time", f"{ms / 1000:.2f} s", "From the first probe."),
        ("Clicks", str(sum(clicks)), "Every probe, mark and chord."),
        ("Path", f"{path:,.0f}", "How far the pointer went, at 16 to a patch."),
        *(
            (name, str(n), "")
            for name, n in zip(("Probes", "Marks", "Chords"), clicks, strict=True)
        ),
    ]
    if board is not None and board.layout is not None:
        from mineswooper.game.measures import measure

        rows += _rates(measure(board, ms)._replace(clicks=sum(clicks)))
    return Table((), tuple(rows), style="figures")


def final_rows(measures: Measures) -> list[Row]:
    clicks = ("Clicks", str(measures.clicks), "Every probe, mark and chord.")
    return [*_rates(measures), clicks]


def expert_line(game: Game, measures: Measures, zini: int | None) -> str:
    figures = (
        ("ZiNi {}", zini),
        ("path {:,.0f}", game.trace.path(game.grid)),
        ("RQP {:.2f}", measures.rqp),
        ("QG {:.2f}", measures.qg),
        (
            "STNB {:.1f}",
            measures.stnb(game.grid.width, game.grid.height, game.start.mines, game.grid.form),
        ),
    )
    return ", ".join(form.format(value) for form, value in figures if value is not None)


def _rates(measures: Measures) -> Iterator[Row]:
    solved = f"{measures.solved}/" if measures.solved != measures.bbbv else ""
    yield "3BV", f"{solved}{measures.bbbv}", _BBBV
    if (rate := measures.bbbv_per_second) is not None:
        yield "3BV/s", f"{rate:.2f}", "Your speed: how much 3BV you solved a second."
    if (share := measures.efficiency) is not None:
        yield "Efficiency", f"{share:.0%}", "The 3BV that you solved, for each click."
    if measures.solved < measures.bbbv and (whole := measures.estimated_ms):
        yield "Estimate", f"{whole / 1000:.2f} s", "The whole board's time, at this speed."
