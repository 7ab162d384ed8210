"""How the player hears that a game is over. `MineFieldPanel.end_handler` takes any handler."""

from typing import Protocol

from mineswooper.app.display import Display
from mineswooper.app.note import Note
from mineswooper.app.options.settings import Settings
from mineswooper.app.play.counters import expert_line, final_rows
from mineswooper.app.play.daily import today
from mineswooper.app.play.race import outcome
from mineswooper.app.play.results import Results
from mineswooper.app.view import Block, Table, Text
from mineswooper.deal.start import daily_seed
from mineswooper.engine.rules import Rules
from mineswooper.engine.states import Status
from mineswooper.game.game import Kind
from mineswooper.library.minefield import MineField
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

    @property
    def settings(self) -> Settings: ...


class EndHandler(Protocol):
    def game_ended(self, panel: Ended) -> None: ...

    def move_refused(self, panel: Ended, message: str) -> None: ...


class CardHandler:
    """The verdict, the time against the record, the measures and the next step, by the board."""

    def game_ended(self, panel: Ended) -> None:
        display, after = panel.display, panel.results
        offers = [*_offers(panel), panel.items["reset"]]
        leader = "reset" if panel.model.status is Status.WON else "review"
        if display.abilities.window:
            blocks: list[Block] = [Text(f"{_lead(panel)} {after.verdict}".strip()), _figures(panel)]
            blocks += [Text(standing, "faint")] if (standing := _standing(panel)) else []
            blocks += [Text(line, "faint")] if (line := _for_experts(panel)) else []
            display.show_result(Note("", offers, (), blocks, title=_title(panel), leader=leader))
        else:
            display.show_result(Note(_account(panel), offers, title=_title(panel)))

    def move_refused(self, panel: Ended, message: str) -> None:
        panel.display.say(message)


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
        offers = [panel.items["reset"], *_offers(panel)]
        panel.display.show_result(Note(text, offers, title=_title(panel), apart=True))


class StatusLineHandler:
    """A few words in the status line, and the rest on the card."""

    def game_ended(self, panel: Ended) -> None:
        won = panel.model.status is Status.WON
        panel.display.say("Well Done Lad!" if won else "Oh bother ...")
        offers = [*_offers(panel), panel.display.close_card]
        panel.display.show_card(
            Note(_account(panel), offers, title="Cleared" if won else "Game over")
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


def _title(panel: Ended) -> str:
    return "Victory!" if panel.model.status is Status.WON else "Defeat"


def _lead(panel: Ended) -> str:
    field, recorded = panel.model, panel.results.recorded
    if field.status is not Status.WON:
        to_go = counted(field.remaining, "safe patch")
        return f"{outcome(field)} You probed a mine, with {to_go} to go.".strip()
    best = " That is a new best time!" if recorded and recorded.is_best else ""
    return f"{outcome(field)} You cleared the field in {field.seconds:.2f} seconds.{best}".strip()


def _account(panel: Ended) -> str:
    after = panel.results
    lines = (
        _lead(panel),
        after.verdict,
        str(after.measures or ""),
        _for_experts(panel),
        _standing(panel),
    )
    return "\n".join(filter(None, lines))


def _for_experts(panel: Ended) -> str:
    """The figures for fast players. After a loss they are shown only if the counters are on."""
    measures, zini = panel.results.measures, panel.results.zini
    is_wanted = panel.model.status is Status.WON or panel.settings.counters != "off"
    return expert_line(panel.model.game, measures, zini) if measures and is_wanted else ""


def _figures(panel: Ended) -> Table:
    measures, recorded = panel.results.measures, panel.results.recorded
    rows = [("Time", f"{panel.model.seconds:.2f} s", "From your first probe to your last.")]
    if recorded and recorded.best_ms is not None:
        name = "Old record" if recorded.is_best else "Record"
        rows.append((name, f"{recorded.best_ms / 1000:.2f} s", "Your best time before this game."))
    if measures is not None:
        rows += final_rows(measures)
    return Table((), tuple(rows), style="figures")


def _standing(panel: Ended) -> str:
    """Say why a game sets no record, or is not in the history yet."""
    game, after = panel.model.game, panel.results
    if game.start.invented:
        return "Its mines were made up to fit a position, so it is not recorded."
    if not panel.model.is_own:
        return "It is someone else's game, so it is not recorded."
    reasons = [words for kind, words in _HELP.items() if kind in game.assistance]
    why = [f"you used {listed(reasons)}"] if reasons else []
    if game.start.retried or (after.recorded and after.recorded.seen_before and not reasons):
        why.append("you had seen this board before")
    if game.start.bbbv:
        why.append("its 3BV was chosen")
    if game.assisted and not why:
        why.append("its file says that it had help")
    if game.start.setup_moves:
        why = ["you tried it from a move of its review"]
    told = [f"It counts as assisted, since {listed(why)}."] if why else []
    told += ["The history is busy, so this game will be added later."] if after.waits else []
    return " ".join(told)


def _offers(panel: Ended) -> list[MenuItem]:
    again = panel.items["undo"]._replace(label="Undo &that move")
    is_todays = panel.model.game.start.seed == daily_seed(today())
    then = (
        [again]
        if panel.model.status is Status.LOST
        else ([panel.items["share"]] if is_todays else [])
    )
    if panel.display.abilities.on_page and not then:
        then = [panel.items["challenge"]]
    return [panel.items["review"], *then]
