"""`mineswooper info`."""

import json
from argparse import Namespace

from mineswooper.board.layouts import layout_rows
from mineswooper.cli.inputs import read_given
from mineswooper.formats.record import Record
from mineswooper.game.measures import measure
from mineswooper.support.words import aligned, printable

_LABELS = {"bbbv": "3BV", "solved_bbbv": "Solved 3BV", "bbbv_per_second": "3BV/s"}


def run(arguments: Namespace) -> None:
    facts = _facts(read_given(arguments))
    if arguments.json:
        print(json.dumps(facts))
        return
    rows = facts.pop("rows")
    known = {key: value for key, value in facts.items() if value is not None}
    print(aligned([(_LABELS.get(key, key.title()), _shown(key, known[key])) for key in known]))
    if isinstance(rows, list):
        print("", *rows, sep="\n")


def _facts(record: Record) -> dict[str, object]:
    position, game, timed = record.position, record.game, record.ms is not None
    layout = record.layout
    measures = measure(game, record.ms or 0) if game and layout else None
    played = measures if timed else None
    return {
        "format": record.format,
        "width": position.width,
        "height": position.height,
        "mines": record.mines,
        "bbbv": measures and measures.bbbv,
        "rows": layout_rows(position.grid, layout) if layout else None,
        "status": game.status if game and timed else None,
        "seconds": None if record.ms is None else record.ms / 1000,
        "solved_bbbv": played and played.solved,
        "bbbv_per_second": played and played.bbbv_per_second,
        "clicks": played and played.clicks,
        "efficiency": played and played.efficiency,
        "player": (game and game.player) or None,
        "played": game and game.played and game.played.isoformat(timespec="seconds"),
    }


def _shown(key: str, value: object) -> str:
    style = {"efficiency": ".0%", "bbbv_per_second": ".2f"}.get(key, "")
    return printable(format(value, style))
