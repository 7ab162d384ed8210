"""What several test modules share."""

import os
import subprocess
import sys

from mineswooper import MineField
from mineswooper.app.launch import Launch, Request
from mineswooper.app.letters import LETTERS
from mineswooper.app.panel import MineFieldPanel
from mineswooper.app.scene import Scene
from mineswooper.game import Kind, Move
from mineswooper.history.database import History
from mineswooper.home import Folders

COMMAND = [sys.executable, "-m", "mineswooper"]

# 0 0 1 * 1
# 0 0 1 1 1
# 1 1 0 1 1
# * 1 0 1 *
BOARD = ["...*.", ".....", ".....", "*...*"]


def history():
    return History(Folders.usual().data)


def run_cli(*arguments, stdin="", env=None):
    """Run the real command. An `env` value of None unsets that variable."""
    merged = {name: value for name, value in {**os.environ, **(env or {})}.items() if value}
    return subprocess.run(
        [*COMMAND, *map(str, arguments)],
        input=stdin,
        capture_output=True,
        text=isinstance(stdin, str),
        env=merged,
        timeout=120,
        check=False,
    )


def assert_refused(result, cause, code=1):
    assert result.returncode == code, result.stderr
    assert len(result.stderr.splitlines()) == 1, result.stderr
    assert cause in result.stderr


def look(field):
    """Return what a front end would draw, as a string of letters a row."""
    faces = Scene(field.game, lambda patches: None).faces(slice(None))
    return field.game.grid.split_rows("".join(LETTERS[face] for face in faces))


def around(row, col, width, height):
    return [
        (r, c)
        for r in range(max(row - 1, 0), min(row + 2, height))
        for c in range(max(col - 1, 0), min(col + 2, width))
        if (r, c) != (row, col)
    ]


class FakeScreen:
    """Records what it is told, and answers questions from `answers`; None is Cancel."""

    redraws = False

    def __init__(self):
        self.note = None
        self.clipboard = ""
        self.timers = []
        self.answers = []
        self.questions = []
        self.told = []
        self.errors = []
        self.status = ""
        self.result = None
        self.closed = False

    def _ask(self, question, then):
        self.questions.append(question)
        if (answer := self.answers.pop(0)) is not None:
            then(answer)

    def ask_to_save(self, then):
        self._ask("save?", then)

    def ask_open_path(self, then):
        self._ask("open what?", then)

    def ask_save_path(self, current, then):
        self._ask("save where?", then)

    def ask_field(self, current, then):
        self._ask("which field?", then)

    def inform(self, title, text):
        self.told.append(text)

    def show_error(self, text):
        self.errors.append(text)

    def show_status(self, text):
        self.status = text

    def show_result(self, title, text, offers):
        self.result = f"{title} {text}"

    def hide_result(self):
        self.result = None

    def in_background(self, work, then):
        work()
        then()

    def later(self, ms, action):
        self.timers.append(action)

    def show_note(self, note):
        self.note = note

    def copy(self, text, remark):
        self.clipboard = text

    def ask_pasted(self, then):
        then(self.clipboard)

    def show_statistics(self):
        self.told.append("statistics")

    def edit_keys(self):
        self.told.append("keys")

    def close_app(self):
        self.closed = True

    def repaint_patches(self, patches):
        pass

    def refresh(self):
        pass

    def apply_settings(self):
        pass


def open_panel(field=None, **request):
    panel = MineFieldPanel(Launch.prepare(Request(field, **request)), FakeScreen())
    panel.begin()
    return panel


def choose(panel, name, *answers):
    """Choose a menu item, and answer its questions."""
    panel.screen.answers = list(answers)
    panel.run(panel.items[name].command)
    assert not panel.screen.answers, "a question was not asked"


def timed_game(rows, moves, rules="classic"):
    """Play moves of (milliseconds, kind, row, column) on a board."""
    game = MineField.from_rows(rows, rules).game
    for ms, kind, *patch in moves:
        game.play(Move(ms, Kind(kind), game.grid.patch_at(*patch) if patch else -1))
    return MineField(game, moves[-1][0])


def take(panel, name):
    """Choose one of the offers under the board."""
    panel.run(next(item for item in panel.screen.note.offers if item.name == name).command)


SEEDED = ["--size", "6x5", "--seed", "3"]
WINNING_MOVES = [
    ("probe", 4, 4),
    ("mark", 0, 0),
    ("chord", 1, 1),
    ("probe", 0, 4),
    ("mark", 0, 3),
    ("chord", 0, 4),
]


def winning_keys():
    """Spell the moves that win the seeded game as keys."""
    keys, row, col = "", 0, 0
    for kind, to_row, to_col in WINNING_MOVES:
        keys += (
            "j" * (to_row - row)
            + "k" * (row - to_row)
            + "l" * (to_col - col)
            + "h" * (col - to_col)
        )
        keys += "f" if kind == "mark" else " "
        row, col = to_row, to_col
    return keys
