"""The pages that choose a lesson or a topic, and the Progress page."""

from collections.abc import Callable
from functools import partial

from mineswooper.app.note import Note
from mineswooper.app.tutor.classroom import Classroom
from mineswooper.app.tutor.progress_page import progress_blocks
from mineswooper.app.tutor.topics import GRADES, MIXED, OWN_GAMES, TOPICS
from mineswooper.app.view import Table
from mineswooper.coach.course import COURSE
from mineswooper.coach.explanation.patterns import PATTERNS
from mineswooper.coach.progress import GUESSING
from mineswooper.history.progress import Progress, progress_of
from mineswooper.mvc import Call, MenuItem

_ABOUT_TOPICS = {
    MIXED: "A little of everything, with what you miss coming back",
    OWN_GAMES: "Where you missed a safe patch, or thought long",
    **dict(
        zip(
            GRADES,
            ("One number", "Two or three numbers", "Chains and counting", "Suppositions"),
            strict=True,
        )
    ),
    **{name: pattern.stage for name, pattern in PATTERNS.items()},
    GUESSING: "Coin tosses and the best guess",
    "hex": "On hexagons",
    "wrap": "Across the edge of a wrapped field",
    "hex wrap": "Both at once",
}


class PracticePages:
    def __init__(self, room: Classroom) -> None:
        self._room, self._display, self._start = room, room.display, room.start

    def show_lessons(self) -> None:
        passed = self._room.achieved()
        rows = tuple(
            (str(number), lesson.stage, lesson.title, "passed" if lesson.name in passed else "")
            for number, lesson in enumerate(COURSE, 1)
        )
        text = (
            "Each lesson shows you one idea, lets you try it, and ends with a game that needs it."
        )
        self._choose_from(
            "Lessons",
            text,
            "course",
            Table(("", "Stage", "Lesson", ""), rows),
            lambda row: self._start("course", str(row + 1)),
        )

    def show_topics(self) -> None:
        rows = tuple((topic, _ABOUT_TOPICS[topic]) for topic in TOPICS)
        text = "Choose puzzles by grade or by pattern."
        self._choose_from(
            "Puzzles",
            text,
            "drill",
            Table(("Topic", ""), rows),
            lambda row: self._start("drill", rows[row][0]),
        )

    def show_progress(self) -> None:
        history = self._room.recorder.up_to_date()
        waiting = Note("Reviewing your games...", [self._display.close_page], title="Progress")

        def show(progress: Progress) -> None:
            if self._display.page is waiting:
                blocks, advice = progress_blocks(progress)
                label = "&Start the course" if advice.topic == "course" else "&Start that practice"
                start = MenuItem("practise", label, Call(self._start, "drill", advice.topic))
                self._display.show_page(
                    Note(
                        "",
                        [start, self._display.close_page],
                        (),
                        blocks,
                        title="Progress",
                        leader="practise",
                    )
                )

        self._display.show_page(waiting)
        self._room.job.start(
            partial(progress_of, history), show, partial(self._display.show_page, None)
        )

    def _choose_from(
        self, title: str, text: str, command: str, table: Table, start: Callable[[int], None]
    ) -> None:
        is_typed = self._display.abilities.typed
        words = f"{text} Type {command} and one from the first column." if is_typed else text

        def show(chosen: int) -> None:
            inputs: dict[str, Callable[..., None]] = {
                "row": show,
                "start": lambda row: start(chosen if row is None else row),
            }
            offers = [] if is_typed else [MenuItem("start", "&Start", Call(start, chosen))]
            blocks = [table._replace(name="row", selected=chosen, activates="start")]
            offers.append(self._display.close_page)
            self._display.show_page(Note(words, offers, (), blocks, inputs, title))

        show(0)
