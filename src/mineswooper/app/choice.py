"""The player's choice of size, mines, rules and deal for new games."""

import re
from dataclasses import dataclass, replace
from typing import Self

from mineswooper.board.grid import form_of
from mineswooper.deal.grades import grade_named
from mineswooper.deal.levels import LEVELS, level_named, level_of
from mineswooper.deal.start import DEFAULT_SIDE, Deal, Start
from mineswooper.engine.rules import rules_named
from mineswooper.errors import BadField
from mineswooper.messages import _
from mineswooper.support.words import quoted

_FORM_WORDS = r"\b(hex|wrap|square)\b"


@dataclass(frozen=True)
class FieldChoice:
    width: int = DEFAULT_SIDE
    height: int = DEFAULT_SIDE
    mines: int | None = None
    """None leaves the count to the rules."""
    rules: str = "classic"
    deal: str = "random"
    grade: str | None = None
    bbbv: str | None = None
    """A range of 3BV as the player typed it, such as `100-130`."""
    shape: str = "square"
    wrap: bool = False

    @property
    def form(self) -> str:
        return form_of(self.shape, self.wrap)

    @property
    def level(self) -> str | None:
        return level_of(self.width, self.height, self.mines, self.form)

    def at_level(self, name: str) -> Self:
        return replace(self, **level_named(name, self.form)._asdict())

    def reformed(self, shape: str, wrap: bool) -> Self:
        """Return this choice with another shape and wrapping.

        It keeps its level if it has one, or else as nearly the same size as is allowed.
        """
        new = replace(self, shape=shape, wrap=wrap, bbbv=None)
        if self.level:
            return new.at_level(self.level)
        return replace(new, height=self.height + (self.height % 2) * (new.form == "hex wrap"))

    @classmethod
    def like(cls, start: Start) -> Self:
        is_by_chance = start.rules.mine_odds and start.bbbv is None
        return cls(
            start.grid.width,
            start.grid.height,
            None if is_by_chance else start.mines,
            start.rules.name,
            start.deal,
            start.grade,
            start.bbbv and "{}-{}".format(*start.bbbv),
            start.grid.shape,
            start.grid.wrap,
        )

    def start(self, seed: int | None = None) -> Start:
        field = self.width, self.height, self.mines, self.rules, self.deal, seed
        start = Start.new(*field, bbbv=self.bbbv, shape=self.shape, wrap=self.wrap)
        graded = self.grade is not None and start.deal is Deal.NO_GUESS
        return replace(start, grade=grade_named(self.grade or "")) if graded else start

    def under(self, name: str) -> "FieldChoice":
        """Return this choice with other rules, keeping as much of the field as they allow."""
        old, new = rules_named(self.rules), rules_named(name)
        if new.side_limits != old.side_limits:
            return FieldChoice(rules=name, shape=self.shape, wrap=self.wrap)
        if new.spares_first_probe:
            return replace(self, rules=name)
        return replace(self, rules=name, deal="random", bbbv=None)


def parse_field(typed: str, current: FieldChoice) -> FieldChoice:
    """Return `current` changed by typed text: a level, or a size with optional mines, then
    optionally `hex`, `wrap` or `3bv 100-130`.
    """
    text, _word, bbbv = (each.strip() for each in " ".join(typed.split()).lower().partition("3bv"))
    current = replace(current, bbbv=bbbv or None)
    if words := set(re.findall(_FORM_WORDS, text)):
        text = re.sub(_FORM_WORDS, "", text).strip()
        current = replace(
            current, shape="hex" if "hex" in words else "square", wrap="wrap" in words
        )
    if text in LEVELS:
        return current.at_level(text)
    if match := re.fullmatch(r"(\d{1,9}) ?x ?(\d{1,9})(?:[ x/](\d{1,9}))?", text):
        count = int(match[3]) if match[3] else None
        return replace(current, width=int(match[1]), height=int(match[2]), mines=count)
    raise BadField(
        _("{given} is neither a level nor a size and mines, such as 20x12 40", given=quoted(text))
    )
