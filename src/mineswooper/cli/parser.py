"""Every subcommand and flag. It imports nothing of the game, so that `--help` is instant."""

import argparse
import re
from collections.abc import Sequence
from typing import NoReturn

from mineswooper import __version__
from mineswooper.words import printable, quoted

RULES = ("classic", "strict", "swooper")
LEVELS = ("beginner", "intermediate", "expert")
DEALS = ("random", "opening")


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.exit(2, f"mineswooper: {printable(message)} (see {self.prog} --help)\n")


def parse(argv: Sequence[str]) -> argparse.Namespace:
    parser = _Parser(
        prog="mineswooper",
        description="Minesweeper that makes you better at it. With no command, it plays.",
        allow_abbrev=False,
    )
    parser.add_argument("--version", action="version", version=f"mineswooper {__version__}")
    commands = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)

    def command(name: str, summary: str, module: str = "") -> argparse.ArgumentParser:
        subparser = commands.add_parser(name, help=summary, description=summary, allow_abbrev=False)
        subparser.set_defaults(module=module or name)
        return subparser

    _play(command("play", "play a game (the default)"))
    rules = command("rules", "print a rule set's state-event matrix")
    rules.add_argument("rules", choices=RULES, type=str.lower)

    plays = not argv or (argv[0].startswith("-") and argv[0] not in ("-h", "--help", "--version"))
    return parser.parse_args(["play", *argv] if plays else argv)


def _play(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", nargs="?", metavar="FILE", help="a game to open")
    _field(parser)
    parser.add_argument("--rules", choices=RULES, type=str.lower, help="default: classic")
    parser.add_argument("--deal", choices=DEALS, type=str.lower, help="default: random")
    _front_end(parser)


def _front_end(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--ui",
        choices=("auto", "desktop", "text"),
        default="auto",
        help="default: auto, the desktop where there is a display",
    )


def _field(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--level", choices=LEVELS, type=str.lower, help="a usual size and mines")
    parser.add_argument("--size", type=_size, metavar="WxH", help="from 1x1 to 1000x1000")
    parser.add_argument("--mines", type=int, metavar="N", help="default: a tenth of the patches")
    parser.add_argument("--seed", type=int, metavar="N", help="the same seed deals the same")


def _size(text: str) -> tuple[int, int]:
    if match := re.fullmatch(r"\s*(\d+)\s*[xX\u00d7]\s*(\d+)\s*", text):
        return int(match[1]), int(match[2])
    raise argparse.ArgumentTypeError(f"a size is WIDTHxHEIGHT, such as 30x16, not {quoted(text)}")
