"""`mineswooper rules`."""

from argparse import Namespace

from mineswooper.engine.rules import rules_named
from mineswooper.support.words import aligned


def run(arguments: Namespace) -> None:
    rules = rules_named(arguments.rules)
    table = [("state", "event", "action", "next state", "posts to the neighbours")]
    table += [
        (
            f"{row.cover.name} {content.name}".lower(),
            row.event.name,
            row.action,
            f"{row.next_cover.name} {content.name}".lower(),
            "" if row.posts is None else row.posts.name,
        )
        for row in rules.rows
        for content in row.contents
    ]
    print(aligned(table))
    print("\nAny other state and event run null, which changes nothing.")
    print("bang posts LOST to the whole field, and opening the last safe patch posts WON.")
