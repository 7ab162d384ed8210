"""Game > Custom."""

from collections.abc import Callable
from dataclasses import replace

from PySide6.QtWidgets import QDialog, QDialogButtonBox, QFormLayout, QSpinBox, QWidget

from mineswooper.app.choice import FieldChoice
from mineswooper.errors import MineswooperError
from mineswooper.grid import MAX_SIDE
from mineswooper.qt.widgets import plain_label
from mineswooper.words import sentence


class CustomFieldDialog(QDialog):
    """Says as the player types whether the field can be."""

    def __init__(
        self, parent: QWidget, current: FieldChoice, then: Callable[[FieldChoice], None]
    ) -> None:
        super().__init__(parent)
        self.setWindowTitle("Custom field")
        self._current = current
        self._form = QFormLayout(self)
        self.columns = self._number(f"&Width, 1 to {MAX_SIDE}", 1, MAX_SIDE, current.width)
        self.rows = self._number(f"&Height, 1 to {MAX_SIDE}", 1, MAX_SIDE, current.height)
        mines = -1 if current.mines is None else current.mines
        self.mines = self._number("&Mines", -1, MAX_SIDE**2, mines)
        self.mines.setSpecialValueText("As the rules have it")
        self.verdict = plain_label(wrap=True)
        self.verdict.setMinimumSize(320, 3 * self.fontMetrics().lineSpacing())
        kinds = QDialogButtonBox.StandardButton
        buttons = QDialogButtonBox(kinds.Ok | kinds.Cancel)
        self._ok = buttons.button(kinds.Ok)
        self._form.addRow(self.verdict)
        self._form.addRow(buttons)
        buttons.accepted.connect(self.accept)
        buttons.rejected.connect(self.reject)
        self.accepted.connect(lambda: then(self._choice()))
        for box in (self.columns, self.rows, self.mines):
            box.valueChanged.connect(self._check)
        self._check()
        self.columns.selectAll()

    def _number(self, label: str, least: int, most: int, value: int) -> QSpinBox:
        box = QSpinBox(minimum=least, maximum=most)
        box.setValue(value)
        self._form.addRow(label, box)
        return box

    def _choice(self) -> FieldChoice:
        mines = None if self.mines.value() < 0 else self.mines.value()
        width, height = self.columns.value(), self.rows.value()
        return replace(self._current, width=width, height=height, mines=mines)

    def _check(self) -> None:
        try:
            start = self._choice().start(seed=0)
        except MineswooperError as error:
            self.verdict.setText(sentence(str(error)))
            self._ok.setEnabled(False)
        else:
            share = start.mines / start.grid.area
            self.verdict.setText(f"{start.grid}, with about {share:.0%} of its patches mined.")
            self._ok.setEnabled(True)
