"""The widget that shows a `Table` block."""

from PySide6.QtCore import (
    QAbstractTableModel,
    QItemSelectionModel,
    QModelIndex,
    QPersistentModelIndex,
    QSize,
    Qt,
    QTimer,
)
from PySide6.QtWidgets import QTableView

from mineswooper.app.session import Session
from mineswooper.app.view import Table

_Index = QModelIndex | QPersistentModelIndex
_ROOT = QModelIndex()
_LEAST_HEIGHT = 90
_WHOLE_ROW = (
    QItemSelectionModel.SelectionFlag.ClearAndSelect | QItemSelectionModel.SelectionFlag.Rows
)


class _Rows(QAbstractTableModel):
    table = Table((), ())

    def rowCount(self, parent: _Index = _ROOT) -> int:
        return len(self.table.rows)

    def columnCount(self, parent: _Index = _ROOT) -> int:
        return len(self.table.headings)

    def data(self, index: _Index, role: int = Qt.ItemDataRole.DisplayRole) -> str | None:
        shown = role == Qt.ItemDataRole.DisplayRole
        return self.table.rows[index.row()][index.column()] if shown else None

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = 0) -> str | None:
        named = role == Qt.ItemDataRole.DisplayRole and orientation == Qt.Orientation.Horizontal
        return self.table.headings[section] if named else None


class TableView(QTableView):
    def __init__(self, session: Session, block: Table) -> None:
        super().__init__()
        self._session, self._rows, self._filling = session, _Rows(self), False
        self.setModel(self._rows)
        self.setSelectionBehavior(self.SelectionBehavior.SelectRows)
        self.setSelectionMode(self.SelectionMode.SingleSelection)
        self.setShowGrid(False)
        self.setAlternatingRowColors(True)
        self.setTabKeyNavigation(False)
        self.verticalHeader().hide()
        header = self.horizontalHeader()
        header.setStretchLastSection(True)
        header.setHighlightSections(False)
        header.setMinimumSectionSize(48)
        header.setDefaultAlignment(Qt.AlignmentFlag.AlignLeft)
        header.sectionClicked.connect(lambda column: self._send("sorts", column))
        self.activated.connect(lambda index: self._send("activates", index.row()))
        self.selectionModel().currentRowChanged.connect(
            lambda index: self._send("name", index.row())
        )
        bar = self.verticalScrollBar()
        bar.valueChanged.connect(
            lambda value: self._send("more", 0 if value == bar.maximum() else -1)
        )

    def sizeHint(self) -> QSize:
        """Ask for little height: the table scrolls, and must not push later blocks out of sight."""
        return QSize(0, _LEAST_HEIGHT)

    def show_block(self, table: Table) -> None:
        old, scrolled, self._filling = self._rows.table, self.verticalScrollBar().value(), True
        if table[:2] != old[:2]:
            self._rows.beginResetModel()
            self._rows.table = table
            self._rows.endResetModel()
            self.resizeColumnsToContents()
            self.verticalScrollBar().setValue(scrolled if table.rows[:1] == old.rows[:1] else 0)
        self._rows.table = table
        if table.name and self.currentIndex().row() != table.selected:
            self.selectionModel().select(self._rows.index(table.selected, 0), _WHOLE_ROW)
            if table.selected != old.selected:
                QTimer.singleShot(0, self, self._show_selected)  # Once it has its size.
        order = Qt.SortOrder.DescendingOrder if table.descending else Qt.SortOrder.AscendingOrder
        self.horizontalHeader().setSortIndicatorShown(bool(table.sorts))
        self.horizontalHeader().setSortIndicator(table.sorted_by, order)
        self._filling = False

    def _show_selected(self) -> None:
        self.scrollTo(self._rows.index(self._rows.table.selected, 0))

    def _send(self, role: str, value: int) -> None:
        if (name := getattr(self._rows.table, role)) and not self._filling and value != -1:
            self._session.act(name, value)
