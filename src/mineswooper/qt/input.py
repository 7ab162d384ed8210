"""The board's mouse and keys, passed on to the controller."""

import re

from PySide6.QtCore import Qt
from PySide6.QtGui import QFocusEvent, QKeyEvent, QKeySequence, QMouseEvent, QWheelEvent

from mineswooper.app.keys import spelt
from mineswooper.app.panel import MineFieldPanel
from mineswooper.gestures import Button
from mineswooper.mvc import Call, MenuItem
from mineswooper.qt.board import Board

_BUTTONS = {
    Qt.MouseButton.LeftButton: Button.LEFT,
    Qt.MouseButton.RightButton: Button.RIGHT,
    Qt.MouseButton.MiddleButton: Button.MIDDLE,
}
_WHEEL_NOTCH = 120


class PlayableBoard(Board):
    def __init__(self, panel: MineFieldPanel) -> None:
        super().__init__(panel)
        self._controller = panel.controller
        self._wheel_turn = 0
        self.canvas.setMouseTracking(True)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.PreventContextMenu)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.buttons() == event.button() and self._controller.holding:
            self._controller.cancel()  # Something else took the last release.
        # Qt may deliver no release of a gesture that was interrupted, so it is not taken up again.
        interrupted = event.buttons() != event.button() and not self._controller.holding
        if (button := _BUTTONS.get(event.button())) and not interrupted:
            shift = Qt.KeyboardModifier.ShiftModifier in event.modifiers()
            self._controller.press(button, self._patch_under(event), shift=shift)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self.mousePressEvent(event)  # Two quick clicks are two clicks.

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if button := _BUTTONS.get(event.button()):
            self._controller.release(button, self._patch_under(event))

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._controller.holding and event.buttons() == Qt.MouseButton.NoButton:
            self._controller.cancel()  # Something else took the release.
        self._controller.point_at(self._patch_under(event))

    def wheelEvent(self, event: QWheelEvent) -> None:
        if Qt.KeyboardModifier.ControlModifier not in event.modifiers():
            super().wheelEvent(event)
            return
        self._wheel_turn += event.angleDelta().y()  # A touchpad sends fractions of a notch.
        if abs(self._wheel_turn) >= _WHEEL_NOTCH:
            self.panel.run(Call(self.panel.preferences.zoom, 1 if self._wheel_turn > 0 else -1))
            self._wheel_turn = 0

    def keyPressEvent(self, event: QKeyEvent) -> None:
        item = self._item_for(event)
        if item is None:
            event.ignore()
        elif event.isAutoRepeat() and item.name in ("probe", "mark"):
            pass
        elif item.name == "probe":
            self._controller.press_key()
        else:
            self.panel.run(item.command)

    def keyReleaseEvent(self, event: QKeyEvent) -> None:
        item = self._item_for(event)
        if item is not None and item.name == "probe" and not event.isAutoRepeat():
            self._controller.release_key()

    def focusOutEvent(self, event: QFocusEvent) -> None:
        self._controller.cancel()

    def _patch_under(self, event: QMouseEvent) -> int | None:
        # During a drag the pointer may be over patches that are scrolled out of sight.
        in_view = self.canvas.rect().toRectF().contains(event.position())
        return self.placing.patch_at(event.position()) if in_view else None

    def _item_for(self, event: QKeyEvent) -> MenuItem | None:
        # The keypad is no different from the other keys.
        key = spelt(QKeySequence(event.keyCombination()).toString().replace("Num+", ""))
        if key is None:
            return None
        item = self.panel.preferences.item_for(key)
        if item is None and not event.text().isalpha() and re.fullmatch(r"Shift\+.", key):
            return self.panel.preferences.item_for(key[-1])  # Shift is only how ? is typed.
        return item
