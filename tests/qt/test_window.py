from types import SimpleNamespace
from unittest.mock import Mock

import miniaudio
import pytest
from helpers import BOARD
from PySide6.QtCore import QMimeData, QPoint, QRect, Qt, QUrl
from PySide6.QtGui import QColor, QDropEvent, QGuiApplication, QImage
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QDialog, QFileDialog, QMessageBox

from mineswooper import MineField, load
from mineswooper.app.choice import FieldChoice
from mineswooper.app.view import Timeline
from mineswooper.frontends.qt.blocks.picture import opens_as_file
from mineswooper.frontends.qt.blocks.timeline import TimelineSlider
from mineswooper.frontends.qt.speaker import samples_of
from mineswooper.pictures.palette import PALETTES
from mineswooper.support.tunes import TUNES


def widgets(player):
    return [widget for _, widget in player.window.stage.page.body.column.shown]


def press(box, label):
    next(button for button in box.buttons() if label in button.text()).click()


def shown(player, kind=QDialog):
    QTest.qWait(5)
    return [dialog for dialog in player.window.findChildren(kind) if dialog.isVisible()]


def colour_of(player, patch):
    board = player.window.board
    rect = board.placing.logical_rect(patch)
    return board.viewport().grab().toImage().pixelColor(rect.left() + 4, rect.center().y())


@pytest.mark.parametrize("choice", [FieldChoice(), FieldChoice(30, 16, 99), FieldChoice(1, 1)])
def test_a_field_fits_without_scrolling(open_window, choice):
    board = open_window(choice=choice).window.board
    assert board.placing.tile >= 24
    assert board.horizontalScrollBar().maximum() == board.verticalScrollBar().maximum() == 0


def test_a_huge_field_scrolls_with_the_cursor(open_window):
    player = open_window(choice=FieldChoice(1000, 1000), seed=1)
    player.keys(*["PgDown"] * 9, *["End"] * 7).aim(90, 70).buttons("Rr")
    assert player.window.board.placing.top < 0
    assert player.field.game.log[0].patch == 90_070


def test_zoom(player):
    player.keys("Ctrl+-", "Ctrl+-")
    small = player.window.board.placing.tile
    player.keys("Ctrl+=")
    assert player.window.board.placing.tile > small


@pytest.mark.parametrize("theme", PALETTES)
def test_the_board_paints_in_each_theme(player, theme):
    player.panel.preferences.change(theme=theme, animations=False)
    player.aim(0, 0).buttons("Ll").aim(0, 3).buttons("Ll")
    assert colour_of(player, 0) == QColor(PALETTES[theme].open)
    assert colour_of(player, 3) == QColor(PALETTES[theme].danger)


def test_a_strict_mark_turns_the_patch_red_unlike_an_explosion(open_window):
    player = open_window(MineField.from_rows(BOARD, "strict"))
    colour = colour_of(player.aim(0, 0).buttons("Rr"), 0)
    assert colour.red() > 1.4 * colour.green()
    assert colour.lightness() > 1.4 * QColor(PALETTES["light"].danger).lightness()


def test_the_result_dialog_is_not_modal_never_stacks_and_keeps_clear(open_window):
    player = open_window(MineField.from_rows(BOARD, "strict"))
    player.aim(0, 3).buttons("LlLlLl")
    (dialog,) = shown(player)
    board = player.window.board
    assert not dialog.isModal()
    assert not dialog.geometry().intersects(QRect(board.mapToGlobal(QPoint()), board.size()))
    assert dialog.message.text().startswith("Sorry, game over, restart for a new game")
    player.keys("F2")
    assert (shown(player), player.field.status) == ([], "playing")


@pytest.mark.parametrize("key", ["Alt+X", "Ctrl+Q"])
def test_exit(player, qtbot, key):
    player.keys(key)
    qtbot.waitUntil(lambda: not player.window.isVisible())


@pytest.mark.parametrize("rules", ["classic", "strict", "swooper"])
def test_only_swooper_has_an_exit_button_and_exits_on_escape(open_window, rules):
    player = open_window(choice=FieldChoice(rules=rules))
    assert [player.window.footer[name].isVisible() for name in ("reset", "quit")] == [
        rules == "swooper"
    ] * 2
    assert bool(player.window.header.counter.text) == (rules != "swooper")
    assert player.keys("Escape").window.isVisible() == (rules != "swooper")


