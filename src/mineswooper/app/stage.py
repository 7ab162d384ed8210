"""What has the board now, the player's game or an activity, and the note under it."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from mineswooper.app.activities import Activity
from mineswooper.app.choice import describe
from mineswooper.app.note import Note
from mineswooper.engine.states import Status
from mineswooper.game import Game
from mineswooper.mvc import Call, MenuItem
from mineswooper.words import printable

if TYPE_CHECKING:
    from mineswooper.app.panel import MineFieldPanel


class Stage:
    def __init__(self, panel: MineFieldPanel) -> None:
        self._panel = panel
        self.activity: Activity | None = None
        self.note: Note | None = None
        self.close_note = MenuItem("close", "Close", Call(self.show_note, None))

    @property
    def ms(self) -> int:
        """What the timer shows."""
        return self._panel.model.clock.ms if self.activity is None else self.activity.ms

    @property
    def offers(self) -> Sequence[MenuItem]:
        return () if self.note is None else self.note.offers

    def show_note(self, note: Note | None) -> None:
        if note is not None or self.note is not None:
            self.note = note
            self._panel.scene.highlight(note.highlights if note else {})
            self._panel.screen.show_note(note)

    def escape(self) -> None:
        """Dismiss the note, or with none, exit."""
        if self.offers:
            self.offers[-1].command.execute()
        else:
            self._panel.quit()

    def present(self) -> None:
        """Show the player's game, which is new or has just been opened."""
        field, items = self._panel.model, self._panel.items
        status = describe(field.game.start)
        if field.game.start.first_patch is not None and field.game.first_probe is None:
            status += ". Start on the target."
        self._show(field.game, field.remark or status)
        if field.status is not Status.PLAYING:
            by = f" by {printable(field.game.player)}" if field.game.player else ""
            text = f"This game was {field.status}{by}, in {field.seconds:.2f} seconds."
            self.show_note(Note(text, [items["replay"], items["review"], self.close_note]))

    def enter(self, activity: Activity, game: Game) -> None:
        if self.activity is None:
            self._panel.pause()
            self._panel.stop_helping()
        elif self.activity is not activity:
            self.activity.stop()
        self.activity = activity
        self._show(game, "")

    def leave(self) -> None:
        self.clear()
        self._show(self._panel.model.game, "")
        self._panel.pause()

    def clear(self) -> None:
        activity, self.activity = self.activity, None
        if activity is not None:
            activity.stop()
        self._panel.odds.back_to_play()
        self.show_note(None)

    def _show(self, game: Game, status: str) -> None:
        panel = self._panel
        panel.controller.cancel()
        panel.screen.hide_result()
        panel.scene.highlight({})
        panel.scene.show(game)
        panel.screen.show_status(status)
        panel.screen.refresh()
        panel.odds.update()
