import base64
import io
import json
import random

import numpy as np
import pytest
from helpers import BOARD, choose, open_panel, relaunched, run_cli, take
from PIL import Image

from mineswooper import MineField, analyze
from mineswooper.app.host import TERMINAL, WINDOW
from mineswooper.app.view import Picture, Sign
from mineswooper.pictures.signs import SIGN_COLOURS
from training.reader.scenes import classic_picture, game_in_progress


@pytest.fixture(scope="module")
def stuck():
    return game_in_progress(random.Random(3), 16, 16, 40)


@pytest.fixture
def asked(stuck, tmp_path):
    classic_picture(stuck).save(tmp_path / "shot.png")
    panel = open_panel(MineField.from_rows(BOARD), WINDOW)
    panel.screen.session.move("probe", 0, 0)
    panel.screen.session.open_file(str(tmp_path / "shot.png"))
    return panel


def signed(panel, sign):
    highlights = panel.screen.view.board.highlights
    return [patch for shape in highlights if shape.sign is sign for patch in shape.patches]


def entered(*rows):
    panel = open_panel(MineField.new(len(rows[0]), len(rows), 1), WINDOW)
    choose(panel, "enter")
    for key in [*"".join(rows), "Return"]:
        panel.screen.session.key(key)
    return panel


def test_a_picture_is_answered_at_once_and_the_game_waits(asked, stuck):
    assert asked.scene.position.shown == stuck.position.shown
    assert divmod(signed(asked, Sign.TARGET)[0], 16) in analyze(stuck.position).safe
    assert any(isinstance(block, Picture) for block in asked.screen.note.blocks)
    assert asked.scene.odds is not None
    take(asked, "close")
    assert (asked.model.rows(), asked.model.game.assisted, asked.scene.odds) == (BOARD, False, None)


def test_the_usual_total_is_only_offered(asked):
    assert asked.scene.position.mines is None
    take(asked, "total")
    assert asked.scene.position.mines == 40


def test_the_answer_is_sent_as_a_picture_or_a_code(asked, tmp_path):
    take(asked, "send")
    asked.screen.answers = [tmp_path / "answer.png"]
    asked.screen.session.act("picture")
    assert Image.open(tmp_path / "answer.png").width > 16 * 20
    take(asked, "send")
    asked.screen.session.act("link")
    friend = open_panel(abilities=WINDOW)
    friend.screen.session.open_text(asked.screen.clipboard)
    assert signed(friend, Sign.TARGET) == signed(asked, Sign.TARGET)


def test_a_position_is_typed_in_and_a_wrong_mark_comes_first():
    assert signed(entered("CCC", "11C"), Sign.TARGET)[0] in (2, 5)
    assert signed(entered("CCF", "11C"), Sign.WRONG) == [2]


def test_a_contradiction_points_at_its_numbers_until_a_side_is_cut():
    panel = entered("CCC", "31C")
    assert signed(panel, Sign.BROKEN) == [3]
    session = panel.screen.session
    for name in ("correct", "field", "cut-left", "ok", "done"):
        session.act(name)
    assert (signed(panel, Sign.BROKEN), signed(panel, Sign.BEYOND)) == ([], [0, 4])
    session.act("undo")
    assert signed(panel, Sign.BROKEN) == [3]


def test_the_size_and_the_total_are_checked_as_they_are_typed():
    panel = entered("CCC", "11C")
    session = panel.screen.session
    for name in ("correct", "field"):
        session.act(name)
    for name, wrong, right in (("width", "0", "4"), ("mines", "99", "2"), ("height", "x", "2")):
        session.act(name, wrong)
        assert not panel.screen.view.page.actions[0].enabled
        session.act(name, right)
    session.act("ok")
    assert str(panel.scene.position).split() == ["4x2x2", "HHHH", "11HH"]


def test_the_saved_answer_counts_places_from_what_is_visible(tmp_path):
    flags = "--cut", "left", "--image", tmp_path / "answer.svg"
    assert "open row 0, column 2" in run_cli("analyze", "-", *flags, stdin="00H").stdout
    assert "at (0, 2) is safe" in (tmp_path / "answer.svg").read_text()