def test_reset(player, qtbot):
    player.aim(0, 0).buttons("Ll").keys("Alt+R")
    qtbot.waitUntil(lambda: player.field.remaining == 17)


@pytest.mark.parametrize(("answer", "stays"), [("Cancel", True), ("Discard", False)])
def test_closing_the_window_asks(player, answer, stays):
    player.aim(0, 0).buttons("Ll").window.close()
    (box,) = shown(player, QMessageBox)
    press(box, answer)
    assert player.window.isVisible() == stays


def test_closing_after_a_save(player, tmp_path):
    player.aim(0, 0).buttons("Ll").window.close()
    press(shown(player, QMessageBox)[0], "Save")
    (dialog,) = shown(player, QFileDialog)
    dialog.focusWidget().setText(str(tmp_path / "game"))
    dialog.accept()
    assert load(tmp_path / "game.mineswooper").remaining == 3
    assert not player.window.isVisible()


def test_a_files_name_stays_text(player, qtbot, tmp_path):
    player.panel.guarded(player.panel.open_path)(tmp_path / "<b>bold")
    qtbot.waitUntil(lambda: bool(shown(player, QMessageBox)))
    (box,) = shown(player, QMessageBox)
    assert "<b>bold" in box.text()
    assert box.textFormat() == Qt.TextFormat.PlainText


def test_a_custom_field(player):
    player.keys("Ctrl+4")
    width, _, mines, _, verdict = widgets(player)
    mines.control.selectAll()
    QTest.keyClicks(mines.control, "20")
    assert "at most 19" in verdict.text()
    QTest.keyClicks(width.control, "12")
    QTest.keyClick(width.control, Qt.Key.Key_Return)
    assert (player.field.width, player.field.height, player.field.mines) == (12, 4, 20)


@pytest.mark.parametrize("name", ["about", "contents", "remaining"])
def test_items_that_open_a_dialog(player, name):
    player.window.menuBar().by_name[name].trigger()
    assert len(shown(player)) == 1


def test_odds_follow_the_game_and_make_it_assisted(player, qtbot):
    player.keys("O")
    qtbot.waitUntil(lambda: player.panel.scene.odds is not None)
    player.aim(0, 0).buttons("Ll")
    qtbot.waitUntil(lambda: colour_of(player, 3).red() > 2 * colour_of(player, 3).blue())
    assert colour_of(player, 4).blue() > 2 * colour_of(player, 4).red()
    assert player.field.game.assisted
    assert player.keys("O").panel.scene.odds is None


def test_statistics_chart_the_wins_and_open_a_replay(player, qtbot):
    for board, safe in ((".*..", 3), ("..*.", 0)):
        player.panel.open_field(MineField.from_rows([board]))
        player.field.probe(0, safe)
        player.field.probe(0, 3 - safe)
    player.keys("F2")
    player.keys("F4")
    tabs, _, records, chart = widgets(player)
    assert (records.model().index(0, 1).data(), len(chart.chart.dots)) == ("2", 2)
    assert not chart.grab().isNull()
    tabs.control.setCurrentIndex(3)
    _, _, result, _, games, *_ = widgets(player)
    result.control.setCurrentIndex(2)
    assert games.model().rowCount() == 0
    result.control.setCurrentIndex(1)
    games.activated.emit(games.model().index(0, 0))
    assert player.panel.stage.played is None
    qtbot.waitUntil(lambda: player.panel.scene.game.status == "won")


def test_the_slider_and_the_keys_wind_a_replay(player, qtbot):
    player.aim(0, 0).buttons("Ll").aim(1, 4).buttons("Ll").aim(0, 3).buttons("Ll").keys("F5")
    qtbot.waitUntil(lambda: player.panel.jobs.idle)
    player.window.findChild(TimelineSlider).setValue(0)
    assert player.keys("Right").panel.scene.game.matrix.remaining == 3
    assert player.keys("Escape").panel.stage.shows_own


def test_a_pasted_picture_is_laid_on_white_and_a_missing_one_is_ignored():
    opened, offered = [], QMimeData()
    session = SimpleNamespace(open_picture=opened.append)
    offered.setImageData(QImage())
    assert not opens_as_file(session, offered)
    (clear := QImage(1, 1, QImage.Format.Format_ARGB32)).fill(0)
    offered.setImageData(clear)
    assert opens_as_file(session, offered)
    assert opened[0].endswith(b"\xff\xff\xff")


