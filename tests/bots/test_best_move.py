import json
from fractions import Fraction
from functools import cache

import brute
import pytest
from helpers import around, run_cli

from mineswooper import IllegalMove, MineField, Position, analyze, bench, best_move
from mineswooper.solver.best_move import Tactics, best_given
from mineswooper.solver.weights import Weights


def chances_to_win(position):
    """Return each guess's chance to win under perfect play, by a plain search."""
    covered, size = brute.view(position)[1], (position.width, position.height)

    def after(patch, layouts):
        parts = {}
        for mines in layouts:
            if patch not in mines:
                parts.setdefault(len(mines.intersection(around(*patch, *size))), []).append(mines)
        return [frozenset(part) for part in parts.values()]

    @cache
    def wins(layouts):
        splits = [parts for patch in covered if (parts := after(patch, layouts)) != [layouts]]
        return 1 if len(layouts) == 1 else max(sum(map(wins, parts)) for parts in splits)

    every = frozenset(map(frozenset, brute.layouts(position)))
    return {p: Fraction(sum(map(wins, after(p, every))), len(every)) for p in covered}


def test_in_an_endgame_it_plays_the_true_best():
    guesses = not_safest = 0
    for seed in range(250):
        position = brute.scattered(seed, 4, 3, 3 + seed % 2, 0.35)
        analysis = analyze(position)
        if brute.view(position)[0] and not analysis.safe and len(brute.layouts(position)) > 1:
            chances, move = chances_to_win(position), best_move(position)
            assert chances[move] == max(chances.values()), position
            guesses += 1
            not_safest += chances[best_move(position, effort=0)] < chances[move]
    assert guesses > 50
    assert not_safest > 5


def test_it_takes_an_unavoidable_toss_at_once():
    # The corner's first two patches hold one mine, and only mines touch them. The sea is safer.
    position = Position.parse(
        "12x9x18\n"
        + "\n".join(["H" * 12, "14" + "H" * 10, "03" + "H" * 10, "03" + "H" * 10, "14" + "H" * 10])
        + ("\n" + "H" * 12) * 4
    )
    assert best_move(position, effort=0) not in {(0, 0), (0, 1)}
    assert best_move(position) in {(0, 0), (0, 1)}


@pytest.mark.parametrize(
    ("promise", "patch"), [("safe", (0, 0)), ("any", (0, 0)), ("opening", (3, 3))]
)
def test_the_first_probe_follows_the_promise(promise, patch):
    assert best_move(Position.parse("30x16x99\n" + ("H" * 30 + "\n") * 16, promise)) == patch


def test_with_only_mines_left_there_is_no_move():
    with pytest.raises(IllegalMove):
        best_move(Position.parse("2x1x1\n1H"))


def test_the_compiled_game_is_the_engines_game():
    field = {"width": 12, "height": 10, "mines": 24, "games": 120, "seed": 1, "jobs": 1}
    result = bench("best", rival=lambda position: best_move(position), **field)  # noqa: PLW0108
    assert result.disagreements == 0
    assert 0 < result.wins < result.games


def test_the_same_position_gives_the_same_move_whatever_came_before():
    positions = []
    for seed in range(30):
        field = MineField.new(16, 16, 55, seed=seed)
        while field.status == "playing":
            position = field.position
            move = best_move(position)
            positions += [] if analyze(position).safe else [(position, move)]
            field.probe(*move)
    assert all(best_move(position) == move for position, move in reversed(positions))


def test_the_kernels_source_guesses_as_the_compiled_one_does():
    position = "9x9x16\n" + "\n".join(["1HHHHHHHH", *["H" * 9] * 7, "HHHHHHHH2"])
    answer = run_cli("analyze", "-", "--json", stdin=position, env={"MINESWOOPER_PURE_PYTHON": "1"})
    assert tuple(json.loads(answer.stdout)["best"]) == best_move(Position.parse(position))


@pytest.mark.parametrize("rows", ["112HH 2H21H", "111HH H211H", "111HH H222H"])
def test_the_weights_find_the_best_guess_without_a_search_and_their_opposites_do_not(rows):
    position = Position.parse("\n".join(["5x4x4", "001HH", *rows.split(), "HHHHH"]))
    chances, fitted = chances_to_win(position), Tactics(1, True, 0)
    flipped = fitted._replace(weights=Weights(*(-weight for weight in fitted.weights)))
    found, missed = (chances[best_given(analyze(position), each)] for each in (fitted, flipped))
    assert found == max(chances.values()) > missed
