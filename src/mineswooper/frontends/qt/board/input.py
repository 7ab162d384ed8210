"""Passes the board widget's mouse and key events to the `Session`."""

import math

from PySide6.QtCore import Qt
from PySide6.QtGui import QFocusEvent, QKeyEvent, QKeySequence, QMouseEvent, QWheelEvent
from PySide6.QtWidgets import QApplication

from mineswooper.app.session import Session
from mineswooper.frontends.qt.board.widget import BoardArea

_BUTTONS = {
    Qt.MouseButton.LeftButton: "left",
    Qt.MouseButton.RightButton: "right",
    Qt.MouseButton.MiddleButton: "middle",
}
_WHEEL_NOTCH = 120


class PlayableBoard(BoardArea):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._wheel_turn = 0
        self._pressed_at = -math.inf
        self.canvas.setMouseTracking(True)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.PreventContextMenu)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._pressed_at = event.timestamp()
        if event.buttons() == event.button() and self.session.holding:
            self.session.let_go()  # Something else took the last release.
        # Qt may deliver no release of a gesture that was interrupted, so it is not taken up again.
        interrupted = event.buttons() != event.button() and not self.session.holding
        if (button := _BUTTONS.get(event.button())) and not interrupted:
            shift = Qt.KeyboardModifier.ShiftModifier in event.modifiers()
            self.session.press(button, self._aim(event), shift=shift)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """Treat the second click as an ordinary press, unless the first was not on the board, as
        when it closed a page.
        """
        if event.timestamp() - self._pressed_at <= 2 * QApplication.doubleClickInterval():
            self.mousePressEvent(event)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if button := _BUTTONS.get(event.button()):
            self.session.release(button, self._aim(event))

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self.session.holding and event.buttons() == Qt.MouseButton.NoButton:
            self.session.let_go()  # Something else took the release.
        self.session.point(self._aim(event))

    def wheelEvent(self, event: QWheelEvent) -> None:
        zooms, turn = Qt.KeyboardModifier.ControlModifier in event.modifiers(), event.angleDelta()
        if not zooms and (not self.mirror.board.rim or any(bar.maximum() for bar in self._bars)):
            super().wheelEvent(event)
            return
        self._wheel_turn += turn.y() or turn.x()  # A touchpad sends fractions of a notch.
        if abs(self._wheel_turn) < _WHEEL_NOTCH:
            return
        way, self._wheel_turn = 1 if self._wheel_turn > 0 else -1, 0
        if zooms:
            self.session.act("zoom-in" if way > 0 else "zoom-out")
        elif not turn.y() or Qt.KeyboardModifier.ShiftModifier in event.modifiers():
            self.session.slide(0, way)
        else:
            self.session.slide(way, 0)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if self.session.has_key(key := key_name(event)):
            self.session.key_down(key, event.isAutoRepeat())
        else:
            event.ignore()

    def focusNextPrevChild(self, forwards: bool) -> bool:
        """Move the focus as usual, except when Tab is bound to a game action."""
        taken = forwards and self.session.has_key("Tab")
        return not taken and super().focusNextPrevChild(forwards)

    def keyReleaseEvent(self, event: QKeyEvent) -> None:
        if not event.isAutoRepeat():
            self.session.key_up(key_name(event))

    def focusOutEvent(self, event: QFocusEvent) -> None:
        self.session.let_go()

    def _aim(self, event: QMouseEvent) -> int | None:
        """Report the pointer's position to the session, and return the visible patch under the
        pointer, or None.
        """
        self.session.aim(*self.placing.spot_of(event.position()))
        # During a drag the pointer may be over patches that are scrolled out of sight.
        in_view = self.canvas.rect().toRectF().contains(event.position())
        return self.placing.patch_at(event.position()) if in_view else None


def key_name(event: QKeyEvent) -> str:
    """Return the name of an event's key, with its modifiers.

    A keypad key gets the same name as the ordinary key.
    """
    return QKeySequence(event.keyCombination()).toString().replace("Num+", "")
