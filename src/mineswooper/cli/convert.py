"""The `mineswooper convert` command: writes a file in another format."""

import sys
from argparse import Namespace
from os.path import realpath

from mineswooper.cli.inputs import read_given
from mineswooper.errors import BadField, BadFile, CannotWrite
from mineswooper.formats.catalogue import FORMATS
from mineswooper.formats.writer import losses, written
from mineswooper.support.files import STANDARD_STREAM, display_name, extension_of, write_atomically
from mineswooper.support.words import one_of


def run(arguments: Namespace) -> None:
    extension = extension_of(arguments.out)
    name = arguments.to or {"txt": "rows"}.get(extension, extension)
    if name not in FORMATS:
        raise BadField(f"name a format that can be written with --to: {one_of(list(FORMATS))}")
    record = read_given(arguments)
    try:
        data = written(record, name)
    except BadFile as error:
        raise BadFile(f"cannot convert {display_name(arguments.file)}: {error}") from None
    lost = "; ".join(losses(record, name))
    if arguments.out == STANDARD_STREAM:
        sys.stdout.buffer.write(data)
    elif lost and realpath(arguments.out) == realpath(arguments.file):
        raise CannotWrite(f"converting a file onto itself would lose {lost}; give another name")
    else:
        write_atomically(arguments.out, data)
    if lost:
        print(f"mineswooper: this conversion to {name} loses {lost}", file=sys.stderr)
