import random
from itertools import combinations

import ms_toollib
import pytest
from helpers import around, run_cli, timed_game

from mineswooper import BadField, MineField, TooHard, fewest_clicks, generate, save
from mineswooper.game.measures import measure, zini_of


def random_rows(chance, width, height, density):
    rows = ["".join(".*"[chance.random() < density] for _ in range(width)) for _ in range(height)]
    return rows if "." in "".join(rows) else random_rows(chance, width, height, density)


def clears(rows, plan):
    field = MineField.from_rows(rows)
    for kind, row, col in plan.clicks:
        getattr(field, kind)(row, col)
    return field.status == "won"


def by_all_play(rows):
    """Search breadth first, over every probe, right mark and chord."""
    width, height = len(rows[0]), len(rows)
    patches = [(r, c) for r in range(height) for c in range(width)]
    mines = {p for p in patches if rows[p[0]][p[1]] == "*"}
    near = {p: set(around(*p, width, height)) for p in patches}

    def opened(done, probed):
        done, waiting = set(done), list(probed - done)
        while waiting:
            done.add(patch := waiting.pop())
            waiting += [] if near[patch] & mines else near[patch] - done
        return frozenset(done)

    level, clicks = {frozenset()}, 0
    while not any(len(done - mines) == len(patches) - len(mines) for done in level):
        clicks += 1
        level = {
            done | {p}
            if p in mines
            else opened(done, near[p] - mines if p in done and near[p] & mines <= done else {p})
            for done in level
            for p in patches
        } - level
    return clicks


@pytest.mark.parametrize("seed", range(60))
def test_it_equals_a_search_of_all_play(seed):
    chance = random.Random(seed)
    size = chance.choice([(4, 3), (3, 4), (4, 4), (6, 2), (5, 3), (9, 1)])
    rows = random_rows(chance, *size, chance.choice([0.1, 0.2, 0.3]))
    plan = fewest_clicks(rows)
    assert (plan.exact, clears(rows, plan), len(plan.clicks)) == (True, True, by_all_play(rows))


@pytest.mark.parametrize("seed", range(10))
def test_a_board_takes_as_many_whichever_way_it_is_turned(seed):
    rows = generate(16, 12, 36, no_guess=False, seed=seed).rows
    turned = ["".join(column) for column in zip(*rows, strict=True)]
    plans = {tuple(each): fewest_clicks(each) for each in (rows, rows[::-1], turned, turned[::-1])}
    assert all(plan.exact and clears(each, plan) for each, plan in plans.items())
    assert all(len(a.clicks) == len(b.clicks) for a, b in combinations(plans.values(), 2))


@pytest.mark.parametrize(("size", "limit"), [((30, 16, 99), 0), ((70, 70, 900), 10**6)])
def test_past_its_limit_it_says_so_and_is_no_worse_than_zini(size, limit):
    rows = generate(*size, no_guess=False, seed=1).rows
    plan = fewest_clicks(rows, limit)
    assert not plan.exact
    assert clears(rows, plan)
    assert len(plan.clicks) <= zini_of(MineField.from_rows(rows).game)


def test_zini_is_ms_toollibs():
    chance = random.Random(0)
    for _ in range(100):
        width, height = chance.randint(2, 20), chance.randint(2, 20)
        rows = random_rows(chance, width, height, chance.uniform(0.05, 0.3))

        def number(r, c, rows=rows, size=(width, height)):
            mines = sum(rows[y][x] == "*" for y, x in around(r, c, *size))
            return -1 if rows[r][c] == "*" else mines

        board = [[number(r, c) for c in range(width)] for r in range(height)]
        assert zini_of(MineField.from_rows(rows).game) == ms_toollib.cal_zini(board)


def test_the_review_says_where_the_clicks_went(tmp_path):
    moves = [(0, "probe", 0, 0), (10, "mark", 3, 0), (20, "chord", 1, 3), (30, "probe", 0, 0)]
    moves += [(40, "probe", 0, 4), (50, "probe", 1, 4), (60, "probe", 2, 4)]
    save(timed_game(["...*.", ".....", ".....", "*...*"], moves), tmp_path / "game")
    said = " ".join(run_cli("review", tmp_path / "game").stdout.split())
    assert "You made 7 clicks. If you knew every mine, the fewest to win would be 3." in said
    assert "No chord used one flag." in said
    assert "1 chord opened nothing. 1 click changed nothing." in said
    assert "you made 7 clicks, and the shortest way makes 3" in said


@pytest.mark.parametrize("no_guess", [False, True])
def test_boards_come_in_a_range_of_3bv(no_guess):
    for seed in range(5):
        rows = generate(9, 9, 10, no_guess=no_guess, seed=seed, bbbv="5-7").rows
        assert 5 <= measure(MineField.from_rows(rows).game, 0).bbbv <= 7
    field = MineField.new(9, 9, 10, bbbv=30, seed=1)
    field.probe(0, 0)
    assert (measure(field.game, 0).bbbv, field.game.assisted) == (30, True)


def test_a_range_that_cannot_be_is_refused():
    with pytest.raises(BadField, match="such as 100-130"):
        generate(bbbv="9-2")
    with pytest.raises(TooHard, match="ran from"):
        generate(100, 100, 2000, no_guess=False, bbbv=5)
