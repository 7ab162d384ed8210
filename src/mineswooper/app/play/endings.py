"""The handlers that tell the player that a game is over: on a card, in a dialog or in the status
line. `MineFieldPanel.end_handler` can replace them.
"""

from typing import Protocol

from mineswooper.app.note import Note
from mineswooper.app.options.settings import Settings
from mineswooper.app.play.result_card import Ended, Result
from mineswooper.engine.rules import Rules
from mineswooper.engine.states import Status
from mineswooper.messages import _


class EndHandler(Protocol):
    def game_ended(self, panel: Ended) -> None: ...

    def move_refused(self, panel: Ended, message: str) -> None: ...


class CardHandler:
    """Shows a game's result on a card beside the board: a sentence, a few figures, and one button
    that leads.
    """

    def game_ended(self, panel: Ended) -> None:
        result, display = Result(panel), panel.display
        offers = result.offers()
        if display.abilities.typed:
            note = Note(result.account(), offers, title=result.title)
        else:
            note = Note("", offers, (), result.blocks(), title=result.title, leader=offers[0].name)
        display.show_result(note)

    def move_refused(self, panel: Ended, message: str) -> None:
        panel.display.say(message)


class DialogHandler:
    """Announces victory or defeat in a dialog that is not modal."""

    def game_ended(self, panel: Ended) -> None:
        result = Result(panel)
        text, offers = f"{panel.results.refusal}\n{result.account()}".lstrip(), result.offers()
        panel.display.show_result(Note(text, offers, title=result.title, apart=True))

    def move_refused(self, panel: Ended, message: str) -> None:
        if panel.display.abilities.animates:
            panel.results.refusal = message
            self.game_ended(panel)
        else:  # The result is still there, printed above.
            panel.display.say(message)


class StatusLineHandler:
    """Announces a game's result briefly in the status line, and puts the details on the card."""

    def game_ended(self, panel: Ended) -> None:
        won = panel.model.status is Status.WON
        panel.display.say(_("Well Done Lad!") if won else _("Oh bother ..."))
        result = Result(panel)
        offers = [*result.offers()[1:], panel.display.close_card]
        panel.display.show_card(
            Note(result.account(), offers, title=_("Cleared") if won else _("Game over"))
        )

    def move_refused(self, panel: Ended, message: str) -> None:
        panel.display.say(message)


def handler_for(rules: Rules, settings: Settings) -> EndHandler:
    way = rules.tells_result if settings.tell_result == "by-rules" else settings.tell_result
    handlers: dict[str, EndHandler] = {
        "card": CardHandler(),
        "dialog": DialogHandler(),
        "status-line": StatusLineHandler(),
    }
    return handlers[way]
