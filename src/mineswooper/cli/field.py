"""Reads the command-line flags that choose a field, which several subcommands share."""

from argparse import Namespace
from typing import Any

from mineswooper.board.grid import form_of
from mineswooper.deal.levels import levels_in
from mineswooper.deal.start import DEFAULT_SIDE


def chosen_field(arguments: Namespace) -> dict[str, Any]:
    """Return the width, height, mines, shape and wrap that the flags ask for.

    `--size` and `--mines` override the values of `--level`.
    """
    shape, wrap = arguments.shape or "square", bool(arguments.wrap)
    levels = levels_in(form_of(shape, wrap))
    width, height, mines = levels.get(arguments.level, (DEFAULT_SIDE, DEFAULT_SIDE, None))
    width, height = arguments.size or (width, height)
    mines = mines if arguments.mines is None else arguments.mines
    return {"width": width, "height": height, "mines": mines, "shape": shape, "wrap": wrap}
