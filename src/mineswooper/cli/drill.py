"""`mineswooper drill`."""

from argparse import Namespace

from mineswooper.app.launch import Request
from mineswooper.cli.front_end import start


def run(arguments: Namespace) -> int | None:
    first = f"{'course' if arguments.course else 'drill'} {arguments.topic}".strip()
    return start(Request(seed=arguments.seed, first_item=first), arguments.ui)
