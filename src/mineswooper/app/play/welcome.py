"""Play, the page for choosing a game. It also greets a new player."""

from collections.abc import Callable, Mapping
from dataclasses import replace

from mineswooper.app.choice import FieldChoice
from mineswooper.app.display import Display
from mineswooper.app.names import LEVEL_NAMES, RULES_NAMES
from mineswooper.app.note import Note, action_of
from mineswooper.app.play.daily import DAILY_ACTIONS
from mineswooper.app.view import Block, Buttons, Choice, Text
from mineswooper.deal.levels import LEVELS
from mineswooper.deal.start import Deal
from mineswooper.messages import N_, _, ngettext
from mineswooper.mvc import Call, MenuItem

_DEALS = {
    Deal.NO_GUESS: N_("No guessing: logic alone always wins (suggested)"),
    Deal.RANDOM: N_("Random: as in the classic game, you may have to guess"),
    Deal.OPENING: N_("Opening start: random, but your first move opens an area"),
    Deal.FAIR: N_("Fair guesses: if you have to guess, you survive"),
}
_STORIES = {
    "strict": N_("Jon Pearce's teaching game. Each cell is opened by hand, and any may explode."),
    "swooper": N_(
        "A small game from the APL language. One cell in six is mined, and there are no flags."
    ),
}


class Welcome:
    def __init__(
        self,
        display: Display,
        items: Mapping[str, MenuItem],
        choose: Callable[[FieldChoice], None],
        *,
        greets: bool,
        is_new: bool,
    ) -> None:
        self._display, self._items, self._choose = display, items, choose
        self._greets, self._is_new = greets, is_new
        self._dailies_won: set[str] = set()

    def show(self, current: FieldChoice, dailies_won: set[str]) -> None:
        """Its deal starts as the player's own if they are on a classic level, or else no-guess."""
        self._dailies_won = dailies_won
        keeps = current.level is not None and current.rules == FieldChoice.rules
        self._show(FieldChoice(deal=current.deal if keeps else Deal.NO_GUESS, grade=current.grade))

    def _show(self, choice: FieldChoice) -> None:
        items, is_sure = self._items, choice.deal == Deal.NO_GUESS
        levels = {
            self._game(name, _(LEVEL_NAMES[name]), replace(choice, **level._asdict())): (
                ngettext(
                    "{width} x {height}, {count} mine",
                    "{width} x {height}, {count} mines",
                    level.mines,
                    width=level.width,
                    height=level.height,
                )
            )
            for name, level in LEVELS.items()
        }
        flipped = replace(choice, deal=Deal.RANDOM if is_sure else Deal.NO_GUESS, grade=None)
        switch = MenuItem(
            "no-guessing", _("No &guessing"), Call(self._show, flipped), checked=lambda: is_sure
        )
        labels = {name: _(LEVEL_NAMES[level]) for level, name in DAILY_ACTIONS.items()}
        labels |= {name: _("{level}: won", level=labels[name]) for name in self._dailies_won}
        labels["daily-puzzle"] = _("Puzzle")
        dailies = [items[name]._replace(label=label) for name, label in labels.items()]
        blocks: list[Block] = [
            _tiles(levels),
            Buttons((action_of(switch),)),
            Text(_("Today's boards, the same for everyone"), "heading"),
            Buttons(tuple(action_of(each, ()) for each in dailies)),
        ]
        learn = items["course"]._replace(command=Call(self._learn, choice))
        if self._greets:
            blocks.insert(
                0, _tiles({learn: _("New to the game? Short lessons, one idea at a time.")})
            )
        more = MenuItem("more", _("&More games"), Call(self._show_more, choice))
        offers = [items["calendar"]._replace(label=_("&Calendar")), more, self._display.close_page]
        title, others = (
            _("Welcome to Mineswooper") if self._greets else _("Play"),
            [*levels, switch],
        )
        others += [learn] * self._greets
        self._display.show_page(Note("", offers, (), blocks, {}, title, others=others))

    def _show_more(self, choice: FieldChoice) -> None:
        forms = (
            (
                "hexagons",
                _("Hexagons"),
                replace(choice, shape="hex"),
                _("Each cell has six neighbours."),
            ),
            (
                "wrapping",
                _("Wrapping"),
                replace(choice, wrap=True),
                _("The board wraps around at its edges."),
            ),
        )
        games = {
            self._game(name, label, each.at_level("beginner")): about
            for name, label, each, about in forms
        }
        games |= {
            self._game(name, _(RULES_NAMES[name]), FieldChoice(rules=name)): _(story)
            for name, story in _STORIES.items()
        }
        deals, names = list(_DEALS), tuple(map(_, _DEALS.values()))
        kinds = Choice("deal", _("Kind of board"), names, deals.index(Deal(choice.deal)))
        inputs = {"deal": lambda n: self._show_more(replace(choice, deal=deals[n], grade=None))}
        offers = [
            MenuItem("levels", _("&Levels"), Call(self._show, choice)),
            self._items["custom"]._replace(label=_("Custo&m size")),
            self._display.close_page,
        ]
        blocks: list[Block] = [kinds, _tiles(games)]
        self._display.show_page(
            Note("", offers, (), blocks, inputs, _("More games"), others=[*games])
        )

    def _learn(self, choice: FieldChoice) -> None:
        """Start the course.

        If the player has chosen no field yet, first switch to a Beginner game for them to return
        to.
        """
        if self._is_new:
            self._choose(replace(choice, **LEVELS["beginner"]._asdict()))
        self._items["course"].command.execute()

    def _game(self, name: str, label: str, choice: FieldChoice) -> MenuItem:
        return MenuItem(name, label, Call(self._choose, choice))


def _tiles(items: Mapping[MenuItem, str]) -> Buttons:
    return Buttons(tuple(action_of(item, (), about) for item, about in items.items()), "tiles")
