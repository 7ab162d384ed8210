"""Starting and ending lessons, puzzles and timed runs, and the pages that choose them."""

from collections.abc import Callable
from functools import partial

from mineswooper.app.coaching.drill import Drill
from mineswooper.app.coaching.progress_page import progress_blocks
from mineswooper.app.coaching.syllabus import (
    GRADES,
    LESSONS,
    MIXED,
    OWN_GAMES,
    RUN,
    TOPICS,
    LessonPuzzles,
    Syllabus,
    TimedRun,
    TopicPuzzles,
    lesson_named,
    topic_named,
)
from mineswooper.app.display import Display
from mineswooper.app.jobs import Jobs
from mineswooper.app.minefield import MineField
from mineswooper.app.note import Note
from mineswooper.app.play.recording import Recorder
from mineswooper.app.stage import Stage
from mineswooper.app.view import Table
from mineswooper.coach.course import COURSE
from mineswooper.coach.explaining.patterns import PATTERNS
from mineswooper.coach.progress import GUESSING
from mineswooper.deal.start import Start
from mineswooper.errors import MineswooperError
from mineswooper.game.game import Game
from mineswooper.history.achievements import TIMED_RUN, achieve, achievements
from mineswooper.history.progress import Progress, progress_of
from mineswooper.mvc import Call, MenuItem
from mineswooper.support.words import counted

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


class School:
    def __init__(
        self,
        stage: Stage,
        display: Display,
        jobs: Jobs,
        recorder: Recorder,
        seed: int | None,
        open_field: Callable[[MineField], None],
    ) -> None:
        self._stage, self._display, self._jobs, self._recorder = stage, display, jobs, recorder
        self._seed, self._open_field = seed, open_field
        self._job = jobs.new()
        self._close = stage.close_item

    def teach(self, wanted: str) -> None:
        """Begin a lesson by its number or name, or with neither, the first that is not passed."""
        passed = self._achieved()
        to_learn = (index for index, lesson in enumerate(COURSE) if lesson.name not in passed)
        index = lesson_named(wanted) if wanted else next(to_learn, 0)
        syllabus = LessonPuzzles(COURSE[index], self._seed)
        self._start(syllabus, partial(self._ended, syllabus, index))

    def drill(self, topic: str) -> None:
        topic = topic_named(topic)
        if topic == RUN:
            self._start(run := TimedRun(self._seed), partial(self._ran, run))
        elif topic == LESSONS:
            self.teach("")
        else:
            history = self._recorder.impatient_history
            self._start(TopicPuzzles(topic, history, self._seed), self._ran_out)

    def show_lessons(self) -> None:
        passed = self._achieved()
        rows = tuple(
            (str(number), lesson.stage, lesson.title, "passed" * (lesson.name in passed))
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
            lambda row: self.teach(str(row + 1)),
        )

    def show_topics(self) -> None:
        rows = tuple((topic, _ABOUT_TOPICS[topic]) for topic in TOPICS)
        text = "Choose puzzles by grade or by pattern."
        self._choose_from(
            "Puzzles",
            text,
            "drill",
            Table(("Topic", ""), rows),
            lambda row: self.drill(rows[row][0]),
        )

    def show_progress(self) -> None:
        history = self._recorder.up_to_date()
        waiting = Note("Reviewing your games...", [self._display.close_page], title="Progress")

        def show(progress: Progress) -> None:
            if self._display.page is waiting:
                blocks, advice = progress_blocks(progress)
                label = "&Start the course" if advice.topic == "course" else "&Start that practice"
                start = MenuItem("practise", label, Call(self.drill, advice.topic))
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
        self._job.start(partial(progress_of, history), show, partial(self._display.show_page, None))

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

    def _start(self, syllabus: Syllabus, finish: Callable[[], None]) -> None:
        self._display.show_page(None)
        Drill(self._stage, self._display, self._jobs, self._recorder, syllabus, finish)

    def _ended(self, syllabus: LessonPuzzles, index: int) -> None:
        lesson = syllabus.lesson
        if len(lesson.makers) == 1:  # There is nothing yet to play a game with.
            self.teach(str(index + 2))
            return
        deal = partial(self._job.start, partial(lesson.board, syllabus.chance), self._play)
        offers = [MenuItem("play", "&Play a game with it", Call(deal), ("Return",))]
        text = "Now use it in a real game." if syllabus.passed else "You can come back to it."
        if following := COURSE[index + 1 : index + 2]:
            offers.append(
                MenuItem("next", "&Next lesson", Call(self.teach, str(index + 2)), ("N",))
            )
            text += f" The next lesson is: {following[0].title}."
        else:
            text += " That was the last lesson."
        place = f"{index + 1} of {len(COURSE)}"
        title = "Lesson passed" if syllabus.passed else "Lesson skipped"
        self._display.show_card(
            Note(text, [*offers, self._close], title=title, place=place, leader="play")
        )

    def _play(self, board: Start) -> None:
        field = MineField(Game(board))
        field.remark = "This game is fair: a guess that you are forced to make never loses."
        if board.first_patch is not None:
            field.remark = (
                "Start on the target. This board needs no guess, but it does need what you learnt."
            )
        self._open_field(field)

    def _ran(self, run: TimedRun) -> None:
        best = self._achieved().get(TIMED_RUN, 0)
        self._recorder.practised(partial(achieve, name=TIMED_RUN, score=run.right))
        text = f"You solved {counted(run.right, 'puzzle')} in three minutes."
        if run.right > best:
            text += " That is a new record!"
        elif best:
            text += f" Your record is {best}."
        again = MenuItem("again", "&Run again", Call(self.drill, RUN))
        self._display.show_card(Note(text, [again, self._close], title="Time is up"))

    def _ran_out(self) -> None:
        self._stage.back_to_own()
        self._display.say(
            "Your recent games have no more puzzles in them. Play a few, and come back."
        )

    def _achieved(self) -> dict[str, int]:
        try:
            return achievements(self._recorder.impatient_history)
        except MineswooperError:
            return {}  # Practice goes on without a history.
