"""Game > Options > Keys."""

from collections.abc import Sequence

from PySide6.QtWidgets import (
    QDialog,
    QHBoxLayout,
    QKeySequenceEdit,
    QPushButton,
    QTableWidget,
    QTableWidgetItem,
    QVBoxLayout,
    QWidget,
)

from mineswooper.app import keys
from mineswooper.app.panel import MineFieldPanel
from mineswooper.errors import MineswooperError
from mineswooper.qt.accessibility import announce
from mineswooper.qt.widgets import plain_label, style_table
from mineswooper.words import sentence


class KeysDialog(QDialog):
    def __init__(self, parent: QWidget, panel: MineFieldPanel) -> None:
        super().__init__(parent)
        self.setWindowTitle("Keys")
        self._panel = panel
        self._names = list(panel.preferences.keys.items)
        self.table = QTableWidget(len(self._names), 2)
        self.table.setHorizontalHeaderLabels(["Action", "Keys"])
        style_table(self.table)
        self.editor = QKeySequenceEdit(maximumSequenceLength=1)
        self.editor.setAccessibleName("A key to add")
        self.editor.editingFinished.connect(self._add)
        self.message = plain_label(
            "Choose an action, then click the box and press a key to add.", wrap=True
        )
        row = QHBoxLayout()
        row.addWidget(self.editor, 1)
        for label, action in (
            ("&No key", self._clear),
            ("&Usual keys", self._restore),
            ("Close", self.reject),
        ):
            button = QPushButton(label, autoDefault=False)
            button.clicked.connect(action)
            row.addWidget(button)
        column = QVBoxLayout(self)
        column.addWidget(self.table)
        column.addWidget(self.message)
        column.addLayout(row)
        self._fill()
        self.table.resizeColumnToContents(0)
        self.table.selectRow(0)
        self.resize(520, 560)

    @property
    def _chosen(self) -> str:
        return self._names[self.table.currentRow()]

    def _add(self) -> None:
        key = self.editor.keySequence().toString().replace("Num+", "")
        self.editor.clear()
        if key == "Esc":
            self.reject()
        elif key:
            self._bind([*self._panel.preferences.keys.keys_of(self._chosen), key])

    def _clear(self) -> None:
        self._bind([])

    def _restore(self) -> None:
        self._bind(self._panel.preferences.keys.items[self._chosen].keys)

    def _bind(self, chosen: Sequence[str]) -> None:
        try:
            self._panel.preferences.bind_keys(self._chosen, chosen)
            self.message.setText("Changed.")
        except MineswooperError as error:
            self.message.setText(sentence(str(error)))
        announce(self, self.message.text())
        self._fill()

    def _fill(self) -> None:
        for row, (name, item) in enumerate(self._panel.preferences.keys.items.items()):
            cells = keys.plain_label(item), ", ".join(self._panel.preferences.keys.keys_of(name))
            for col, text in enumerate(cells):
                self.table.setItem(row, col, QTableWidgetItem(text))
