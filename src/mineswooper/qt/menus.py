"""The application's menus, as Qt's."""

import re

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QActionGroup, QKeySequence
from PySide6.QtWidgets import QMenu, QMenuBar

from mineswooper.app.panel import MineFieldPanel
from mineswooper.mvc import Menu, MenuItem


class MenuBar(QMenuBar):
    def __init__(self, panel: MineFieldPanel) -> None:
        super().__init__()
        self._panel = panel
        self.by_name: dict[str, QAction] = {}
        self._titles = [QMenu(menu.label, self) for menu in panel.menu_bar]
        for title in self._titles:
            self.addMenu(title)

    def fill(self) -> None:
        """Put the items under the titles."""
        for widget, menu in zip(self._titles, self._panel.menu_bar, strict=True):
            widget.clear()
            self._fill(widget, menu)
        self.show_keys()

    def show_keys(self) -> None:
        for name, action in self.by_name.items():
            keys = self._panel.preferences.keys.keys_of(name)
            # The board takes plain keys. As shortcuts they would outrank an open menu's letters.
            chorded = [
                key for key in keys if key.startswith(("Ctrl+", "Alt+")) or re.search(r"F\d", key)
            ]
            action.setShortcuts([QKeySequence(key) for key in chorded])
            action.setText("\t".join([self._panel.items[name].label, *keys[:1]]))

    def _fill(self, widget: QMenu, menu: Menu) -> None:
        choices = QActionGroup(widget)
        choices.setExclusionPolicy(QActionGroup.ExclusionPolicy.ExclusiveOptional)
        for entry in menu.entries:
            if entry is None:
                widget.addSeparator()
            elif isinstance(entry, Menu):
                self._fill(widget.addMenu(entry.label), entry)
            else:
                action = self._add(widget, entry)
                if entry.exclusive:
                    choices.addAction(action)
        widget.aboutToShow.connect(self._panel.controller.cancel)
        widget.aboutToShow.connect(lambda: self._show_state(menu))
        widget.aboutToHide.connect(lambda: self._enable(menu))

    def _add(self, widget: QMenu, item: MenuItem) -> QAction:
        action = self.by_name[item.name] = widget.addAction(item.label)
        action.setCheckable(item.checked is not None)
        # So that F2 works while the result dialog has the keyboard.
        action.setShortcutContext(Qt.ShortcutContext.ApplicationShortcut)
        action.triggered.connect(lambda: self._panel.run(item.command))
        return action

    def _show_state(self, menu: Menu) -> None:
        for item in menu.entries:
            if isinstance(item, MenuItem):
                self.by_name[item.name].setEnabled(item.enabled is None or item.enabled())
                self.by_name[item.name].setChecked(item.checked is not None and item.checked())

    def _enable(self, menu: Menu) -> None:
        """Grey is for an open menu only. A key always reaches its command, which may refuse."""
        for item in menu.walk():
            self.by_name[item.name].setEnabled(True)
