import json
import random
from collections import Counter

import brute
import pytest
from helpers import look

from mineswooper import BadFile, MineField, analyze, load, save
from mineswooper.deal.fair import redraw


def play_soundly(seed, width=9, height=9, mines=25):
    """Probe a safe patch if there is one, and otherwise any that is not a proved mine."""
    chance, field = random.Random(seed), MineField.new(width, height, mines, deal="fair", seed=seed)
    while field.status == "playing":
        analysis = analyze(field.position)
        guesses = set(brute.view(field.position)[1]) - analysis.mines
        field.probe(*chance.choice(sorted(analysis.safe or guesses)))
    return field


def test_sound_play_always_wins():
    games = [play_soundly(seed) for seed in range(40)] + [play_soundly(1, 30, 16, 130)]
    assert {field.status for field in games} == {"won"}
    assert sum(bool(move.redrawn) for field in games for move in field.game.log) > 40


def test_a_needless_guess_takes_its_real_chance():
    lost = expected = 0
    for seed in range(400):
        field = MineField.new(6, 6, 8, deal="fair", seed=seed)
        field.probe(0, 0)
        analysis = analyze(field.position)
        if analysis.safe and 0 < analysis.probabilities[5][5] < 1:
            expected += analysis.probabilities[5][5]
            lost += field.probe(5, 5) == -1
    assert lost == pytest.approx(expected, abs=3 * expected**0.5)
    assert lost > 0


def test_a_forced_guess_by_chord_is_spared_too():
    for seed in range(20):
        field = MineField.new(2, 2, 1, deal="fair", seed=seed)
        field.probe(0, 0)
        field.mark(1, 1)
        field.chord(0, 0)
        assert (field.status, field.rows()) == ("won", ["..", ".*"])


def test_a_redraw_is_uniform():
    rows = ["*...*..", ".......", "..*..*."]
    position = brute.seen(rows, {(1, 1), (1, 3), (2, 6)})
    layout = bytes(sign == "*" for sign in "".join(rows))
    fitting = {frozenset(each) for each in brute.layouts(position) if (0, 0) not in each}
    old = {divmod(patch, 7) for patch in range(21) if layout[patch]}
    count = len(fitting)
    seen = Counter(
        frozenset(old ^ {divmod(patch, 7) for patch in redraw(position, layout, [0], seed * 2**40)})
        for seed in range(20 * count)
    )
    assert set(seen) == fitting
    assert sum((n - 20) ** 2 / 20 for n in seen.values()) < count + 4 * (2 * count) ** 0.5


def test_it_saves_loads_and_undoes_exactly(tmp_path):
    field = play_soundly(3)
    save(field, tmp_path / "game")
    loaded, boards = load(tmp_path / "game"), set()
    for step in ("undo", "redo"):
        while getattr(field, step)():
            getattr(loaded, step)()
            assert (look(loaded), loaded.rows()) == (look(field), field.rows())
            boards.add(tuple(field.rows()))
    assert (loaded.status, len(boards) > 1) == ("won", True)


def test_the_frozen_sample_opens_and_a_false_redraw_is_refused(samples, tmp_path):
    assert load(samples / "fair-1.mineswooper").status == "won"
    saved = json.loads((samples / "fair-1.mineswooper").read_text())
    next(move for move in saved["moves"] if len(move) == 5)[4].pop()
    (tmp_path / "game").write_text(json.dumps(saved))
    with pytest.raises(BadFile, match="does not fit"):
        load(tmp_path / "game")
