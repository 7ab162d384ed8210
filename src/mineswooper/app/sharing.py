"""Boards that others can play too: the daily one, and codes."""

from __future__ import annotations

from dataclasses import replace
from datetime import UTC, datetime
from typing import TYPE_CHECKING

from mineswooper.app.minefield import MineField
from mineswooper.app.storage import from_text
from mineswooper.game import Game

if TYPE_CHECKING:
    from mineswooper.app.panel import MineFieldPanel


def play_daily(panel: MineFieldPanel) -> None:
    from mineswooper.deal.boards import daily

    today = datetime.now(UTC).date()
    field = MineField(Game(daily(today)))
    field.remark = f"The daily board of {today}. It needs no guess if you start on the target."
    panel.open_field(field)


def copy_code(panel: MineFieldPanel) -> None:
    from mineswooper.deal.codes import code_of

    code = code_of(replace(panel.model.game.again(), retried=False))
    panel.screen.copy(code, "A friend can paste this board code to play the same board.")


def paste(panel: MineFieldPanel) -> None:
    panel.screen.ask_pasted(panel.guarded(lambda text: open_text(panel, text)))


def open_text(panel: MineFieldPanel, text: str) -> None:
    panel.load(lambda: from_text(text), ask=True)
