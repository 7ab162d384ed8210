"""`AppPanel`, the controller that every application shares, and `AppFactory`, which supplies one
application's model, menus and help.
"""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable
from pathlib import Path
from typing import Generic, TypeVar

from mineswooper.messages import _
from mineswooper.mvc.command import Call, Command
from mineswooper.mvc.dialogs import Answer, Dialogs
from mineswooper.mvc.menus import Menu, MenuItem
from mineswooper.mvc.model import Model

M = TypeVar("M", bound=Model)


class AppFactory(ABC, Generic[M]):
    title: str
    expected_errors: tuple[type[Exception], ...] = (OSError,)
    """The errors whose messages are for the user. Any other is a bug, and propagates."""

    @abstractmethod
    def make_model(self) -> M: ...

    @abstractmethod
    def make_menus(self, panel: AppPanel[M]) -> list[Menu]:
        """Return the menus that go between File and Help."""

    @abstractmethod
    def read(self, path: Path) -> M:
        """Read a model from a file.

        Set its `file_name` only if Save may write back to that file.
        """

    @abstractmethod
    def write(self, model: M, path: Path) -> None: ...

    @abstractmethod
    def about(self) -> str: ...

    @abstractmethod
    def contents(self) -> str: ...


class AppPanel(Generic[M]):
    """The application's controller.

    It holds the model, runs commands inside one error handler, and implements the File and Help
    menus.
    """

    def __init__(self, factory: AppFactory[M], dialogs: Dialogs, model: M | None = None) -> None:
        self.factory = factory
        self.dialogs = dialogs
        self.model = factory.make_model() if model is None else model
        self.model.subscribe(self.model_changed)

    @property
    def title(self) -> str:
        name = self.model.file_name
        return f"{name.name} - {self.factory.title}" if name else self.factory.title

    def run(self, command: Command) -> None:
        try:
            command.execute()
        except self.factory.expected_errors as error:
            self.report(error)

    def guarded(self, function: Callable[..., object]) -> Callable[..., None]:
        """Return `function` wrapped in the same error handler as commands, for a callback that runs
        after its command has ended.
        """
        return lambda *arguments: self.run(Call(function, *arguments))

    def set_model(self, model: M) -> None:
        self.model.unsubscribe(self.model_changed)
        self.model = model
        model.subscribe(self.model_changed)
        self.model_replaced()

    def menus(self) -> list[Menu]:
        file_items = [
            MenuItem("new", _("&New"), Call(self.new), ("Ctrl+N",)),
            MenuItem("save", _("&Save"), Call(self.save), ("Ctrl+S",)),
            MenuItem("save-as", _("Save &As"), Call(self.save_as), ("Ctrl+Shift+S",)),
            MenuItem("open", _("&Open"), Call(self.open), ("Ctrl+O",)),
            MenuItem("quit", _("&Quit"), Call(self.quit), ("Ctrl+Q",)),
        ]
        help_items = [
            MenuItem("about", _("&About"), Call(self.about)),
            MenuItem("contents", _("&Contents"), Call(self.contents), ("F1",)),
        ]
        own_menus = self.factory.make_menus(self)
        return [Menu(_("&File"), file_items), *own_menus, Menu(_("&Help"), help_items)]

    # What a customization may override.

    def report(self, error: Exception) -> None:
        self.dialogs.show_error(str(error))

    def has_work_to_lose(self) -> bool:
        return self.model.unsaved

    def model_changed(self) -> None:
        """React to a change in the model."""

    def model_replaced(self) -> None:
        """React to the model being replaced, as by New or Open."""

    def model_saved(self) -> None:
        """React to a save."""

    def read(self, path: Path) -> None:
        self.set_model(self.factory.read(path))

    def close(self) -> None:
        self.dialogs.close_app()

    # The use cases.

    def new(self) -> None:
        self.offer_save(lambda: self.set_model(self.factory.make_model()))

    def open(self) -> None:
        self.offer_save(lambda: self.dialogs.ask_open_path(self.guarded(self.read)))

    def open_path(self, path: Path) -> None:
        self.offer_save(lambda: self.read(path))

    def save(self, then: Callable[[], None] | None = None) -> None:
        if self.model.file_name is None:
            self.save_as(then)
        else:
            self.save_to(self.model.file_name, then)

    def save_as(self, then: Callable[[], None] | None = None) -> None:
        chosen = self.guarded(lambda path: self.save_to(path, then))
        self.dialogs.ask_save_path(self.model.file_name, chosen)

    def save_to(self, path: Path, then: Callable[[], None] | None = None) -> None:
        self.factory.write(self.model, path)
        self.model.file_name, self.model.unsaved = path, False
        self.model_saved()
        if then is not None:
            then()

    def quit(self) -> None:
        self.offer_save(self.close)

    def about(self) -> None:
        self.dialogs.inform(_("About {title}", title=self.factory.title), self.factory.about())

    def contents(self) -> None:
        self.dialogs.inform(_("{title} help", title=self.factory.title), self.factory.contents())

    def offer_save(self, then: Callable[[], None]) -> None:
        """Offer to save any unsaved work, and afterwards call `then`, unless the user cancels or
        the save fails.
        """

        def answered(answer: Answer) -> None:
            if answer is Answer.SAVE:
                self.save(then)
            else:
                then()

        if self.has_work_to_lose():
            self.dialogs.ask_to_save(self.guarded(answered))
        else:
            then()
