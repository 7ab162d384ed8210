"""How the player hears that a game is over. `MineFieldPanel.end_handler` takes any handler."""

from typing import Protocol

from mineswooper.app.display import Display
from mineswooper.app.minefield import MineField
from mineswooper.app.note import Note
from mineswooper.app.options.settings import Settings
from mineswooper.app.play.daily import today
from mineswooper.app.play.results import Results
from mineswooper.engine.rules import Rules
from mineswooper.engine.states import Status
from mineswooper.game.game import Kind
from mineswooper.mvc import MenuItem
from mineswooper.support.words import counted, listed

_HELP = {
    Kind.HINT: "a hint",
    Kind.ODDS: "the odds",
    Kind.UNDO: "undo",
    Kind.HELP: "autoplay or an assisting option",
}


class Ended(Protocol):
    """What a handler uses of the panel."""

    model: MineField
    display: Display
    results: Results
    items: dict[str, MenuItem]


class EndHandler(Protocol):
    def game_ended(self, panel: Ended) -> None: ...

    def move_refused(self, panel: Ended, message: str) -> None: ...


class DialogHandler:
    """Victory or defeat, in a dialog that is not modal."""

    def game_ended(self, panel: Ended) -> None:
        self._tell(panel, _account(panel))

    def move_refused(self, panel: Ended, message: str) -> None:
        if panel.display.abilities.animates:
            self._tell(panel, f"{message}\n{_account(panel)}")
        else:  # The result is still there, printed above.
            panel.display.say(message)

    def _tell(self, panel: Ended, text: str) -> None:
        title = "Victory!" if panel.model.status is Status.WON else "Defeat"
        panel.display.show_result(Note(text, [panel.items["reset"], *_offers(panel)], title=title))


class StatusLineHandler:
    """A few words in the status line, and the rest in a note under the board."""

    def game_ended(self, panel: Ended) -> None:
        won = panel.model.status is Status.WON
        panel.display.say("Well Done Lad!" if won else "Oh bother ...")
        panel.display.show_card(Note(_account(panel), [*_offers(panel), panel.display.close_card]))

    def move_refused(self, panel: Ended, message: str) -> None:
        panel.display.say(message)


def handler_for(rules: Rules, settings: Settings) -> EndHandler:
    in_dialog = {"dialog": True, "status-line": False}.get(
        settings.tell_result, rules.tells_in_dialog
    )
    return DialogHandler() if in_dialog else StatusLineHandler()


def _account(panel: Ended) -> str:
    field, after = panel.model, panel.results
    if field.status is Status.WON:
        best = " That is a new best time!" if after.recorded and after.recorded.is_best else ""
        lead = f"You cleared the field in {field.seconds:.2f} seconds.{best}"
    else:
        lead = f"You probed a mine, with {counted(field.remaining, 'safe patch')} to go."
    return "\n".join(
        filter(None, (lead, after.verdict, str(after.measures or ""), _standing(panel)))
    )


def _standing(panel: Ended) -> str:
    """Say why a game sets no record, or is not in the history yet."""
    game, after = panel.model.game, panel.results
    if game.start.invented:
        return "Its mines were made up to fit a position, so it is not recorded."
    reasons = [words for kind, words in _HELP.items() if kind in game.assistance]
    why = [f"you used {listed(reasons)}"] if reasons else []
    if game.start.retried or (after.recorded and after.recorded.seen_before and not reasons):
        why.append("you had seen this board before")
    if game.assisted and not why:
        why.append("its file says that it had help")
    told = [f"It counts as assisted, since {listed(why)}."] if why else []
    told += ["The history is busy, so this game will be added later."] if after.waits else []
    return " ".join(told)


def _offers(panel: Ended) -> list[MenuItem]:
    again = panel.items["undo"]._replace(label="&Try again from before that move")
    is_daily = panel.model.game.start.seed == int(f"{today():%Y%m%d}")
    then = [again] if panel.model.status is Status.LOST else [panel.items["share"]] * is_daily
    return [panel.items["review"], *then]
