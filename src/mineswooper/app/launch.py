"""What a run of the game begins with, whichever front end shows it."""

import contextlib
from dataclasses import dataclass, replace
from importlib.util import find_spec
from typing import Self

from mineswooper.app import sources
from mineswooper.app.advice.question import Question, Unread
from mineswooper.app.advice.store import QuestionStore
from mineswooper.app.choice import FieldChoice
from mineswooper.app.factory import MineFieldFactory
from mineswooper.app.options.settings import SettingsFile
from mineswooper.app.play.recorder import Recorder
from mineswooper.app.play.recovery import Recovery
from mineswooper.app.study.past_games import is_only_watched
from mineswooper.errors import MineswooperError
from mineswooper.library.minefield import MineField
from mineswooper.support.folders import Folders
from mineswooper.support.platform import IN_BROWSER
from mineswooper.support.words import sentence

_SLOW_KERNEL = (
    "Mineswooper was installed without a C compiler, so hints, reviews and no-guess deals are "
    "about a hundred times slower. Install a compiler, and then install Mineswooper again."
)


@dataclass(frozen=True)
class Request:
    """What the command line asked for. With neither a field nor a choice, it is a plain launch."""

    field: MineField | Question | Unread | None = None
    choice: FieldChoice | None = None
    seed: int | None = None
    first_item: str | None = None
    """A menu item to choose at once, perhaps with a topic after a space."""


@dataclass
class Launch:
    factory: MineFieldFactory
    field: MineField
    settings: SettingsFile
    recovery: Recovery
    recorder: Recorder
    questions: QuestionStore
    interactive: bool
    resumed: bool
    problems: list[str]
    first_item: str | None
    is_plain: bool = False
    """Whether a person launched it with no file or options, and no game came back."""
    in_front: MineField | Question | Unread | None = None
    """What to show over the player's own game."""

    def welcoming(self) -> Self:
        """Greet a new player. Only a front end with a screen does."""
        if self.is_plain and not self.settings.current.welcomed:
            self.first_item = "greet"
        return self

    @classmethod
    def from_link(cls, link: str, folders: Folders, latest_game: str = "") -> Self:
        """Launch what a link holds.

        A damaged link gives an error message and an ordinary launch.
        """
        try:
            request, problems = Request(sources.from_link(link)) if link else Request(), []
        except MineswooperError as error:
            request, problems = Request(), [sentence(f"cannot open that link: {error}")]
        launch = cls.prepare(request, folders, latest_game=latest_game)
        launch.problems += problems
        return launch

    @classmethod
    def prepare(
        cls,
        request: Request,
        folders: Folders | None = None,
        *,
        interactive: bool = True,
        latest_game: str = "",
    ) -> Self:
        """Only a person's launch takes up the last game, or the last kind of field."""
        folders = folders or Folders.usual()
        settings = SettingsFile.within(folders)
        recovery, problems = Recovery(folders.data, latest_game), list[str]()
        questions = QuestionStore(folders.data if interactive else None)
        is_plain = interactive and request == Request()
        choice = request.choice or (_last_choice(settings) if interactive else None)
        factory = MineFieldFactory(choice, request.seed)
        given, shown = request.field, questions.left_open() if is_plain else request.field
        field = given if isinstance(given, MineField) and not is_only_watched(given) else None
        resumed = None
        if interactive and field is not None and field.is_shared:
            resumed = recovery.resume(problems, field.is_continued_by)
        elif interactive and field is None and replace(request, field=None) == Request():
            resumed = recovery.resume(problems)
        if resumed and field:
            resumed.ghost = field.ghost or resumed.ghost
        problems = list(map(sentence, problems))
        if settings.problem:
            problems.append(settings.problem)
        if interactive and not settings.current.told_of_slow_kernel and _lacks_kernel():
            problems.append(_SLOW_KERNEL)
            with contextlib.suppress(MineswooperError):
                settings.update(told_of_slow_kernel=True)
        own = resumed or field
        return cls(
            factory,
            factory.make_model() if own is None else factory.adopt(own),
            settings,
            recovery,
            Recorder(folders),
            questions,
            interactive,
            resumed is not None,
            problems,
            request.first_item,
            is_plain and not (resumed or shown),
            None if shown is field else shown,
        )


def _lacks_kernel() -> bool:
    """Check for the compiled kernel without importing it, which would load NumPy too early."""
    return not IN_BROWSER and find_spec("mineswooper.solver._kernel") is None


def _last_choice(settings: SettingsFile) -> FieldChoice | None:
    """None if the player has never chosen."""
    last = settings.current
    choice = FieldChoice(
        last.width, last.height, last.mines, last.rules, last.deal, last.grade, last.bbbv
    )
    choice = replace(choice, shape=last.shape, wrap=last.wrap)
    try:
        choice.start()
    except MineswooperError as error:
        settings.complain(str(error))
        return None
    return choice if last.has_chosen or choice != FieldChoice() else None
