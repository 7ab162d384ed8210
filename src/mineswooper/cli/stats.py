"""`mineswooper stats`."""

import csv
import json
import sys
from argparse import Namespace

from mineswooper.app.tables import NO_NAME, summary_text
from mineswooper.history import games, statistics
from mineswooper.history.skills import skills_by_month
from mineswooper.words import printable, quoted

_CSV_COLUMNS = (
    *("played", "player", "width", "height", "mines", "rules", "deal", "status", "assisted"),
    *("paused", "seconds", "bbbv", "solved_bbbv", "clicks"),
)


def run(arguments: Namespace) -> None:
    for names, claimed in ((arguments.claim, True), (arguments.unclaim, False)):
        for name in ("" if name == NO_NAME else name for name in names):
            games.claim(name, claimed=claimed)
            if all(player.name != name for player in statistics.players()):
                print(f"mineswooper: no imported game is by {quoted(name)} yet", file=sys.stderr)
    if arguments.csv:
        _write_csv()
    else:
        print(json.dumps(_summary()) if arguments.json else summary_text())


def _summary() -> dict[str, object]:
    count, won = statistics.totals()
    return {
        "games": count,
        "won": won,
        "fields": [
            {
                **each.kind._asdict(),
                "games": each.games,
                "won": each.won,
                "win_rate": each.won / each.games,
                "best_seconds": None if each.best_ms is None else each.best_ms / 1000,
                "streak": each.streak,
                "best_streak": each.best_streak,
            }
            for each in statistics.standings()
        ],
        "techniques": [
            {"month": month, "source": source, **skill._asdict()}
            for month, source, skill in skills_by_month()
        ],
        "players": [player._asdict() for player in statistics.players()],
    }


def _write_csv() -> None:
    listed = statistics.games(descending=False)
    rows = [
        (
            *(game.played, _as_text(game.player or ""), *game.kind, "won" if game.won else "lost"),
            *(int(game.assisted), int(game.paused), game.measures.ms / 1000, *game.measures[:3]),
        )
        for game in listed
    ]
    csv.writer(sys.stdout, lineterminator="\n").writerows([_CSV_COLUMNS, *rows])


def _as_text(name: str) -> str:
    """Keep a spreadsheet from running a name as a formula."""
    name = printable(name)
    return f"'{name}" if name.lstrip().startswith(("=", "+", "-", "@")) else name
