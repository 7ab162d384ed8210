"""The `mineswooper import` command: adds replays, or an exported history, to the history."""

import json
import sys
from argparse import Namespace

from mineswooper.cli.progress import ProgressLine
from mineswooper.errors import BadFile
from mineswooper.history import games, statistics
from mineswooper.history.database import History
from mineswooper.history.imports import import_files
from mineswooper.support.folders import Folders


def run(arguments: Namespace) -> int:
    history = History(Folders.usual().data)
    for name in arguments.claim:
        games.claim(history, name)
    with ProgressLine("Importing") as progress:

        def failure(error: BadFile) -> None:
            progress.clear()
            print(f"mineswooper: {error}", file=sys.stderr)

        tally = import_files(history, arguments.files, progress.show, failure, arguments.encoding)
    for remark in tally.remarks:
        print(f"mineswooper: {remark}", file=sys.stderr)
    if arguments.json:
        print(json.dumps({key: getattr(tally, key) for key in ("added", "skipped", "failed")}))
    else:
        print(f"Added {tally.added}, skipped {tally.skipped}, failed {tally.failed}.")
        if tally.skipped:
            print("A file is skipped if its game is here already, or if it holds no finished game.")
        if tally.added and not all(player.claimed for player in statistics.players(history)):
            print("To count a player's games toward your records: mineswooper stats --claim NAME")
    return 1 if tally.failed else 0
