"""The kind of game that New deals."""

from dataclasses import dataclass, replace
from typing import Self

from mineswooper.deal.start import DEFAULT_SIDE, Start
from mineswooper.engine.rules import rules_named
from mineswooper.words import counted


@dataclass(frozen=True)
class FieldChoice:
    width: int = DEFAULT_SIDE
    height: int = DEFAULT_SIDE
    mines: int | None = None
    """None leaves the count to the rules."""
    rules: str = "classic"
    deal: str = "random"

    @classmethod
    def like(cls, start: Start) -> Self:
        return cls(start.grid.width, start.grid.height, start.mines, start.rules.name, start.deal)

    def start(self, seed: int | None = None) -> Start:
        return Start.new(self.width, self.height, self.mines, self.rules, self.deal, seed)

    def under(self, name: str) -> "FieldChoice":
        """Change the rules, and keep as much of the field as they allow."""
        old, new = rules_named(self.rules), rules_named(name)
        if new.side_limits != old.side_limits:
            return FieldChoice(rules=name)
        return replace(self, rules=name, deal=self.deal if new.spares_first_probe else "random")


def describe(start: Start) -> str:
    """Return a field's size and mines, and its rules and deal where they are not the usual."""
    usual = FieldChoice()
    parts = [str(start.grid), counted(start.mines, "mine")]
    if start.rules.name != usual.rules:
        parts.append(f"{start.rules.name} rules")
    if start.deal != usual.deal:
        parts.append(f"{start.deal} deal")
    return ", ".join(parts)
