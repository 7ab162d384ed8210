"""The widgets for `Text` blocks, and for tables of named figures."""

from html import escape

from PySide6.QtCore import Qt
from PySide6.QtGui import QPalette
from PySide6.QtWidgets import QGridLayout, QLabel, QWidget

from mineswooper.app.view import Table, Text
from mineswooper.frontends.qt.widgets import plain_label
from mineswooper.pictures.signs import DASHED, SIGN_COLOURS, ink_on

_SCALES = {"plain": 1.1, "faint": 1, "heading": 1.15}


class TextView(QLabel):
    def __init__(self, _session: object, block: Text) -> None:
        super().__init__(wordWrap=True, textFormat=Qt.TextFormat.RichText)
        font = self.font()
        font.setPointSizeF(font.pointSizeF() * _SCALES[block.style])
        font.setBold(block.style == "heading")
        self.setFont(font)
        if block.style == "faint":
            self.setForegroundRole(QPalette.ColorRole.PlaceholderText)
        self.setContentsMargins(0, 6 * (block.style == "heading"), 0, 10 * (block.style == "faint"))

    def show_block(self, block: Text) -> None:
        self.setText(_as_html(block))
        self.setAccessibleName(block.spoken or block.text)


def _as_html(block: Text) -> str:
    """Return a text block as HTML, with its spans coloured like their highlights.

    Qt's rich text has no dashed border, so words for a dashed highlight are underlined.
    """
    parts: list[str] = []
    done = 0
    for start, end, sign in block.spans:
        style = f"background: {SIGN_COLOURS[sign]}; color: {ink_on(sign)}; font-weight: 600;"
        style += "text-decoration: underline" if sign in DASHED else ""
        words = escape(block.text[start:end]).replace(" ", "&nbsp;" if end - start < 22 else " ")
        parts += escape(block.text[done:start]), f'<span style="{style}">&nbsp;{words}&nbsp;</span>'
        done = end
    parts.append(escape(block.text[done:]))
    return f'<div style="line-height: 115%; white-space: pre-wrap">{"".join(parts)}</div>'


class FiguresView(QWidget):
    def __init__(self, _session: object, _block: Table) -> None:
        super().__init__()
        self._cells: list[tuple[QLabel, QLabel]] = []
        self._grid = QGridLayout(self)
        self._grid.setContentsMargins(0, 2, 0, 2)
        self._grid.setVerticalSpacing(1)

    def show_block(self, table: Table) -> None:
        if [name.text() for name, _ in self._cells] == [row[0] for row in table.rows]:
            for (_, label), row in zip(self._cells, table.rows, strict=True):
                label.setText(row[1])
            return
        columns = 2 if len(table.rows) in (2, 4) else 3
        for column in range(3):
            self._grid.setColumnStretch(column, int(column < columns))
        for label in (label for cell in self._cells for label in cell):
            label.hide()
            label.deleteLater()
        self._cells = []
        for index, (name, value, meaning) in enumerate(table.rows):
            self._cells.append(cell := (plain_label(name), plain_label(value, scale=1.1)))
            cell[0].setForegroundRole(QPalette.ColorRole.PlaceholderText)
            cell[1].setContentsMargins(0, 0, 0, 5)
            for line, label in enumerate(cell):
                label.setToolTip(meaning)
                self._grid.addWidget(label, index // columns * 2 + line, index % columns)
