"""Minesweeper that makes its player better. `docs/library.md` describes these names."""

from importlib import import_module
from typing import TYPE_CHECKING

from mineswooper.support.version import __version__ as __version__

if TYPE_CHECKING:
    from mineswooper.board.position import Position as Position
    from mineswooper.bots.bench import bench as bench
    from mineswooper.bots.results import BenchResult as BenchResult
    from mineswooper.coach.chances import win_chance as win_chance
    from mineswooper.coach.explanation.hint import Hint as Hint
    from mineswooper.coach.explanation.hint import hint as hint
    from mineswooper.coach.explanation.lessons import Lesson as Lesson
    from mineswooper.coach.explanation.lessons import explain as explain
    from mineswooper.coach.explanation.steps import Step as Step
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
    from mineswooper.game.fewest import Plan as Plan
    from mineswooper.game.fewest import fewest_clicks as fewest_clicks
    from mineswooper.library.files import load as load
    from mineswooper.library.files import save as save
    from mineswooper.library.minefield import MineField as MineField
    from mineswooper.library.review import GameReview as GameReview
    from mineswooper.library.review import review as review
    from mineswooper.solver.analysis import Analysis as Analysis
    from mineswooper.solver.analysis import analyze as analyze
    from mineswooper.solver.best_move import best_move as best_move
    from mineswooper.vision.reader import Reading as Reading
    from mineswooper.vision.reader import read_picture as read_picture


# Each name is imported on first use, so that the command line starts quickly.
_NAMES_BY_MODULE = {
    "library.minefield": "MineField",
    "library.files": "load save",
    "library.review": "GameReview review",
    "errors": "MineswooperError BadField BadFile CannotWrite Contradiction GameOver IllegalMove "
    "TooHard BotFailed NoScheduler",
    "bots.results": "BenchResult",
    "bots.bench": "bench",
    "deal.boards": "Board generate",
    "game.fewest": "Plan fewest_clicks",
    "board.position": "Position",
    "solver.analysis": "Analysis analyze",
    "solver.best_move": "best_move",
    "coach.chances": "win_chance",
    "coach.explanation.lessons": "Lesson explain",
    "coach.explanation.steps": "Step",
    "coach.explanation.hint": "Hint hint",
    "vision.reader": "Reading read_picture",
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
