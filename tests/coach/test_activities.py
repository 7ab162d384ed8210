import random

import brute
import pytest
from helpers import BOARD, choose, history, look, move, open_panel, run_cli, take, timed_game

from mineswooper import MineField, analyze, hint
from mineswooper.app.choice import FieldChoice
from mineswooper.app.coaching.syllabus import Syllabus
from mineswooper.app.view import Sign
from mineswooper.coach.proof import Technique
from mineswooper.coach.puzzles import generated
from mineswooper.game.game import Kind
from mineswooper.history.skills import skills_by_month

LOST = [(0, "probe", 0, 0), (10, "probe", 1, 4), (20, "probe", 0, 3)]


def shown(panel):
    return MineField(panel.scene.game)


def lose():
    panel = open_panel(MineField.from_rows(BOARD))
    for _, _, row, col in LOST:
        panel.model.probe(row, col)
    return panel


def test_the_result_says_whose_fault_it_was():
    assert "A mistake: the numbers proved that there was a mine." in lose().screen.result


def test_the_review_shows_a_moment_and_plays_on_from_it():
    panel = lose()
    choose(panel, "review")
    assert "Accuracy 50%" in panel.screen.note.text
    assert panel.screen.note.blocks[-1].marks == ((2, "mistake"),)
    take(panel, "next")
    assert panel.screen.note.text.startswith("A blunder")
    assert panel.scene.highlights[3].sign is Sign.PLAYED
    assert panel.scene.odds
    take(panel, "play-on")
    assert (panel.active.activity, panel.screen.note, panel.scene.odds) == (None, None, None)
    assert (panel.model.remaining, panel.model.status, panel.model.game.assisted) == (
        2,
        "playing",
        True,
    )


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


@pytest.mark.parametrize("technique", Technique)
def test_a_puzzle_needs_its_technique(technique):
    puzzles = [generated(technique, random.Random(seed)) for seed in range(4)]
    assert {hint(puzzle.game.position).technique for puzzle in puzzles} == {technique}


def test_a_drill_takes_any_proved_patch_and_explains_any_other():
    panel = open_panel(seed=1, first_item="drill")
    for right in (True, False, True):
        position = shown(panel).position
        safe = analyze(position).safe
        answer = max(safe if right else set(brute.view(position)[1]) - safe)
        move(panel, Kind.PROBE, position.grid.patch_at(*answer))
        assert panel.screen.note.text.startswith("Right!" if right else "Not quite")
        assert right or "So the patch at" in panel.screen.note.text
        take(panel, "next")
    skills = [entry.skill for entry in skills_by_month(history())]
    assert (sum(s.tries for s in skills), sum(s.errors for s in skills)) == (3, 1)


def test_a_missed_technique_comes_back_soon():
    syllabus = Syllabus(history(), 1)
    next(syllabus)
    syllabus.answered(Technique.CASES, right=False)
    assert Technique.CASES in [next(syllabus).technique for _ in range(2)]


def test_own_mistakes_come_back_turned():
    lose()
    puzzles = [next(Syllabus(history(), seed)) for seed in range(8)]
    assert all("one of your games" in puzzle.task for puzzle in puzzles)
    assert len({tuple(look(MineField(puzzle.game))) for puzzle in puzzles}) > 2


def test_the_whole_course_can_be_passed():
    panel = open_panel(first_item="course")
    answers = [(Kind.PROBE, 2, 1), (Kind.MARK, 2, 3), (Kind.PROBE, 3, 3), (Kind.CHORD, 2, 2)]
    answers += [(Kind.PROBE, 1, 2), (Kind.MARK, 1, 4), (Kind.PROBE, 1, 4)]
    for kind, row, col in answers:
        move(panel, kind, 7 * row + col)
        assert panel.screen.note.text.startswith("Right!"), panel.screen.note.text
        take(panel, "next")
    assert panel.active.activity is None


def test_a_drill_pauses_the_game_in_progress():
    panel = open_panel(MineField.from_rows(BOARD))
    panel.model.probe(0, 0)
    choose(panel, "drill")
    take(panel, "close")
    assert (panel.active.paused, panel.model.remaining, panel.model.clock.running) == (
        True,
        3,
        False,
    )


def test_a_drill_in_text():
    result = run_cli("drill", "--course", "--ui", "text", stdin="0 0\n2 1\nnext\n")
    assert [word in result.stdout for word in ("Not quite", "Right!", "Lesson 2")] == [True] * 3


def test_autoplay_wins_a_no_guess_board_with_no_record():
    panel = open_panel(choice=FieldChoice(16, 16, 40, deal="no-guess"), seed=1)
    choose(panel, "autoplay")
    assert (panel.model.status, panel.model.game.assisted) == ("won", True)
    assert "best time" not in panel.screen.result


def test_the_course_in_text_asks_for_typing():
    told = run_cli("drill", "--course", "--ui", "text").stdout
    assert "type its row and column" in told
    assert "click" not in told


def test_new_game_in_a_drill_brings_the_hidden_game_back():
    panel = open_panel(field := timed_game(BOARD, [(0, "probe", 0, 0)]))
    choose(panel, "course")
    choose(panel, "reset")
    assert (panel.active.activity, panel.model) == (None, field)
