"""Everything that makes one application differ from another."""

from __future__ import annotations

from abc import ABC, abstractmethod
from pathlib import Path
from typing import TYPE_CHECKING, Generic, TypeVar

from mineswooper.mvc.menus import Menu
from mineswooper.mvc.model import Model

if TYPE_CHECKING:
    from mineswooper.mvc.panel import AppPanel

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
        """Return the model, with its `file_name` set if Save may write it back there."""

    @abstractmethod
    def write(self, model: M, path: Path) -> None: ...

    @abstractmethod
    def about(self) -> str: ...

    @abstractmethod
    def contents(self) -> str: ...
