"""The pages that choose a lesson or a topic. Each opens once the history has been read."""

from collections.abc import Callable, Sequence

from mineswooper.app.note import Note
from mineswooper.app.study.rating_blocks import rating_blocks
from mineswooper.app.tutor.classroom import Classroom
from mineswooper.app.tutor.practice_modes.course import next_lesson, placement_item
from mineswooper.app.tutor.topics import SPRINTS, TOPICS
from mineswooper.app.view import Block, Table, Text
from mineswooper.coach.course import COURSE
from mineswooper.history.achievements import is_known
from mineswooper.messages import _
from mineswooper.mvc import Call, MenuItem


def show_lessons(room: Classroom) -> None:
    def show(_placed: None) -> None:
        achieved = room.achieved()

        def standing(name: str) -> str:
            return _("passed") if name in achieved else _("known") * is_known(name, achieved)

        rows = tuple(
            (str(number), _(lesson.title), standing(lesson.name), _(lesson.stage))
            for number, lesson in enumerate(COURSE, 1)
        )
        text = _("Each lesson shows you one idea, lets you try it, and ends with a game.")
        table = Table(
            ("", _("Lesson"), "", _("Stage")), rows, selected=next_lesson(room), main=(0, 1, 2)
        )
        numbers = [row[0] for row in rows]
        _choose(
            room,
            _("Lessons"),
            [Text(text)],
            table,
            "course",
            numbers,
            lambda _: placement_item(room),
        )

    room.job.start(room.place_by_games, show)


def show_topics(room: Classroom) -> None:
    names, is_typed = list(TOPICS), room.display.abilities.typed

    def sprint(name: str) -> MenuItem:
        start = Call(room.start, "sprint", name)
        return MenuItem("sprint", _("S&print"), start, enabled=lambda: name in SPRINTS)

    def show(rating: list[Block]) -> None:
        rows = tuple(
            (name if is_typed else _(topic.title), _(topic.about)) for name, topic in TOPICS.items()
        )
        blocks = [*rating[:2], Text(_("Choose puzzles by difficulty or by pattern."))]
        _choose(room, _("Puzzles"), blocks, Table((_("Topic"), ""), rows), "drill", names, sprint)

    room.job.start(lambda: rating_blocks(room.attempts()), show)


def _choose(
    room: Classroom,
    title: str,
    above: Sequence[Block],
    table: Table,
    action: str,
    choices: Sequence[str],
    other: Callable[[str], MenuItem],
) -> None:
    """Show a table whose rows start `action` with each of `choices`, and one `other` button."""
    display = room.display
    typing = Text(_("Type {command} and one from the first column.", command=action))

    def show(chosen: int) -> None:
        def start(row: int | None = None) -> None:
            room.start(action, choices[chosen if row is None else row])

        rows = table._replace(name="row", selected=chosen, activates="start")
        blocks = [*above, rows]
        offers = [MenuItem("start", _("&Start"), Call(start)), other(choices[chosen])]
        if display.abilities.typed:
            blocks, offers = [*above, typing, rows], []
        inputs: dict[str, Callable[..., None]] = {"row": show, "start": start}
        display.show_page(Note("", [*offers, display.close_page], (), blocks, inputs, title))

    show(table.selected)
