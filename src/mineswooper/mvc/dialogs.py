"""What the framework needs of a toolkit."""

from collections.abc import Callable
from enum import Enum, auto
from pathlib import Path
from typing import Protocol


class Answer(Enum):
    SAVE = auto()
    DISCARD = auto()


class Dialogs(Protocol):
    """A question takes a callback, as not every toolkit can block. Cancel never calls it."""

    def inform(self, title: str, text: str) -> None: ...

    def show_error(self, text: str) -> None: ...

    def ask_to_save(self, then: Callable[[Answer], None]) -> None: ...

    def ask_open_path(self, then: Callable[[Path], None]) -> None: ...

    def ask_save_path(self, current: Path | None, then: Callable[[Path], None]) -> None: ...

    def close_app(self) -> None: ...
