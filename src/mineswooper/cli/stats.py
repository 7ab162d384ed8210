"""`mineswooper stats`."""

import csv
import json
import sys
from argparse import Namespace

from mineswooper.app.play.recording import Recorder
from mineswooper.app.study.tables import NO_NAME, summary_text
from mineswooper.history import games, statistics
from mineswooper.history.database import History
from mineswooper.history.skills import skills_by_month
from mineswooper.support.folders import Folders
from mineswooper.support.words import printable, quoted

_CSV_COLUMNS = (
    *("played", "player", "width", "height", "mines", "rules", "deal", "status", "assisted"),
    *("paused", "seconds", "bbbv", "solved_bbbv", "clicks"),
)


def run(arguments: Namespace) -> None:
    recorder = Recorder(Folders.usual())
    recorder.catch_up()
    history = recorder.history
    for names, claimed in ((arguments.claim, True), (arguments.unclaim, False)):
        for name in ("" if name == NO_NAME else name for name in names):
            games.claim(history, name, claimed=claimed)
            if all(player.name != name for player in statistics.players(history)):
                print(f"mineswooper: no imported game is by {quoted(name)} yet", file=sys.stderr)
    if arguments.csv:
        _write_csv(history)
    else:
        print(json.dumps(_summary(history)) if arguments.json else summary_text(history))


def _summary(history: History) -> dict[str, object]:
    count, won, abandoned = statistics.totals(history)
    return {
        "games": count,
        "won": won,
        "abandoned": abandoned,
        "fields": [
            {
                **each.kind._asdict(),
                "games": each.games,
                "won": each.won,
                "win_rate": each.won / each.games,
                "best_seconds": None if each.best_ms is None else each.best_ms / 1000,
                "streak": each.streak,
                "best_streak": each.best_streak,
                "abandoned": each.abandoned,
            }
            for each in statistics.standings(history)
            if each.games
        ],
        "techniques": [
            {"month": month, "source": source, **skill._asdict()}
            for month, source, skill in skills_by_month(history)
        ],
        "players": [player._asdict() for player in statistics.players(history)],
    }


def _write_csv(history: History) -> None:
    listed = statistics.games(history, descending=False)
    rows = [
        (
            *(
                game.played and game.played.isoformat(timespec="microseconds"),
                _as_text(game.player or ""),
                *game.kind,
                "won" if game.won else "lost",
            ),
            *(int(game.assisted), int(game.paused), game.measures.ms / 1000, *game.measures[:3]),
        )
        for game in listed
    ]
    csv.writer(sys.stdout, lineterminator="\n").writerows([_CSV_COLUMNS, *rows])


def _as_text(name: str) -> str:
    """Keep a spreadsheet from running a name as a formula."""
    name = printable(name)
    return f"'{name}" if name.lstrip().startswith(("=", "+", "-", "@")) else name
