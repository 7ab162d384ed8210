"""The entry point."""

import io
import sys
from collections.abc import Sequence
from importlib import import_module

from mineswooper.cli.errors import guard
from mineswooper.cli.parser import parse


def main(argv: Sequence[str] | None = None) -> int:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # A name may not fit the terminal's encoding.
    arguments = parse(sys.argv[1:] if argv is None else argv)
    return guard(lambda: import_module(f"mineswooper.cli.{arguments.module}").run(arguments))
