"""The Textual application: it lays the screen out, and passes the keys on."""

import asyncio
import contextlib
import os
import signal

from textual import events
from textual.app import App, ComposeResult

from mineswooper.app import sharing
from mineswooper.app.keys import spelt
from mineswooper.app.launch import Launch
from mineswooper.collector import resume_collecting
from mineswooper.mvc import Call
from mineswooper.tui.terminal import Terminal

_SIGNALS = ("SIGTERM", "SIGHUP", "SIGINT", "SIGQUIT")


class TerminalApp(App[None], inherit_bindings=False):
    TITLE = "Mineswooper"
    ENABLE_COMMAND_PALETTE = False
    CSS = "BoardView { height: 1fr; } Lines { height: 0; } Screen { overflow: hidden; }"

    def __init__(self, launch: Launch) -> None:
        # Only with its ANSI colours does Textual drop colour for NO_COLOR, rather than use greys.
        super().__init__(ansi_color=True if os.environ.get("NO_COLOR") else None)
        self.terminal = Terminal(self, launch)
        self.panel = self.terminal.panel

    def compose(self) -> ComposeResult:
        yield from (self.terminal.top, self.terminal.board, self.terminal.bottom)

    def on_load(self) -> None:
        """Have a signal leave through Textual, which restores the terminal, even at launch."""
        loop = asyncio.get_running_loop()
        for number in (getattr(signal, name) for name in _SIGNALS if hasattr(signal, name)):
            with contextlib.suppress(NotImplementedError):
                loop.add_signal_handler(number, self.exit, None, 128 + number)

    def on_mount(self) -> None:
        self.panel.begin()
        self.call_after_refresh(self._finish_starting)

    def _finish_starting(self) -> None:
        if not self.is_headless:
            resume_collecting()
        self.panel.finish_starting()

    def on_unmount(self) -> None:
        self.panel.stop_work()

    def on_key(self, event: events.Key) -> None:
        key = spelt(
            event.character
            if event.is_printable and event.character and "+" not in event.key
            else event.key
        )
        if len(self.screen_stack) > 1 or key is None:
            return
        if key == "Escape":
            self.terminal.escape()
        elif key in ("Ctrl+C", "Alt+X", "Alt+R"):
            self.panel.run(self.panel.items["reset" if key == "Alt+R" else "quit"].command)
        elif item := self.panel.preferences.item_for(key):
            self.panel.run(item.command)
        elif key == "F10" or key.startswith("Alt+"):
            self.terminal.open_menus(key.removeprefix("Alt+"))

    def on_paste(self, event: events.Paste) -> None:
        if len(self.screen_stack) == 1:
            self.panel.run(Call(sharing.open_text, self.panel, event.text))

    def on_app_blur(self) -> None:
        self.panel.controller.cancel()
