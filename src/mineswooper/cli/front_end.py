"""Choosing the front end that can run here."""

import os
import sys
from typing import NoReturn

from mineswooper.app.launch import Request
from mineswooper.cli.errors import guard
from mineswooper.errors import MineswooperError


def start(request: Request, ui: str) -> None:
    if ui == "text":
        _play_text(request)
        return
    from mineswooper.qt.start import play

    def without_desktop(reason: str) -> None:
        if ui == "desktop":
            raise MineswooperError(reason)
        print(f"mineswooper: {reason}. Playing here instead.", file=sys.stderr)
        _play_text(request)

    def instead_of_abort(reason: str) -> NoReturn:
        os._exit(guard(lambda: without_desktop(reason)))

    if reason := play(request, instead_of_abort):
        without_desktop(reason)


def _play_text(request: Request) -> None:
    from mineswooper.text.play import play

    play(request, interactive=sys.stdin.isatty())
