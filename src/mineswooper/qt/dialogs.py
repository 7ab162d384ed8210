"""The modal dialogs. None blocks: each opens, and calls back with its answer."""

import html
from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import (
    QDialog,
    QDialogButtonBox,
    QFileDialog,
    QFrame,
    QMessageBox,
    QPushButton,
    QTextBrowser,
    QVBoxLayout,
    QWidget,
)

from mineswooper.app.choice import FieldChoice
from mineswooper.app.panel import MineFieldPanel
from mineswooper.mvc import Answer
from mineswooper.qt import art
from mineswooper.qt.custom_field import CustomFieldDialog
from mineswooper.qt.sizing import room_on_screen
from mineswooper.qt.widgets import pixmap

_SAVED_GAMES = "Mineswooper games (*.mineswooper)"
_EXTENSIONS = "mineswooper avf rmv evf mvf rawvf mbf abf mine board sav txt"
_READABLE = f"Games, replays and boards (*.{_EXTENSIONS.replace(' ', ' *.')})"
_LINES_IN_A_BOX = 10


def open_once(dialog: QDialog) -> None:
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    for button in dialog.findChildren(QPushButton):
        button.setIcon(QIcon())  # Qt's stock icons clash with the game's artwork.
    if dialog.testAttribute(Qt.WidgetAttribute.WA_Resized):
        dialog.resize(dialog.size().boundedTo(room_on_screen(dialog)))
    dialog.open()


class ModalDialogs:
    def __init__(self, parent: QWidget) -> None:
        self._parent = parent

    def inform(self, title: str, text: str) -> None:
        if text.count("\n") > _LINES_IN_A_BOX:
            open_once(_page(self._parent, title, text))
            return
        box = _box(self._parent, title, text)
        box.setIconPixmap(pixmap(self._parent, 56, art.icon))
        open_once(box)

    def show_error(self, text: str) -> None:
        box = _box(self._parent, "Mineswooper", text)
        box.setIcon(QMessageBox.Icon.Warning)
        open_once(box)

    def ask_to_save(self, then: Callable[[Answer], None]) -> None:
        box = _box(self._parent, "Save this game?", "This game has unsaved moves. Save it?")
        box.setIcon(QMessageBox.Icon.Question)
        kinds = QMessageBox.StandardButton
        box.setStandardButtons(kinds.Save | kinds.Discard | kinds.Cancel)
        box.button(kinds.Save).setText("&Save")
        box.button(kinds.Discard).setText("&Discard")
        box.setDefaultButton(kinds.Save)
        answers = {kinds.Save.value: Answer.SAVE, kinds.Discard.value: Answer.DISCARD}
        box.finished.connect(lambda code: then(answers[code]) if code in answers else None)
        open_once(box)

    def ask_open_path(self, then: Callable[[Path], None]) -> None:
        dialog = _file_dialog(self._parent, "Open a game", then)
        dialog.setNameFilters([_READABLE, "All files (*)"])
        dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
        open_once(dialog)

    def ask_save_path(self, current: Path | None, then: Callable[[Path], None]) -> None:
        dialog = _file_dialog(self._parent, "Save the game", then)
        dialog.setNameFilter(_SAVED_GAMES)
        dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
        dialog.setDefaultSuffix("mineswooper")
        dialog.selectFile(str(current or "game.mineswooper"))
        open_once(dialog)

    def show_statistics(self, panel: MineFieldPanel) -> None:
        from mineswooper.qt.statistics import StatisticsDialog

        open_once(StatisticsDialog(self._parent, panel))

    def edit_keys(self, panel: MineFieldPanel) -> None:
        from mineswooper.qt.keys_dialog import KeysDialog

        open_once(KeysDialog(self._parent, panel))

    def ask_field(self, current: FieldChoice, then: Callable[[FieldChoice], None]) -> None:
        open_once(CustomFieldDialog(self._parent, current, then))


def _file_dialog(parent: QWidget, title: str, then: Callable[[Path], None]) -> QFileDialog:
    dialog = QFileDialog(parent, title)
    dialog.accepted.connect(lambda: then(Path(dialog.selectedFiles()[0])))
    return dialog


def _box(parent: QWidget, title: str, text: str) -> QMessageBox:
    box = QMessageBox(parent)
    box.setWindowTitle(title)
    box.setTextFormat(Qt.TextFormat.PlainText)
    box.setText(text)
    box.setStandardButtons(QMessageBox.StandardButton.Ok)
    return box


def _page(parent: QWidget, title: str, text: str) -> QDialog:
    dialog = QDialog(parent)
    dialog.setWindowTitle(title)
    browser = QTextBrowser()
    browser.setFrameShape(QFrame.Shape.NoFrame)
    browser.document().setDocumentMargin(14)
    browser.setHtml("<table cellspacing=4>" + "".join(map(_table_row, text.splitlines())))
    buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Close)
    buttons.rejected.connect(dialog.reject)
    column = QVBoxLayout(dialog)
    column.addWidget(browser)
    column.addWidget(buttons)
    dialog.resize(620, 620)
    return dialog


def _table_row(line: str) -> str:
    term, tab, meaning = html.escape(line).partition("\t")
    if tab:
        return f"<tr><td width=36%><b>{term}</b></td><td width=64%>{meaning}</td></tr>"
    text = f"<h3>{term[:-1]}</h3>" if term.endswith(":") else term
    return f"<tr><td colspan=2>{text}</td></tr>"
