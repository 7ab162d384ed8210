"""The View's menus, dialogs and pages, built from the three kinds of modal."""

import os
import re
from collections.abc import Callable, Iterator
from functools import partial
from textwrap import wrap

from mineswooper.app import view
from mineswooper.app.session import Session
from mineswooper.app.view import Action, Block, Card, Menu
from mineswooper.frontends.terminal.modals import SUBMENU, Choice, Chooser, Dialog, Page, Prompt
from mineswooper.support.files import typed_path
from mineswooper.support.words import aligned, columns, printable

# A terminal has no code for most other keys, and Ctrl+C quits.
_SENDABLE = re.compile(r"Ctrl\+[ABD-Z]|(?!Ctrl).+")
_LONGEST_CELL = 20
_Push = Callable[[Dialog], object]


def open_menu(
    push: _Push, session: Session, menu: Menu, back: Callable[[], None] | None = None
) -> None:
    def cells(entry: Menu | Action) -> tuple[str, str, str]:
        if isinstance(entry, Menu):
            return " ", entry.label.replace("&", ""), SUBMENU
        key = next(filter(_SENDABLE.fullmatch, entry.keys), "")
        return "*" if entry.checked else " ", entry.words, key

    def chosen(entry: Menu | Action) -> Callable[[], None] | None:
        if isinstance(entry, Menu):
            return partial(
                open_menu, push, session, entry, partial(open_menu, push, session, menu, back)
            )
        return partial(session.act, entry.name) if entry.enabled else None

    entries = [entry for entry in menu.entries if entry]
    labels = aligned(list(map(cells, entries))).split("\n")
    pairs = zip(labels, entries, strict=True)
    choices = [Choice(label, chosen(entry), _letter(entry.label)) for label, entry in pairs]
    push(Chooser(menu.label.replace("&", ""), choices, back))


def open_dialog(push: _Push, session: Session, dialog: view.Dialog, width: int) -> None:
    reply = partial(session.answer, dialog.number)

    def typed(text: str) -> None:
        if (
            dialog.kind == "save"
            and text != dialog.value
            and text
            and os.path.lexists(typed_path(text))
        ):
            choices = [Choice("Keep it", reply, "K"), Choice("Replace", partial(reply, text), "R")]
            push(Chooser("That file exists", choices, reply))
        else:
            reply(text or None)

    if dialog.kind in ("inform", "error"):
        push(Page(dialog.title, columns(dialog.text, min(width - 4, 74)), reply))
    elif dialog.kind == "choice":
        choices = [
            Choice(a.words, partial(reply, a.name), _letter(a.label)) for a in dialog.actions
        ]
        push(Chooser(dialog.title, choices, reply))
    else:
        push(Prompt(dialog.title, dialog.text, printable(dialog.value), typed, reply))


def page_choices(push: _Push, session: Session, page: Card, width: int) -> list[Choice]:
    """Set a page out as one list, in which each line that takes input can be chosen."""
    blocks = (*page.blocks, view.Buttons(page.actions[:-1]))
    return [choice for block in blocks for choice in _lines(push, session, block, width - 6)]


def _lines(push: _Push, session: Session, block: Block, width: int) -> Iterator[Choice]:
    act = session.act
    match block:
        case view.Text() | view.Chart():
            text = block.text if isinstance(block, view.Text) else f"{block.title}. {block.summary}"
            yield from (
                Choice(line, None) for part in text.split("\n") for line in wrap(part, width)
            )
        case view.Buttons():
            for action in block.actions:
                chosen = partial(act, action.name) if action.enabled else None
                yield Choice(f"[{action.words}]", chosen, _letter(action.label))
        case view.Choice(name, label, options, chosen_index):
            words = [option.replace("&", "") for option in options]
            choices = [Choice(each, partial(act, name, index)) for index, each in enumerate(words)]
            title = label or "Show"
            yield Choice(f"{title}: {words[chosen_index]}", lambda: push(Chooser(title, choices)))
        case view.Field(name, label, value):
            title = label.replace("&", "")
            yield Choice(
                f"{title}: {printable(value)}",
                lambda: push(Prompt(title, "", value, partial(act, name))),
            )
        case view.Table():
            yield from _table_lines(push, session, block)


def _table_lines(push: _Push, session: Session, table: view.Table) -> Iterator[Choice]:
    rows = [[cell[:_LONGEST_CELL] for cell in row] for row in (table.headings, *table.rows)]
    heading, *lines = aligned(rows).split("\n")
    sorts = [
        Choice(each, partial(session.act, table.sorts, i)) for i, each in enumerate(table.headings)
    ]
    yield Choice(heading, (lambda: push(Chooser("Sort by", sorts))) if table.sorts else None)
    name = table.activates or table.name
    for index, line in enumerate(lines):
        yield Choice(line, partial(session.act, name, index) if name else lambda: None)
    if table.more:
        yield Choice("More", partial(session.act, table.more))


def _letter(label: str) -> str:
    return label.partition("&")[2][:1]
