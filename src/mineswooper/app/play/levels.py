"""Choosing the kind of game: its level, its rules and its deal."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

from mineswooper.app.choice import FieldChoice, parse_field
from mineswooper.app.display import Display
from mineswooper.app.names import RULES_NAMES
from mineswooper.app.note import Note
from mineswooper.app.view import Dialog, Field, Text
from mineswooper.board.grid import MAX_SIDE, SHAPES
from mineswooper.deal.grades import Grade
from mineswooper.deal.levels import LEVELS
from mineswooper.deal.start import Deal
from mineswooper.engine.rules import RULE_SETS, rules_named
from mineswooper.errors import BadField, MineswooperError
from mineswooper.messages import N_, _
from mineswooper.mvc import Call, MenuItem
from mineswooper.support.words import sentence

_LEVEL_LABELS = {
    "beginner": N_("&Beginner"),
    "intermediate": N_("&Intermediate"),
    "expert": N_("&Expert"),
}
_DEAL_LABELS = {
    Deal.RANDOM: N_("&Random"),
    Deal.OPENING: N_("&Opening start: your first move opens an area"),
    Deal.NO_GUESS: N_("&No guessing"),
    Deal.FAIR: N_("&Fair guesses: if you have to guess, you survive"),
}
_GRADE_LABELS = {
    Grade.EASY: N_("No guessing, &easy: one number at a time"),
    Grade.MEDIUM: N_("No guessing, &medium: two numbers together"),
    Grade.HARD: N_("No guessing, &hard: several numbers together"),
    Grade.EVIL: N_("No guessing, e&vil: many steps of logic"),
}
_FIELDS = {
    "width": N_("&Width, 1 to {most}"),
    "height": N_("&Height, 1 to {most}"),
    "mines": N_("&Mines"),
    "bbbv": N_("3&BV"),
}
_IF_EMPTY = {
    "mines": N_("Automatic"),
    "bbbv": N_("Any. A range, such as 100-130, sets no record"),
}


class Levels:
    def __init__(
        self,
        display: Display,
        current: Callable[[], FieldChoice],
        choose: Callable[[FieldChoice], None],
    ) -> None:
        self._display, self._current, self._choose = display, current, choose

    def items(self) -> list[MenuItem]:
        return [
            *(self._level(number, name) for number, name in enumerate(LEVELS, 1)),
            *map(self._shape, SHAPES, (_("&Squares"), _("&Hexagons"))),
            MenuItem(
                "wrap",
                _("&Wrap around the edges"),
                Call(self._switch_wrap),
                checked=lambda: self._current().wrap,
            ),
            MenuItem("custom", _("Custo&m"), Call(self._ask_custom), ("Ctrl+4",)),
            *map(self._rules, RULE_SETS),
            *map(self._deal, Deal),
            *map(self._grade, _GRADE_LABELS),
        ]

    def _change(self, **changes: Any) -> None:
        self._choose(replace(self._current(), bbbv=None, **changes))

    def _level(self, number: int, name: str) -> MenuItem:
        return MenuItem(
            name,
            _(_LEVEL_LABELS[name]),
            Call(lambda: self._choose(replace(self._current(), bbbv=None).at_level(name))),
            (f"Ctrl+{number}",),
            checked=lambda: self._current().level == name,
            exclusive=True,
        )

    def _shape(self, shape: str, label: str) -> MenuItem:
        return MenuItem(
            f"shape-{shape}",
            label,
            Call(lambda: self._choose(self._current().reformed(shape, self._current().wrap))),
            checked=lambda: self._current().shape == shape,
            exclusive=True,
        )

    def _switch_wrap(self) -> None:
        current = self._current()
        self._choose(current.reformed(current.shape, not current.wrap))

    def _rules(self, name: str) -> MenuItem:
        return MenuItem(
            f"rules-{name}",
            _(RULES_NAMES[name]),
            Call(lambda: self._choose(self._current().under(name))),
            checked=lambda: self._current().rules == name,
            exclusive=True,
        )

    def _deal(self, deal: Deal) -> MenuItem:
        return MenuItem(
            f"deal-{deal}",
            _(_DEAL_LABELS[deal]),
            Call(partial(self._change, deal=deal, grade=None)),
            enabled=lambda: rules_named(self._current().rules).spares_first_probe,
            checked=lambda: (self._current().deal, self._current().grade) == (deal, None),
            exclusive=True,
        )

    def _grade(self, grade: Grade) -> MenuItem:
        return self._deal(Deal.NO_GUESS)._replace(
            name=f"grade-{grade}",
            label=_(_GRADE_LABELS[grade]),
            command=Call(partial(self._change, deal=Deal.NO_GUESS, grade=grade)),
            checked=lambda: (self._current().deal, self._current().grade) == (Deal.NO_GUESS, grade),
        )

    def _ask_custom(self) -> None:
        current = self._current()
        typed = {name: str(getattr(current, name) or "") for name in _FIELDS}
        if self._display.abilities.window:
            self._show_custom(typed)
        else:
            value = "{width}x{height} {mines}".format(**typed)
            dialog = Dialog(
                0, "text", _("Custom board"), _("Size and mines, such as 20x12 40:"), (), value
            )
            self._display.prompts.ask(dialog, lambda text: self._choose(parse_field(text, current)))

    def _show_custom(self, typed: dict[str, str]) -> None:
        """Show the Custom field page, which says as the player types whether the values make a
        valid field.
        """

        def chosen() -> FieldChoice:
            if not (typed["width"] and typed["height"]):
                raise BadField(_("give a width and a height"))
            return parse_field(
                "{width}x{height} {mines} 3bv {bbbv}".format(**typed), self._current()
            )

        def play() -> None:
            choice = chosen()
            choice.start(seed=0)
            self._display.show_page(None)
            self._choose(choice)

        def edit(name: str, value: str) -> None:
            self._show_custom(typed | {name: value.strip()})

        try:
            start, possible = chosen().start(seed=0), True
            share = start.mines / start.grid.area
            verdict = _(
                "{size}, with mines in about {share:.0%} of its cells.",
                size=start.grid,
                share=share,
            )
        except MineswooperError as error:
            verdict, possible = sentence(str(error)), False
        fields = [
            Field(
                name,
                _(label, most=MAX_SIDE),
                typed[name],
                "text" if name == "bbbv" else "number",
                _(_IF_EMPTY.get(name, "")),
            )
            for name, label in _FIELDS.items()
        ]
        offers = [
            MenuItem("ok", _("&Play"), Call(play), ("Return",), lambda: possible),
            self._display.close_page._replace(label=_("Cancel")),
        ]
        inputs = {name: partial(edit, name) for name in _FIELDS}
        self._display.show_page(
            Note("", offers, (), [*fields, Text(verdict)], inputs, _("Custom board"))
        )
