import random

import pytest
from helpers import BOARD, assert_refused, choose, history, move, open_panel, run_cli, take
from pupils import POINTING, add_games, blunder, pupil_game, slides, solve

from mineswooper import MineField, analyze, explain
from mineswooper.app.tutor import practice_modes, topics
from mineswooper.app.view import Sign
from mineswooper.board.position import MARKED
from mineswooper.coach.explanation.patterns import PATTERNS
from mineswooper.coach.illustrations import FIELD
from mineswooper.coach.puzzles import for_guess, for_pattern, from_game
from mineswooper.game.game import Kind
from mineswooper.history.achievements import TIMED_RUN, achievements
from mineswooper.history.answers import answers


def drill(topic, seed=1):
    return open_panel(abilities=POINTING, seed=seed, first_item=f"drill {topic}")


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


@pytest.mark.parametrize("reason", ["coin-toss", "safest", "progress"])
def test_a_guess_puzzle_has_no_safe_patch_and_takes_the_best_guess(reason):
    for seed in range(3):
        puzzle = for_guess(reason, random.Random(seed))
        lesson = explain(puzzle.game.position)
        assert (lesson.safe, lesson.reason) == (False, reason)
        assert FIELD.patch_at(*lesson.patch) in puzzle.answers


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
        "1-1, in disguise",
        True,
    )
    solve(panel)
    assert (panel.screen.note.title, panel.screen.note.place) == ("Right!", "0 of 1 right")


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


def test_a_missed_pattern_comes_back_soon():
    puzzles = topics.TopicStream("easy", history(), random.Random(1))
    puzzles.repeat_soon("hole")
    assert "hole" in [puzzles.make().lesson.pattern for _ in range(2)]


def test_own_mistakes_come_back_cropped_and_turned():
    lost = next(f for f in (pupil_game(s, misses="1-2-1") for s in range(30)) if f.status == "lost")
    puzzles = [p for seed in range(8) for p in from_game(lost.game, random.Random(seed))]
    assert {puzzle.game.grid for puzzle in puzzles} == {FIELD}
    assert len({puzzle.game.position.shown for puzzle in puzzles}) > 1
    add_games(history(), [lost])
    panel = drill("my games")
    assert "one of your games" in panel.screen.note.text
    solve(panel)
    assert panel.screen.note.title == "Right!"
    take(panel, "next")
    assert (panel.stage.shows_own, "no more puzzles" in panel.screen.status) == (True, True)


def test_an_own_puzzle_keeps_the_marks_that_were_right():
    field = MineField.from_rows(BOARD)
    field.probe(0, 0)
    field.mark(3, 0)
    field.mark(0, 4)
    field.probe(0, 3)
    (puzzle,) = from_game(field.game, random.Random(1))
    assert len(marks(puzzle.game.position)) == 1


def test_a_timed_run_gets_harder_ends_on_time_and_keeps_a_record(monkeypatch):
    now = [0.0]
    monkeypatch.setattr(practice_modes, "monotonic", lambda: now[0])

    def run(count):
        panel, patterns = drill("run"), []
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
