"""The settings as they are in use: changing them, the keys, and the zoom."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cached_property
from typing import TYPE_CHECKING, Any

from mineswooper.app.keys import KeyMap
from mineswooper.app.menus import board_keys
from mineswooper.app.settings import PATCH_SIZES, SettingsFile
from mineswooper.mvc import MenuItem

if TYPE_CHECKING:
    from mineswooper.app.panel import MineFieldPanel


class Preferences:
    def __init__(self, panel: MineFieldPanel, file: SettingsFile) -> None:
        self._panel = panel
        self._file = file
        self.patch_size = file.current.patch_size
        """How large patches are drawn now. A front end that fits them to its window sets it."""

    @cached_property
    def keys(self) -> KeyMap:
        items = [*board_keys(self._panel), *self._panel.items.values()]
        return KeyMap(items, self._file.current.keys)

    @property
    def reminder(self) -> str:
        """What an idle status line says, since a forgotten mode could lose a game."""
        return "Mark mode is on: a click marks." if self._file.current.mark_mode else ""

    def item_for(self, key: str) -> MenuItem | None:
        """Return what a key does now. A note's own keys come before the board's."""
        own = (item for item in self._panel.stage.offers if item.name not in self.keys.items)
        return next((item for item in own if key in item.keys), None) or self.keys.item_for(key)

    def change(self, **changes: Any) -> None:
        try:
            self._file.update(**changes)
        finally:
            self.apply()
            if "mark_mode" in changes:
                self._panel.screen.show_status(self.reminder or "Mark mode is off.")

    def apply(self) -> None:
        scene, settings = self._panel.scene, self._file.current
        scene.cross_marks, scene.dim_finished = settings.cross_marks, settings.dim_finished
        self._panel.controller.cancel()  # A held button may mean something else now.
        self._panel.screen.apply_settings()

    def bind_keys(self, name: str, keys: Sequence[str]) -> None:
        self.keys.bind(name, keys)
        self.change(keys=dict(self.keys.changes))

    def zoom(self, direction: int) -> None:
        sizes = PATCH_SIZES[::direction]
        if ahead := [size for size in sizes if (size - self.patch_size) * direction > 0]:
            self.patch_size = ahead[0]
            self.change(patch_size=self.patch_size, fit_window=False)
