"""The entry point of the `mineswooper` command."""

import io
import sys
from argparse import Namespace
from collections.abc import Callable, Sequence

from mineswooper.cli.errors import guard
from mineswooper.cli.parser import parse
from mineswooper.support.collector import pause_collecting


def main(argv: Sequence[str] | None = None) -> int:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # A name may not fit the terminal's encoding.
    arguments = parse(sys.argv[1:] if argv is None else argv)
    if arguments.command == "play":
        pause_collecting()
    return guard(lambda: _run(arguments))


def _run(arguments: Namespace) -> int | None:
    """Run the chosen subcommand, importing only its module."""
    run: Callable[[Namespace], int | None]
    match arguments.command:
        case "analyze":
            from mineswooper.cli.analyze import run
        case "bench":
            from mineswooper.cli.bench import run
        case "convert":
            from mineswooper.cli.convert import run
        case "drill":
            from mineswooper.cli.drill import run
        case "generate":
            from mineswooper.cli.generate import run
        case "import":
            from mineswooper.cli.import_command import run
        case "info":
            from mineswooper.cli.info import run
        case "read":
            from mineswooper.cli.read import run
        case "review":
            from mineswooper.cli.review import run
        case "rules":
            from mineswooper.cli.rules import run
        case "stats":
            from mineswooper.cli.stats import run
        case _:
            from mineswooper.cli.play import run
    return run(arguments)
