"""The dialogs that the framework needs a user interface toolkit to provide."""

from collections.abc import Callable
from enum import Enum, auto
from pathlib import Path
from typing import Protocol


class Answer(Enum):
    SAVE = auto()
    DISCARD = auto()


class Dialogs(Protocol):
    """The messages and questions that a toolkit must be able to show.

    A question passes its answer to a callback, since not every toolkit can block; Cancel skips the
    callback.
    """

    def inform(self, title: str, text: str) -> None: ...

    def show_error(self, text: str) -> None: ...

    def ask_to_save(self, then: Callable[[Answer], None]) -> None: ...

    def ask_open_path(self, then: Callable[[Path], None]) -> None: ...

    def ask_save_path(self, current: Path | None, then: Callable[[Path], None]) -> None: ...

    def close_app(self) -> None: ...
