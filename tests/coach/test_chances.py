"""The win chance, and the costs, luck and slips that a review works out from it."""

import json
import random
from functools import cache
from itertools import combinations
from statistics import fmean

import numpy as np
import pytest
from helpers import BOARD, around, choose, open_panel, run_cli, timed_game

from mineswooper import (
    Contradiction,
    MineField,
    Position,
    analyze,
    best_move,
    generate,
    load,
    review,
    save,
    win_chance,
)
from mineswooper.app.host import WINDOW
from mineswooper.app.view import Timeline
from mineswooper.coach.chances import stake_of
from mineswooper.coach.moments import moments_of, worst_first
from mineswooper.coach.verdicts import review_game
from mineswooper.game.game import Game

OPENED = [(0, "probe", 0, 0)]


def best_shares(position):
    """By brute force: the share of layouts that the best play wins, after each first probe."""
    size, covered = (position.width, position.height), position.covered
    clues = [(r, c) for r in range(size[1]) for c in range(size[0]) if (r, c) not in covered]

    def shows(layout, patch):
        return sum(each in layout for each in around(*patch, *size))

    every = map(frozenset, combinations(covered, position.mines))
    layouts = frozenset(x for x in every if all(shows(x, clue) == position[clue] for clue in clues))

    @cache
    def wins(left, unopened):
        return 1 if len(left) == 1 else max(after(left, unopened, patch) for patch in unopened)

    def after(left, unopened, patch):
        parts = {}
        for layout in (each for each in left if patch not in each):
            parts.setdefault(shows(layout, patch), set()).add(layout)
        return sum(wins(frozenset(part), unopened - {patch}) for part in parts.values())

    return {patch: after(layouts, frozenset(covered), patch) / len(layouts) for patch in covered}


def endgames():
    dice = random.Random(1)
    for seed in range(150):
        field = MineField.new(4, 3, 3, seed=seed)
        field.probe(dice.randrange(3), dice.randrange(4))
        if field.status == "playing" and len(field.position.covered) <= 8:
            yield field.position


def test_an_endgames_chance_and_each_moves_cost_are_exact():
    positions = list(endgames())
    assert len(positions) > 20
    assert any(analyze(each).safe for each in positions)
    for position in positions:
        shares, analysis = best_shares(position), analyze(position)
        assert win_chance(position) == pytest.approx(best := max(shares.values()))
        for patch, share in shares.items():
            if risk := analysis.probabilities[patch]:
                stake = stake_of(analysis, position.grid.patch_at(*patch), risk)
                assert stake.cost == pytest.approx(best - share), (str(position), patch)


@pytest.mark.parametrize(
    ("field", "wins"),
    [
        ({"level": "expert"}, 0.412),
        ({"level": "expert", "deal": "opening"}, 0.544),
        ({"level": "intermediate"}, 0.784),
        ({"level": "beginner"}, 0.917),
        ({"level": "expert", "shape": "hex"}, 0.430),
        ({"level": "expert", "wrap": True}, 0.425),
    ],
)
def test_the_chance_at_the_start_is_the_bots_win_rate(field, wins):
    assert win_chance(MineField.new(**field).position) == pytest.approx(wins, abs=0.035)


def test_it_has_none_without_a_total_or_past_its_size_and_ignores_marks():
    assert win_chance(Position.parse("3x2x?\nHHH\n11H")) is None
    assert win_chance(MineField.new(51, 50, 400).position) is None
    with pytest.raises(Contradiction):
        win_chance(Position.parse("2x1x0\n1H"))
    field = MineField.new(50, 50, 400, seed=1)
    field.probe(25, 25)
    before = win_chance(field.position)
    field.mark(*field.position.covered[0])
    assert 0 < before == win_chance(field.position) < 1


def bots_game(seed, **field):
    game = MineField.new(seed=seed, **field)
    while game.status == "playing":
        game.probe(*best_move(game.position))
    return game


