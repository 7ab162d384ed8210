"""The modal dialogs. None blocks: each opens, and calls back with its answer."""

import html
from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import (
    QDialog,
    QDialogButtonBox,
    QFileDialog,
    QFrame,
    QInputDialog,
    QMessageBox,
    QPushButton,
    QTextBrowser,
    QVBoxLayout,
    QWidget,
)

from mineswooper.app.view import Dialog
from mineswooper.frontends.qt.look import art
from mineswooper.frontends.qt.widgets import pixmap
from mineswooper.frontends.qt.window_size import room_on_screen
from mineswooper.messages import _

_LINES_IN_A_BOX = 10
_ICONS = {"error": QMessageBox.Icon.Warning, "choice": QMessageBox.Icon.Question}
_Reply = Callable[[str | None], None]


def open_dialog(parent: QWidget, dialog: Dialog, reply: _Reply) -> None:
    widget, answer = _made(parent, dialog)
    widget.setWindowTitle(dialog.title)
    widget.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    widget.finished.connect(lambda: reply(answer()))
    for button in widget.findChildren(QPushButton):
        button.setIcon(QIcon())  # Qt's stock icons clash with the game's artwork.
    if widget.testAttribute(Qt.WidgetAttribute.WA_Resized):
        widget.resize(widget.size().boundedTo(room_on_screen(widget)))
    widget.open()


def _made(parent: QWidget, dialog: Dialog) -> tuple[QDialog, Callable[[], str | None]]:
    if dialog.kind in ("open", "save", "folder"):
        files = _file_dialog(parent, dialog)
        return files, lambda: files.selectedFiles()[0] if files.result() else None
    if dialog.kind == "text":
        line = QInputDialog(parent)
        line.setLabelText(dialog.text)
        line.setTextValue(dialog.value)
        return line, lambda: line.textValue() if line.result() else None
    if dialog.text.count("\n") > _LINES_IN_A_BOX:
        return _page(parent, dialog.text), lambda: None
    box = QMessageBox(parent, text=dialog.text, textFormat=Qt.TextFormat.PlainText)
    if dialog.kind in _ICONS:
        box.setIcon(_ICONS[dialog.kind])
    else:
        box.setIconPixmap(pixmap(parent, 56, art.icon))
    role = QMessageBox.ButtonRole.ActionRole
    names: dict[object, str] = {
        box.addButton(each.label, role): each.name for each in dialog.actions
    }
    if names:
        box.setEscapeButton(box.buttons()[-1])
    return box, lambda: names.get(box.clickedButton())


def _file_dialog(parent: QWidget, dialog: Dialog) -> QFileDialog:
    files = QFileDialog(parent)
    kinds = {f"{title} (*.{' *.'.join(endings)})": endings[0] for title, endings in dialog.filters}
    if dialog.kind == "folder":
        files.setFileMode(QFileDialog.FileMode.Directory)
    elif dialog.kind == "open":
        files.setNameFilters([*kinds, _("All files") + " (*)"])
        files.setFileMode(QFileDialog.FileMode.ExistingFile)
    else:
        files.setNameFilters(list(kinds))
        files.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
        files.setDefaultSuffix(next(iter(kinds.values())))
        files.filterSelected.connect(lambda kind: files.setDefaultSuffix(kinds[kind]))
        files.selectFile(dialog.value)
    return files


def _page(parent: QWidget, text: str) -> QDialog:
    dialog = QDialog(parent)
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
    if meaning:
        return f"<tr><td width=36%><b>{term}</b></td><td width=64%>{meaning}</td></tr>"
    text = f"<h3>{term}</h3>" if tab else term
    return f"<tr><td colspan=2>{text}</td></tr>"
