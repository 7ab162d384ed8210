"""The chart of progress: each winning time, and their running median."""

from statistics import median

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

_MOST_DOTS = 600
_MEDIAN_POINTS = 40
_FEWEST_FOR_A_TREND = 5


class ProgressChart(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._title = ""
        self.seconds: list[float] = []
        self.setMinimumHeight(190)

    def show_times(self, title: str, ms: list[int]) -> None:
        self._title, self.seconds = title, [each / 1000 for each in ms]
        self.setAccessibleName(title)
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.fillRect(self.rect(), self.palette().base())
            painter.drawText(10, 20, self._title)
            if self.seconds:
                self._plot(painter, QRectF(self.rect()).adjusted(58, 36, -16, -26))
            else:
                painter.drawText(
                    self.rect(), Qt.AlignmentFlag.AlignCenter, "No unassisted win yet."
                )

    def _plot(self, painter: QPainter, area: QRectF) -> None:
        seconds, count = self.seconds, len(self.seconds)
        # A rare long game sits on the top edge, rather than flatten the others.
        top = max(min(max(seconds), 3 * median(seconds)) * 1.1, 1)

        def point(index: int, time: float) -> QPointF:
            across = index / (count - 1) if count > 1 else 0.5
            return QPointF(
                area.left() + across * area.width(),
                area.bottom() - min(time / top, 1) * area.height(),
            )

        faint, accent = self.palette().placeholderText().color(), self.palette().highlight().color()
        for time in (0, top / 2, top):
            y = point(0, time).y()
            painter.setPen(QPen(faint, 0.3))
            painter.drawLine(QPointF(area.left(), y), QPointF(area.right(), y))
            painter.setPen(faint)
            painter.drawText(
                QRectF(0, y - 8, 52, 16), Qt.AlignmentFlag.AlignRight, f"{time:.{int(top < 20)}f} s"
            )
        below = QRectF(area.left(), area.bottom() + 5, area.width(), 18)
        painter.drawText(below, Qt.AlignmentFlag.AlignLeft, "first win")
        painter.drawText(below, Qt.AlignmentFlag.AlignRight, f"win {count:,}")
        painter.setPen(QPen(faint, 4 if count > _MEDIAN_POINTS else 7, c=Qt.PenCapStyle.RoundCap))
        painter.drawPoints([point(i, seconds[i]) for i in range(0, count, count // _MOST_DOTS + 1)])
        if count < _FEWEST_FOR_A_TREND:
            return
        painter.setPen(accent)
        painter.drawText(below, Qt.AlignmentFlag.AlignHCenter, "The line is the running median")
        reach = max(count // _MEDIAN_POINTS, 2)
        stops = sorted({*range(0, count, count // _MEDIAN_POINTS + 1), count - 1})
        painter.setPen(QPen(accent, 2.5))
        painter.drawPolyline(
            [point(i, median(seconds[max(i - reach, 0) : i + reach + 1])) for i in stops]
        )
