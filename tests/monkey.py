"""What the two monkeys share. `pytest -k monkey --monkey 100000` is the long run."""

import gc
import os
from pathlib import Path

from mineswooper.app.choice import FieldChoice

START = {"choice": FieldChoice(8, 7, 9), "seed": 1}
_LONG_RUN = 20_000
_MOST_GROWTH_MB = 25


def menu_items(panel):
    return [item for name, item in panel.items.items() if name != "quit"]


def assert_nothing_is_stuck(panel):
    assert not panel.controller.holding
    assert not panel.scene.pressed


class Memory:
    """Compares the second half of a long run with its first, in which caches fill."""

    def __init__(self, actions):
        self._actions, self._halfway = actions, None

    def at(self, action):
        if self._actions >= _LONG_RUN and action in (self._actions // 2, self._actions - 1):
            gc.collect()
            pages = int(Path("/proc/self/statm").read_text().split()[1])
            megabytes = pages * os.sysconf("SC_PAGE_SIZE") >> 20
            self._halfway = self._halfway or megabytes
            print(f"{megabytes} MB after {action} actions")
            assert megabytes - self._halfway < _MOST_GROWTH_MB