def pasted(text, abilities=WINDOW):
    panel = open_panel(abilities=abilities)
    panel.screen.session.open_text(text)
    return panel


def on_offer(panel):
    return {item.name for item in panel.display.card.items}


def link_of(panel):
    take(panel, "send")
    panel.screen.session.act("link")
    return panel.screen.clipboard


def picture_on(card):
    block = next(each for each in card.blocks if isinstance(each, Picture))
    return np.asarray(Image.open(io.BytesIO(base64.b64decode(block.png))))


def test_every_way_of_asking_gets_the_same_card(tmp_path):
    (tmp_path / "stuck.txt").write_text("###\n11#")
    by_hand, from_a_file = entered("CCC", "11C"), open_panel(abilities=WINDOW)
    from_a_file.screen.session.open_file(str(tmp_path / "stuck.txt"))
    for panel in (pasted("HHH/11H"), pasted(link_of(entered("CCC", "11C"))), from_a_file):
        assert panel.screen.note == by_hand.screen.note
        assert {"correct", "send"} <= on_offer(panel)
        assert panel.factory.choice.width != 3


@pytest.mark.parametrize("text", ["HHH/31H", "0001.\n1401.\n.111.\n.....", "..1##\n..4##\n..1##"])
def test_a_typing_error_opens_the_editor_at_the_numbers(text):
    panel = pasted(text)
    wrong = next(at for at, shows in enumerate(panel.scene.position.shown) if shows in (3, 4))
    assert wrong in signed(panel, Sign.BROKEN)
    assert signed(panel, Sign.PLAYED)[0] in signed(panel, Sign.BROKEN)
    panel.screen.session.touch(wrong)
    for key in ("1", "Return"):
        panel.screen.session.key(key)
    assert signed(panel, Sign.TARGET)


def test_text_play_gives_the_card_and_still_probes_a_made_up_deal():
    told = run_cli("--ui", "text", stdin="paste 4x3x2/01HH/01HH/01HH\n0 2\nremaining\nundo").stdout
    assert "correct" in told
    assert "3 safe cells remain" in told


def test_the_editor_starts_on_squares_and_sets_the_shape():
    panel = open_panel(MineField.new(4, 4, 1, shape="hex"), WINDOW)
    choose(panel, "enter")
    assert panel.scene.position.header == "4x4x?"
    for action in (["field"], ["cut-top"], ["width", "5"], ["hex"], ["wrap"], ["ok"]):
        panel.screen.session.act(*action)
    assert panel.scene.position.header == "5x4x? hex wrap"


def test_a_count_that_may_mean_two_totals_offers_both():
    panel = pasted("Mines: 2\n1FHHH\n12HHH\n01HHH")
    assert "total may be 2 or 3" in str(panel.screen.note)
    take(panel, "total-3")
    assert panel.scene.position.mines == 3


@pytest.mark.parametrize(("reply", "advised"), [("yes", Sign.TARGET), ("no", Sign.GUESS)])
def test_a_proof_that_needs_an_edge_asks_first(reply, advised):
    sender = pasted("3x2x? cut left? right?\nHHH\n11H")
    for panel in (pasted(link_of(sender)), sender):
        assert panel.screen.note.title == "Is this the left edge of the board?"
        assert not signed(panel, Sign.TARGET)
        take(panel, reply)
        assert signed(panel, advised)


def test_a_doubtful_number_proves_nothing_until_it_is_confirmed(tmp_path):
    sender = pasted("3x2x? doubtful 1,0\nHHH\n11H")
    take(sender, "send")
    sender.screen.answers = [tmp_path / "answer.svg"]
    sender.screen.session.act("picture")
    saved = (tmp_path / "answer.svg").read_text()
    assert ("misread" in saved, "is safe" in saved) == (True, False)
    panel = pasted(link_of(sender))
    assert (panel.screen.note.title, signed(panel, Sign.DOUBT)) == ("Does this cell show 1?", [3])
    take(panel, "yes")
    assert signed(panel, Sign.TARGET)[0] in (2, 5)


