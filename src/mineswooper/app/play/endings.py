"""The handlers that tell the player that a game is over: on a card, in a dialog or in the status
line. `MineFieldPanel.end_handler` can replace them.
"""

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
from mineswooper.messages import N_, _, ngettext
from mineswooper.mvc import MenuItem
from mineswooper.support.words import listed, seconds_text

_HELP = {
    # Translators: These are listed in "It counts as assisted, because of {reasons}."
    Kind.HINT: N_("a hint"),
    Kind.ODDS: N_("the odds"),
    Kind.UNDO: N_("an undo"),
    Kind.HELP: N_("automatic help"),
}


class Ended(Protocol):
    """The parts of the panel that an end-of-game handler uses."""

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
    """Shows a game's result on a card beside the board: the verdict, the time against the record,
    statistics, and what to do next.
    """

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
    """Announces victory or defeat in a dialog that is not modal."""

    def game_ended(self, panel: Ended) -> None:
        text = f"{panel.results.refusal}\n{_account(panel)}".lstrip()
        offers = [panel.items["reset"], *_offers(panel)]
        panel.display.show_result(Note(text, offers, title=_title(panel), apart=True))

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
        offers = [*_offers(panel), panel.display.close_card]
        panel.display.show_card(
            Note(_account(panel), offers, title=_("Cleared") if won else _("Game over"))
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
    return _("Victory!") if panel.model.status is Status.WON else _("Defeat")


def _lead(panel: Ended) -> str:
    field, recorded = panel.model, panel.results.recorded
    pearce = field.game.start.rules.has_pearces_words
    if field.status is Status.WON and pearce:
        text = _("You cleared the field in {seconds:.2f} seconds.", seconds=field.seconds)
    elif field.status is Status.WON:
        text = _("You cleared the board in {seconds:.2f} seconds.", seconds=field.seconds)
    elif pearce:
        text = ngettext(
            "You probed a mine, with {count} safe patch to go.",
            "You probed a mine, with {count} safe patches to go.",
            field.remaining,
        )
    else:
        text = ngettext(
            "You hit a mine, with {count} safe cell to go.",
            "You hit a mine, with {count} safe cells to go.",
            field.remaining,
        )
    is_best = field.status is Status.WON and recorded and recorded.is_best
    best = _("That is a new best time!") if is_best else ""
    return f"{outcome(field)} {text} {best}".strip()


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
    """Return a line of advanced statistics, such as ZiNi and RQP. After a loss it is empty unless
    the counters setting is on.
    """
    measures, zini = panel.results.measures, panel.results.zini
    is_wanted = panel.model.status is Status.WON or panel.settings.counters != "off"
    return expert_line(panel.model.game, measures, zini) if measures and is_wanted else ""


def _figures(panel: Ended) -> Table:
    measures, recorded = panel.results.measures, panel.results.recorded
    rows = [
        (_("Time"), seconds_text(panel.model.seconds, 2), _("From your first move to your last."))
    ]
    if recorded and recorded.best_ms is not None:
        name = _("Old record") if recorded.is_best else _("Record")
        rows.append(
            (name, seconds_text(recorded.best_ms / 1000, 2), _("Your best time before this game."))
        )
    if measures is not None:
        rows += final_rows(measures)
    return Table((), tuple(rows), style="figures")


def _standing(panel: Ended) -> str:
    """Say why a game sets no record, or is not in the history yet."""
    game, after = panel.model.game, panel.results
    if game.start.invented:
        return _("Its mines were made up to fit a position, so it is not recorded.")
    if not panel.model.is_own:
        return _("It is someone else's game, so it is not recorded.")
    why = [_(reason) for kind, reason in _HELP.items() if kind in game.assistance]
    if game.start.retried or (after.recorded and after.recorded.seen_before and not why):
        why.append(_("having seen this board before"))
    if game.start.bbbv:
        why.append(_("its chosen 3BV"))
    if game.assisted and not why:
        why.append(_("the help that its file records"))
    if game.start.setup_moves:
        why = [_("starting from a move of its review")]
    told = [_("It counts as assisted, because of {reasons}.", reasons=listed(why))] if why else []
    told += [_("The history is busy, so this game will be added later.")] if after.waits else []
    return " ".join(told)


def _offers(panel: Ended) -> list[MenuItem]:
    again = panel.items["undo"]._replace(label=_("Undo &that move"))
    is_todays = panel.model.game.start.seed == daily_seed(today())
    then = (
        [again]
        if panel.model.status is Status.LOST
        else ([panel.items["share"]] if is_todays else [])
    )
    if panel.display.abilities.on_page and not then:
        then = [panel.items["challenge"]]
    return [panel.items["review"], *then]
