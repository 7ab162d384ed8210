import json
import random
from fractions import Fraction
from math import comb
from xml.dom import minidom

import brute
import numpy as np
import pytest

from mineswooper import Contradiction, Position, analyze


def small_positions():
    for seed in range(150):
        chance = random.Random(seed)
        width, height = chance.randint(1, 5), chance.randint(1, 4)
        mines = chance.randint(0, min(width * height, 6))
        yield brute.scattered(seed, width, height, mines, chance.random())


def test_the_public_positions(corpus):
    entries = list(map(json.loads, (corpus / "positions.jsonl").read_text().splitlines()))
    known = [entry for entry in entries if entry["probabilities"] is not None]
    assert len(known) > 300
    for entry in known:
        analysis = analyze(Position.parse(entry["position"]))
        assert analysis.exact
        expected = np.array(entry["probabilities"], float)
        np.testing.assert_allclose(analysis.probabilities, expected, atol=1e-9, rtol=0)


def test_against_brute_force(either_kernel):
    for position in small_positions():
        analysis, odds = analyze(position), brute.odds(position)
        assert {p: analysis.probabilities[p] for p in odds} == pytest.approx(odds, abs=1e-12)
        assert analysis.safe == {patch for patch in odds if odds[patch] == 0}
        assert analysis.mines == {patch for patch in odds if odds[patch] == 1}


def test_a_changed_number_or_total_is_a_contradiction_just_when_no_layout_fits(either_kernel):
    refused = 0
    for seed, position in enumerate(small_positions()):
        chance, text = random.Random(seed), list(str(position))
        digits = [i for i, sign in enumerate(text) if sign.isdigit() and i > 3]
        text[chance.choice(digits)] = str(chance.randint(0, min(3, position.grid.area)))
        changed = Position.parse("".join(text))
        try:
            analyze(changed)
        except Contradiction as error:
            refused += 1
            assert not brute.layouts(changed)
            rules = brute.constraints(changed, error.clues or None)
            assert brute.satisfiable(rules) == (not error.clues)
        else:
            assert brute.layouts(changed)
    assert refused > 50


@pytest.mark.parametrize("seed", range(5))
def test_odds_add_up_and_turn_with_the_board(seed):
    position = brute.scattered(seed, 20, 14, 60, 0.3)
    columns = map("".join, zip(*str(position).split()[1:], strict=True))
    turned = Position.parse("\n".join(["14x20x60", *reversed(list(columns))]))
    chances = analyze(position).probabilities
    assert np.nansum(chances) == pytest.approx(60)
    np.testing.assert_allclose(analyze(turned).probabilities, np.rot90(chances), atol=1e-12)


def pockets(count, mines):
    """Pockets that hold one mine in the middle, or two at the ends; and no sea."""
    return Position.parse(f"{5 * count}x1x{mines}\n" + "H1H1H" * count)


@pytest.mark.parametrize("doubles", [0, 1, 100, 199, 200])
def test_a_total_far_out_in_the_tail(either_kernel, doubles):
    analysis = analyze(pockets(200, 200 + doubles))
    assert analysis.exact
    np.testing.assert_allclose(analysis.probabilities[0, ::5], doubles / 200, atol=1e-9)
    assert len(analysis.safe) == {0: 400, 200: 200}.get(doubles, 0)


def test_a_tiny_chance_is_not_safety():
    # Two 4s share four patches. Each mine fewer there costs two outside, where mines are rare.
    rows = [["H"] * 1000 for _ in range(300)]
    rows[5][5] = rows[5][6] = "4"
    position = Position.parse("\n".join(["1000x300x8", *map("".join, rows)]))
    sea = 300_000 - 12
    ways = {
        shared: comb(4, shared) * comb(3, 4 - shared) ** 2 * comb(sea, shared)
        for shared in range(1, 5)
    }
    expected = sum(Fraction(4 - shared, 3) * count for shared, count in ways.items()) / sum(
        ways.values()
    )
    analysis = analyze(position)
    assert analysis.probabilities[5][4] == pytest.approx(float(expected), rel=1e-9)
    assert 0 < expected < 1e-3
    assert not analysis.safe
    assert not analysis.mines


def test_marks_are_opinions_unless_trusted():
    position = Position.parse("3x1x1\nF1H")
    assert (analyze(position).safe, analyze(position).probabilities[0][0]) == (set(), 0.5)
    trusting = analyze(position, trust_marks=True)
    assert (trusting.safe, trusting.mines) == ({(0, 2)}, {(0, 0)})
    with pytest.raises(Contradiction, match="flags trusted: the 1 at row 0, column 1"):
        analyze(Position.parse("3x1x1\nF1F"), trust_marks=True)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("2x1x1\n2H", "the 2 at row 0, column 0 cannot be right"),
        ("3x1x1\n0H1", "the 0 at row 0, column 0 and the 1 at row 0, column 2 cannot both"),
        ("3x1x2\nH1H", "mine total of 2"),
    ],
)
def test_a_contradiction_names_its_cause(text, cause):
    with pytest.raises(Contradiction, match=cause):
        analyze(Position.parse(text))


@pytest.mark.parametrize("seed", range(3))
def test_past_the_work_limit_odds_are_close_and_only_proofs_are_certain(either_kernel, seed):
    position = brute.scattered(seed, 20, 16, 80, 0.3)
    exact, rough = analyze(position), analyze(position, work_limit=0)
    assert (exact.exact, rough.exact) == (True, False)
    assert rough.safe <= exact.safe
    assert rough.mines <= exact.mines
    assert np.nansum(rough.probabilities) == pytest.approx(80)
    assert np.nanmean(abs(rough.probabilities - exact.probabilities)) < 0.05


def test_they_draw_themselves_in_a_notebook():
    position = Position.parse("3x1x1\nF1H")
    for thing, texts in ((position, ["F", "1"]), (analyze(position), ["50", "1", "50"])):
        nodes = minidom.parseString(thing._repr_svg_()).getElementsByTagName("text")
        assert [node.firstChild.data for node in nodes][: len(texts)] == texts


def test_the_worked_board_of_the_architecture_page():
    position = Position.parse("5x2x3\nHHHHH\nH21HH")
    assert len(brute.layouts(position)) == 10
    assert analyze(position).probabilities[0].tolist() == pytest.approx([0.6, 0.4, 0.4, 0.1, 0.4])
