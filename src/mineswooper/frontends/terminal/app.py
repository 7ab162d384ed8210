"""The Textual application: it lays the screen out, and passes the keys on."""

import asyncio
import contextlib
import os
import signal

from textual import events
from textual.app import App, ComposeResult

from mineswooper.app.launch import Launch
from mineswooper.frontends.terminal.terminal import Terminal
from mineswooper.frontends.terminal.too_small import TooSmall
from mineswooper.support.collector import resume_collecting

_SIGNALS = ("SIGTERM", "SIGHUP", "SIGINT", "SIGQUIT")


class TerminalApp(App[None], inherit_bindings=False):
    TITLE = "Mineswooper"
    ENABLE_COMMAND_PALETTE = False
    CSS = "Screen { overflow: hidden; }"

    def __init__(self, launch: Launch) -> None:
        # Only with its ANSI colours does Textual drop colour for NO_COLOR, rather than use greys.
        super().__init__(ansi_color=True if os.environ.get("NO_COLOR") else None)
        self.terminal = Terminal(self, launch)
        self.session = self.terminal.session

    def compose(self) -> ComposeResult:
        yield from (*self.terminal.widgets, TooSmall())

    def on_load(self) -> None:
        """Install signal handlers that exit through Textual, so that the terminal is restored even
        if a signal comes during launch.
        """
        loop = asyncio.get_running_loop()
        for number in (getattr(signal, name) for name in _SIGNALS if hasattr(signal, name)):
            with contextlib.suppress(NotImplementedError):
                loop.add_signal_handler(number, self.exit, None, 128 + number)

    def on_mount(self) -> None:
        self.session.begin()
        self.call_after_refresh(self._finish_starting)

    def _finish_starting(self) -> None:
        if not self.is_headless:
            resume_collecting()
        self.session.painted()

    def on_unmount(self) -> None:
        self.session.end()

    def on_key(self, event: events.Key) -> None:
        plain = event.is_printable and "+" not in event.key
        key = (plain and event.character) or event.key
        if len(self.screen_stack) == 1:
            self.terminal.take_key(key)

    def on_resize(self) -> None:
        self.call_next(self._follow_size)

    def _follow_size(self) -> None:
        self.terminal.redraw()
        for screen in self.screen_stack:
            for notice in screen.query(TooSmall):
                notice.follow()

    def on_paste(self, event: events.Paste) -> None:
        if len(self.screen_stack) == 1:
            self.session.open_text(event.text)

    def on_app_blur(self) -> None:
        self.session.let_go()
