"""Each line of the rules table, under each rule set."""

from collections import Counter
from math import comb

import pytest
from helpers import BOARD, around, look

from mineswooper import BadField, GameOver, IllegalMove, MineField

RULES = ["classic", "strict", "swooper"]


def clear(field):
    for row, line in enumerate(field.rows()):
        for col, patch in enumerate(line):
            if patch == "." and field.status == "playing":
                field.probe(row, col)


@pytest.mark.parametrize("rules", RULES)
def test_default_field(rules):
    field = MineField.new(rules=rules)
    assert (field.width, field.height) == (10, 10)
    assert field.remaining == 100 - field.mines
    assert field.mines == 10 or rules == "swooper"


@pytest.mark.parametrize("rules", ["classic", "strict"])
@pytest.mark.parametrize(("width", "height", "mines"), [(1, 1, 0), (5, 1, 1), (5, 5, 3), (6, 4, 2)])
def test_a_tenth_is_mined_with_halves_rounded_up(rules, width, height, mines):
    assert MineField.new(width, height, rules=rules).mines == mines


def test_swooper_mines_one_patch_in_six_unless_given_a_count():
    counts = [MineField.new(rules="swooper", seed=seed).mines for seed in range(400)]
    assert sum(counts) / len(counts) == pytest.approx(100 / 6, abs=0.6)
    assert len(set(counts)) > 10
    assert "".join(MineField.new(mines=3, rules="swooper").rows()).count("*") == 3


@pytest.mark.parametrize(("asked", "given"), [((1, 2), (4, 4)), ((5000, 99), (24, 16))])
def test_swooper_clamps_a_new_field(asked, given):
    field = MineField.new(*asked, rules="swooper")
    assert (field.width, field.height) == given


def test_swooper_does_not_clamp_given_rows():
    assert MineField.from_rows(["*."], rules="swooper").rows() == ["*."]


def test_swooper_field_with_no_mine_is_won_by_the_first_probe():
    field = MineField.new(mines=0, rules="swooper")
    field.probe(3, 3)
    assert field.status == "won"


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ({"width": 0}, "1x1 to 1000x1000"),
        ({"height": 1001}, "1x1 to 1000x1000"),
        ({"width": -3, "rules": "swooper"}, "1x1 to 1000x1000"),
        ({"width": 2.5}, "whole number"),
        ({"mines": -1}, "cannot be"),
        ({"mines": 100}, "at most 99"),
        ({"mines": 92, "deal": "opening"}, "at most 91"),
        ({"rules": "chess"}, "classic, strict or swooper"),
        ({"deal": "stacked"}, "the deal is"),
        ({"rules": "strict", "deal": "opening"}, "only the random deal"),
        ({"rules": "swooper", "deal": "opening"}, "only the random deal"),
        ({"seed": "x"}, "whole number"),
    ],
)
def test_a_field_that_cannot_be(arguments, cause):
    with pytest.raises(BadField, match=cause):
        MineField.new(**arguments)


@pytest.mark.parametrize("rows", [[], [""], ["*.", "."], ["x."], ["**"], [1]])
def test_rows_that_are_no_board(rows):
    with pytest.raises(BadField):
        MineField.from_rows(rows)


@pytest.mark.parametrize(
    ("rules", "safe"), [("classic", True), ("strict", False), ("swooper", False)]
)
def test_first_probe(rules, safe):
    results = {MineField.new(4, 4, 12, rules, seed=seed).probe(1, 1) for seed in range(40)}
    assert (-1 not in results) == safe


def test_the_opening_deal_starts_on_a_blank():
    for seed in range(20):
        assert MineField.new(5, 5, 16, deal="opening", seed=seed).probe(2, seed % 5) == 0


def test_classic_mines_wait_for_the_first_probe_that_opens():
    field = MineField.new(seed=1)
    field.mark(0, 0)
    assert field.probe(0, 0) is None
    assert field.rows() is None
    field.probe(5, 5)
    assert "".join(field.rows()).count("*") == 10
    assert look(field)[0][0] == "F"


@pytest.mark.parametrize(
    ("rules", "seen"),
    [
        ("classic", ["..1##", "..11#", "11.1#", "#1.1#"]),
        ("swooper", ["..1##", "..11#", "11.1#", "#1.1#"]),
        ("strict", ["0####", "#####", "#####", "#####"]),
    ],
)
def test_a_zero(rules, seen):
    field = MineField.from_rows(BOARD, rules)
    assert field.probe(0, 0) == 0
    assert look(field) == seen


def test_a_classic_mark_guards_against_probes_and_cascades():
    field = MineField.from_rows(BOARD)
    field.mark(0, 1)
    assert field.probe(0, 1) is None
    field.probe(0, 0)
    assert look(field)[0] == ".F1##"
    field.mark(0, 1)
    assert look(field)[0] == ".#1##"
    field.chord(0, 0)
    assert look(field)[0] == "..1##"


def test_a_strict_mark_toggles_and_guards_nothing():
    field = MineField.from_rows(BOARD, "strict")
    for seen in "X#X":
        field.mark(0, 2)
        assert look(field)[0][2] == seen
    assert field.probe(0, 2) == 1
    field.mark(0, 3)
    assert field.probe(0, 3) == -1


