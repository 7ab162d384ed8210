"""What a screen reader needs beyond names."""

from PySide6.QtCore import QObject
from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent
from PySide6.QtWidgets import QAccessibleWidget, QWidget


def describe_board() -> None:
    """Present the board as the one cell under the cursor. A plain widget would not be spoken."""
    QAccessible.installFactory(_interface_for)


def _interface_for(class_name: str, target: QObject) -> QAccessibleWidget | None:
    if class_name == "PlayableBoard" and isinstance(target, QWidget):
        return QAccessibleWidget(target, QAccessible.Role.Cell)
    return None


def announce(source: QObject, text: str) -> None:
    """Say something that the focus does not move to."""
    if text and QAccessible.isActive():
        QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(source, text))
