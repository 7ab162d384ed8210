from helpers import BOARD, choose, open_panel, run_cli

from mineswooper import MineField
from mineswooper.app.view import Sign


def press(panel):
    choose(panel, "hint")
    note = panel.screen.note
    return note.text, set(panel.screen.signs.values())


def begun(rows=BOARD):
    panel = open_panel(MineField.from_rows(rows))
    panel.model.probe(0, 0)
    return panel


def test_each_press_tells_more_until_the_board_changes():
    panel = begun()
    exists, where, why, answer, again = (press(panel) for _ in range(5))
    assert exists == ("There is a safe patch. It takes one number at a time.", set())
    assert where[1] == {Sign.AREA}
    assert why[1] == {Sign.CLUE, Sign.MINE}
    assert answer == again
    assert Sign.TARGET in answer[1]
    assert panel.model.game.assisted
    panel.model.probe(1, 4)
    assert (panel.screen.note, panel.scene.highlights) == (None, {})


def test_a_wrong_mark_is_pointed_out():
    panel = begun()
    panel.model.mark(0, 4)
    assert press(panel) == (
        "Your mark at row 0, column 4 is wrong: that patch is safe.",
        {Sign.WRONG},
    )


def test_a_guess_is_named_with_its_risk():
    text, signs = press(begun(["..*", "..."]))
    assert "a guess is due" in text
    assert "50%" in text
    assert signs == {Sign.TARGET}


def test_text_play_has_the_same_steps():
    output = run_cli(
        "--ui", "text", "--deal", "no-guess", "--seed", "2", stdin="5 5\n" + "hint\n" * 4
    ).stdout
    starts = [line.split()[0] for line in output.splitlines()[-4:]]
    assert starts == ["There", "Look", "The", "Probe"]
