"""A theme's colours, applied to Qt's own widgets."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QGuiApplication, QPalette
from PySide6.QtWidgets import QApplication

from mineswooper.pictures.palette import DARK, LIGHT, PALETTES, Palette

_SMALLEST_POINTS = 10  # The coach's sentences are to be read, not glanced at.
_applied = [LIGHT]


def enlarge_small_type(application: QApplication) -> None:
    if 0 < (font := application.font()).pointSizeF() < _SMALLEST_POINTS:
        font.setPointSizeF(_SMALLEST_POINTS)
        application.setFont(font)


def palette_named(theme: str) -> Palette:
    if theme in PALETTES:
        return PALETTES[theme]
    return DARK if QGuiApplication.styleHints().colorScheme() == Qt.ColorScheme.Dark else LIGHT


def current_theme() -> Palette:
    """The palette in use. Like Qt's own palette, it is global to the application."""
    return _applied[0]


def apply_palette(palette: Palette) -> None:
    _applied[0] = palette
    role = QPalette.ColorRole
    colours = QPalette(QColor(palette.panel), QColor(palette.window))
    for colour, roles in (
        (palette.text, (role.WindowText, role.Text, role.ButtonText, role.ToolTipText)),
        (palette.panel, (role.Base, role.ToolTipBase, role.HighlightedText)),
        (palette.window, (role.AlternateBase,)),
        (palette.accent, (role.Highlight, role.Link)),
        (palette.faint_text, (role.PlaceholderText,)),
    ):
        for each in roles:
            colours.setColor(each, QColor(colour))
    greyed = QColor(palette.text)
    greyed.setAlphaF(0.4)
    for each in (role.WindowText, role.Text, role.ButtonText):
        colours.setColor(QPalette.ColorGroup.Disabled, each, greyed)
    QApplication.setPalette(colours)
