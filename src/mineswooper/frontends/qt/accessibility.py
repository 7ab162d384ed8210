"""Screen reader support for the Qt window: the board's role, and spoken announcements."""

from PySide6.QtCore import QObject
from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent
from PySide6.QtWidgets import QAccessibleWidget, QWidget


def describe_board() -> None:
    """Make screen readers treat the board as a single table cell, named for the patch under the
    cursor. A plain widget would not be spoken.
    """
    QAccessible.installFactory(_interface_for)


def _interface_for(class_name: str, target: QObject) -> QAccessibleWidget | None:
    if class_name == "PlayableBoard" and isinstance(target, QWidget):
        return QAccessibleWidget(target, QAccessible.Role.Cell)
    return None


def announce(source: QObject, text: str) -> None:
    """Have a screen reader speak the text, without moving the focus."""
    if text and QAccessible.isActive():
        QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(source, text))
