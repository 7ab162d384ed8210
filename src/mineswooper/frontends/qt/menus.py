"""Builds Qt's menu bar from the View's menus."""

import re
from collections.abc import Iterable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QActionGroup, QKeySequence
from PySide6.QtWidgets import QMenu, QMenuBar

from mineswooper.app.session import Session
from mineswooper.app.view import Action, MenuView

_ROLES = {
    "about": QAction.MenuRole.AboutRole,
    "quit": QAction.MenuRole.QuitRole,
    "settings": QAction.MenuRole.PreferencesRole,
}


class MenuBar(QMenuBar):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self.by_name: dict[str, QAction] = {}
        self._session = session
        self._menus: tuple[MenuView, ...] = ()
        self._titles: list[QMenu] = []
        self._keys: dict[str, tuple[str, ...]] = {}

    def show_menus(self, menus: tuple[MenuView, ...]) -> None:
        if menus is not self._menus:
            self._menus = menus
            for menu in menus[len(self._titles) :]:
                self._titles.append(QMenu(menu.label, self))
                self.addMenu(self._titles[-1])
            self._show_keys()

    def translate(self, menus: tuple[MenuView, ...]) -> None:
        self._relabel(self._titles, menus)
        self._keys.clear()  # Each action's label is set with its keys.

    def _relabel(self, widgets: Iterable[QMenu], menus: Iterable[MenuView]) -> None:
        for widget, menu in zip(widgets, menus, strict=False):
            widget.setTitle(menu.label)
            inner = widget.findChildren(QMenu, options=Qt.FindChildOption.FindDirectChildrenOnly)
            self._relabel(inner, (each for each in menu.entries if isinstance(each, MenuView)))

    def fill(self) -> None:
        """Add the menus' items. This is put off until after the first paint."""
        for widget, menu in zip(self._titles, self._menus, strict=True):
            self._fill(widget, menu)
            widget.aboutToShow.connect(self._session.let_go)
            widget.aboutToShow.connect(partial(self._show_state, greying=True))
            # Grey is for an open menu only. A key always reaches its command, which may refuse.
            widget.aboutToHide.connect(partial(self._show_state, greying=False))
        self._show_keys()

    def _fill(self, widget: QMenu, menu: MenuView) -> None:
        choices = QActionGroup(widget)
        choices.setExclusionPolicy(QActionGroup.ExclusionPolicy.ExclusiveOptional)
        for entry in menu.entries:
            if entry is None:
                widget.addSeparator()
            elif isinstance(entry, MenuView):
                inner = widget.addMenu(entry.label)
                inner.menuAction().setMenuRole(QAction.MenuRole.NoRole)
                self._fill(inner, entry)
            else:
                action = self.by_name[entry.name] = widget.addAction(entry.label)
                # Left to itself, macOS would guess each item's role from its words.
                action.setMenuRole(_ROLES.get(entry.name, QAction.MenuRole.NoRole))
                action.setCheckable(entry.checked is not None)
                # So that F2 works while the result dialog has the keyboard.
                action.setShortcutContext(Qt.ShortcutContext.ApplicationShortcut)
                action.triggered.connect(lambda _=False, name=entry.name: self._session.act(name))
                if entry.exclusive:
                    choices.addAction(action)

    def _actions(self) -> list[Action]:
        return [action for menu in self._menus if self.by_name for action in menu.actions()]

    def _show_keys(self) -> None:
        for action in self._actions():
            if self._keys.get(action.name) != action.keys:
                self._keys[action.name], widget = action.keys, self.by_name[action.name]
                # The board takes plain keys. As shortcuts they would outrank a menu's letters.
                chorded = [key for key in action.keys if re.search(r"^Ctrl|^Alt|F\d", key)]
                widget.setShortcuts([QKeySequence(key) for key in chorded])
                widget.setText("\t".join([action.label, *action.keys[:1]]))

    def _show_state(self, *, greying: bool) -> None:
        for action in self._actions():
            self.by_name[action.name].setEnabled(action.enabled or not greying)
            self.by_name[action.name].setChecked(bool(action.checked))
