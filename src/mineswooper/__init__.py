"""Minesweeper that makes its player better. `docs/library.md` describes these names."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from mineswooper.app.minefield import MineField as MineField
    from mineswooper.app.storage import load as load
    from mineswooper.app.storage import save as save
    from mineswooper.arena.results import BenchResult as BenchResult
    from mineswooper.arena.running import bench as bench
    from mineswooper.deal.boards import Board as Board
    from mineswooper.deal.boards import generate as generate
    from mineswooper.errors import BadField as BadField
    from mineswooper.errors import BadFile as BadFile
    from mineswooper.errors import BotFailed as BotFailed
    from mineswooper.errors import CannotWrite as CannotWrite
    from mineswooper.errors import Contradiction as Contradiction
    from mineswooper.errors import GameOver as GameOver
    from mineswooper.errors import IllegalMove as IllegalMove
    from mineswooper.errors import MineswooperError as MineswooperError
    from mineswooper.errors import NoScheduler as NoScheduler
    from mineswooper.errors import TooHard as TooHard
    from mineswooper.position import Position as Position
    from mineswooper.solver.analysis import Analysis as Analysis
    from mineswooper.solver.analysis import analyze as analyze
    from mineswooper.solver.bots import best_move as best_move
    from mineswooper.solver.hints import Hint as Hint
    from mineswooper.solver.hints import hint as hint

__version__ = "1.0.0"

# Each name is imported on first use, so that the command line starts quickly.
_NAMES_BY_MODULE = {
    "app.minefield": "MineField",
    "app.storage": "load save",
    "errors": "MineswooperError BadField BadFile CannotWrite Contradiction GameOver IllegalMove "
    "TooHard BotFailed NoScheduler",
    "arena.results": "BenchResult",
    "arena.running": "bench",
    "deal.boards": "Board generate",
    "position": "Position",
    "solver.analysis": "Analysis analyze",
    "solver.bots": "best_move",
    "solver.hints": "Hint hint",
}
_MODULE_OF = {name: module for module, names in _NAMES_BY_MODULE.items() for name in names.split()}

if not TYPE_CHECKING:
    __all__ = list(_MODULE_OF)

    def __getattr__(name: str) -> object:
        if name not in _MODULE_OF:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        value = globals()[name] = getattr(import_module(f"{__name__}.{_MODULE_OF[name]}"), name)
        return value

    def __dir__() -> list[str]:
        return __all__
