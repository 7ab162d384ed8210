"""`mineswooper convert`."""

import sys
from argparse import Namespace
from pathlib import Path

from mineswooper.errors import BadField, BadFile
from mineswooper.files import STANDARD_STREAM, display_name, write_atomically
from mineswooper.formats.reading import read_file
from mineswooper.formats.writing import WRITERS, losses
from mineswooper.words import listed


def run(arguments: Namespace) -> None:
    extension = Path(arguments.out).suffix.lower().removeprefix(".")
    name = arguments.to or {"txt": "rows"}.get(extension, extension)
    if name not in WRITERS:
        raise BadField(
            f"name a format that can be written with --to: {listed(list(WRITERS), 'or')}"
        )
    record = read_file(arguments.file)
    try:
        data = WRITERS[name].write(record)
    except BadFile as error:
        raise BadFile(f"cannot convert {display_name(arguments.file)}: {error}") from None
    if arguments.out == STANDARD_STREAM:
        sys.stdout.buffer.write(data)
    else:
        write_atomically(arguments.out, data)
    if lost := losses(record, name):
        print(f"mineswooper: this conversion to {name} loses {'; '.join(lost)}", file=sys.stderr)
