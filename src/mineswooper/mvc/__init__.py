"""A small model-view-controller framework for applications that edit one document.

An application supplies a `Model`, its `Command`s and an `AppFactory`. `AppPanel` adds the File
and Help use cases, and talks to the user through any toolkit's `Dialogs`.
"""

from mineswooper.mvc.command import Call, Command
from mineswooper.mvc.dialogs import Answer, Dialogs
from mineswooper.mvc.menus import Menu, MenuItem
from mineswooper.mvc.model import Model
from mineswooper.mvc.panel import AppFactory, AppPanel

__all__ = [
    "Answer",
    "AppFactory",
    "AppPanel",
    "Call",
    "Command",
    "Dialogs",
    "Menu",
    "MenuItem",
    "Model",
]
