"""From launch to the first paint. The two programs take turns, and each figure is a median."""

import subprocess
import sys
from statistics import median

from benchmarks.timing import choose_qt_platform, report, seconds
from mineswooper.app.options.settings import SettingsFile
from mineswooper.support.folders import Folders

RUNS = 31

EMPTY_WINDOW = """
import os
from PySide6.QtWidgets import QApplication, QWidget
class Empty(QWidget):
    def paintEvent(self, event):
        os._exit(0)
application = QApplication([])
window = Empty()
window.show()
application.exec()
"""

# What any window with a menu and some text pays.
PLAIN_WINDOW = """
import os
from PySide6.QtCore import Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QApplication, QMainWindow
class Plain(QMainWindow):
    def paintEvent(self, event):
        with QPainter(self) as painter:
            painter.drawText(self.rect(), Qt.AlignmentFlag.AlignCenter, "Mines")
        os._exit(0)
application = QApplication([])
window = Plain()
window.menuBar().addMenu("File")
window.show()
application.exec()
"""

# Patches the board as it is imported, so that the game starts in its own order.
OUR_WINDOW = """
import os, sys
from importlib.machinery import SourceFileLoader
load = SourceFileLoader.exec_module
def load_and_patch(loader, module):
    load(loader, module)
    if module.__name__ == "mineswooper.frontends.qt.board.widget":
        paint = module.BoardArea.paintEvent
        module.BoardArea.paintEvent = lambda board, event: (paint(board, event), os._exit(0))
SourceFileLoader.exec_module = load_and_patch
from mineswooper.cli.main import main
main(["--ui", "desktop"])
"""


def compare(what, ours, peer, theirs):
    def run(arguments):
        return seconds(
            subprocess.run,
            [sys.executable, *arguments],
            capture_output=True,
            check=True,
        )

    our_times, their_times = zip(*[(run(ours), run(theirs)) for _ in range(RUNS)], strict=True)
    report(what, median(our_times), peer, median(their_times))


if __name__ == "__main__":
    choose_qt_platform()
    # The very first launch shows the welcome in place of a board.
    SettingsFile(Folders.usual().config / "settings.json").update(welcomed=True)
    compare("To a painted board", ["-c", OUR_WINDOW], "an empty window", ["-c", EMPTY_WINDOW])
    compare("A menu and a word", ["-c", PLAIN_WINDOW], "an empty window", ["-c", EMPTY_WINDOW])
    compare("--help", ["-m", "mineswooper", "--help"], "bare Python", ["-c", "pass"])
