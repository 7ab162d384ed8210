"""The list of games, which fetches a page at a time."""

from collections.abc import Callable

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QPersistentModelIndex, Qt
from PySide6.QtWidgets import (
    QComboBox,
    QHBoxLayout,
    QLineEdit,
    QPushButton,
    QTableView,
    QVBoxLayout,
    QWidget,
)

from mineswooper.app.tables import GAME_COLUMNS, game_row, kind_name
from mineswooper.history import statistics
from mineswooper.history.database import History
from mineswooper.history.statistics import FieldKind, Filter
from mineswooper.qt.widgets import style_table

_PAGE = 200
_Index = QModelIndex | QPersistentModelIndex
_Guard = Callable[[Callable[[], None]], Callable[[], None]]
_ROOT = QModelIndex()


class GamesModel(QAbstractTableModel):
    def __init__(self, history: History, guarded: _Guard) -> None:
        super().__init__()
        self._history, self._guarded = history, guarded
        self.ids: list[int] = []
        self._rows: list[tuple[str, ...]] = []
        self._wanted, self._sort, self._descending = Filter(), "played", True
        self._more = True

    def show_only(self, wanted: Filter) -> None:
        self.beginResetModel()
        self._wanted, self.ids, self._rows, self._more = wanted, [], [], True
        self.endResetModel()
        self.fetchMore(_ROOT)

    def sort(self, column: int, order: Qt.SortOrder = Qt.SortOrder.AscendingOrder) -> None:
        self._sort, self._descending = (
            list(GAME_COLUMNS)[column],
            order == Qt.SortOrder.DescendingOrder,
        )
        self.show_only(self._wanted)

    def canFetchMore(self, parent: _Index) -> bool:
        return self._more

    def fetchMore(self, parent: _Index) -> None:
        self._guarded(self._fetch)()

    def _fetch(self) -> None:
        start, self._more = len(self.ids), False
        rows = slice(start, start + _PAGE)
        page = list(
            statistics.games(
                self._history, self._wanted, self._sort, descending=self._descending, rows=rows
            )
        )
        if page:
            self.beginInsertRows(_ROOT, start, start + len(page) - 1)
            self.ids += [game.id for game in page]
            self._rows += map(game_row, page)
            self.endInsertRows()
        self._more = len(page) == _PAGE

    def rowCount(self, parent: _Index = _ROOT) -> int:
        return len(self._rows)

    def columnCount(self, parent: _Index = _ROOT) -> int:
        return len(GAME_COLUMNS)

    def data(self, index: _Index, role: int = Qt.ItemDataRole.DisplayRole) -> str | None:
        return (
            self._rows[index.row()][index.column()] if role == Qt.ItemDataRole.DisplayRole else None
        )

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = 0) -> str | None:
        named = role == Qt.ItemDataRole.DisplayRole and orientation == Qt.Orientation.Horizontal
        return list(GAME_COLUMNS.values())[section] if named else None


class GamesList(QWidget):
    def __init__(
        self,
        history: History,
        kinds: list[FieldKind],
        guarded: _Guard,
        watch: Callable[[int], None],
    ) -> None:
        super().__init__()
        self._kinds = [None, *kinds]
        self._watch = watch
        self.model = GamesModel(history, guarded)
        self.field, self.result, self.player = QComboBox(), QComboBox(), QLineEdit()
        self.field.addItems(["Every field", *map(kind_name, kinds)])
        self.result.addItems(["Won or lost", "Won", "Lost", "Given up"])
        self.player.setPlaceholderText("Imported player")
        replay = QPushButton("&Replay", autoDefault=False)
        self.view = QTableView()
        self.view.setModel(self.model)
        style_table(self.view)
        self.view.horizontalHeader().setSortIndicator(0, Qt.SortOrder.DescendingOrder)
        self.view.setSortingEnabled(True)
        self.view.resizeColumnsToContents()
        self.view.selectRow(0)
        filters = QHBoxLayout()
        for widget in (self.field, self.result, self.player, replay):
            filters.addWidget(widget)
        column = QVBoxLayout(self)
        column.addLayout(filters)
        column.addWidget(self.view)
        for changed in (
            self.field.currentIndexChanged,
            self.result.currentIndexChanged,
            self.player.textChanged,
        ):
            changed.connect(self._filter)
        self.view.activated.connect(self._replay)
        replay.clicked.connect(self._replay)

    def _filter(self) -> None:
        won = (None, True, False, None)[self.result.currentIndex()]
        self.model.show_only(
            Filter(
                self._kinds[self.field.currentIndex()],
                won,
                self.player.text(),
                abandoned=self.result.currentIndex() == 3,
            )
        )

    def _replay(self) -> None:
        if self.model.ids:
            self._watch(self.model.ids[max(self.view.currentIndex().row(), 0)])
