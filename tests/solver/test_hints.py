from collections import Counter

import brute
import pytest

from mineswooper import Contradiction, MineField, Position, analyze, generate, hint


def positions():
    """Scattered positions, and the hard moments of real games."""
    for seed in range(150):
        yield brute.scattered(seed, 6, 5, 4 + seed % 7, 0.3 + seed % 5 / 10)
    for seed in range(30):
        board = generate(7, 7, 10, grade=("hard", "evil")[seed % 2], seed=seed)
        field = MineField.from_rows(board.rows)
        field.probe(*board.start)
        while field.status == "playing":
            easy = brute.forced_by_few(field.position, 2)
            if not easy:
                yield field.position
            field.probe(*min(easy or analyze(field.position).safe))


def test_a_hint_is_proved_by_its_clues_with_none_to_spare_and_is_the_easiest():
    techniques = Counter()
    for position in positions():
        tip = hint(position)
        assert (tip is None) == (not analyze(position).safe)
        if tip is None:
            continue
        techniques[tip.technique] += 1
        total = tip.uses_total
        assert total <= (tip.technique in ("mine-total", "cases"))
        assert brute.proved_safe(position, tip.patch, tip.clues, total)
        for spared in tip.clues:
            assert not brute.proved_safe(position, tip.patch, set(tip.clues) - {spared}, total)
        assert (tip.technique == "one-clue") == bool(brute.forced_by_few(position, 1))
        assert (tip.technique in ("one-clue", "two-clues")) == bool(
            brute.forced_by_few(position, 2)
        )
        assert {clue for step in tip.lesson.steps for clue in step.clues} <= set(tip.clues)
        assert tip.patch in tip.lesson.steps[-1].safe
        assert ("too long" in tip.text) <= (tip.technique == "cases")
    assert len(techniques) == 5


def test_one_clue_tells_of_the_mine_on_the_way(either_kernel):
    tip = hint(Position.parse("5x1x2\n1H1HH"))
    assert (tip.patch, tip.clues, tip.technique) == ((0, 3), ((0, 0), (0, 2)), "one-clue")
    assert tip.text == (
        "This 1 at (0, 0) touches only one covered cell, so that cell at (0, 1) is a mine. "
        "This 1 at (0, 2) already touches its mine at (0, 1), so this cell at (0, 3) is safe. "
        "So the cell at row 0, column 3 is safe."
    )


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("4x2x2 HHHH 11HH", "1-1 corner"),
        ("3x2x2 HHH 121", "1-2-1"),
        ("4x2x2 HHHH 1221", "1-2"),
    ],
)
def test_players_names_for_patterns(text, name):
    assert f"the {name} pattern" in hint(Position.parse(text.replace(" ", "\n"))).text


def test_the_mine_total_is_part_of_the_proof(either_kernel):
    tip = hint(Position.parse("7x1x2\nH1HH1HH"))
    assert (tip.patch, tip.technique) == ((0, 6), "mine-total")
    assert "2 mines left to find" in tip.text


def test_it_keeps_near_the_last_move():
    position = Position.parse("21x1x3\n0H" + "H" * 17 + "H0")
    assert [hint(position, (0, col)).patch for col in (2, 18)] == [(0, 1), (0, 19)]


def test_a_mark_is_never_believed():
    assert hint(Position.parse("3x1x1\nF1H")) is None


def test_a_contradiction_gets_no_hint():
    with pytest.raises(Contradiction):
        hint(Position.parse("5x1x0\n0HH1H"))
