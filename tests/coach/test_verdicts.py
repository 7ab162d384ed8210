import json

import brute
import pytest
from helpers import BOARD, assert_refused, run_cli, timed_game

from mineswooper import MineField, analyze, best_move, save
from mineswooper.coach import verdicts
from mineswooper.coach.verdicts import review_game

# Probing (0, 0) shows a 1: one mine in three patches, and the other in six.
CORNER = [".*...", "....*"]
FIRST = (0, "probe", 0, 0)


def reviewed(rows, *moves):
    return review_game(timed_game(rows, moves).game)


@pytest.mark.parametrize(
    ("rows", "move", "verdict", "outcome"),
    [
        (BOARD, ("probe", 1, 4), "safe", "unfinished"),
        (BOARD, ("probe", 0, 3), "blunder", "mistake"),
        (BOARD, ("probe", 0, 1), "idle", "unfinished"),
        (CORNER, ("probe", 1, 4), "forced", "unlucky"),
        (CORNER, ("probe", 0, 1), "risky", "mistake"),
        (["..*...*", "......."], ("probe", 0, 6), "forced", "unlucky"),
        (["...*", "..*.", "...."], ("probe", 0, 3), "needless", "mistake"),
    ],
)
def test_each_verdict_with_its_risks_by_brute_force(rows, move, verdict, outcome):
    odds = brute.odds(timed_game(rows, [FIRST]).position)
    review = reviewed(rows, FIRST, (9, *move))
    first, judged = review.moves
    assert (first.verdict, judged.verdict, review.verdict) == ("first", verdict, outcome)
    assert judged.risk == pytest.approx(odds.get(move[1:], 0))
    assert judged.least_risk == pytest.approx(min(odds.values()))


def test_a_first_probe_that_explodes_is_unlucky():
    review = reviewed(["*.", ".."], FIRST)
    assert (review.verdict, review.moves[0].risk, review.luck) == ("unlucky", 0.25, 0.75)


def test_a_chord_risks_any_of_its_patches():
    review = reviewed(CORNER, FIRST, (1, "mark", 1, 1), (2, "chord", 0, 0))
    layouts = brute.layouts(timed_game(CORNER, [FIRST]).position)
    risk = sum(bool(mines & {(0, 1), (1, 0)}) for mines in layouts) / len(layouts)
    assert [move.risk for move in review.moves[1:]] == [pytest.approx(risk)]


def test_past_the_work_limit_it_is_unknown(monkeypatch):
    def rough(position):
        return type(exact := analyze(position))(position, exact.probabilities, exact=False)

    monkeypatch.setattr(verdicts, "analyze", rough)
    review = reviewed(CORNER, FIRST, (1, "probe", 0, 1))
    assert (review.moves[1].verdict, review.verdict) == ("unknown", "unknown")


def test_undone_moves_are_left_out():
    review = reviewed(BOARD, FIRST, (1, "probe", 0, 3), (2, "undo"), (3, "probe", 1, 4))
    assert [move.verdict for move in review.moves] == ["first", "safe"]


def test_hidden_mines_change_no_verdict():
    moves = [FIRST, (1, "probe", 0, 4), (2, "probe", 1, 1)]
    one, other = reviewed(CORNER, *moves), reviewed(["...*.", ".*..."], *moves)
    assert (one.verdict, other.verdict) == ("unfinished", "mistake")
    assert [move[:4] for move in one.moves] == [move[:4] for move in other.moves]


def test_a_best_guess_that_is_not_the_safest_is_given_its_reason(tmp_path):
    field = MineField.new(level="intermediate", seed=41)
    while field.status == "playing":
        field.probe(*best_move(field.position))
    fatal = review_game(field.game).moves[-1]
    save(field, tmp_path / "game")
    text = " ".join(run_cli("review", tmp_path / "game").stdout.split())
    assert fatal.least_risk < fatal.risk
    assert f"against {fatal.least_risk:.0%} for the safest" in text


def test_the_command(tmp_path):
    moves = [FIRST, (30_000, "probe", 1, 4), (30_100, "mark", 0, 4), (30_200, "chord", 1, 4)]
    field = timed_game(BOARD, [FIRST] * 6 + moves[1:])
    field.game.player = "<script>x</script>"
    save(field, tmp_path / "game")
    answer = json.loads(run_cli("review", tmp_path / "game", "--json").stdout)
    assert answer["verdict"] == "mistake"
    assert answer["moves"][-1] == {
        "patch": [1, 4],
        "verdict": "blunder",
        "risk": 1,
        "least_risk": 0,
        "win_chance": 1,
        "cost": 1,
        "slip": False,
    }
    text = " ".join(
        run_cli("review", tmp_path / "game", "--html", tmp_path / "page").stdout.split()
    )
    assert "A long pause at 30.0 s" in text
    assert text.index("because this flag at (0, 4) was wrong.") < text.index("A long pause")
    page = (tmp_path / "page").read_text()
    assert (page.count("<section"), "<script" in page, "&lt;script&gt;" in page) == (2, False, True)
    assert page.count("<svg") == page.count("<figcaption") > 2
    assert_refused(run_cli("review", "-", stdin="*..\n...\n"), "holds no moves")
