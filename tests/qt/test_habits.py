"""The mouse and the keys, as experienced players use them."""

import pytest
from helpers import BOARD, look
from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtTest import QTest

from mineswooper import MineField

ORDERS = ["LRlr", "LRrl", "RLlr", "RLrl"]


def kinds(player):
    return [move.kind for move in player.field.game.log]


@pytest.fixture
def ready(player):
    """A 1 at row 1, column 4, whose mine is marked; a chord there opens four patches."""
    player.field.probe(1, 4)
    player.field.mark(0, 3)
    player.panel.preferences.change(left_click_chords=False)
    return player


def test_a_patch_opens_on_release_under_the_pointer(player):
    player.aim(0, 4).buttons("L")
    assert (player.pressed(), player.field.remaining) == ([(0, 4)], 17)
    player.aim(1, 4).aim(2, 4)
    assert player.pressed() == [(2, 4)]
    player.buttons("l")
    assert (player.pressed(), look(player.field)[2], player.field.remaining) == ([], "####1", 16)


def test_a_release_off_the_board_cancels(player):
    player.aim(0, 4).buttons("L").aim_at(QPoint(2, 60))
    assert player.pressed() == []
    player.buttons("l")
    assert kinds(player) == []


def test_a_right_press_marks_at_once_and_only_once(player):
    player.aim(0, 3).buttons("R")
    assert look(player.field)[0] == "###F#"
    player.aim(0, 4).buttons("r").aim(0, 3).buttons("L")
    assert player.pressed() == []
    player.buttons("l")
    assert look(player.field)[0] == "###F#"


def test_shift_click_marks(player):
    player.aim(0, 2).buttons("Ll", Qt.KeyboardModifier.ShiftModifier)
    assert kinds(player) == ["mark"]


def test_a_double_click_is_two_clicks(player):
    player.aim(0, 3)
    QTest.mouseDClick(player.window.windowHandle(), Qt.MouseButton.RightButton, pos=player.point)
    assert kinds(player) == ["mark", "mark"]


def test_no_pixel_is_dead(player):
    placing = player.window.board.placing
    across = [QPointF(placing.left + x, placing.top) for x in range(5 * placing.tile)]
    assert [placing.patch_at(p) for p in across] == [x // placing.tile for x in range(len(across))]


@pytest.mark.parametrize("order", [*ORDERS, "Mm"])
def test_a_chord_fires_on_the_first_release_and_the_other_does_nothing(ready, order):
    half = len(order) // 2
    ready.aim(1, 4).buttons(order[:half])
    assert (ready.pressed(), ready.field.remaining) == ([(0, 4), (1, 3), (2, 3), (2, 4)], 16)
    ready.buttons(order[half])
    assert (ready.pressed(), ready.field.remaining) == ([], 12)
    ready.aim(3, 4).buttons(order[half + 1 :])
    assert (ready.field.remaining, ready.field.status) == (12, "playing")
    assert kinds(ready).count("chord") == 1


@pytest.mark.parametrize("order", ORDERS)
def test_a_chord_on_a_covered_patch_opens_nothing(player, order):
    player.aim(0, 0).buttons(order)
    assert player.field.remaining == 17
    assert look(player.field)[0][0] == ("F" if order[0] == "R" else "#")


@pytest.mark.parametrize(("option", "remaining"), [(True, 12), (False, 16)])
def test_a_left_click_on_a_number(ready, option, remaining):
    ready.panel.preferences.change(left_click_chords=option)
    ready.aim(1, 4).buttons("Ll")
    assert ready.field.remaining == remaining


def test_the_one_and_a_half_click_chords_again_while_right_is_held(player):
    player.field.probe(1, 4)
    player.aim(0, 3).buttons("R").aim(1, 4).buttons("Ll").aim(1, 3).buttons("Llr")
    assert kinds(player) == ["probe", "mark", "chord", "chord"]


@pytest.mark.parametrize("order", ORDERS)
def test_two_buttons_open_nothing_under_rules_with_no_chord(open_window, order):
    player = open_window(MineField.from_rows(BOARD, "strict"))
    player.aim(0, 0).buttons(order)
    assert player.field.remaining == 17


@pytest.mark.parametrize("interruption", ["focus", "new game"])
def test_nothing_stays_pressed(player, interruption):
    player.aim(0, 0).buttons("L")
    if interruption == "focus":
        player.window.board.clearFocus()
    else:
        player.keys("F2")
    assert player.pressed() == []
    player.buttons("l")
    assert kinds(player) == []


def test_the_counter_goes_negative_and_reads_zero_after_a_win(player):
    for col in range(4):
        player.aim(1, col).buttons("Rr")
    assert player.window.header.counter.text == "-1"
    player.keys(*["Ctrl+Z"] * 4)
    for patch in [(0, 0), (0, 4), (1, 4), (2, 4)]:
        player.aim(*patch).buttons("Ll")
    assert (player.field.status, player.window.header.counter.text) == ("won", "0")


def test_the_click_that_ends_a_pause_opens_nothing(player):
    player.aim(0, 0).buttons("Ll").keys("P")
    assert bool(player.panel.scene.veil)
    player.aim(0, 3).buttons("Ll")
    assert (bool(player.panel.scene.veil), player.field.status) == (False, "playing")


def test_minimising_pauses(player, qtbot):
    player.aim(0, 0).buttons("Ll")
    player.window.showMinimized()
    qtbot.waitUntil(lambda: bool(player.panel.scene.veil))
    assert not player.field.clock.running


@pytest.mark.parametrize("keys", [("Right", "Down", "Left", "Up"), "LJHK", "DSAW"])
def test_the_keyboard_plays(player, keys):
    right, down, left, up = keys
    player.keys(*[right] * 9, down, "Space", left, up, "F", right, down, "Return")
    assert look(player.field)[:3] == ["###F1", "###11", "###11"]


def test_keys_act_under_the_pointer_and_the_probe_key_on_its_release(player):
    handle = player.aim(0, 4).window.windowHandle()
    QTest.keyPress(handle, Qt.Key.Key_Space)
    assert (player.pressed(), player.field.remaining) == ([(0, 4)], 17)
    QTest.keyRelease(handle, Qt.Key.Key_Space)
    assert look(player.field)[0] == "####1"


def test_f3_retries_the_board(player):
    player.aim(0, 3).buttons("Ll").keys("F3")
    assert (player.field.rows(), player.field.status) == (BOARD, "playing")


def test_a_stray_click_after_the_end_changes_nothing(player):
    player.aim(0, 3).buttons("Ll")
    seen = look(player.field)
    player.aim(0, 0).buttons("LlRr")
    assert look(player.field) == seen


def test_swapped_buttons(player):
    player.panel.preferences.change(swap_buttons=True)
    player.aim(0, 3).buttons("Ll").aim(0, 4).buttons("Rr")
    assert look(player.field)[0] == "###F1"


def test_in_mark_mode_a_click_marks_and_still_chords(player):
    player.keys("M").aim(0, 4).buttons("Ll").aim(0, 3).buttons("Ll").aim(0, 4).buttons("Ll")
    assert look(player.field)[:2] == ["###F1", "###11"]


def test_a_long_press_marks(player, qtbot):
    player.panel.preferences.change(long_press_marks=True)
    player.aim(0, 3).buttons("L")
    qtbot.waitUntil(lambda: kinds(player) == ["mark"])
    player.buttons("l").aim(0, 4).buttons("Ll")
    assert look(player.field)[0] == "###F1"
