import datetime
import json
from collections import Counter
from itertools import combinations

import brute
import pytest
from helpers import assert_refused, choose, move, open_panel, run_cli

from mineswooper import BadFile, MineField, TooHard, analyze, generate, hint
from mineswooper.app.choice import FieldChoice
from mineswooper.board.layouts import layout_rows
from mineswooper.deal.boards import daily
from mineswooper.deal.codes import code_of, start_of
from mineswooper.game.game import Kind


@pytest.mark.parametrize(
    ("width", "height", "mines", "start"),
    [
        (9, 9, 10, (0, 0)),
        (16, 16, 40, (15, 3)),
        (30, 16, 99, (8, 15)),
        (9, 18, 36, (4, 4)),
        (9, 9, 60, (4, 4)),
        (9, 9, 60, (0, 8)),
        (30, 16, 200, (0, 0)),
        (9, 9, 80, (4, 4)),
        (12, 1, 2, (0, 0)),
        (1, 1, 0, (0, 0)),
    ],
)
def test_a_separate_checker_clears_it(width, height, mines, start):
    for seed in range(2):
        board = generate(width, height, mines, start, seed=seed)
        assert (board.start, "".join(board.rows).count("*")) == (start, mines)
        assert brute.clears(board.rows, start)


def test_the_checker_refuses_a_guess():
    assert not brute.clears(["..*", "..."], (0, 0))


@pytest.mark.parametrize("field", [(9, 9, 10), (10, 8, 24)])
@pytest.mark.parametrize("grade", ["easy", "medium", "hard", "evil"])
def test_a_board_of_a_grade_needs_it(field, grade):
    hardest = {"easy": {"one-clue"}, "medium": {"two-clues"}, "hard": {"chain", "mine-total"}}
    for seed in range(3):
        board = generate(*field, grade=grade, seed=seed)
        assert board.grade == grade
        assert brute.clears(board.rows, board.start, 1) == (grade == "easy")
        assert brute.clears(board.rows, board.start, 2) == (grade in ("easy", "medium"))
        game, used, patch = MineField.from_rows(board.rows), set(), board.start
        while game.probe(*patch) >= 0 and game.status == "playing":
            tip = hint(game.position)
            patch = tip.patch
            used.add(tip.technique)
        assert used & hardest.get(grade, {"cases"})


def test_the_deal_is_uniform_over_the_boards_that_qualify():
    free = [(r, c) for r in range(4) for c in range(4) if r > 1 or c > 1]
    every = [
        tuple("".join(".*"[(r, c) in mines] for c in range(4)) for r in range(4))
        for mines in combinations(free, 3)
    ]
    qualify = {rows for rows in every if brute.clears(rows, (0, 0))}
    count = len(qualify)
    seen = Counter(tuple(generate(4, 4, 3, (0, 0), seed=seed).rows) for seed in range(40 * count))
    assert set(seen) == qualify != set(every)
    assert sum((n - 40) ** 2 / 40 for n in seen.values()) < count + 4 * (2 * count) ** 0.5


def test_both_kernels_deal_the_same():
    for field in ("--level intermediate", "--size 9x9 --mines 30"):
        arguments = f"generate {field} --no-guess --seed 5 --count 2 --json".split()
        lines = run_cli(*arguments).stdout
        assert lines == run_cli(*arguments, env={"MINESWOOPER_PURE_PYTHON": "1"}).stdout
        assert [list(json.loads(line)) for line in lines.splitlines()] == [
            ["rows", "start", "grade"]
        ] * 2


@pytest.mark.parametrize("size", [(9, 9), (16, 16), (30, 16), (5, 12)])
def test_every_density_that_leaves_an_opening_is_dealt(size):
    width, height = size
    for mines in [*range(0, width * height - 9, width * height // 14), width * height - 9]:
        board = generate(width, height, mines, (2, 2), seed=mines)
        field = MineField.from_rows(board.rows)
        field.probe(2, 2)
        while safe := field.status == "playing" and analyze(field.position).safe:
            for patch in safe:
                if field.status == "playing" and field.position[patch] is None:
                    field.probe(*patch)
        assert ("".join(board.rows).count("*"), field.status) == (mines, "won")


def test_it_never_settles_for_a_guess():
    with pytest.raises(TooHard, match="another size"):
        generate(2, 2, 1)
    field = MineField.new(2, 2, 1, deal="no-guess")
    with pytest.raises(TooHard):
        field.probe(0, 0)
    assert (field.rows(), field.game.log) == (None, [])


def test_bad_requests():
    assert_refused(run_cli("generate", "--size", "999x999", "--no-guess"), "at most 40,000")
    assert_refused(run_cli("generate", "--start", "10,0"), "off the board", code=2)
    assert_refused(run_cli("play", "--code", "MSW-NOPE"), "mistyped")


def test_a_search_can_be_cancelled():
    panel = open_panel(choice=FieldChoice(deal="no-guess"))
    pending = []
    panel.screen.in_background = lambda work, then: pending.extend([work, then])
    move(panel, Kind.PROBE, 0)
    panel.screen.timers.pop()()
    panel.screen.session.key("Escape")
    for step in pending:
        step()
    assert (panel.model.rows(), panel.screen.note, bool(panel.stage.waiting_for)) == (
        None,
        None,
        False,
    )


def test_the_daily_board_and_codes_never_change(samples):
    frozen = json.loads((samples / "codes-1.json").read_text())
    assert code_of(daily(datetime.date(2027, 1, 1))) == next(iter(frozen))
    for code, rows in frozen.items():
        start = start_of(f" {code[:9].lower()}\n{code[9:]} ")
        assert layout_rows(start.grid, start.layout) == rows


@pytest.mark.parametrize(
    "choice",
    [
        FieldChoice(30, 16, 99, deal="no-guess"),
        FieldChoice(9, 9, 40, deal="no-guess"),
        FieldChoice(deal="opening"),
        FieldChoice(deal="fair"),
        FieldChoice(rules="strict"),
        FieldChoice(rules="swooper"),
    ],
)
def test_a_friend_plays_the_same_board(choice):
    panel = open_panel(choice=choice, seed=8)
    move(panel, Kind.PROBE, 12)
    mine = panel.model
    choose(panel, "code")
    friend = open_panel()
    friend.screen.clipboard = panel.screen.clipboard
    choose(friend, "paste")
    assert friend.model.rows() == mine.rows()
    assert friend.scene.start_patch == (12 if choice.rules == "classic" else None)
    assert friend.model.game.start.deal == choice.deal
    assert friend.factory.choice.deal == choice.deal  # The friend has never chosen a field.


def test_any_one_mistyped_letter_is_noticed():
    code = generate(seed=1).code
    for index in range(4, len(code) - 1):
        with pytest.raises(BadFile):
            start_of(code[:index] + "AB"[code[index] == "A"] + code[index + 1 :])
