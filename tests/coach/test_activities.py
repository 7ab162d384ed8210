"""The review and the replay viewer."""

from helpers import BOARD, choose, open_panel, take, timed_game
from pupils import slides

from mineswooper import MineField
from mineswooper.app.choice import FieldChoice
from mineswooper.app.view import Sign, Timeline

LOST = [(0, "probe", 0, 0), (10, "probe", 1, 4), (20, "probe", 0, 3)]


def shown(panel):
    return MineField(panel.scene.game)


def lose():
    panel = open_panel(MineField.from_rows(BOARD))
    for _, _, row, col in LOST:
        panel.model.probe(row, col)
    return panel


def test_the_result_says_whose_fault_it_was():
    assert "cost you 100 points of win chance" in lose().screen.result


def test_the_review_opens_on_the_deciding_move_and_plays_on_from_it(no_slips):
    panel = lose()
    choose(panel, "review")
    (timeline,) = (block for block in panel.screen.note.blocks if isinstance(block, Timeline))
    assert timeline.marks == ((2, "mistake"),)
    played, *_, proved = slides(panel)
    assert (played.title, played.signs) == ("A blunder", {Sign.PLAYED})
    assert proved.text.endswith("is a mine.\nThis is your game.")
    take(panel, "play-on")
    assert (panel.stage.in_play, panel.screen.note, panel.scene.odds) == (True, None, None)
    assert (panel.model.remaining, panel.model.status, panel.model.game.assisted) == (
        2,
        "playing",
        True,
    )


def test_the_other_moments_follow_and_then_the_whole_game():
    moves = [LOST[0]] * 6 + [(30_000, "probe", 1, 4), (34_000, "probe", 0, 3)]
    panel = open_panel(timed_game(BOARD, moves))
    take(panel, "review")
    titles = [panel.screen.note.title]
    for _ in range(2):
        take(panel, "next")
        titles.append(panel.screen.note.title)
    assert titles == ["A blunder", "A long pause", "The game as a whole"]
    assert "One move cost you" in panel.screen.note.text


def test_a_replay_steps_each_way_and_leaves_the_game_alone():
    panel = open_panel(timed_game(BOARD, LOST))
    take(panel, "replay")
    remaining = []
    for name in ("back", "step", "step", "back", "step", "step", "step"):
        take(panel, name)
        remaining.append(shown(panel).remaining)
    assert remaining == [17, 3, 2, 3, 2, 2, 2]
    panel.screen.session.act("seek", 1)
    take(panel, "close")
    assert (panel.scene.game, len(panel.model.game.log)) == (panel.model.game, 3)


def test_autoplay_wins_a_no_guess_board_with_no_record():
    panel = open_panel(choice=FieldChoice(16, 16, 40, deal="no-guess"), seed=1)
    choose(panel, "autoplay")
    assert (panel.model.status, panel.model.game.assisted) == ("won", True)
    assert "best time" not in panel.screen.result
