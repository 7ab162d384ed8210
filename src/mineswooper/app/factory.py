"""Mineswooper's `AppFactory`: its model, menus, help and files, for the MVC framework."""

from pathlib import Path
from typing import Protocol, cast

from mineswooper.app import help_text
from mineswooper.app.choice import FieldChoice
from mineswooper.app.host import WINDOW
from mineswooper.app.menus import game_menus
from mineswooper.errors import MineswooperError
from mineswooper.game.game import Game
from mineswooper.library.files import load, save
from mineswooper.library.minefield import MineField
from mineswooper.mvc import AppFactory, AppPanel, Menu, MenuItem


class _HasItems(Protocol):
    items: dict[str, MenuItem]


class MineFieldFactory(AppFactory[MineField]):
    title = "Mineswooper"
    expected_errors = (MineswooperError,)

    def __init__(self, choice: FieldChoice | None = None, seed: int | None = None) -> None:
        self.choice = choice or FieldChoice()
        self.is_chosen = choice is not None
        """Until the player chooses a kind of field, a new game is like the last."""
        self.seed = seed

    def make_model(self) -> MineField:
        start = self.choice.start(self.seed)
        if self.seed is not None:
            self.seed += 1  # So a seeded run repeats as a whole, not only its first game.
        return MineField(Game(start))

    def make_menus(self, panel: AppPanel[MineField]) -> list[Menu]:
        return game_menus(cast("_HasItems", panel).items)

    def read(self, path: Path) -> MineField:
        return self.adopt(load(path))

    def adopt(self, field: MineField) -> MineField:
        if not self.is_chosen:
            self.choice = FieldChoice.like(field.game.start)
        return field

    def write(self, model: MineField, path: Path) -> None:
        save(model, path)

    def about(self) -> str:
        return help_text.about()

    def contents(self) -> str:
        return help_text.contents(WINDOW, pearce=False)
