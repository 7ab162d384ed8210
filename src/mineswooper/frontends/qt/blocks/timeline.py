"""The replay's slider, with a graph of the win chance and a mark for each key moment."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QAbstractSlider

from mineswooper.app.session import Session
from mineswooper.app.view import Timeline
from mineswooper.messages import _
from mineswooper.pictures.signs import MOMENT_COLOURS, MOMENT_LETTERS

_INSET, _SNAP, _BADGE, _GRAPH = 9, 7, 16, 48


class TimelineSlider(QAbstractSlider):
    def __init__(self, session: Session, block: Timeline) -> None:
        super().__init__()
        self.valueChanged.connect(lambda step: session.act(block.name, step))
        self._all_marks, self._chances = block.marks, block.chances
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setAccessibleName(_("Move"))
        self.setToolTip(_("! a mistake    ? a guess    T time spent thinking"))

    def show_block(self, timeline: Timeline) -> None:
        self._all_marks, self._chances = timeline.marks, timeline.chances
        self.setFixedHeight(34 + _GRAPH * bool(timeline.chances))
        self.blockSignals(True)
        self.setRange(0, timeline.length)
        self.setValue(timeline.step)
        self.blockSignals(False)
        self.update()

    @property
    def badges(self) -> dict[int, str]:
        """The key moments that get a lettered badge, as each one's step and kind.

        Where badges would overlap, only the worst moment gets one.
        """
        shown: dict[int, str] = {}
        for step, kind in self._all_marks:
            if all(abs(self._x_of(step) - self._x_of(other)) > _BADGE for other in shown):
                shown[step] = kind
        return shown

    def mousePressEvent(self, event: QMouseEvent) -> None:
        x = event.position().x()
        near = [step for step in self.badges if abs(self._x_of(step) - x) <= _SNAP]
        if near:
            self.setValue(min(near, key=lambda step: abs(self._x_of(step) - x)))
        else:
            self.mouseMoveEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        share = (event.position().x() - _INSET) / (self.width() - 2 * _INSET)
        self.setValue(round(share * self.maximum()))

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            here, line = self._x_of(self.value()), self.height() - 8
            if self._chances:
                self._paint_graph(painter, line)
            painter.setBrush(self.palette().placeholderText())
            painter.drawRoundedRect(QRectF(_INSET, line - 1, self.width() - 2 * _INSET, 2), 1, 1)
            painter.setBrush(self.palette().highlight())
            painter.drawRoundedRect(QRectF(_INSET, line - 2, here - _INSET, 4), 2, 2)
            painter.drawEllipse(QPointF(here, line), 7, 7)
            font = painter.font()
            font.setPixelSize(11)
            font.setBold(True)
            painter.setFont(font)
            for step, kind in reversed(self._all_marks):
                tick = QRectF(self._x_of(step) - 1, 18, 2, line - 20)
                painter.fillRect(tick, QColor(MOMENT_COLOURS[kind]))
            for step, kind in self.badges.items():
                badge = QRectF(self._x_of(step) - _BADGE / 2, 1, _BADGE, _BADGE)
                painter.setPen(Qt.PenStyle.NoPen)
                painter.setBrush(QColor(MOMENT_COLOURS[kind]))
                painter.drawEllipse(badge)
                painter.setPen(QColor("white" if kind == "mistake" else "black"))
                painter.drawText(badge, Qt.AlignmentFlag.AlignCenter, MOMENT_LETTERS[kind])

    def _paint_graph(self, painter: QPainter, floor: float) -> None:
        height = floor - _BADGE - 4
        corners = [QPointF(self._x_of(at), floor - chance * height) for at, chance in self._chances]
        ink, tint = self.palette().highlight().color(), self.palette().highlight().color()
        tint.setAlphaF(0.08)
        painter.fillRect(QRectF(_INSET, floor - height, self.width() - 2 * _INSET, height), tint)
        tint.setAlphaF(0.25)
        painter.setBrush(tint)
        painter.drawPolygon(
            [QPointF(corners[0].x(), floor), *corners, QPointF(corners[-1].x(), floor)]
        )
        painter.setPen(QPen(ink, 2))
        painter.drawPolyline(corners)
        painter.setPen(Qt.PenStyle.NoPen)

    def _x_of(self, step: int) -> float:
        return _INSET + step / max(self.maximum(), 1) * (self.width() - 2 * _INSET)
