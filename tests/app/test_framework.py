"""A second application, a tally counter, shows that the framework knows nothing of mines."""

import ast
import sys
from pathlib import Path

import pytest
from helpers import choose

from mineswooper import mvc
from mineswooper.mvc import Answer, AppFactory, AppPanel, Command, Menu, MenuItem, Model


class FakeDialogs:
    """Records what it is told, and answers questions from `answers`; None is Cancel."""

    def __init__(self):
        self.answers, self.told, self.errors, self.closed = [], [], [], False
        self.ask_to_save = self.ask_open_path = self._ask

    def _ask(self, then):
        if (answer := self.answers.pop(0)) is not None:
            then(answer)

    def ask_save_path(self, current, then):
        self._ask(then)

    def inform(self, title, text):
        self.told.append(text)

    def show_error(self, text):
        self.errors.append(text)

    def close_app(self):
        self.closed = True


class Tally(Model):
    count = 0


class AddOne(Command):
    def __init__(self, panel):
        self.panel = panel

    def execute(self):
        self.panel.model.count += 1
        self.panel.model.changed()


class TallyFactory(AppFactory):
    title = "Tally"

    def make_model(self):
        return Tally()

    def make_menus(self, panel):
        return [Menu("Edit", [MenuItem("add", "Add one", AddOne(panel))])]

    def read(self, path):
        tally = Tally()
        tally.count, tally.file_name = int(path.read_text()), path
        return tally

    def write(self, model, path):
        path.write_text(str(model.count))

    def about(self):
        return "It counts."

    def contents(self):
        return "Choose Add one."


@pytest.fixture
def panel():
    panel = AppPanel(TallyFactory(), FakeDialogs())
    panel.screen = panel.dialogs
    panel.items = {item.name: item for menu in panel.menus() for item in menu.walk()}
    choose(panel, "add")
    return panel


def test_it_imports_only_the_standard_library():
    imported = set()
    for path in Path(mvc.__file__).parent.glob("*.py"):
        for node in ast.walk(ast.parse(path.read_text())):
            if isinstance(node, ast.ImportFrom):
                imported.add(node.module)
            elif isinstance(node, ast.Import):
                imported.update(alias.name for alias in node.names)
    outside = {name for name in imported if not name.startswith(mvc.__name__)}
    outside.remove("mineswooper.messages")
    assert {name.partition(".")[0] for name in outside} <= sys.stdlib_module_names


def test_help(panel):
    choose(panel, "about")
    choose(panel, "contents")
    assert panel.screen.told == ["It counts.", "Choose Add one."]


def test_save_asks_only_the_first_time_and_save_as_always(panel, tmp_path):
    choose(panel, "save", tmp_path / "a")
    choose(panel, "add")
    choose(panel, "save")
    choose(panel, "save-as", tmp_path / "b")
    assert (tmp_path / "a").read_text() == (tmp_path / "b").read_text() == "2"
    assert (panel.title, panel.model.unsaved) == ("b - Tally", False)


def test_open(panel, tmp_path):
    (tmp_path / "a").write_text("7")
    choose(panel, "open", Answer.DISCARD, tmp_path / "a")
    assert panel.model.count == 7


@pytest.mark.parametrize("action", ["new", "open", "quit"])
@pytest.mark.parametrize("answers", [[None], [Answer.SAVE, None], [Answer.SAVE, Path("/no/such")]])
def test_a_cancelled_or_failed_save_stops_the_action(panel, action, answers):
    choose(panel, action, *answers)
    assert (panel.model.count, panel.model.unsaved, panel.screen.closed) == (1, True, False)
    assert len(panel.screen.errors) == (answers[-1] is not None)


def test_quit_after_saving(panel, tmp_path):
    choose(panel, "quit", Answer.SAVE, tmp_path / "a")
    assert panel.screen.closed
    assert (tmp_path / "a").read_text() == "1"
