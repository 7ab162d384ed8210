"""Makes the pictures in the docs, and the icon. It needs no display."""

import io
import os
import random
import tempfile
import time
from itertools import count
from pathlib import Path

from PySide6.QtCore import QRect
from PySide6.QtGui import QPainter
from PySide6.QtSvg import QSvgGenerator
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from mineswooper import analyze, explain
from mineswooper.app.choice import FieldChoice
from mineswooper.app.launch import Launch, Request
from mineswooper.frontends.qt.look import art
from mineswooper.frontends.qt.look.theme import enlarge_small_type
from mineswooper.frontends.qt.window import Window
from training.reader.scenes import classic_picture, game_in_progress

ROOT = Path(__file__).parent.parent
SEED = 5


def play_until(pattern, theme, seed):
    """Play no-guess games as the coach would, marking mines, until its next step is a pattern."""
    for each in count(seed):
        choice = FieldChoice(12, 10, 24, deal="no-guess")
        window = Window(Launch.prepare(Request(choice=choice, seed=each)))
        window.session.panel.preferences.change(theme=theme, patch_size=40, animations=False)
        window.show()
        field, patch = window.session.panel.model, (5, 5)
        while field.probe(*patch) is not None and field.remaining > 25:
            field.clock.stop_at(field.clock.ms + 700)
            lesson = explain(field.position, patch)
            if lesson.pattern == pattern and len(lesson.steps) < 4 and field.remaining < 70:
                return window
            for mine in {m for step in lesson.steps if not step.supposing for m in step.mines}:
                if mine not in field.position.marked:
                    field.mark(*mine)
            patch = lesson.patch
        window.session.panel.close()
    return None


def choose(window, *names):
    for name in names:
        window.session.act(name)
        while not window.session.panel.jobs.idle:
            time.sleep(0.01)  # Unlike Qt's wait, this lets the other threads run.
            QApplication.processEvents()


def keep(window, name):
    window.show()
    for _ in range(30):
        time.sleep(0.01)
        QTest.qWait(10)
    window.grab().save(str(ROOT / "docs" / "pictures" / f"{name}.png"))
    window.session.panel.close()


def icon():
    generator = QSvgGenerator()
    generator.setFileName(str(ROOT / "packaging" / "mineswooper.svg"))
    generator.setViewBox(QRect(0, 0, art.SIDE, art.SIDE))
    generator.setTitle("Mineswooper")
    generator.setDescription("")
    with QPainter(generator) as painter:
        painter.setPen(art.pen("transparent", 0))
        art.icon(painter)


def main():
    keep(Window(Launch.prepare(Request()).welcoming()), "welcome")
    keep(play_until("1-1", "retro", seed=SEED), "game")
    window = play_until("1-1", "light", seed=SEED)
    choose(window, *["hint"] * 3)
    keep(window, "hint")
    window = play_until("1-1", "dark", seed=SEED)
    field = window.session.panel.model
    proved = analyze(field.position).mines
    mines = [
        (r, c) for r, row in enumerate(field.rows()) for c, sign in enumerate(row) if sign == "*"
    ]
    field.probe(*next(mine for mine in mines if mine not in proved))
    choose(window, "review")
    keep(window, "review")
    window = Window(Launch.prepare(Request(choice=FieldChoice(16, 12, 30))))
    window.session.panel.preferences.change(theme="light", patch_size=32)
    window.show()
    stuck = classic_picture(game_in_progress(random.Random(4), 16, 12, 34))
    stuck.crop((0, 0, stuck.width - 60, stuck.height)).save(file := io.BytesIO(), "PNG")
    window.session.open_picture(file.getvalue())
    choose(window, "fit-window", "fit-window")
    keep(window, "screenshot")
    icon()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        os.environ.update(MINESWOOPER_HOME=home, QT_QPA_PLATFORM="offscreen")
        application = QApplication(["screenshots", "-style", "fusion"])
        enlarge_small_type(application)
        main()
