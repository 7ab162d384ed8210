"""The `mineswooper drill` command: starts practice puzzles or the course."""

from argparse import Namespace

from mineswooper.app.launch import Request
from mineswooper.cli.front_end import start


def run(arguments: Namespace) -> int | None:
    if arguments.topic:  # A wrong name is refused before any window opens.
        from mineswooper.app.tutor.topics import lesson_named, topic_named

        (lesson_named if arguments.course else topic_named)(arguments.topic)
    first = f"{'course' if arguments.course else 'drill'} {arguments.topic}".strip()
    request = Request(seed=arguments.seed, first_item=first, language=arguments.language)
    return start(request, arguments.ui)
