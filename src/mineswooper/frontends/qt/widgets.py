"""Small widgets that the window and its dialogs share."""

from collections.abc import Callable

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPixmap
from PySide6.QtWidgets import QLabel, QWidget

from mineswooper.frontends.qt.look import art
from mineswooper.frontends.qt.look.theme import current_theme


def plain_label(text: str = "", *, wrap: bool = False, scale: float = 1) -> QLabel:
    """Return a label that never treats its text as HTML, since the text may hold a user's file
    name.
    """
    label = QLabel(text)
    label.setTextFormat(Qt.TextFormat.PlainText)
    label.setWordWrap(wrap)
    if scale != 1:
        font = label.font()
        font.setPointSizeF(font.pointSizeF() * scale)
        font.setBold(True)
        label.setFont(font)
    return label


def pixmap(widget: QWidget, size: int, draw: Callable[[QPainter], None]) -> QPixmap:
    """Draw a picture at the density of a widget's screen."""
    ratio = widget.devicePixelRatioF()
    picture = QPixmap.fromImage(art.render(round(size * ratio), draw))
    picture.setDevicePixelRatio(ratio)
    return picture


def paint_panel(painter: QPainter, area: QRectF, fill: QColor, *, sunken: bool = False) -> None:
    """Paint the background of a panel or a button in the theme's style: rounded, or bevelled."""
    theme = current_theme()
    if theme.bevelled:
        light, shade = QColor(theme.covered_light), QColor(theme.covered_shade)
        painter.fillRect(area, light if sunken else shade)
        painter.fillRect(area.adjusted(0, 0, -2, -2), shade if sunken else light)
        painter.fillRect(area.adjusted(2, 2, -2, -2), fill)
    else:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(QColor(theme.edge))
        painter.setBrush(fill)
        painter.drawRoundedRect(area.adjusted(0.5, 0.5, -0.5, -0.5), 8, 8)
