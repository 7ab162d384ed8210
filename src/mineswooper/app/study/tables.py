"""The statistics as tables of text, for whichever front end shows them."""

import contextlib

from mineswooper.app.view import Table
from mineswooper.deal.levels import level_of
from mineswooper.history import statistics
from mineswooper.history.database import History
from mineswooper.history.records import Records, records_of
from mineswooper.history.statistics import FieldKind, Listed, Player, Standing
from mineswooper.support.words import aligned, counted, printable

GAME_COLUMNS = {
    "played": "Date",
    "player": "Player",
    "field": "Field",
    "result": "Result",
    "seconds": "Seconds",
    "bbbv": "3BV",
    "bbbv_per_second": "3BV/s",
    "efficiency": "Efficiency",
}
NO_NAME = "(no name)"


def kind_name(kind: FieldKind) -> str:
    size = f"{kind.width}x{kind.height}" + (f"/{kind.mines}" if not kind.is_any_count else "")
    level = level_of(kind.width, kind.height, kind.mines, kind.form)
    name = level.title() if level else size
    return printable(
        ", ".join([name, *(each for each in kind[3:] if each not in ("classic", "random", ""))])
    )


def standings_table(standings: list[Standing]) -> Table:
    headings = ("Field", "Games", "Won", "Win rate", "Given up", "Best time", "Streak", "Longest")
    return Table(
        headings,
        tuple(
            (
                kind_name(kind),
                *(f"{count:,}" for count in (games, won)),
                f"{won / games:.0%}" if games else "-",
                f"{abandoned:,}",
                "-" if best_ms is None else f"{best_ms / 1000:.3f} s",
                *map(str, streaks),
            )
            for kind, games, won, abandoned, best_ms, *streaks in standings
        ),
    )


def records_table(records: Records) -> Table:
    names = {"all": "Best", "with_marks": "Best with marks", "without_marks": "Best without marks"}
    rows = {names[way]: figures for way, figures in records.best.items()}
    rows |= {f"Average of the last {n} wins": figures for n, figures in records.averages.items()}
    forms = "{:.3f} s", "{:.2f}", "{:.0%}"
    return Table(
        ("Record", "Time", "3BV/s", "Efficiency"),
        tuple(
            (
                name,
                *("-" if x is None else form.format(x) for form, x in zip(forms, row, strict=True)),
            )
            for name, row in rows.items()
        ),
    )


def by_bbbv_table(records: Records) -> Table:
    rows = ((str(bbbv), f"{seconds:.3f} s") for bbbv, seconds in records.by_bbbv.items())
    return Table(("3BV", "Best time"), tuple(rows))


def players_table(players: list[Player]) -> Table:
    return Table(
        ("Imported player", "Games", "Counts as you"),
        tuple(
            (printable(name) or NO_NAME, f"{games:,}", "yes" if claimed else "no")
            for name, games, claimed in players
        ),
    )


def game_row(game: Listed) -> tuple[str, ...]:
    """Return a cell for each of `GAME_COLUMNS`."""
    measures, rate, efficiency = (
        game.measures,
        game.measures.bbbv_per_second,
        game.measures.efficiency,
    )
    return (
        _date(game),
        "you" if game.player is None else printable(game.player) or NO_NAME,
        kind_name(game.kind),
        ("given up" if game.abandoned else "won" if game.won else "lost")
        + (", assisted" if game.assisted else ""),
        f"{measures.ms / 1000:.3f}",
        str(measures.bbbv),
        "-" if rate is None else f"{rate:.2f}",
        "-" if efficiency is None else f"{efficiency:.0%}",
    )


def _date(game: Listed) -> str:
    """An imported date is shown as it was written, since many carry no zone."""
    if game.played is None:
        return "-"
    date = game.played
    with contextlib.suppress(OverflowError, ValueError, OSError):
        date = date.astimezone() if game.player is None else date
    return f"{date:%Y-%m-%d %H:%M}"


def summary_text(history: History) -> str:
    (games, won, abandoned), players = statistics.totals(history), statistics.players(history)
    total = f"{counted(games, 'game')}, {won} won." if games else "No finished games yet."
    total += f" Another {abandoned} given up." if abandoned else ""
    if unclaimed := sum(player.games for player in players if not player.claimed):
        total += f" Your records leave out {unclaimed} by players whom you have not claimed."
    standings = statistics.standings(history)
    records = (
        (table := records_table(records_of(history, each.kind)))._replace(
            headings=(kind_name(each.kind), *table.headings[1:])
        )
        for each in standings
        if each.best_ms is not None
    )
    tables = (
        standings_table(standings),
        *records,
        players_table(players),
    )
    return "\n\n".join([total, *(aligned([t.headings, *t.rows]) for t in tables if t.rows)])
