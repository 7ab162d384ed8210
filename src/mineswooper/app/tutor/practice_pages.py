"""The pages that choose a lesson or a topic."""

from collections.abc import Callable

from mineswooper.app.note import Note
from mineswooper.app.tutor.classroom import Classroom
from mineswooper.app.tutor.topics import CHORDING, MIXED, OWN_GAMES, TOPICS
from mineswooper.app.view import Table
from mineswooper.coach.causes import GUESSING
from mineswooper.coach.course import COURSE
from mineswooper.coach.explanation.patterns import PATTERNS
from mineswooper.messages import N_, _
from mineswooper.mvc import Call, MenuItem

_TOPIC_WORDS = {
    MIXED: (N_("Mixed"), N_("A little of everything. What you get wrong comes up again")),
    OWN_GAMES: (N_("My games"), N_("Where you missed a safe cell, or thought for a long time")),
    "easy": (N_("Easy"), N_("One number")),
    "medium": (N_("Medium"), N_("Two or three numbers")),
    "hard": (N_("Hard"), N_("Several numbers together, and the mines left")),
    "evil": (N_("Evil"), N_("What-if thinking")),
    **{name: (pattern.title, pattern.stage) for name, pattern in PATTERNS.items()},
    CHORDING: (N_("Chording"), N_("Opening all around a number in one move")),
    GUESSING: (N_("Guessing"), N_("Coin tosses and the best guess")),
    "hex": (N_("Hexagons"), N_("Six neighbours to a cell")),
    "wrap": (N_("Wrapping"), N_("Across the edge of a wrapping board")),
    "hex wrap": (N_("Wrapping hexagons"), N_("Both at once")),
}
"""The title of each topic, and a few words about it."""


class PracticePages:
    def __init__(self, room: Classroom) -> None:
        self._room, self._display, self._start = room, room.display, room.start

    def show_lessons(self) -> None:
        passed = self._room.achieved()
        rows = tuple(
            (
                str(number),
                _(lesson.stage),
                _(lesson.title),
                _("passed") if lesson.name in passed else "",
            )
            for number, lesson in enumerate(COURSE, 1)
        )
        text = _(
            "Each lesson shows you one idea, lets you try it, and ends with a game that needs it."
        )
        self._choose_from(
            _("Lessons"),
            text,
            "course",
            Table(("", _("Stage"), _("Lesson"), ""), rows),
            lambda row: self._start("course", str(row + 1)),
        )

    def show_topics(self) -> None:
        topics, is_typed = list(TOPICS), self._display.abilities.typed
        rows = tuple(
            (topic if is_typed else _(_TOPIC_WORDS[topic][0]), _(_TOPIC_WORDS[topic][1]))
            for topic in topics
        )
        text = _("Choose puzzles by difficulty or by pattern.")
        self._choose_from(
            _("Puzzles"),
            text,
            "drill",
            Table((_("Topic"), ""), rows),
            lambda row: self._start("drill", topics[row]),
        )

    def _choose_from(
        self, title: str, text: str, command: str, table: Table, start: Callable[[int], None]
    ) -> None:
        is_typed = self._display.abilities.typed
        words = text
        if is_typed:
            words += " " + _("Type {command} and one from the first column.", command=command)

        def show(chosen: int) -> None:
            inputs: dict[str, Callable[..., None]] = {
                "row": show,
                "start": lambda row: start(chosen if row is None else row),
            }
            offers = [] if is_typed else [MenuItem("start", _("&Start"), Call(start, chosen))]
            blocks = [table._replace(name="row", selected=chosen, activates="start")]
            offers.append(self._display.close_page)
            self._display.show_page(Note(words, offers, (), blocks, inputs, title))

        show(0)
