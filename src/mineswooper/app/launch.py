"""What a run of the game begins with, whichever front end shows it."""

import contextlib
from dataclasses import dataclass
from typing import Self

from mineswooper.app.choice import FieldChoice
from mineswooper.app.factory import MineFieldFactory
from mineswooper.app.minefield import MineField
from mineswooper.app.recovery import Recovery
from mineswooper.app.settings import SettingsFile
from mineswooper.errors import BadFile, MineswooperError
from mineswooper.home import config_folder, data_folder
from mineswooper.words import sentence


@dataclass(frozen=True)
class Request:
    """What the command line asked for. With neither a field nor a choice, it is a plain launch."""

    field: MineField | None = None
    choice: FieldChoice | None = None
    seed: int | None = None
    first_item: str | None = None
    """A menu item to choose at once."""


@dataclass
class Launch:
    factory: MineFieldFactory
    field: MineField
    settings: SettingsFile
    recovery: Recovery
    interactive: bool
    resumed: bool
    problems: list[str]
    first_item: str | None

    @classmethod
    def prepare(cls, request: Request, *, interactive: bool = True) -> Self:
        """Only a person's plain launch takes up the last game, or the last kind of field."""
        settings = SettingsFile(config_folder() / "settings.json")
        recovery = Recovery(data_folder() / "recovery")
        factory = MineFieldFactory(request.choice, request.seed)
        field, problems = request.field, []
        if interactive and request == Request():
            factory.choice = _last_choice(settings)
            try:
                with contextlib.suppress(PermissionError):
                    field = recovery.resume()
            except BadFile as error:
                problems.append(sentence(str(error)))
        if settings.problem:
            problems.append(settings.problem)
        resumed = field is not request.field
        field = factory.make_model() if field is None else factory.adopt(field)
        return cls(
            factory, field, settings, recovery, interactive, resumed, problems, request.first_item
        )


def _last_choice(settings: SettingsFile) -> FieldChoice:
    last = settings.current
    choice = FieldChoice(last.width, last.height, last.mines, last.rules, last.deal)
    try:
        choice.start()
    except MineswooperError as error:
        settings.complain(str(error))
        return FieldChoice()
    return choice
