"""`mineswooper import`."""

import json
import sys
from argparse import Namespace

from mineswooper.cli.progress import Progress
from mineswooper.errors import BadFile
from mineswooper.history import games, statistics
from mineswooper.history.database import History
from mineswooper.history.importing import import_files
from mineswooper.support.folders import Folders


def run(arguments: Namespace) -> int:
    history = History(Folders.usual().data)
    for name in arguments.claim:
        games.claim(history, name)
    with Progress("Importing") as progress:

        def failure(error: BadFile) -> None:
            progress.clear()
            print(f"mineswooper: {error}", file=sys.stderr)

        tally = import_files(history, arguments.files, progress.show, failure)
    if arguments.json:
        print(json.dumps(tally._asdict()))
    else:
        print(f"Added {tally.added}, skipped {tally.skipped}, failed {tally.failed}.")
        if tally.skipped:
            print("A file is skipped if its game is here already, or if it holds no finished game.")
        if tally.added and not all(player.claimed for player in statistics.players(history)):
            print("To count a player's games toward your records: mineswooper stats --claim NAME")
    return 1 if tally.failed else 0
