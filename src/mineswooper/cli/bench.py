"""`mineswooper bench`."""

import json
import sys
from argparse import Namespace
from contextlib import redirect_stdout

from mineswooper.bots.results import BenchResult
from mineswooper.bots.running import bench
from mineswooper.cli.errors import INTERRUPTED
from mineswooper.cli.field import chosen_field
from mineswooper.cli.progress import Progress
from mineswooper.errors import BadField

_PASSED_ON = "first_probe games seed effort jobs scheduler save_losses checkpoint move_seconds"
_KEYS = "games wins win_rate interval seconds seed"
_RIVAL_KEYS = "rival_wins difference difference_interval"


def run(arguments: Namespace) -> int:
    bot, *rivals = arguments.bot or ["best"]
    if len(rivals) > 1:
        raise BadField("give --bot once, or twice to compare two")
    width, height, mines = chosen_field(arguments)
    options = {name: getattr(arguments, name) for name in _PASSED_ON.split()}
    # What a bot prints must not get into the result.
    with Progress("Playing") as progress, redirect_stdout(sys.stderr):

        def show(so_far: BenchResult) -> None:
            progress.show(so_far.games, arguments.games, f"games, {so_far.win_rate:.1%} won")

        rival = rivals[0] if rivals else None
        result = bench(
            bot, width=width, height=height, mines=mines, rival=rival, progress=show, **options
        )
    keys = f"{_KEYS} {_RIVAL_KEYS if rivals else ''}".split()
    print(json.dumps({key: getattr(result, key) for key in keys}) if arguments.json else result)
    return 0 if result.complete else INTERRUPTED