def test_dropping_a_file_and_pasting_a_board(player, qtbot, tmp_path):
    (tmp_path / "board").write_text("*..\n")
    data = QMimeData()
    data.setUrls([QUrl.fromLocalFile(tmp_path / "board")])
    modifiers = Qt.MouseButton.NoButton, Qt.KeyboardModifier.NoModifier
    player.window.dropEvent(QDropEvent(QPoint(), Qt.DropAction.CopyAction, data, *modifiers))
    qtbot.waitUntil(lambda: player.field.rows() == ["*.."])
    QGuiApplication.clipboard().setText("03 02 00 01 02 00")
    player.keys("Ctrl+V")
    qtbot.waitUntil(lambda: player.field.rows() == ["..*", "..."])


def test_a_key_is_rebound_and_a_conflict_is_shown(player):
    player.keys("F9")
    table, editor, told = widgets(player)
    table.selectRow(1)
    for key, message in (("P", "already the key for Pause"), ("G", "Changed")):
        editor.control.setKeySequence(key)
        editor.control.editingFinished.emit()
        assert message in told.text()
    assert player.panel.settings.keys == {"mark": ["F", "G"]}


def test_the_patch_under_the_cursor_has_a_name_that_gives_nothing_away(player):
    names = [player.keys(*keys).window.board.accessibleName() for keys in ("LLL", "L", ["Space"])]
    assert names == ["row 0, column 3, covered", "row 0, column 4, covered", "row 0, column 4, 1"]


def test_a_menus_letter_outranks_a_plain_key(player):
    player.aim(0, 0).buttons("Ll").keys("Alt+V")
    QTest.keyClick(QApplication.activePopupWidget(), "t")
    assert QApplication.activePopupWidget().title() == "&Theme"
    assert not player.field.game.assisted


def test_the_description_for_a_screen_reader_follows_the_keys(player):
    player.panel.preferences.keys.bind("mark", ["G"])
    player.keys("F9")
    widgets(player)[0].selectRow(0)
    player.window.session.act(player.panel.display.page.blocks[1].name, "X")
    assert "G flags" in player.window.board.accessibleDescription()


def test_no_menu_is_left_for_macos_to_guess_at(player):
    roles = {action.menuRole().name for action in player.window.menu_bar.by_name.values()}
    assert roles == {"NoRole", "AboutRole", "QuitRole", "PreferencesRole"}


def test_thirty_moments_leave_the_timeline_readable(player):
    marks = ((50, "mistake"), *((step, "think") for step in range(35, 64)))
    slider = TimelineSlider(player.window.session, block := Timeline("seek", 100, 0, marks))
    slider.resize(260, 34)
    slider.show_block(block)
    assert slider.badges[50] == "mistake"
    assert 3 <= len(slider.badges) <= 6


@pytest.mark.parametrize("animations", [True, False])
def test_a_flourish_can_be_switched_off_and_delays_no_move(player, animations):
    player.panel.preferences.change(animations=animations)
    player.aim(0, 0).buttons("Ll").aim(0, 3).buttons("Ll")
    assert player.field.status == "lost"
    assert bool(player.window.board.motion.playing) == animations


def test_the_header_switches_sound_on_and_a_move_reaches_the_speaker(player, monkeypatch):
    device = Mock()
    monkeypatch.setattr(miniaudio, "PlaybackDevice", lambda *_: device)
    player.window.header.sounds.click()
    player.aim(0, 3).buttons("Rr")
    (stream,), flag = device.start.call_args.args, samples_of("flag")
    assert stream.send(len(flag) + 9) == flag.tobytes() + bytes(4 * 9)
    assert all(0.1 < abs(samples_of(name)).max() < 1 for name in TUNES)


def test_with_no_speaker_sound_goes_off_again_and_says_why(player, monkeypatch, qtbot):
    monkeypatch.setattr(miniaudio, "PlaybackDevice", Mock(side_effect=miniaudio.MiniaudioError))
    player.window.header.sounds.click()
    qtbot.waitUntil(lambda: "No speaker" in player.window.status_line.text())
    assert not player.panel.settings.sounds
