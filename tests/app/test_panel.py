import json
import time

import pytest
from helpers import BOARD, choose, look, open_panel, take, timed_game

from mineswooper import MineField
from mineswooper.app.choice import FieldChoice
from mineswooper.app.host import TERMINAL, WINDOW
from mineswooper.app.play.commands import MoveCommand
from mineswooper.game.game import Kind
from mineswooper.mvc import Answer


def probe(panel, row, col):
    panel.run(MoveCommand(panel.stage, Kind.PROBE, panel.model.game.grid.patch_at(row, col)))


@pytest.fixture
def panel():
    panel = open_panel(MineField.from_rows(BOARD))
    probe(panel, 0, 0)
    return panel


def test_the_fixed_menus(panel):
    labels = {
        menu.label.replace("&", ""): [item.label.replace("&", "") for item in menu.walk()]
        for menu in panel.menu_bar
    }
    assert list(labels) == ["File", "Edit", "Game", "View", "Help"]
    assert labels["File"] == ["New", "Save", "Save As", "Open", "Quit"]
    assert labels["Edit"] == ["Remaining"]
    assert labels["Help"] == ["About", "Contents"]


@pytest.mark.parametrize("abilities", [WINDOW, TERMINAL])
def test_no_two_items_share_a_key_or_a_letter(abilities):
    panel = open_panel(MineField.from_rows(BOARD), abilities)
    keys = [key for item in panel.preferences.keys.items.values() for key in item.keys]
    assert len(keys) == len(set(keys))
    menus = list(panel.menu_bar)
    for menu in menus:
        entries = [entry for entry in menu.entries if entry]
        menus += [entry for entry in entries if hasattr(entry, "entries")]
        letters = [e.label.partition("&")[2][0].lower() for e in entries if "&" in e.label]
        assert len(letters) == len(set(letters)), menu.label


def test_remaining(panel):
    choose(panel, "remaining")
    assert panel.screen.told == ["3 safe cells remain."]


@pytest.mark.parametrize(("col", "word"), [(1, "Victory"), (0, "Defeat")])
def test_a_stray_click_leaves_the_result_card_as_it_is(col, word):
    panel = open_panel(MineField.from_rows(["*."]), TERMINAL)
    probe(panel, 0, col)
    told = panel.screen.result
    probe(panel, 0, 0)
    assert word in told
    assert panel.screen.result == told
    assert panel.screen.status == "Sorry, game over, restart for a new game"


@pytest.mark.parametrize(("col", "word"), [(1, "Victory"), (0, "Defeat")])
def test_stricts_dialog_tells_the_result(col, word):
    panel = open_panel(MineField.from_rows(["*."], "strict"), TERMINAL)
    probe(panel, 0, col)
    assert word in panel.screen.result
    told = panel.screen.result.partition(" ")[2]
    probe(panel, 0, 0)
    assert panel.screen.result.endswith(f"Sorry, game over, restart for a new game\n{told}")
    panel.results.tell_again()  # As when the review comes late.
    assert panel.screen.result.endswith(f"Sorry, game over, restart for a new game\n{told}")
    choose(panel, "undo")
    assert panel.screen.result is None


@pytest.mark.parametrize(("col", "words"), [(1, "Well Done Lad!"), (0, "Oh bother ...")])
def test_swooper_tells_it_in_the_status_line(col, words):
    panel = open_panel(MineField.from_rows(["*."], "swooper"))
    probe(panel, 0, col)
    assert (panel.screen.status.splitlines()[0], panel.screen.result) == (words, None)
    probe(panel, 0, 0)
    assert panel.screen.status == "Sorry, game over, restart for a new game"


def test_the_player_chooses_a_handler_and_a_program_may_replace_it(panel):
    choose(panel, "tell-result-status-line")
    probe(panel, 0, 3)
    assert (panel.screen.status.splitlines()[0], panel.screen.result) == ("Oh bother ...", None)

    class Collector(list):
        def game_ended(self, panel):
            self.append(panel.model.status)

    panel.end_handler = Collector()
    choose(panel, "undo")
    choose(panel, "redo")
    assert panel.end_handler == ["lost"]


def test_reset_asks_only_about_a_changed_game_from_a_file(panel, tmp_path):
    choose(panel, "save", tmp_path / "game")
    probe(panel, 0, 4)
    choose(panel, "reset", None)
    assert panel.model.remaining == 2
    choose(panel, "reset", Answer.DISCARD)
    panel.model.mark(0, 0)
    choose(panel, "reset")
    assert (panel.model.width, panel.model.height, panel.model.remaining) == (5, 4, 17)


def test_a_finished_game_asks_nothing(panel):
    probe(panel, 0, 3)
    choose(panel, "quit")
    assert panel.screen.closed


def test_the_clock_runs_from_the_first_probe_to_the_end_and_not_in_a_pause():
    panel = open_panel(MineField.from_rows(BOARD))
    field = panel.model
    field.mark(3, 0)
    assert not field.clock.running
    probe(panel, 0, 0)
    time.sleep(0.01)
    choose(panel, "pause")
    panel.screen.session.move("probe", 0, 4)
    assert (field.clock.running, field.remaining) == (False, 3)
    assert len(set(panel.scene.faces())) == 1
    choose(panel, "pause")
    assert field.clock.running
    probe(panel, 0, 3)
    assert not field.clock.running
    assert field.seconds >= 0.01


def test_an_impossible_choice_keeps_the_game(panel):
    choose(panel, "custom", "3x3 9")
    assert panel.screen.errors == ["A 3x3 board holds at most 8 mines, not 9."]
    assert panel.model.remaining == 3


