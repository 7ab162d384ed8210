"""The `mineswooper generate` command: deals boards and prints them."""

import json
from argparse import Namespace

from mineswooper.cli.field import chosen_field
from mineswooper.deal.boards import generate
from mineswooper.errors import BadField, IllegalMove


def run(arguments: Namespace) -> None:
    for number in range(arguments.count):
        seed = None if arguments.seed is None else arguments.seed + number
        try:
            board = generate(
                **chosen_field(arguments),
                start=arguments.start,
                no_guess=arguments.no_guess,
                grade=arguments.grade,
                seed=seed,
                bbbv=arguments.bbbv,
            )
        except IllegalMove as error:
            raise BadField(f"--start: {error}") from None
        if arguments.json:
            printed = {"rows": board.rows, "start": board.start, "grade": board.grade}
            print(json.dumps(printed | board.dealt.grid.form_as_keys))
        else:
            print(("\n" if number > 0 else "") + str(board))