@pytest.mark.parametrize(
    ("rules", "move"), [("swooper", "mark"), ("swooper", "chord"), ("strict", "chord")]
)
def test_a_move_that_the_rules_lack(rules, move):
    with pytest.raises(IllegalMove, match={"mark": "no flags", "chord": "no chords"}[move]):
        getattr(MineField.from_rows(BOARD, rules), move)(0, 0)


@pytest.mark.parametrize(("marks", "remaining"), [([], 16), ([(0, 3)], 12), ([(0, 3), (1, 3)], 16)])
def test_a_chord_needs_exactly_its_marks(marks, remaining):
    field = MineField.from_rows(BOARD)
    field.probe(1, 4)
    for mark in marks:
        field.mark(*mark)
    field.chord(1, 4)
    assert (field.remaining, field.status) == (remaining, "playing")


def test_a_chord_on_a_wrong_mark_loses():
    field = MineField.from_rows(BOARD)
    field.probe(0, 4)
    field.mark(1, 3)
    field.chord(0, 4)
    assert field.status == "lost"
    assert str(field.position).split()[1:3] == ["HHHH1", "HHHFH"]


@pytest.mark.parametrize(
    ("rules", "seen"),
    [
        ("classic", ["!#1@#", "#####", "#####", "F###*"]),
        ("strict", ["X#1@#", "#####", "#####", "X####"]),
        ("swooper", ["---M-", "-----", "-----", "M---M"]),
    ],
)
def test_a_loss(rules, seen):
    field = MineField.from_rows(BOARD, rules)
    field.probe(0, 2)
    if rules != "swooper":
        field.mark(0, 0)
        field.mark(3, 0)
    before = field.position
    assert field.probe(0, 3) == -1
    assert (field.status, look(field), field.position) == ("lost", seen, before)


@pytest.mark.parametrize("rules", RULES)
def test_the_last_safe_patch_wins(rules):
    field = MineField.from_rows(BOARD, rules)
    clear(field)
    assert (field.status, field.remaining) == ("won", 0)
    assert look(field)[0][3] == ("F" if rules == "classic" else "#")


@pytest.mark.parametrize("rules", RULES)
def test_probing_an_open_patch_changes_nothing(rules):
    field = MineField.from_rows(BOARD, rules)
    field.probe(0, 2)
    field.unsaved = False
    assert (field.probe(0, 2), field.remaining, field.unsaved) == (1, 16, False)
    assert field.undo()
    assert field.remaining == 17


@pytest.mark.parametrize("rules", RULES)
@pytest.mark.parametrize("move", ["probe", "mark"])
@pytest.mark.parametrize("ending", [(0, 0), (0, 1)])
def test_a_move_after_the_end(rules, move, ending):
    field = MineField.from_rows(["*."], rules)
    field.probe(*ending)
    with pytest.raises(GameOver, match=r"^Sorry, game over, restart for a new game$"):
        getattr(field, move)(0, 0)


@pytest.mark.parametrize("patch", [(-1, 0), (0, -1), (4, 0), (0, 5), (0.5, 1), ("1", 1)])
def test_a_patch_off_the_field(patch):
    with pytest.raises(IllegalMove):
        MineField.from_rows(BOARD).probe(*patch)


def test_the_matrix_is_live():
    field = MineField.from_rows(["*.", ".."])
    field.probe(0, 1)
    field.mark(1, 0)
    assert field.matrix() == [
        (False, True, "bang"),
        (True, False, "null"),
        (False, False, "null"),
        (False, False, "prod"),
    ]


def test_retry_and_undo_keep_the_mines():
    field = MineField.new(seed=4)
    field.probe(2, 2)
    rows = field.rows()
    field.undo()
    assert field.rows() == field.retry().rows() == rows
    assert not field.undo()


@pytest.mark.parametrize(
    ("rules", "deal", "spared"),
    [("classic", "random", 1), ("classic", "opening", 4), ("strict", "random", 0)],
)
def test_a_deal_is_uniform(rules, deal, spared):
    def layout(seed):
        field = MineField.new(4, 3, 2, rules, deal, seed)
        field.probe(0, 0)
        return tuple(field.rows())

    layouts = comb(12 - spared, 2)
    seen = Counter(map(layout, range(100 * layouts)))
    chi_squared = sum((count - 100) ** 2 / 100 for count in seen.values())
    assert len(seen) == layouts
    assert chi_squared < layouts + 4 * (2 * layouts) ** 0.5


def test_a_seed_deals_the_same_in_every_release():
    field = MineField.new(6, 5, seed=3)
    field.probe(4, 4)
    assert field.rows() == ["*..*..", "......", ".....*", "......", "......"]


def test_a_broad_cascade_opens_what_a_flood_fill_does():
    field = MineField.new(150, 120, 300, deal="opening", seed=1)
    field.probe(60, 75)
    rows, opened, stack = field.rows(), set(), [(60, 75)]
    while stack:
        if (patch := stack.pop()) not in opened:
            opened.add(patch)
            near = around(*patch, 150, 120)
            stack += [] if any(rows[r][c] == "*" for r, c in near) else near
    seen = look(field)
    assert {(r, c) for r in range(120) for c in range(150) if seen[r][c] != "#"} == opened
    assert field.remaining == 150 * 120 - 300 - len(opened)
    field.undo()
    assert set("".join(look(field))) == {"#"}
