import random

import brute
import numpy as np
import pytest
from helpers import BOARD, assert_refused, choose, history, move, open_panel, run_cli, take
from pupils import POINTING, add_games, blunder, pupil_game, slides, solve

from mineswooper import MineField, analyze, explain
from mineswooper.app.tutor import topics
from mineswooper.app.tutor.practice_modes import mode
from mineswooper.app.view import Sign
from mineswooper.board.position import MARKED
from mineswooper.coach.attempts import ratings
from mineswooper.coach.explanation.patterns import PATTERNS
from mineswooper.coach.puzzles.guesses import GUESS_PUZZLES, for_guess
from mineswooper.coach.puzzles.mistakes import from_game
from mineswooper.coach.puzzles.patterns import for_pattern
from mineswooper.coach.puzzles.scenes import FIELD
from mineswooper.game.game import Kind
from mineswooper.history.achievements import TIMED_RUN, achievements
from mineswooper.history.answers import answers, attempts


def drill(topic, seed=1):
    return open_panel(abilities=POINTING, seed=seed, first_item=f"drill {topic}")


def rating_now():
    return round(ratings(attempts(history()))[-1].value)


def marks(position):
    return {position.grid.row_col(p) for p, sign in enumerate(position.shown) if sign == MARKED}


@pytest.mark.parametrize("name", PATTERNS)
def test_a_puzzle_needs_its_pattern_and_has_the_one_size_and_only_proved_marks(name):
    for seed in range(3):
        puzzle = for_pattern(name, random.Random(seed))
        position, analysis = puzzle.game.position, analyze(puzzle.game.position)
        assert (puzzle.lesson.pattern, position.grid) == (name, FIELD)
        assert marks(position) <= analysis.mines
        assert puzzle.lesson.patch in (analysis.mines if name == "all mines" else analysis.safe)
        assert name == "all mines" or explain(position).pattern == name


@pytest.mark.parametrize("subject", GUESS_PUZZLES)
def test_a_guess_puzzle_has_no_safe_patch_and_takes_the_better_guess(subject):
    for seed in range(2):
        puzzle = for_guess(subject, random.Random(seed))
        position, analysis = puzzle.game.position, analyze(puzzle.game.position)
        assert not analysis.safe
        if subject in ("coin-toss", "progress"):
            assert FIELD.patch_at(*explain(position).patch) in puzzle.answers
        else:
            assert {min(puzzle.choices, key=lambda p: analysis.in_sight[p])} == puzzle.answers
            assert "misleads" not in str(puzzle.lesson)


def test_any_proved_patch_is_right_and_a_wrong_one_is_shown_why():
    panel = drill("1-3-1 corner")
    move(panel, Kind.PROBE, FIELD.patch_at(*max(analyze(panel.scene.game.position).safe)))
    assert panel.screen.note.title == "Right!"
    take(panel, "next")
    before = panel.scene.game.position
    blunder(panel)
    against, *_, right = slides(panel)
    assert (against.title, Sign.SUPPOSED_MINE in against.signs) == ("Not quite", True)
    assert (right.title, Sign.SAFE in right.signs) == ("A right answer", True)
    assert panel.scene.game.position == before
    assert sorted(each.is_right for each in answers(history())) == [False, True]


def test_a_hint_works_in_a_puzzle_even_after_why_and_earns_no_point():
    panel = drill("1-1")
    panel.screen.session.move("why", *explain(panel.scene.game.position).patch)
    slides(panel)
    panel.screen.session.key("T")
    where, named, *_, last = slides(panel)
    assert (where.signs, named.title, Sign.SAFE in last.signs) == (
        {Sign.AREA},
        "1-1",
        True,
    )
    solve(panel)
    assert (panel.screen.note.title, panel.screen.note.place) == (
        "Right!",
        f"Rating {rating_now()}",
    )
    assert rating_now() < 1500


def test_a_choice_of_two_takes_no_third_patch_and_a_right_guess_never_explodes():
    panel = open_panel(abilities=POINTING, seed=1, first_item="course safest")
    slides(panel)
    (choices,) = (highlight.patches for highlight in panel.scene.highlights)
    game = panel.scene.game
    move(panel, Kind.PROBE, min(set(filter(game.is_covered, range(FIELD.area))) - set(choices)))
    assert "one of the two" in panel.screen.status
    before = game.position
    solve(panel)
    assert (panel.screen.note.title, game.position) == ("Right!", before)


def test_a_missed_pattern_comes_back_soon_in_a_new_position():
    panel, seen = drill("mixed", seed=5), []
    for _ in range(3):
        seen.append(panel.scene.game.position)
        take(panel, "next")
    first, _, again = answers(history())
    assert (first.pattern, first.help, first.is_right) == (again.pattern, "skip", False)
    assert len(set(seen)) == 3