def test_the_bots_own_moves_cost_nothing_and_its_skill_is_its_win_rate():
    reviews = [review_game(bots_game(seed, level="intermediate").game) for seed in range(80)]
    assert {move.cost for each in reviews for move in each.moves} == {0}
    assert fmean(each.skill for each in reviews) == pytest.approx(0.784, abs=0.035)


def test_a_proved_mine_costs_the_whole_chance_and_a_safe_move_nothing():
    field = timed_game(BOARD, [*OPENED, (5000, "probe", 1, 4), (10_000, "probe", 0, 3)])
    _, safe, fatal = review(field).moves
    assert (safe["cost"], fatal["cost"], fatal["slip"]) == (0, fatal["win_chance"], False)
    assert "One move cost you 100 points" in review(field).summary


@pytest.mark.parametrize(
    ("moves", "is_slip"),
    [
        ([(300, "probe", 0, 3)], True),  # Beside the plainly safe (0, 4).
        ([(6000, "probe", 0, 3)], False),
        ([(300, "probe", 3, 0)], False),  # Nothing beside it is safe, and the player never marks.
        ([(200, "mark", 0, 3), (500, "probe", 3, 0)], True),  # The wrong button.
    ],
)
def test_a_slip_is_told_from_a_misreading(moves, is_slip):
    judged = review(timed_game(BOARD, [*OPENED, *moves]))
    assert (judged.moves[-1]["verdict"], judged.moves[-1]["slip"]) == ("blunder", is_slip)
    assert judged.summary.startswith("A likely slip") == is_slip


def test_a_slip_onto_a_mine_says_so_and_proves_the_cell_that_was_meant():
    game = timed_game(BOARD, [*OPENED, (300, "probe", 0, 3)]).game
    judged = review_game(game)
    (moment,) = moments_of(judged, game, judged.moves[-1:])
    assert "proved mine at (0, 3) and lost" in str(moment.lead)
    assert moment.lesson.patch in around(0, 3, 5, 4)


def test_the_summary_names_a_wrong_flag_and_an_undone_mistake():
    chorded = timed_game(BOARD, [*OPENED, (900, "mark", 0, 4), (5000, "chord", 1, 3)])
    assert review(chorded).summary.startswith("A wrong flag cost you")
    field = timed_game(BOARD, [*OPENED, (900, "probe", 0, 3)])
    field.undo()
    field.probe(3, 0)
    assert "what was undone: the mistake at (0, 3)" in review(field).summary


def test_a_lost_coin_toss_was_played_well_and_its_luck_is_the_whole_loss():
    field = timed_game(["..*", "..."], [*OPENED, (900, "probe", 0, 2)])
    assert review(field).summary.startswith("You played this well, and lost a coin toss.")
    toss = review_game(field.game).moves[-1]
    assert (toss.win_chance, toss.cost, toss.luck) == (0.5, 0, -0.5)


def test_a_no_guess_game_is_sure_and_a_guess_costs_its_risk():
    board = generate(level="expert", seed=3)
    field = MineField(Game(board.dealt))
    field.probe(*board.start)
    chances = analyze(field.position).probabilities
    field.probe(*next(each for each in field.position.covered if 0 < chances[each] < 1))
    first, guess = review(field).moves
    assert (first["win_chance"], first["cost"], guess["win_chance"]) == (1, 0, 1)
    assert guess["cost"] == guess["risk"] > 0


def test_a_forced_guess_in_a_fair_game_costs_nothing_however_risky():
    field = MineField.new(9, 9, 20, deal="fair", seed=2)
    field.probe(0, 0)
    while field.status == "playing":
        analysis = analyze(field.position)
        doubtful = (each for each in field.position.covered if each not in analysis.mines)
        field.probe(
            *min(analysis.safe, default=max(doubtful, key=analysis.probabilities.__getitem__))
        )
    judged = review_game(field.game)
    assert "risky" in [move.verdict for move in judged.moves]
    assert (judged.verdict, judged.skill, judged.luck) == ("won", 1, 1)
    assert review(field).summary.startswith("Won, with no mistake.")


