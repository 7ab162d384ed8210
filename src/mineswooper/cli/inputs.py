"""Reading the file that a subcommand was given."""

import sys
from argparse import Namespace

from mineswooper.errors import BadField
from mineswooper.formats.reading import read_file
from mineswooper.formats.record import Record


def read_given(arguments: Namespace) -> Record:
    """Say how an unusual file was read, where that cannot get into the result."""
    mines = getattr(arguments, "mines", None)
    if mines is not None and mines < 0:
        raise BadField(f"the number of mines cannot be {mines}")
    record = read_file(arguments.file, mines)
    if record.remark:
        print(f"mineswooper: {record.remark}", file=sys.stderr)
    return record
