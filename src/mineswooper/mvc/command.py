"""Command objects: the actions that menu items, buttons and keys run."""

from abc import ABC, abstractmethod
from collections.abc import Callable


class Command(ABC):
    @abstractmethod
    def execute(self) -> None:
        """Carry out the command.

        `AppPanel.run` shows the user any expected error that this raises.
        """


class Call(Command):
    """A command that only calls a function."""

    def __init__(self, function: Callable[..., object], *arguments: object) -> None:
        self._function = function
        self._arguments = arguments

    def execute(self) -> None:
        self._function(*self._arguments)
