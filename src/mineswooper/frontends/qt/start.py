"""Starts the Qt window, and reports a failure to start instead of letting Qt abort the process."""

import signal
import sys
from collections.abc import Callable
from typing import NoReturn

from mineswooper.app.launch import Launch, Request
from mineswooper.frontends.qt.diagnosis import explain, has_display
from mineswooper.support.collector import resume_collecting


def play(request: Request, instead_of_abort: Callable[[str], NoReturn]) -> str | None:
    """Run the window until it closes, or return why there can be none.

    Qt learns only inside QApplication that it cannot use the display, and then aborts. It calls
    the message handler first, so `instead_of_abort` takes over from there and never returns.
    Trying Qt in a child process would be plainer, but would double the time to start.
    """
    if not has_display():
        return explain()
    try:
        from PySide6.QtCore import QLocale, QtMsgType, qInstallMessageHandler
        from PySide6.QtWidgets import QApplication
    except ImportError as error:
        return explain(str(error))

    def on_message(kind: QtMsgType, _context: object, message: str) -> None:
        if kind == QtMsgType.QtFatalMsg:
            instead_of_abort(explain(message.partition("\n")[0]))

    qInstallMessageHandler(on_message)
    QApplication.setApplicationName("Mineswooper")
    QApplication.setDesktopFileName("mineswooper")
    # The native styles of Windows and macOS would ignore the themes.
    application = QApplication([*sys.argv[:1], "-style", "fusion"])
    if not application.screens():
        return "there is no screen"
    qInstallMessageHandler(None)

    from mineswooper.frontends.qt.accessibility import describe_board
    from mineswooper.frontends.qt.look.theme import enlarge_small_type
    from mineswooper.frontends.qt.window import Window

    # Qt's loop would hold Ctrl+C back. The game in progress is kept, so dying at once is safe.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    enlarge_small_type(application)
    describe_board()
    window = Window(Launch.prepare(request, locales=QLocale.system().uiLanguages()).welcoming())
    window.show()
    resume_collecting()
    application.exec()
    return None
