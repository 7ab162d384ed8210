"""Game > Statistics."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import (
    QDialog,
    QDialogButtonBox,
    QTableWidget,
    QTableWidgetItem,
    QTabWidget,
    QVBoxLayout,
    QWidget,
)

from mineswooper.app import activities, tables
from mineswooper.app.panel import MineFieldPanel
from mineswooper.history import games, statistics
from mineswooper.qt.chart import ProgressChart
from mineswooper.qt.games_list import GamesList
from mineswooper.qt.widgets import plain_label, style_table


class StatisticsDialog(QDialog):
    def __init__(self, parent: QWidget, panel: MineFieldPanel) -> None:
        # Asked first, so that a damaged history leaves no half-made dialog behind.
        history = self._history = panel.recorder.up_to_date()
        self._standings, self._players = statistics.standings(history), statistics.players(history)
        kinds, techniques = statistics.field_kinds(history), tables.skills_table(history)
        super().__init__(parent)
        self._panel = panel
        self.setWindowTitle("Statistics")
        self.records, self.chart = QTableWidget(), ProgressChart()
        self.records.currentCellChanged.connect(panel.guarded(lambda row, *_: self._chart(row)))
        self._show_records()
        self.games = GamesList(history, kinds, panel.guarded, panel.guarded(self._watch))
        self.tabs = QTabWidget()
        self.tabs.addTab(
            _page("Your own games. Assisted ones set no record.", self.records, self.chart),
            "Re&cords",
        )
        self.tabs.addTab(self.games, "&Games")
        skills = _filled(QTableWidget(), techniques)
        self.tabs.addTab(
            _page("Speed and errors, in your games and in practice.", skills), "&Techniques"
        )
        self.players = self._players_table()
        note = "Tick the names that are yours. Add replays with: mineswooper import FOLDER"
        self.tabs.addTab(_page(note, self.players), "&Players")
        buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Close)
        buttons.rejected.connect(self.reject)
        buttons.buttons()[0].setProperty("autoDefault", False)
        column = QVBoxLayout(self)
        column.addWidget(self.tabs)
        column.addWidget(buttons)
        self.resize(860, 540)

    def _show_records(self) -> None:
        _filled(self.records, tables.standings_table(self._standings)).setCurrentCell(0, 0)
        self._chart(0)

    def _chart(self, row: int) -> None:
        if 0 <= row < len(self._standings):
            kind = self._standings[row].kind
            self.chart.show_times(
                f"Winning times: {tables.kind_name(kind)}",
                statistics.winning_times(self._history, kind),
            )

    def _players_table(self) -> QTableWidget:
        table = _filled(QTableWidget(), tables.players_table(self._players))
        for row, player in enumerate(self._players):
            tick = QTableWidgetItem()
            tick.setCheckState(Qt.CheckState.Checked if player.claimed else Qt.CheckState.Unchecked)
            table.setItem(row, 2, tick)
        table.itemChanged.connect(self._panel.guarded(self._claim))
        return table

    def _claim(self, tick: QTableWidgetItem) -> None:
        games.claim(
            self._history,
            self._players[tick.row()].name,
            claimed=tick.checkState() == Qt.CheckState.Checked,
        )
        self._standings = statistics.standings(self._history)
        self._show_records()

    def _watch(self, game_id: int) -> None:
        activities.watch_from_history(self._panel, game_id)
        self.accept()


def _filled(widget: QTableWidget, table: tables.Table) -> QTableWidget:
    style_table(widget)
    widget.setColumnCount(len(table.headings))
    widget.setRowCount(len(table.rows))
    widget.setHorizontalHeaderLabels(table.headings)
    for row, cells in enumerate(table.rows):
        for col, text in enumerate(cells):
            widget.setItem(row, col, QTableWidgetItem(text))
    widget.resizeColumnsToContents()
    return widget


def _page(remark: str, *widgets: QWidget) -> QWidget:
    page = QWidget()
    column = QVBoxLayout(page)
    column.addWidget(plain_label(remark))
    for widget in widgets:
        column.addWidget(widget, 1)
    return page
