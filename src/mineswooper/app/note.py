"""`Note`: the content of a card or a page together with its controls' callbacks.

It is published as a `Card`.
"""

from collections.abc import Callable, Mapping, Sequence
from types import MappingProxyType
from typing import Any, NamedTuple

from mineswooper.app.view import Action, Block, Buttons, Highlight
from mineswooper.mvc import MenuItem


class Note(NamedTuple):
    text: str = ""
    offers: Sequence[MenuItem] = ()
    """What the player can do next. The last one dismisses the note, and Escape chooses it."""
    highlights: Sequence[Highlight] = ()
    blocks: Sequence[Block] = ()
    """What follows the text."""
    inputs: Mapping[str, Callable[[Any], object]] = MappingProxyType({})
    """What to do with each block's value, by its name."""
    title: str = ""
    place: str = ""
    dims: bool = False
    others: Sequence[MenuItem] = ()
    """The actions of buttons within the note's blocks."""
    apart: bool = False
    leader: str = ""

    @property
    def items(self) -> list[MenuItem]:
        return [*self.others, *self.offers]

    @property
    def commands(self) -> set[str]:
        """The names of all its buttons."""
        rows = [block.actions for block in self.blocks if isinstance(block, Buttons)]
        return {item.name for item in self.items} | {each.name for row in rows for each in row}


def action_of(item: MenuItem, keys: Sequence[str] | None = None, about: str = "") -> Action:
    enabled, checked = (
        item.enabled is None or item.enabled(),
        item.checked() if item.checked else None,
    )
    keys = item.keys if keys is None else keys
    return Action(item.name, item.label, tuple(keys), enabled, checked, item.exclusive, about)
