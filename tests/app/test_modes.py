"""Where the modes meet. `test_model.py` wanders through them all at random."""

import json
import os

import pytest
from helpers import BOARD, choose, history, open_panel, relaunched, run_cli, take, timed_game

from mineswooper import MineField, analyze, load, save
from mineswooper.app.choice import FieldChoice
from mineswooper.app.host import WINDOW
from mineswooper.app.launch import Launch
from mineswooper.app.view import Table
from mineswooper.formats.links import challenge_code, review_code
from mineswooper.history import statistics
from mineswooper.history.achievements import achievements
from mineswooper.history.answers import answers
from mineswooper.history.progress import progress_of
from mineswooper.support.folders import Folders

LOST = [(0, "probe", 0, 0), (10, "probe", 1, 4), (20, "probe", 0, 3)]
WON = [(0, "probe", 0, 0), (10, "probe", 1, 4), (20, "probe", 0, 4), (30, "probe", 2, 4)]


def begun(*probes, rows=BOARD):
    panel = open_panel(MineField.from_rows(rows), WINDOW)
    for probe in ((0, 0), *probes):
        panel.screen.session.move("probe", *probe)
    return panel


def killed(panel, link=""):
    panel.recovery.release()
    return relaunched(Launch.from_link(link, Folders.usual()))


def answer_rightly(panel):
    position = panel.scene.position
    if "Flag a cell" in panel.screen.note.text:
        panel.screen.session.move("mark", *min(analyze(position).mines - {*position.marked}))
    else:
        panel.screen.session.move("probe", *min(analyze(position).safe))


def test_why_explains_until_it_is_closed():
    panel = begun()
    session = panel.screen.session
    session.act("why")
    for patch in (2, 3, 15, 3):
        session.touch(patch)
    assert (panel.model.status, "safe, and why" in panel.screen.status) == ("playing", True)
    take(panel, "close")
    session.touch(3)
    assert panel.model.status == "lost"


@pytest.mark.parametrize("then", ["reset", "redo"])
def test_looking_at_a_friends_game_changes_no_history(then, tmp_path):
    theirs = timed_game(BOARD, WON)
    save(theirs, tmp_path / "game")
    for opened in (["open_file", str(tmp_path / "game")], ["open_text", review_code(theirs.game)]):
        panel = open_panel(abilities=WINDOW)
        panel.screen.session.send(*opened)
        panel.screen.session.act("undo")
        assert "someone else's game" in panel.screen.note.text
        panel.screen.session.act(then)
        choose(panel, "quit")
    assert statistics.totals(history()) == (0, 0, 0)
    assert json.loads(run_cli("import", tmp_path / "game", "--json").stdout)["added"] == 1


def test_a_link_to_ones_own_game_is_known_for_that():
    panel = begun((1, 4), (0, 3))
    panel.screen.session.open_text(review_code(panel.model.game))
    assert "This is your game" in panel.screen.note.text


def test_a_try_counts_only_its_new_moves_and_keeps_them_apart(tmp_path, no_slips):
    panel = begun((1, 4), (0, 3))
    choose(panel, "review")
    take(panel, "play-on")
    save(panel.model, tmp_path / "try")
    for probe in ((0, 4), (2, 4)):
        panel.screen.session.move("probe", *probe)
    patterns = progress_of(history()).patterns.values()
    assert (sum(each.seen for each in patterns), sum(each.missed for each in patterns)) == (3, 1)
    assert (load(tmp_path / "try").moves, load(tmp_path / "try").remaining) == ([], 2)


def test_the_frozen_try_opens(samples):
    field = load(samples / "game-3.mineswooper")
    assert (field.remaining, len(field.moves), field.undo(), field.undo()) == (1, 1, True, False)


def test_a_try_from_the_first_move_is_not_promised_a_safe_probe_anywhere():
    panel = open_panel(MineField.new(5, 5, 20, seed=1), WINDOW)
    choose(panel, "autoplay")
    while panel.model.status == "playing":
        panel.screen.timers.pop(0)()
    choose(panel, "replay")
    take(panel, "play-on")
    assert panel.scene.position.first_probe == "any"


def test_a_mistake_that_is_undone_counts_once():
    panel = begun((0, 3))
    for name in ("undo", "redo", "undo"):
        panel.screen.session.act(name)
    for probe in ((1, 4), (0, 4), (2, 4)):
        panel.screen.session.move("probe", *probe)
    assert "Won, with 1 mistake, taken back." in panel.screen.result
    assert sum(each.missed for each in progress_of(history()).patterns.values()) == 1


@pytest.mark.parametrize("topic", ["1-2-1", "run"])
def test_the_odds_help_with_one_puzzle_as_a_hint_does(topic):
    panel = open_panel(abilities=WINDOW, seed=1)
    session = panel.screen.session
    session.act("drill", topic)
    session.act("odds")
    answer_rightly(panel)
    if topic != "run":
        take(panel, "next")
    assert (answers(history())[0].attempt.scores, panel.scene.odds) == (False, None)
    answer_rightly(panel)
    assert [(each.is_right, each.help) for each in answers(history())] == [(1, "odds"), (1, "")]


