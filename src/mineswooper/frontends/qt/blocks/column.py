"""The blocks of a card or a page, as a column of widgets."""

from collections.abc import Callable, Sequence
from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtWidgets import (
    QCheckBox,
    QComboBox,
    QHBoxLayout,
    QKeySequenceEdit,
    QLabel,
    QLineEdit,
    QScrollArea,
    QSizePolicy,
    QTabBar,
    QVBoxLayout,
    QWidget,
)

from mineswooper.app.session import Session
from mineswooper.app.view import (
    Block,
    Buttons,
    Calendar,
    Chart,
    Choice,
    Field,
    Picture,
    Table,
    Text,
    Timeline,
)
from mineswooper.frontends.qt.blocks.buttons import Button, ButtonRow, Tile
from mineswooper.frontends.qt.blocks.calendar import CalendarView
from mineswooper.frontends.qt.blocks.chart import ChartView
from mineswooper.frontends.qt.blocks.picture import PictureView
from mineswooper.frontends.qt.blocks.prose import FiguresView, TextView
from mineswooper.frontends.qt.blocks.table import TableView
from mineswooper.frontends.qt.blocks.timeline import TimelineSlider


class ButtonsView(QWidget):
    def __init__(self, session: Session, block: Buttons) -> None:
        super().__init__()
        self.row = ButtonRow(session.act, kind=Tile if block.style == "tiles" else Button)
        self.setLayout(self.row)
        self.row.setContentsMargins(0, 0, 0, 0)

    def show_block(self, block: Buttons) -> None:
        self.row.offer(block.actions, leader=block.leader)


class SwitchView(QCheckBox):
    def __init__(self, session: Session, block: Buttons) -> None:
        super().__init__(block.actions[0].words)
        (font := self.font()).setBold(True)
        self.setFont(font)
        self.clicked.connect(lambda: session.act(block.actions[0].name))

    def show_block(self, block: Buttons) -> None:
        self.setChecked(bool(block.actions[0].checked))


class _Labelled(QWidget):
    def __init__(self, label: str, control: QWidget) -> None:
        super().__init__()
        row = QHBoxLayout(self)
        row.setContentsMargins(0, 0, 0, 0)
        if label:
            row.addWidget(caption := QLabel(label))
            caption.setBuddy(control)
            caption.setMinimumWidth(0 if isinstance(control, QComboBox) else 140)
        row.addWidget(control, 2)
        self.setFocusProxy(control)


class ChoiceView(_Labelled):
    def __init__(self, session: Session, block: Choice) -> None:
        self.control: QTabBar | QComboBox
        if block.style == "tabs":
            self.control = tabs = QTabBar(expanding=False, drawBase=False)
            for option in block.options:
                tabs.addTab(option)
            changed = tabs.currentChanged
        else:
            self.control = box = QComboBox()
            box.addItems(block.options)
            box.setMinimumHeight(30)
            box.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
            changed = box.currentIndexChanged
        super().__init__(block.label, self.control)
        changed.connect(lambda index: session.act(block.name, index))

    def show_block(self, block: Choice) -> None:
        self.control.blockSignals(True)
        self.control.setCurrentIndex(block.chosen)
        self.control.blockSignals(False)


class FieldView(_Labelled):
    def __init__(self, session: Session, block: Field) -> None:
        self._session, self._name = session, block.name
        self.control: QKeySequenceEdit | QLineEdit
        if block.kind == "key":
            self.control = keys = QKeySequenceEdit(maximumSequenceLength=1)
            keys.editingFinished.connect(lambda: self._send_key(keys))
        else:
            self.control = line = QLineEdit(block.value, placeholderText=block.placeholder)
            line.textEdited.connect(lambda text: session.act(block.name, text))
            line.selectAll()
        super().__init__(block.label, self.control)

    def show_block(self, block: Field) -> None:
        """Do nothing, so that an update never overwrites what the player is typing."""

    def _send_key(self, editor: QKeySequenceEdit) -> None:
        key = editor.keySequence().toString().replace("Num+", "")
        editor.clear()
        if key == "Esc":
            self._session.key(key)
        elif key:
            self._session.act(self._name, key)


_WIDGETS: dict[type, Callable[[Session, Any], Any]] = {
    Text: TextView,
    Buttons: ButtonsView,
    Choice: ChoiceView,
    Field: FieldView,
    Table: TableView,
    Chart: ChartView,
    Picture: PictureView,
    Calendar: CalendarView,
    Timeline: TimelineSlider,
}


class BlockColumn(QVBoxLayout):
    """A vertical layout with a widget for each block.

    A widget is reused for a new block of the same kind, so it keeps its focus and any drag.
    """

    def __init__(self, session: Session) -> None:
        super().__init__()
        self.shown: list[tuple[Block, Any]] = []
        self._session = session
        self.setSpacing(8)

    def show_blocks(self, blocks: Sequence[Block]) -> None:
        spare, self.shown = self.shown, []
        for index, block in enumerate(blocks):
            alike = next((each for each in spare if _kind(each[0]) == _kind(block)), None)
            old, widget = alike or (None, _widget_for(block)(self._session, block))
            spare = [each for each in spare if each is not alike]
            if self.indexOf(widget) != index:
                self.removeWidget(widget)
                self.insertWidget(index, widget)
            if block != old:
                widget.show_block(block)
            self.shown.append((block, widget))
        for _, widget in spare:
            self.removeWidget(widget)
            widget.hide()
            widget.deleteLater()


def _widget_for(block: Block) -> Callable[[Session, Any], Any]:
    if isinstance(block, Buttons) and block.actions[0].checked is not None:
        return SwitchView
    if isinstance(block, Table) and block.style == "figures":
        return FiguresView
    return _WIDGETS[type(block)]


def _kind(block: Block) -> tuple[object, ...]:
    widget = _widget_for(block)
    switch = block.actions[0].name if isinstance(block, Buttons) and widget is SwitchView else ""
    return widget, switch, *(getattr(block, part, None) for part in ("name", "style", "options"))


class ScrollingBlocks(QScrollArea):
    """A scrolling column of blocks, aligned to the top.

    A table, a chart or a picture stretches to fill the spare height.
    """

    def __init__(self, session: Session) -> None:
        super().__init__(widgetResizable=True)
        self.setFrameShape(self.Shape.NoFrame)
        self.column, self._outer = BlockColumn(session), QVBoxLayout(content := QWidget())
        self._outer.setContentsMargins(0, 0, 0, 0)
        self._outer.setSpacing(0)
        self._outer.addLayout(self.column)
        self._outer.addStretch()
        self.setWidget(content)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        content.setAutoFillBackground(False)
        self.viewport().setAutoFillBackground(False)

    def show_blocks(self, blocks: Sequence[Block]) -> None:
        self.column.show_blocks(blocks)
        growing = [_widget_for(block) in (TableView, ChartView, PictureView) for block in blocks]
        for index, grows in enumerate(growing):
            self.column.setStretch(index, int(grows))
        grows = any(growing)
        self._outer.setStretch(0, int(grows))
        self._outer.setStretch(1, int(not grows))
