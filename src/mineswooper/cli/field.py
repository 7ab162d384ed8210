"""The flags that choose a field, which several subcommands share."""

from argparse import Namespace

from mineswooper.deal.start import DEFAULT_SIDE, LEVELS


def chosen_field(arguments: Namespace) -> tuple[int, int, int | None]:
    """Return the width, height and mines. `--size` and `--mines` override their part of a level."""
    width, height, mines = LEVELS.get(arguments.level, (DEFAULT_SIDE, DEFAULT_SIDE, None))
    width, height = arguments.size or (width, height)
    return width, height, mines if arguments.mines is None else arguments.mines