@pytest.mark.parametrize("copies", [False, True])
def test_a_lesson_is_passed_at_once_but_not_by_copying(copies):
    panel = open_panel(abilities=WINDOW, seed=1)
    panel.screen.session.act("course", "1-2-1")
    take(panel, "next")
    take(panel, "next")
    if copies:
        panel.screen.session.move(
            "probe", *min(analyze(panel.scene.position).mines - {*panel.scene.position.marked})
        )
        answer_rightly(panel)
        assert (achievements(history()), "one more" in panel.screen.note.text) == ({}, True)
        take(panel, "next")
    answer_rightly(panel)
    assert achievements(history()) == {"1-2-1": 1}


def test_a_chosen_row_is_the_one_that_is_shown_and_started():
    panel = open_panel(abilities=WINDOW, seed=1)
    choose(panel, "lessons")
    panel.screen.session.act("row", 4)
    (table,) = (each for each in panel.screen.view.page.blocks if isinstance(each, Table))
    assert table.selected == 4
    panel.screen.session.act("start")
    assert panel.screen.note.title == table.rows[4][1]


@pytest.mark.parametrize("has_chosen", [True, False])
def test_a_new_game_is_of_the_kind_last_chosen_or_else_last_played(has_chosen):
    panel = relaunched()
    if has_chosen:
        panel.screen.session.new_field("10x10")
    choose(panel, "daily")
    panel.screen.session.move("probe", *panel.model.start)
    panel = killed(panel)
    panel.screen.session.open_text("4x3x2/01HH/01HH/01HH")
    for _ in range(2):
        panel.screen.session.act("reset")
    start = panel.model.game.start
    expected = (10, "random") if has_chosen else (16, "no-guess")
    assert (start.grid.width, start.deal, panel.model.rows()) == (*expected, None)


def test_swooper_keeps_dealing_by_chance_after_a_reload_and_has_no_mark_mode():
    panel = open_panel(abilities=WINDOW, choice=FieldChoice(), seed=1)
    choose(panel, "mark-mode")
    panel = open_panel(abilities=WINDOW, choice=FieldChoice(rules="swooper"), seed=1)
    panel.screen.session.move("probe", *divmod(panel.model.game.layout.index(0), 10))
    assert "Flag mode" not in panel.screen.status
    panel, counts = killed(panel), set()
    for _ in range(12):
        panel.screen.session.act("reset")
        counts.add(panel.model.mines)
    assert len(counts) > 1


def test_the_game_played_last_comes_back_and_the_other_is_offered(home):
    first, second = begun(), begun(rows=["..*.", "...."])
    first.screen.session.move("probe", 1, 4)
    first.screen.session.act("pause")
    for age, path in enumerate(sorted(home.glob("recovery/*"))):
        os.utime(path, (0, path.stat().st_mtime - age))  # A file system's clock may be coarse.
    second.recovery.release()
    panel = killed(first)
    assert (panel.model.rows(), panel.scene.veil) == (BOARD, "Paused")
    for expected in (second, first):
        choose(panel, "unfinished")
        panel.screen.session.act("game-1")
        assert panel.model.position == expected.model.position
    assert statistics.totals(history()) == (0, 0, 0)


def test_a_race_goes_on_when_its_link_is_opened_again():
    link = challenge_code(timed_game(BOARD, WON).game)
    panel = relaunched(Launch.from_link(link, Folders.usual()))
    panel.screen.session.move("probe", 0, 0)
    panel.screen.session.open_text(link)
    assert (panel.model.remaining, panel.screen.view.header.race.own) == (3, 14 / 17)
    panel = killed(panel, link)
    assert (panel.screen.view.header.race.own, panel.model.game.assisted) == (14 / 17, False)


def test_a_game_is_back_after_a_link_that_was_opened_over_it(samples):
    panel = begun()
    for link in json.loads((samples / "links-1.json").read_text()).values():
        if not link.startswith("MSC"):
            panel = killed(panel, link)
            panel.screen.session.act("reset")
            assert (panel.model.rows(), panel.screen.view.board.remaining) == (BOARD, 3)


def test_what_is_enabled_is_what_the_mode_allows():
    def enabled():
        actions = (action for menu in panel.screen.view.menus for action in menu.actions())
        wanted = {"undo", "hint", "odds", "why", "pause", "autoplay"}
        return {action.name for action in actions if action.enabled} & wanted

    panel = begun()
    assert enabled() == {"undo", "hint", "odds", "why", "pause", "autoplay"}
    panel.screen.session.act("why")
    assert enabled() == {"hint", "odds", "why", "pause"}
    panel.screen.session.act("pause")
    assert enabled() == {"pause"}
    panel.screen.session.act("drill")
    assert enabled() == {"hint", "odds", "why"}
    panel.screen.session.act("enter")
    assert enabled() == set()


def test_a_browser_that_may_forget_offers_to_export_as_the_history_grows():
    panel, offers = open_panel(abilities=WINDOW), []
    for games in range(1, 12):
        panel.screen.session.new_field(f"{games + 1}x1 0")
        panel.screen.session.move("probe", 0, 0)
        panel.screen.answers = [None]
        panel.screen.session.storage_at_risk()
        offers += [games] * (not panel.screen.answers)
    assert offers == [5, 10]
