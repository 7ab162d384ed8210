"""The widget that draws a `Chart` block."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QSizePolicy, QWidget

from mineswooper.app.view import Chart

_ALIGNMENTS = (
    Qt.AlignmentFlag.AlignLeft,
    Qt.AlignmentFlag.AlignHCenter,
    Qt.AlignmentFlag.AlignRight,
)
_FEW_DOTS = 40
_ARROWHEAD = ((-5, 2), (0, -9), (5, 2))


class ChartView(QWidget):
    def __init__(self, _session: object, block: Chart) -> None:
        super().__init__()
        self.chart = block
        self.setMinimumHeight(170)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def show_block(self, chart: Chart) -> None:
        self.chart = chart
        self.setAccessibleName(f"{chart.title}. {chart.summary}")
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.fillRect(self.rect(), self.palette().base())
            painter.drawText(10, 20, self.chart.title)
            if self.chart.dots:
                self._plot(painter, QRectF(self.rect()).adjusted(58, 36, -16, -26))
            else:
                painter.drawText(self.rect(), Qt.AlignmentFlag.AlignCenter, self.chart.summary)

    def _plot(self, painter: QPainter, area: QRectF) -> None:
        def point(across: float, up: float) -> QPointF:
            return QPointF(area.left() + across * area.width(), area.bottom() - up * area.height())

        chart, faint = self.chart, self.palette().placeholderText().color()
        for index, label in enumerate(chart.up_labels):
            y = point(0, index / (len(chart.up_labels) - 1)).y()
            painter.setPen(QPen(faint, 0.3))
            painter.drawLine(QPointF(area.left(), y), QPointF(area.right(), y))
            painter.setPen(faint)
            painter.drawText(QRectF(0, y - 8, 52, 16), Qt.AlignmentFlag.AlignRight, label)
        below = QRectF(area.left(), area.bottom() + 5, area.width(), 18)
        for alignment, label in zip(_ALIGNMENTS, chart.across_labels, strict=False):
            painter.drawText(below, alignment, label)
        radius = 2 if len(chart.dots) > _FEW_DOTS else 3.5
        painter.setBrush(faint)
        for dot in chart.dots:
            painter.drawEllipse(point(*dot), radius, radius)
        for tip in (point(x, 1) for x in chart.capped):
            painter.drawPolygon([tip + QPointF(*each) for each in _ARROWHEAD])
        painter.setPen(QPen(self.palette().highlight().color(), 2.5))
        painter.drawPolyline([point(*each) for each in chart.line])
