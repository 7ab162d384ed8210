"""The live table of the state-event game, a row a patch, and the last move's events one by one."""

from mineswooper.app.display import Display
from mineswooper.app.modes import UserEvent
from mineswooper.app.note import Note
from mineswooper.app.stage import Stage
from mineswooper.app.view import Highlight, Sign, Table
from mineswooper.engine.events import Delivery, deliveries
from mineswooper.errors import IllegalMove
from mineswooper.game.game import EVENTS, Game, Kind
from mineswooper.library.minefield import matrix_rows
from mineswooper.messages import _
from mineswooper.mvc import Call, MenuItem
from mineswooper.support.words import place

_MOST_ROWS = 50 * 50


class MatrixCard:
    def __init__(self, stage: Stage, display: Display) -> None:
        self._stage, self._display, self._is_on = stage, display, False
        self._note = Note()
        stage.on_shown.append(self._turn_off)

    def items(self) -> list[MenuItem]:
        def is_played() -> bool:
            return self._stage.played is not None

        label = _("Show the &matrix")
        return [MenuItem("matrix", label, Call(self._toggle), (), is_played, lambda: self._is_on)]

    def follow(self) -> None:
        """Show the table anew after a move. The result takes its place at the end."""
        self._is_on = self._is_on and self._stage.in_play
        if self._is_on:
            self._show()

    def _toggle(self) -> None:
        if self._is_on and self._display.card is self._note:
            self._close()
            return
        if (field := self._stage.played) is None or self._display.scene.veil:
            raise IllegalMove(_("the matrix is of a game that is being played"))
        if field.game.grid.area > _MOST_ROWS:
            raise IllegalMove(_("the matrix is shown for up to {most:,} cells", most=_MOST_ROWS))
        self._stage.send(UserEvent.ODDS)
        self._stage.note_help(Kind.HELP)
        self._is_on = not self._display.abilities.typed  # There it is printed when asked for.
        self._show()

    def _turn_off(self) -> None:
        self._is_on = False

    def _close(self) -> None:
        self._turn_off()
        self._display.show_card(None)

    def _show(self, done: int | None = None) -> None:
        """Show the table as it stood after `done` of the last move's events, or after them all."""
        game = self._stage.field.game
        events = _events_of(game)
        done, states = len(events) if done is None else done, bytearray(game.matrix.states)
        for each in reversed(events[done:]):
            states[each.patch] = each.old_state
        is_live = self._stage.in_play or done < len(events)
        rows = tuple(
            (
                "{},{}".format(*game.grid.row_col(patch)),
                str(int(explored)),
                str(int(mined)),
                str(action),
            )
            for patch, (explored, mined, action) in enumerate(
                matrix_rows(game.start.rules, states, playing=is_live)
            )
        )
        text = _(
            "Opening a cell runs its action: prod opens it, bang loses, and null does nothing."
        )
        if game.layout is None:
            text += " " + _("The mines are laid at the first move.")
        highlights, patch = [], self._display.scene.cursor
        if done < len(events):
            patch, _state, event, action = events[done]
            text = _(
                "Next, the event {event} reaches {place}, and runs {action}.",
                event=event.name.lower(),
                place=place(game.grid.row_col(patch)),
                action=action,
            )
            waiting = tuple(each.patch for each in events[done:])
            highlights = [
                Highlight(Sign.GROUP, waiting, aside=True),
                Highlight(Sign.PLAYED, (patch,)),
            ]
        step = (done + 1) % (len(events) + 1)
        label = _("&Next event") if step else _("Step through the &last move")
        offers = [
            MenuItem("step", label, Call(self._show, step), ("N",), lambda: bool(events)),
            MenuItem("close", _("Close"), Call(self._close)),
        ]
        # Translators: These four are the columns of the original game's table.
        table = Table((_("Cell"), _("Explored"), _("Mined"), _("Action")), rows, "row", patch)
        count = _("Event {number} of {total}", number=done + 1, total=len(events)) if step else ""
        blocks = [] if step and self._display.abilities.typed else [table]
        note = Note(text, offers, highlights, blocks, {"row": self._point}, _("The matrix"), count)
        self._note = note
        self._display.show_card(note)

    def _point(self, patch: int) -> None:
        self._display.scene.cursor, self._display.scene.cursor_shown = patch, True
        self._show()


def _events_of(game: Game) -> list[Delivery]:
    move, change = game.last_done, game.last_change
    return deliveries(game.matrix, EVENTS[move.kind], move.patch, change) if move and change else []
