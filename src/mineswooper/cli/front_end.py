"""Starts the front end that `--ui` asks for.

With `auto`, it falls back from the desktop to the terminal or to text.
"""

import os
import sys
from importlib.util import find_spec
from typing import NoReturn

from mineswooper.app.advice.question import Unread
from mineswooper.app.launch import Launch, Request
from mineswooper.cli.errors import guard
from mineswooper.errors import BadField, BadFile, MineswooperError, MissingPackage
from mineswooper.messages import ENGLISH, catalogue_files
from mineswooper.support.words import one_of, quoted


def start(request: Request, ui: str) -> int | None:
    if request.language and request.language not in (codes := [ENGLISH, *catalogue_files()]):
        raise BadField(f"the language is {one_of(codes)}, not {quoted(request.language)}")
    if ui in ("text", "terminal"):
        return _play_here(request, ui)
    from mineswooper.frontends.qt.start import play

    def without_desktop(reason: str) -> int | None:
        if ui == "desktop":
            raise MineswooperError(reason)
        print(f"mineswooper: {reason}. Playing here instead.", file=sys.stderr)
        return _play_here(
            request, "terminal" if _on_a_terminal() and find_spec("textual") else "text"
        )

    def instead_of_abort(reason: str) -> NoReturn:
        os._exit(guard(lambda: without_desktop(reason)))

    reason = play(request, instead_of_abort)
    return without_desktop(reason) if reason else None


def _on_a_terminal() -> bool:
    return sys.stdin.isatty() and sys.stdout.isatty() and os.environ.get("TERM") != "dumb"


def _play_here(request: Request, ui: str) -> int | None:
    if ui == "text":
        if isinstance(request.field, Unread):
            raise BadFile(f"{request.field.cause}; 'mineswooper analyze' can be told where it is")
        from mineswooper.frontends.text.play import play

        play(request, interactive=sys.stdin.isatty())
        return None
    if not _on_a_terminal():
        raise MineswooperError("the terminal UI needs a terminal; through a pipe, use --ui text")
    if find_spec("textual") is None:
        raise MissingPackage("textual")
    from mineswooper.frontends.terminal.app import TerminalApp

    if not sys.stderr.isatty():
        sys.__stderr__ = sys.__stdout__  # type: ignore[misc]  # It is where Textual draws.
    app = TerminalApp(Launch.prepare(request).welcoming())
    app.run()
    return app.return_code