def test_own_mistakes_come_back_cropped_and_turned():
    lost = next(f for f in (pupil_game(s, misses="1-2-1") for s in range(30)) if f.status == "lost")
    puzzles = [p for seed in range(8) for p in from_game(lost.game, random.Random(seed))]
    assert {puzzle.subject for puzzle in puzzles} == {"1-2-1"}
    assert len({puzzle.game.position.shown for puzzle in puzzles}) > 1
    add_games(history(), [lost])
    panel = drill("my games")
    assert "one of your games" in panel.screen.note.text
    solve(panel)
    assert panel.screen.note.title == "Right!"
    take(panel, "next")
    assert (panel.stage.shows_own, "no more puzzles" in panel.screen.status) == (True, True)


def test_own_puzzles_keep_what_made_them_hard_and_include_bad_guesses():
    subjects = set()
    for seed in range(12):
        field, dice = MineField.new(16, 16, 48, deal="opening", seed=seed), random.Random(seed)
        field.probe(8, 8)
        while field.status == "playing":
            lesson, odds = explain(field.position), analyze(field.position).probabilities
            is_easy = lesson.pattern in ("all safe", "all mines")
            risky = [tuple(each) for each in np.argwhere((odds > 0.3) & (odds < 1)).tolist()]
            field.probe(*(lesson.patch if is_easy or not risky else dice.choice(risky)))
        puzzles = list(from_game(field.game, dice))
        assert len({each.game.position for each in puzzles}) == len(puzzles)
        for puzzle in puzzles:
            position = puzzle.game.position
            subjects.add(puzzle.subject)
            assert not brute.forced_by_few(position, 1)
            assert marks(position) <= analyze(position).mines
            assert bool(analyze(position).safe) == (puzzle.subject != "guessing")
    assert {"guessing", "1-1"} <= subjects


def test_a_timed_run_gets_harder_ends_on_time_and_keeps_a_record(monkeypatch):
    now = [0.0]
    monkeypatch.setattr(mode, "monotonic", lambda: now[0])

    def run(count):
        panel, patterns = drill("run"), []
        assert ("Your record is 17." in panel.screen.note.text) == (count == 1)
        now[0] += 500  # The clock waits for the first answer.
        for _ in range(count):
            patterns.append(explain(panel.scene.game.position))
            solve(panel)
        assert panel.screen.note.place == f"{count} solved"
        now[0] += 180
        panel.screen.timers.pop()()
        solved = panel.scene.game.position
        move(panel, Kind.PROBE, min(filter(panel.scene.game.is_covered, range(FIELD.area))))
        assert (panel.screen.note.title, panel.scene.game.position) == ("Time is up", solved)
        return panel.screen.note.text, patterns

    text, lessons = run(17)
    assert text == "You solved 17 puzzles in 3 minutes. That is a new record!"
    assert lessons[-1].pattern in ("chain", "supposition", "counting")
    assert run(1)[0].endswith("Your record is 17.")
    assert achievements(history())[TIMED_RUN] == 17


def test_a_run_that_is_left_early_sums_up_and_keeps_its_record():
    panel = drill("run")
    solve(panel)
    assert achievements(history())[TIMED_RUN] == 1
    take(panel, "close")
    assert panel.screen.note.text == "You solved 1 puzzle. That is a new record!"
    take(panel, "close")
    assert panel.stage.shows_own


def test_a_drill_pauses_the_game_in_progress_and_new_game_brings_it_back():
    panel = open_panel(field := MineField.from_rows(BOARD))
    field.probe(0, 0)
    choose(panel, "drill")
    take(panel, "close")
    assert (bool(panel.scene.veil), field.remaining, field.clock.running) == (True, 3, False)
    choose(panel, "course")
    choose(panel, "reset")
    assert (panel.stage.shows_own, panel.model) == (True, field)


def test_every_topic_can_be_chosen_from_its_page():
    panel = open_panel(seed=1)
    for row, topic in enumerate(topics.TOPICS):
        choose(panel, "puzzles")
        panel.screen.session.act("start", row)
        assert (panel.stage.shows_own) == (topic == "my games"), topic
    assert not panel.screen.errors


def test_the_command_takes_a_topic():
    told = run_cli("drill", "--topic", "1-2-1", "--ui", "text", stdin="hint\nhint\n").stdout
    assert "\n1-2-1" in told
    assert_refused(run_cli("drill", "--topic", "9-9", "--ui", "text"), "a topic is", code=2)
    assert_refused(run_cli("drill", "--course", "--topic", "99"), "a lesson is", code=2)
