"""From a click to its paint, and the frames of a scroll, each beside a widget that only fills."""

from statistics import median

from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QPainter
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QWidget

from benchmarks.timing import choose_qt_platform, percentile, report, seconds
from mineswooper.app.choice import FieldChoice
from mineswooper.app.launch import Launch, Request
from mineswooper.frontends.qt.window import Window


class Plain(QWidget):
    def mouseReleaseEvent(self, event):
        self.update()

    def paintEvent(self, event):
        with QPainter(self) as painter:
            painter.fillRect(event.rect(), Qt.GlobalColor.gray)


def shown(window):
    window.show()
    QTest.qWaitForWindowExposed(window)
    QTest.qWait(300)
    return window


def painted(function, *arguments):
    function(*arguments)
    QApplication.processEvents()


def click(window, point):
    """Time the release, which is when a patch opens."""
    arguments = (window.windowHandle(), Qt.MouseButton.LeftButton, Qt.KeyboardModifier(0), point)
    painted(QTest.mousePress, *arguments)
    return seconds(painted, QTest.mouseRelease, *arguments)


def open_game(*field):
    return shown(Window(Launch.prepare(Request(choice=FieldChoice(*field), seed=1))))


def clicks(window):
    """Clear ten games, first probes and cascades included."""
    times, board = [], window.board
    for _ in range(10):
        painted(window.session.act, "reset")
        game = window.session.panel.model.game
        for patch in range(game.grid.area):
            covered = game.position.shown[patch] > 8
            if covered and not (game.layout and game.layout[patch]):
                centre = board.placing.logical_rect(patch).center()
                times.append(click(window, board.viewport().mapTo(window, centre)))
    return times


def frames(window):
    bar = window.board.verticalScrollBar()
    return [seconds(painted, bar.setValue, step * 17) for step in range(1, 300)]


if __name__ == "__main__":
    choose_qt_platform()
    application = QApplication(["benchmark", "-style", "fusion"])
    expert = open_game(30, 16, 99)
    ours = clicks(expert)
    expert.session.panel.close()
    plain = Plain()
    plain.resize(expert.size())
    shown(plain)
    theirs = [click(plain, QPoint(9, 9)) for _ in ours]
    report("Click to paint, median", median(ours), "a plain widget", median(theirs))
    report("99th percentile", percentile(ours, 0.99), "a plain widget", percentile(theirs, 0.99))

    huge = open_game(1000, 1000, 90_000, "classic", "opening")
    huge.session.panel.model.probe(20, 20)
    plain.resize(huge.size())
    QTest.qWait(1500)  # So that the peer pays for none of our window's painting.
    fills = [seconds(painted, plain.update) for _ in range(300)]
    for size in (24, 8):
        huge.showMaximized()
        huge.session.panel.preferences.change(patch_size=size, fit_window=False)
        QTest.qWait(300)
        what = f"A frame of scrolling at {huge.width()}x{huge.height()}, {size}-pixel patches"
        report(what, percentile(frames(huge), 0.99), "a plain widget", percentile(fills, 0.99))
