"""What the two monkeys share. `pytest -k monkey --monkey 100000` is the long run."""

import gc
import os
import random
from pathlib import Path

from mineswooper.app.choice import FieldChoice

START = {"choice": FieldChoice(8, 7, 14), "seed": 1}
KEYS = [*"FHJKLTTOPUVNXM", "Space", "Space", "Return", "Left", "Right", "PgDown", "End"]
_LONG_RUN = 20_000
_MOST_GROWTH_MB = 25


class Monkey:
    """Picks actions. A subclass sends them: `point`, `button`, `key` and `run`."""

    def __init__(self, panel, actions):
        self.panel, self.chance, self.held = panel, random.Random(1), set()
        self.statuses = set()
        self._actions, self._halfway_mb = actions, None

    def act(self, action):
        chance, roll = self.chance, self.chance.random()
        if action % 400 < 40:  # A spree of whole clicks, since random buttons seldom end a game.
            for button in sorted(self.held):
                self._toggle(button)
            self.point(chance.random(), chance.random())
            self._toggle("L")
            self._toggle("L")
        elif roll < 0.3:
            self.point(chance.uniform(-0.1, 1.1), chance.uniform(-0.1, 1.1))
        elif roll < 0.7:
            self._toggle(chance.choice("LLLRM"))
        elif roll < 0.92:
            self.key(chance.choice(KEYS))
        elif roll < 0.95 and self.panel.display.card:
            self.run(chance.choice(self.panel.display.card.offers).command)
        elif roll < 0.96:
            self.key("F2")
        else:
            items = [item for name, item in self.panel.items.items() if name != "quit"]
            self.run(chance.choice(items).command)

    def assert_nothing_is_stuck(self):
        if not self.held:
            assert not self.panel.controller.holding
            assert not self.panel.scene.pressed

    def take_stock(self, action):
        """Compare the memory of a long run's second half with its first, in which caches fill."""
        self.statuses.add(self.panel.model.status)
        if self._actions >= _LONG_RUN and action in (self._actions // 2, self._actions - 1):
            gc.collect()
            pages = int(Path("/proc/self/statm").read_text().split()[1])
            megabytes = pages * os.sysconf("SC_PAGE_SIZE") >> 20
            self._halfway_mb = self._halfway_mb or megabytes
            print(f"{megabytes} MB after {action} actions")
            assert megabytes - self._halfway_mb < _MOST_GROWTH_MB

    def _toggle(self, button):
        self.held ^= {button}
        self.button(button, down=button in self.held)
