"""The game's `Screen`, in a terminal."""

from __future__ import annotations

import asyncio
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from textual.app import App

from mineswooper.app.choice import FieldChoice
from mineswooper.app.keys import plain_label
from mineswooper.app.launch import Launch
from mineswooper.app.note import Note
from mineswooper.app.panel import MineFieldPanel
from mineswooper.mvc import Answer, Call, Menu, MenuItem
from mineswooper.palette import DARK, PALETTES
from mineswooper.tui.bars import Line, Lines, Word, flowed, paragraphs, timeline_line
from mineswooper.tui.board import BoardView
from mineswooper.tui.cells import LEGEND
from mineswooper.words import clock_time, printable

if TYPE_CHECKING:
    from mineswooper.tui.dialogs import ModalDialogs

SMALLEST = (24, 6)
_ROWS_FOR_HELP = 16
_KEY_HELP = "Space probes  F marks  T hints  F10 menus  F1 help"


class Terminal:
    redraws = True

    def __init__(self, app: App[None], launch: Launch) -> None:
        self._app = app
        self._status = ""
        self._result: Note | None = None
        self._tick: asyncio.TimerHandle | None = None
        self.panel = MineFieldPanel(launch, self)
        self.panel.scene.cursor_shown = True
        self.board = BoardView(self.panel)
        self.top, self.bottom = Lines(self._top_lines), Lines(self._bottom_lines)

    @property
    def dialogs(self) -> ModalDialogs:
        from mineswooper.tui.dialogs import ModalDialogs  # Late, as the first frame needs none.

        self.panel.controller.cancel()  # The dialog would swallow the release of a held button.
        self.board.release_mouse()
        return ModalDialogs(self._app, self.panel)

    def open_menus(self, letter: str = "") -> None:
        """Open the menu that has this letter, or else the list of them all."""
        menus = self.panel.menu_bar
        lettered = (menu for menu in menus if letter and f"&{letter}" in menu.label)
        self.dialogs.open_menu(next(lettered, Menu("Menus", menus)))

    def escape(self) -> None:
        if self._result is not None:
            self.hide_result()
        else:
            self.panel.run(Call(self.panel.stage.escape))

    # The game's screen.

    def repaint_patches(self, patches: Sequence[int] | None) -> None:
        self.board.repaint_patches(patches)
        self.top.update()

    def refresh(self) -> None:
        self.top.update()
        if self._tick is not None:
            self._tick.cancel()
        if (clock := self.panel.model.clock).running:
            self._tick = asyncio.get_running_loop().call_later(
                1 - clock.ms % 1000 / 1000, self.refresh
            )

    def apply_settings(self) -> None:
        palette = PALETTES.get(self.panel.settings.theme, DARK)
        for widget in (self.top, self.board, self.bottom):
            widget.palette = palette
            widget.refresh()

    def show_status(self, text: str) -> None:
        self._status = text
        self.bottom.update()

    def show_result(self, title: str, text: str, offers: Sequence[MenuItem]) -> None:
        self._result = Note(f"{title}{'' if title.endswith('!') else '.'} {text}", offers)
        self.bottom.update()

    def hide_result(self) -> None:
        self._result = None
        self.bottom.update()

    def show_note(self, note: Note | None) -> None:
        self.bottom.update()
        if note is not None and note.highlights:
            self.board.call_after_refresh(self.board.bring_into_view, [*note.highlights][-1])

    def in_background(self, work: Callable[[], None], then: Callable[[], None]) -> None:
        def deliver(done: asyncio.Future[None]) -> None:
            if not done.cancelled() and self._app.is_running:
                self._app.call_next(then)
                self._app.call_next(done.result)  # A bug in the work must not pass unseen.

        asyncio.get_running_loop().run_in_executor(None, work).add_done_callback(deliver)

    def later(self, ms: int, action: Callable[[], None]) -> None:
        self._app.set_timer(ms / 1000, action)

    def copy(self, text: str, remark: str) -> None:
        self._app.copy_to_clipboard(text)  # Not every terminal lets it, so it is shown too.
        self.inform("Board code", f"{remark}\n\n{text}")

    def inform(self, title: str, text: str) -> None:
        self.dialogs.inform(title, text)

    def show_error(self, text: str) -> None:
        self.dialogs.inform("Mineswooper", text)

    def show_statistics(self) -> None:
        self.dialogs.show_statistics()

    def edit_keys(self) -> None:
        self.dialogs.edit_keys()

    def ask_to_save(self, then: Callable[[Answer], None]) -> None:
        self.dialogs.ask_to_save(then)

    def ask_open_path(self, then: Callable[[Path], None]) -> None:
        self.dialogs.ask_open_path(then)

    def ask_save_path(self, current: Path | None, then: Callable[[Path], None]) -> None:
        self.dialogs.ask_save_path(current, then)

    def ask_field(self, current: FieldChoice, then: Callable[[FieldChoice], None]) -> None:
        self.dialogs.ask_field(current, then)

    def ask_pasted(self, then: Callable[[str], None]) -> None:
        self.dialogs.ask_pasted(then)

    def close_app(self) -> None:
        self._app.exit()

    # The lines around the board.

    def _top_lines(self, width: int) -> list[Line]:
        if width < SMALLEST[0] or self._app.size.height < SMALLEST[1]:
            return paragraphs("Needs {}x{}".format(*SMALLEST), width + 1)
        panel, scene = self.panel, self.panel.scene
        row, col = scene.game.grid.row_col(scene.cursor)
        gauges = [Word(f" Mines {scene.counter}  {clock_time(panel.stage.ms)}  ({row}, {col}) ")]
        buttons = [
            self._button(panel.items[name], label)
            for name, label in (("reset", "Reset"), ("quit", "Exit"))
        ]
        menus = [
            Word(f" {m.label.replace('&', '')}", partial(self.open_menus, m.label[1]))
            for m in panel.menu_bar
        ]
        for left, right in ((menus, gauges + buttons), ([Word(" Menu", self.open_menus)], gauges)):
            gap = width - sum(len(word.text) for word in (*left, *right))
            if gap >= 0:
                break
        return [[*left, Word(" " * gap), *right]]

    def _bottom_lines(self, width: int) -> list[Line]:
        note = self._result or self.panel.stage.note
        lines: list[Line] = []
        if note is not None:
            if note.timeline is not None:
                lines.append(
                    timeline_line(note.timeline, width, self.panel.guarded(note.timeline.seek))
                )
            lines += paragraphs(note.text, width)[: max(self._app.size.height // 2, 1)]
            lines += flowed([self._button(item) for item in note.offers], width)
        status = " ".join(map(printable, self._status.splitlines()))
        status, usual = status or self.panel.preferences.reminder, self._help_line(note)
        both = f"{status}  |  {usual}"
        if status and usual and len(both) < width - 1:
            return lines + paragraphs(both, width)
        if status and usual == LEGEND:
            lines += paragraphs(LEGEND, width)
        return lines + paragraphs(status or usual, width)

    def _help_line(self, note: Note | None) -> str:
        if self._app.size.height < _ROWS_FOR_HELP:
            return ""
        if self.panel.odds.shown or (note is not None and note.highlights):
            return LEGEND
        return _KEY_HELP if note is None and not self.panel.preferences.keys.changes else ""

    def _button(self, item: MenuItem, label: str = "") -> Word:
        if not label:
            keys = (
                self.panel.preferences.keys.keys_of(item.name)
                if item.name in self.panel.preferences.keys.items
                else item.keys
            )
            label = f"{plain_label(item)}: {keys[0] if keys else 'Esc'}"
        return Word(f" [{label}]", partial(self.panel.run, item.command))
