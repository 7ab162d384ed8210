"""What the game needs of a front end, beyond the framework's dialogs."""

from collections.abc import Callable, Sequence
from typing import Protocol

from mineswooper.app.choice import FieldChoice
from mineswooper.mvc import Dialogs, MenuItem


class Screen(Dialogs, Protocol):
    def repaint_patches(self, patches: Sequence[int] | None) -> None:
        """Draw these patches of the scene again. None is all of them, perhaps of a new field."""

    def refresh(self) -> None:
        """Show the panel's title, counter, clock and status line as they are now."""

    def apply_settings(self) -> None: ...

    def show_status(self, text: str) -> None: ...

    def show_result(self, title: str, text: str, offers: Sequence[MenuItem]) -> None:
        """Show the one result dialog, which is not modal."""

    def hide_result(self) -> None: ...

    def in_background(self, work: Callable[[], None], then: Callable[[], None]) -> None:
        """Run `work` on another thread, and afterwards `then` on this one."""

    def ask_field(self, current: FieldChoice, then: Callable[[FieldChoice], None]) -> None: ...