def test_a_proof_that_needs_no_edge_is_preferred():
    rows = "HHHHHHHH\n11HHH1HH\nHHHH212H\nHHHH101H\nHHHH111H\nHHHHHHHH"
    edgeless = analyze(pasted(f"8x6x? cut top bottom left right\n{rows}").scene.position).safe
    panel = pasted(f"8x6x? cut right\n{rows}")
    row, col = divmod(signed(panel, Sign.TARGET)[0], 9)
    assert (row + 1, col + 1) in edgeless


def test_the_frozen_link_with_doubts(samples):
    panel = pasted(json.loads((samples / "links-2.json").read_text())["position"])
    assert str(panel.scene.position).split() == ["4x2x?", "HHHH", "HH1H"]
    assert panel.screen.note.title == "Is this the left edge of the board?"


@pytest.mark.parametrize("leave", [["key", "Escape"], ["act", "reset"], ["act", "enter"]])
def test_a_corrected_reading_is_not_lost(asked, leave):
    take(asked, "correct")
    for key in ("F", "Return"):
        asked.screen.session.key(key)
    corrected, card = asked.scene.position, asked.screen.note
    asked.recovery.release()
    assert relaunched().screen.note == card
    asked.screen.session.send(*leave)
    assert asked.scene.position != corrected
    later = relaunched()
    assert later.scene.position != corrected
    for panel in (asked, later):
        panel.screen.session.act("last-position")
        assert (panel.scene.position, panel.screen.note) == (corrected, card)


def test_the_frozen_question_opens(samples, home):
    home.mkdir()
    (home / "question.json").write_bytes((samples / "question-1.json").read_bytes())
    panel = relaunched()
    assert str(panel.scene.position).split() == ["3x2x?", "HHH", "11H"]
    assert picture_on(panel.screen.note).shape == (8, 12, 3)


@pytest.mark.parametrize(
    ("text", "cause"),
    [("[", "damaged"), ('{"version": 1, "open": true}', "damaged"), ('{"version": 9}', "newer")],
)
def test_a_stored_question_that_cannot_be_read_costs_nothing_else(home, text, cause):
    home.mkdir()
    (home / "question.json").write_text(text)
    panel = relaunched()
    panel.screen.session.act("last-position")
    assert cause in panel.screen.errors[-1]


def test_the_best_guess_is_framed_on_the_picture(tmp_path):
    field = MineField.from_rows(["." * 9] * 6 + ["***......", "*.*......", "..*......"])
    field.probe(0, 0)
    while safe := analyze(field.position).safe:
        field.probe(*min(safe))
    classic_picture(field).save(tmp_path / "shot.png")
    panel = open_panel(abilities=WINDOW)
    panel.screen.session.open_file(str(tmp_path / "shot.png"))
    is_frame = (
        picture_on(panel.screen.note) == [*bytes.fromhex(SIGN_COLOURS[Sign.GUESS][1:])]
    ).all(2)
    row, col = divmod(signed(panel, Sign.GUESS)[0], 9)
    assert (np.argwhere(is_frame).mean(0) // (len(is_frame) / 9)).tolist() == [row, col]


@pytest.mark.parametrize("abilities", [WINDOW, TERMINAL])
def test_a_refused_picture_is_read_from_its_corners(stuck, tmp_path, abilities):
    """Two columns are too few to be found."""
    picture = classic_picture(stuck).crop((24 * 5, 24 * 4, 24 * 7, 24 * 20))
    picture.save(tmp_path / "shot.png")
    panel = open_panel(abilities=abilities)
    session = panel.screen.session
    session.open_file(str(tmp_path / "shot.png"))
    assert not panel.screen.view.page.actions[0].enabled
    if abilities.window:
        for spot in ([0.9, 0.99], [0.5, 0.5], [0.04, 0.01]):
            session.act("corner", spot)
    else:
        session.act("corners", "2, 3, 44, 380")
    for action in (["width", "16"], ["height", "2"], ["ok"]):
        session.act(*action)
    assert "check the corners and the size" in panel.screen.errors.pop()
    for action in (["width", "2"], ["height", "16"], ["ok"]):
        session.act(*action)
    rows = [row[1:-1] for row in str(panel.scene.position).split()[2:-1]]
    assert rows == [row[4:6] for row in str(stuck.position).split()[1:]]
