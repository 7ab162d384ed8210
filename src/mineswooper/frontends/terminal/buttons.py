"""Renders an action as a clickable text button."""

import re
from collections.abc import Callable
from functools import partial

from mineswooper.app.view import Action
from mineswooper.frontends.terminal.lines import Word

# A terminal has no code for most other keys, and Ctrl+C quits.
_SENDABLE = re.compile(r"Ctrl\+[ABD-Z]|(?!Ctrl).+")


def sendable_key(action: Action) -> str:
    return next(filter(_SENDABLE.fullmatch, action.keys), "").replace("Return", "Enter")


def letter_of(label: str) -> str:
    return label.partition("&")[2][:1]


def box(action: Action) -> str:
    if action.checked is None:
        return ""
    return (("[ ] ", "[x] "), ("( ) ", "(*) "))[action.exclusive][action.checked]


def button(action: Action, act: Callable[[str], None], key: str | None = None) -> Word:
    """Return an action as a clickable word that shows its `key`.

    If `key` is None, as on a page, the label's shortcut letter chooses it.
    """
    words = f"{action.words}: {key}" if key else action.words
    text = f" [{words}]" if action.checked is None else f" {box(action)}{words} "
    if not action.enabled:
        return Word(text, tone="faint")
    letter = letter_of(action.label) if key is None else ""
    return Word(text, partial(act, action.name), "button", letter=letter)
