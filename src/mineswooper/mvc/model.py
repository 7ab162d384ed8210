"""The document that an application edits."""

from collections.abc import Callable
from pathlib import Path


class Model:
    """Knows its file, whether it has unsaved changes, and who wants to hear of changes."""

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
        """Tell the subscribers, also of something that is not worth saving."""
        for subscriber in tuple(self._subscribers):
            subscriber()
