"""What the game needs of a front end, beyond the framework's dialogs."""

from collections.abc import Callable, Sequence
from typing import Protocol

from mineswooper.app.choice import FieldChoice
from mineswooper.app.note import Note
from mineswooper.mvc import Dialogs, MenuItem


class Screen(Dialogs, Protocol):
    redraws: bool
    """Whether it changes what it has shown, and so can animate and letter patches on the board."""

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

    def later(self, ms: int, action: Callable[[], None]) -> None:
        """Do something after a delay. A front end with no event loop never does."""

    def show_note(self, note: Note | None) -> None: ...

    def show_statistics(self) -> None: ...

    def edit_keys(self) -> None: ...

    def copy(self, text: str, remark: str) -> None: ...

    def ask_pasted(self, then: Callable[[str], None]) -> None: ...

    def ask_field(self, current: FieldChoice, then: Callable[[FieldChoice], None]) -> None: ...
