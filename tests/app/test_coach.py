"""Hints, why and odds in the player's own game."""

import pytest
from helpers import BOARD, choose, move, open_panel, run_cli, take
from pupils import POINTING, slides

from mineswooper import MineField, generate
from mineswooper.app.choice import FieldChoice
from mineswooper.app.view import Sign
from mineswooper.game.game import Game, Kind


def begun(rows=BOARD):
    panel = open_panel(MineField.from_rows(rows), POINTING)
    panel.model.probe(0, 0)
    return panel


def test_each_press_tells_more_until_the_board_changes():
    panel = begun()
    panel.screen.session.key("T")
    where, pattern, *steps = slides(panel)
    assert (where.signs, pattern.title) == ({Sign.AREA}, "One number at a time")
    assert [Sign.SAFE in each.signs for each in (pattern, *steps)] == [False, False, True]
    assert (panel.model.game.assisted, panel.scene.odds) == (True, None)
    panel.model.probe(1, 4)
    assert (panel.screen.note, panel.screen.signs) == (None, {})


def test_back_turns_to_the_slide_before():
    panel = begun()
    choose(panel, "hint")
    first = panel.screen.note
    take(panel, "hint")
    assert panel.screen.note != first
    panel.screen.session.key("B")
    assert panel.screen.note == first


def test_a_wrong_mark_is_pointed_out():
    panel = begun()
    panel.model.mark(0, 4)
    choose(panel, "hint")
    first, *_, last = slides(panel)
    assert (first.title, first.signs) == ("A wrong flag", {Sign.WRONG})
    assert last.text.endswith("safe. Take the flag off.")


def test_a_guess_has_its_risk_and_never_looks_safe():
    panel = begun(["..*", "..."])
    choose(panel, "hint")
    told = slides(panel)
    assert "you have to guess" in told[0].text
    assert ("50%" in told[-1].text, Sign.GUESS in told[-1].signs) == (True, True)
    assert not any({Sign.SAFE, Sign.TARGET} & slide.signs for slide in told)


def test_why_takes_the_next_click_and_makes_no_move():
    panel = begun()
    choose(panel, "why")
    move(panel, Kind.PROBE, 3)
    assert slides(panel)[-1].text.endswith("is a mine.")
    assert (panel.model.status, panel.model.game.assisted) == ("playing", True)


def test_why_knows_what_the_deal_promises():
    panel = open_panel(seed=1)
    panel.screen.session.move("why", 3, 3)
    assert "The first move is always safe" in panel.screen.note.text
    panel.open_field(MineField(Game(generate(16, 16, 40, seed=1).dealt)))
    panel.screen.session.move("why", 8, 8)
    assert panel.screen.note.text == "Start at row 8, column 8, which is safe."
    panel.screen.session.move("why", 0, 0)
    assert "may or may not be a mine" in panel.screen.note.text


def test_odds_count_as_help():
    panel = begun()
    choose(panel, "odds")
    assert (bool(panel.scene.odds), panel.model.game.assisted) == (True, True)
    choose(panel, "odds")
    assert panel.scene.odds is None


def test_text_play_has_the_same_steps_with_their_places(tmp_path):
    (tmp_path / "board").write_text("\n".join(BOARD))
    told = run_cli("play", tmp_path / "board", "--ui", "text", stdin="0 0\n" + "hint\n" * 4).stdout
    assert "in this area at rows" in told
    assert "so that cell at (0, 3) is a mine." in told
    assert "One number at a time (2 of 2)." in told


@pytest.mark.parametrize("deal", ["random", "opening", "no-guess", "fair"])
def test_after_the_first_move_is_undone_only_that_cell_is_called_safe(deal):
    panel = open_panel(choice=FieldChoice(9, 9, 30 if deal == "random" else 10, deal=deal), seed=1)
    panel.screen.session.move("probe", 7, 7)
    choose(panel, "undo")
    assert panel.model.position.first_probe == "any"
    choose(panel, "hint")
    assert panel.screen.note.text == "Start at row 7, column 7, which is safe."
    panel.screen.session.move("why", 0, 0)
    assert "may or may not be a mine" in panel.screen.note.text
