"""The game's screen and dialogs, on standard input and output."""

import sys
from collections.abc import Callable, Sequence
from pathlib import Path

from mineswooper.app.choice import FieldChoice, parse_field
from mineswooper.app.launch import Launch
from mineswooper.app.note import Note
from mineswooper.app.panel import MineFieldPanel
from mineswooper.engine.states import Status
from mineswooper.files import typed_path
from mineswooper.mvc import Answer, MenuItem
from mineswooper.text.drawing import draw
from mineswooper.text.lines import Lines
from mineswooper.words import columns, listed, place


class Console:
    """Through a pipe it asks nothing, since an answer would swallow the next command."""

    redraws = False

    def __init__(self, launch: Launch) -> None:
        self.closed = False
        self.lines = Lines(interactive=launch.interactive)
        self._field_changed = False
        self._status = ""
        self._messages: list[str] = []
        self.panel = MineFieldPanel(launch, self)

    @property
    def has_news(self) -> bool:
        return self._field_changed or bool(self._messages)

    def flush(self) -> None:
        """Print the field if it has changed, and then what there is to say."""
        scene = self.panel.scene
        if self._field_changed and scene.veil:
            print(f"{scene.veil}.")
        elif self._field_changed:
            print(draw(scene))
            if scene.game.status is Status.PLAYING:
                print(f"Mines left: {scene.counter}")
            if scene.start_patch is not None:
                print(f"Start at {place(scene.game.grid.row_col(scene.start_patch))}.")
        for message in self._messages:
            print(message)
        self._field_changed, self._messages = False, []
        sys.stdout.flush()

    def repaint_patches(self, patches: Sequence[int] | None) -> None:
        # Highlights and the cursor are not printed, so most repaints change nothing here.
        self._field_changed |= patches is None or patches is self.panel.model.touched

    def refresh(self) -> None:
        """The counter is printed with the field."""

    def apply_settings(self) -> None:
        """No setting changes how text looks."""

    def show_status(self, text: str) -> None:
        """A status that is replaced before it is printed is dropped, as it would be on a screen."""
        self._messages = [message for message in self._messages if message != self._status]
        self._status = text
        if text:
            self._messages.append(text)

    def show_error(self, text: str) -> None:
        self._messages.append(text)

    def inform(self, title: str, text: str) -> None:
        self._messages.append(columns(text, 88))

    def show_result(self, title: str, text: str, offers: Sequence[MenuItem]) -> None:
        self._messages.append(f"{title}{' ' if title.endswith('!') else '. '}{text}")
        self._list_offers(offers[1:])

    def hide_result(self) -> None:
        """What is printed stays."""

    def ask_to_save(self, then: Callable[[Answer], None]) -> None:
        if not self.lines.interactive:
            then(Answer.DISCARD)
            return
        reply = self._ask("This game has unsaved moves. Save, discard or cancel?").lower()
        answers = [answer for answer in Answer if reply and answer.name.lower().startswith(reply)]
        if answers:
            then(answers[0])
        else:
            self.show_status("Cancelled.")

    def ask_open_path(self, then: Callable[[Path], None]) -> None:
        self._ask_path("open", then)

    def ask_save_path(self, current: Path | None, then: Callable[[Path], None]) -> None:
        self._ask_path("save", then)

    def ask_field(self, current: FieldChoice, then: Callable[[FieldChoice], None]) -> None:
        if reply := self._ask("Size and mines, such as 20x12 40:"):
            then(parse_field(reply, current))
        else:
            self.show_status("Give a size and mines: new 20x12 40")

    def in_background(self, work: Callable[[], None], then: Callable[[], None]) -> None:
        """The next command must see the result, so there is no background here."""
        work()
        then()

    def later(self, ms: int, action: Callable[[], None]) -> None:
        """Nothing happens between commands."""

    def show_note(self, note: Note | None) -> None:
        if note is not None:
            self._messages.append(note.text)
            if (
                self.panel.stage.activity is not None
                or self.panel.model.status is not Status.PLAYING
            ):
                self._list_offers(note.offers)

    def show_statistics(self) -> None:
        from mineswooper.app.tables import summary_text

        self._messages.append(summary_text(self.panel.recorder.up_to_date()))

    def edit_keys(self) -> None:
        self.show_status("Text play has commands, not keys; type help for the list.")

    def copy(self, text: str, remark: str) -> None:
        self._messages += [remark, text]

    def ask_pasted(self, then: Callable[[str], None]) -> None:
        if reply := self._ask("Code:"):
            then(reply)
        else:
            self.show_status("Give a code: paste CODE")

    def close_app(self) -> None:
        self.closed = True

    def _list_offers(self, offers: Sequence[MenuItem]) -> None:
        self._messages.append(f"You can type {listed([item.name for item in offers], 'or')}.")

    def _ask_path(self, verb: str, then: Callable[[Path], None]) -> None:
        if reply := self._ask(f"File to {verb}:"):
            then(typed_path(reply))
        else:
            self.show_status(f"Name a file: {verb} FILE")

    def _ask(self, question: str) -> str:
        if not self.lines.interactive:
            return ""
        self.flush()
        return self.lines.read(f"{question} ") or ""