def careless_game(seed):
    """Guess twice while something is safe, in a game that survives both."""
    field, dice = MineField.new(level="intermediate", deal="opening", seed=seed), random.Random(0)
    field.probe(3, 3)
    for _ in range(2):
        chances, rows = analyze(field.position).probabilities, field.rows()
        lucky = [(r, c) for r, c in field.position.covered if chances[r, c] and rows[r][c] == "."]
        field.probe(*dice.choice(lucky))
    while field.status == "playing":
        field.probe(*best_move(field.position))
    return field


def test_the_review_opens_on_the_costliest_move_over_a_graph():
    field = careless_game(4)
    judged = review_game(field.game)
    costs = [move.cost for move in worst_first(judged) if move.is_costly]
    assert len(costs) == 2
    assert costs == sorted(costs, reverse=True)
    panel = open_panel(field, WINDOW)
    choose(panel, "review")
    assert f"This move cost {round(100 * costs[0])} points." in panel.screen.note.text
    (timeline,) = (each for each in panel.screen.note.blocks if isinstance(each, Timeline))
    drawn = np.interp([move.step for move in judged.moves], *zip(*timeline.chances, strict=True))
    assert drawn == pytest.approx([move.win_chance for move in judged.moves], abs=0.001)
    in_all = sum(round(100 * each) for each in costs)
    assert f"2 moves cost you {in_all} points in all." in review(field).summary
    assert timeline.chances[-1][1] == (field.status == "won")


def test_a_win_with_no_costly_move_opens_on_where_the_time_went():
    moves = [*OPENED, (9000, "probe", 1, 4), (9500, "probe", 0, 4), (9900, "probe", 2, 4)]
    field = timed_game(BOARD, moves)
    while field.status == "playing":
        field.probe(*best_move(field.position))
    panel = open_panel(field, WINDOW)
    choose(panel, "review")
    assert panel.screen.note.title == "Where the time went"
    assert panel.screen.note.text.startswith("Time: 9.9 s on single numbers")


def test_a_toss_is_never_advised_over_a_safer_cell_without_the_reason(corpus):
    game = load(next(corpus.rglob("toss_over_three_percent.mineswooper"))).game
    judged = review_game(game)
    moments = list(moments_of(judged, game, judged.moments))
    tosses = [each for each in moments if each.lesson and each.lesson.reason == "coin-toss"]
    texts = [" ".join(step.text for step in each.steps) for each in tosses]
    assert any("risks only 3%, but the toss has to be taken some time" in text for text in texts)


def test_the_commands_give_the_chance_the_cost_and_the_slip(tmp_path):
    answer = json.loads(run_cli("analyze", "-", "--json", stdin="2x2x1\n1H\n1H").stdout)
    assert answer["win_chance"] == 0.5
    assert (
        json.loads(run_cli("analyze", "-", "--json", stdin="1H\n1H").stdout)["win_chance"] is None
    )
    save(timed_game(BOARD, [*OPENED, (300, "probe", 0, 3)]), tmp_path / "a.mineswooper")
    last = json.loads(run_cli("review", tmp_path / "a.mineswooper", "--json").stdout)["moves"][-1]
    assert (last["win_chance"], last["cost"], last["slip"]) == (1, 1, True)


def test_a_review_has_its_chances_without_the_compiled_kernel(tmp_path):
    save(bots_game(3, width=9, height=9, mines=16), tmp_path / "game")
    said = run_cli("review", tmp_path / "game", "--json", env={"MINESWOOPER_PURE_PYTHON": "1"})
    assert all(0 < move["win_chance"] <= 1 for move in json.loads(said.stdout)["moves"])
