"""`mineswooper review`."""

import json
import sys
import textwrap
from argparse import Namespace

from mineswooper.app.choice import describe
from mineswooper.cli.inputs import read_given
from mineswooper.cli.progress import Progress
from mineswooper.coach.judging import review_game
from mineswooper.coach.moments import moments_of
from mineswooper.coach.page import page
from mineswooper.coach.summary import summary_lines
from mineswooper.errors import BadFile
from mineswooper.support.files import STANDARD_STREAM, display_name, write_atomically
from mineswooper.support.words import printable

_KEYS = ("patch", "verdict", "risk", "least_risk")


def run(arguments: Namespace) -> None:
    record = read_given(arguments)
    try:
        game = record.played()
    except BadFile as error:
        raise BadFile(f"{display_name(arguments.file)}: {error}") from None
    with Progress("Reviewing") as progress:
        review = review_game(game, progress.show)
    by = f", played by {printable(game.player)}" if game.player else ""
    title = f"{describe(game.start)}{by}"
    if arguments.html:
        moments = moments_of(review, game, review.moments)
        html = page(title, summary_lines(review), moments, len(review.moments)).encode()
        if arguments.html == STANDARD_STREAM:
            sys.stdout.buffer.write(html)
            return
        write_atomically(arguments.html, html)
    if arguments.json:
        moves = [{key: getattr(move, key) for key in _KEYS} for move in review.moves]
        print(json.dumps({"verdict": review.verdict, "moves": moves}))
    else:
        print(title, *summary_lines(review), sep="\n")
        for moment in moments_of(review, game, review.moments):
            print("", moment.heading, textwrap.fill(moment.full_text, 88), sep="\n")
