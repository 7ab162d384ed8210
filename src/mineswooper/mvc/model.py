"""The document that an application edits."""

from collections.abc import Callable
from pathlib import Path


class Model:
    """The base class for a document.

    It holds a file name, whether there are unsaved changes, and the subscribers to notify of
    changes.
    """

    def __init__(self) -> None:
        self.file_name: Path | None = None
        self.unsaved = False
        self._subscribers: list[Callable[[], None]] = []

    def subscribe(self, subscriber: Callable[[], None]) -> None:
        self._subscribers.append(subscriber)

    def unsubscribe(self, subscriber: Callable[[], None]) -> None:
        self._subscribers.remove(subscriber)

    def changed(self) -> None:
        self.unsaved = True
        self.notify()

    def notify(self) -> None:
        """Call every subscriber, without marking the model as unsaved."""
        for subscriber in tuple(self._subscribers):
            subscriber()
