"""The entry point."""

import io
import sys
from collections.abc import Sequence
from importlib import import_module

from mineswooper.cli.errors import guard
from mineswooper.cli.parser import parse
from mineswooper.collector import pause_collecting


def main(argv: Sequence[str] | None = None) -> int:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # A name may not fit the terminal's encoding.
    arguments = parse(sys.argv[1:] if argv is None else argv)
    if arguments.module == "play":
        pause_collecting()
    return guard(lambda: import_module(f"mineswooper.cli.{arguments.module}").run(arguments))
