"""Menus as data, which each front end shows in its own way."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from mineswooper.mvc.command import Command


class MenuItem(NamedTuple):
    name: str
    """A lasting identifier, such as `save-as`."""
    label: str
    """`&` comes before the letter that chooses the item."""
    command: Command
    keys: tuple[str, ...] = ()
    enabled: Callable[[], bool] | None = None
    checked: Callable[[], bool] | None = None
    exclusive: bool = False
    """Whether it is one of several choices, rather than a switch."""


class Menu(NamedTuple):
    label: str
    entries: Sequence[MenuItem | Menu | None]
    """`None` is a separator."""

    def walk(self) -> Iterator[MenuItem]:
        for entry in self.entries:
            if isinstance(entry, Menu):
                yield from entry.walk()
            elif entry is not None:
                yield entry