def test_a_bad_file_keeps_the_game(panel, tmp_path):
    (tmp_path / "bad").write_text("{")
    choose(panel, "open", Answer.DISCARD, tmp_path / "bad")
    assert (len(panel.screen.errors), panel.model.remaining) == (1, 3)


class TestRecovery:
    def kill(self, panel):
        panel.recovery.release()

    def test_a_killed_game_comes_back_even_from_half_a_line(self, panel, home):
        panel.model.mark(0, 3)
        self.kill(panel)
        with next(home.glob("recovery/*")).open("a") as copy:
            copy.write('[99, "pro')
        assert look(open_panel().model) == look(panel.model)

    def test_only_a_plain_launch_resumes(self, panel):
        self.kill(panel)
        assert open_panel(choice=FieldChoice()).model.width == 10
        assert open_panel().model.width == 5

    def test_a_second_window_leaves_a_running_game_alone(self, panel):
        assert open_panel().model.width == 10

    def test_discard_drops_the_copy(self, panel, home):
        choose(panel, "quit", Answer.DISCARD)
        assert not list(home.glob("recovery/*"))

    def test_always_continue_replaces_the_question(self, panel):
        choose(panel, "always-continue")
        choose(panel, "quit")
        assert panel.screen.closed
        assert look(open_panel().model) == look(panel.model)

    def test_a_damaged_copy_is_kept_and_named(self, home):
        (home / "recovery").mkdir(parents=True)
        (home / "recovery" / "1.jsonl").write_text("nonsense\n")
        assert "1.damaged" in open_panel().screen.errors[0]
        assert (home / "recovery" / "1.damaged").read_text() == "nonsense\n"

    def test_the_frozen_sample_resumes(self, home, samples):
        (home / "recovery").mkdir(parents=True)
        (home / "recovery" / "1.jsonl").write_bytes((samples / "recovery-1.jsonl").read_bytes())
        assert look(open_panel().model) == ["..1F#", "..11#", "11.1#", "#1.1#"]

    def test_a_folder_that_cannot_be_written_is_told_once(self, home):
        home.write_text("a file is in the way")
        panel = open_panel(MineField.from_rows(BOARD))
        probe(panel, 0, 0)
        probe(panel, 0, 4)
        assert (len(panel.screen.errors), panel.model.remaining) == (1, 2)


class TestSettings:
    def store(self, home, data):
        home.mkdir()
        (home / "settings.json").write_bytes(data)
        return home / "settings.json"

    def test_they_last_between_runs(self):
        panel = open_panel(abilities=WINDOW)
        for name in ("expert", "deal-opening", "theme-retro", "zoom-in"):
            choose(panel, name)
        later = open_panel()
        assert later.factory.choice == FieldChoice(30, 16, 99, deal="opening")
        assert (later.settings.theme, later.settings.patch_size) == ("retro", 48)

    def test_two_windows_keep_each_others_changes(self):
        first, second = open_panel(), open_panel()
        choose(first, "theme-dark")
        choose(second, "cross-marks")
        assert (open_panel().settings.theme, open_panel().settings.cross_marks) == ("dark", True)

    @pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
    def test_the_frozen_sample_opens(self, home, samples, encoding):
        self.store(home, (samples / "settings-1.json").read_text().encode(encoding))
        panel = open_panel()
        assert (panel.model.mines, panel.settings.theme, panel.screen.errors) == (40, "dark", [])

    @pytest.mark.parametrize("data", [b"", b'{"theme": ', b"[]", b"\xff\x00\x01", b"[" * 10**5])
    def test_damaged_ones_are_told_once_and_kept(self, home, data):
        path = self.store(home, data)
        panel = open_panel()
        assert (len(panel.screen.errors), path.read_bytes()) == (1, data)
        choose(panel, "theme-dark")
        assert path.with_suffix(".damaged").read_bytes() == data
        assert open_panel().settings.theme == "dark"

    @pytest.mark.parametrize("bad", [{"patch_size": True}, {"theme": 3}, {"mines": 5000}])
    def test_a_bad_value_spoils_no_other(self, home, bad):
        self.store(home, json.dumps({"version": 1, "cross_marks": True, **bad}).encode())
        panel = open_panel()
        assert (len(panel.screen.errors), panel.settings.cross_marks) == (1, True)

    def test_newer_ones_are_never_written(self, home):
        path = self.store(home, b'{"version": 2}')
        panel = open_panel()
        choose(panel, "theme-dark")
        assert "newer" in panel.screen.errors[0]
        assert path.read_bytes() == b'{"version": 2}'


def test_a_loss_in_the_status_line_offers_a_review_and_its_details():
    panel = open_panel(MineField.from_rows(["*."], "swooper"))
    probe(panel, 0, 0)
    assert "Bad luck" in panel.screen.note.text
    assert [item.name for item in panel.screen.note.actions] == ["review", "details", "close"]


def test_the_clock_runs_while_an_opened_game_is_in_sight():
    panel = open_panel(timed_game(BOARD, [(0, "probe", 0, 0)]))
    assert panel.model.clock.running


def test_mark_mode_says_that_it_is_on():
    panel = open_panel()
    choose(panel, "mark-mode")
    assert "Flag mode is on" in panel.screen.status


def test_a_pasted_position_can_be_played_on_mines_that_fit_it():
    panel = open_panel()
    panel.screen.clipboard = "5x3x2\n01HHH\n01HHF\n01HHH"
    choose(panel, "paste")
    take(panel, "play")
    assert str(panel.model.position).split() == panel.screen.clipboard.split()
    assert (panel.model.game.assisted, "mines are made up" in panel.screen.status) == (True, True)
    choose(panel, "reset")
    panel.screen.clipboard, before = "2x1x1\n2H", panel.model
    choose(panel, "paste")
    assert (panel.scene.position.header, panel.model) == ("2x1x1", before)
