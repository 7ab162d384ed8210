"""The page for choosing a game. It greets a new player, and the level button opens it again."""

from collections.abc import Callable, Mapping
from dataclasses import replace

from mineswooper.app.choice import FieldChoice
from mineswooper.app.display import Display
from mineswooper.app.names import LEVEL_NAMES, RULES_NAMES
from mineswooper.app.note import Note, action_of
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
    "swooper": N_("The APL game. One cell in six is mined, and there are no flags."),
}


class Welcome:
    def __init__(
        self, display: Display, items: Mapping[str, MenuItem], choose: Callable[[FieldChoice], None]
    ) -> None:
        self._display, self._items, self._choose = display, items, choose
        self._is_new = False

    def show(self, title: str, current: FieldChoice, *, is_new: bool) -> None:
        """Show the page.

        Its deal starts as the player's current one if they are playing a classic level, and
        otherwise as no-guess.
        """
        self._is_new = is_new
        keeps = current.level is not None and current.rules == FieldChoice.rules
        choice = FieldChoice(deal=current.deal if keeps else Deal.NO_GUESS, grade=current.grade)
        self._show(title, choice)

    def _show(self, title: str, choice: FieldChoice) -> None:
        starts = {
            self._items["course"]._replace(command=Call(self._learn, choice)): _(
                "Short lessons, one idea at a time."
            ),
            self._items["daily"]._replace(label=_("The daily board")): (
                _("The same board for everyone today.")
            ),
        }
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
        others = {
            self._game(name, label, other.at_level("beginner")): about
            for name, label, other, about in (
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
        }
        small = {
            self._game(name, _(RULES_NAMES[name]), FieldChoice(rules=name)): _(story)
            for name, story in _STORIES.items()
        }
        asking = {self._items["screenshot"]: _("Stuck in another app? Get a hint.")}
        deals = list(_DEALS)
        blocks: list[Block] = [
            _tiles(starts | asking)._replace(leader="course"),
            Text(_("Play"), "heading"),
            _tiles(levels),
            Choice(
                "deal",
                _("Kind of board"),
                tuple(map(_, _DEALS.values())),
                deals.index(Deal(choice.deal)),
            ),
            Text(_("Other games"), "heading"),
            _tiles(others),
            _tiles(small),
        ]
        inputs = {"deal": lambda n: self._show(title, replace(choice, deal=deals[n], grade=None))}
        offers = [self._items["custom"]._replace(label=_("Custo&m size")), self._display.close_page]
        self._display.show_page(
            Note(
                "",
                offers,
                (),
                blocks,
                inputs,
                title,
                others=[*starts, *levels, *asking, *others, *small],
                leader="course",
            )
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
