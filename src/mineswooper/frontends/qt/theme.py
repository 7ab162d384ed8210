"""A theme's colours, applied to Qt's own widgets."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QGuiApplication, QPalette
from PySide6.QtWidgets import QApplication

from mineswooper.pictures.palette import DARK, LIGHT, PALETTES, Palette


def palette_named(theme: str) -> Palette:
    if theme in PALETTES:
        return PALETTES[theme]
    return DARK if QGuiApplication.styleHints().colorScheme() == Qt.ColorScheme.Dark else LIGHT


def apply_palette(palette: Palette) -> None:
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
