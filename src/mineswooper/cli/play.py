"""`mineswooper play`."""

from argparse import Namespace

from mineswooper.app.choice import FieldChoice
from mineswooper.app.launch import Request
from mineswooper.app.storage import load
from mineswooper.cli.field import chosen_field
from mineswooper.cli.front_end import start
from mineswooper.errors import BadField

_FIELD_FLAGS = ("level", "size", "mines", "seed", "rules", "deal")


def run(arguments: Namespace) -> None:
    start(_request(arguments), arguments.ui)


def _request(arguments: Namespace) -> Request:
    flags = [flag for flag in _FIELD_FLAGS if getattr(arguments, flag) is not None]
    if arguments.file is not None:
        if flags:
            raise BadField(f"a file has its own field, so --{flags[0]} does not go with it")
        return Request(field=load(arguments.file))
    if not flags:
        return Request()
    usual = FieldChoice()
    choice = FieldChoice(
        *chosen_field(arguments), arguments.rules or usual.rules, arguments.deal or usual.deal
    )
    choice.start()  # Refuse a field that cannot be before any window opens.
    return Request(choice=choice, seed=arguments.seed)
