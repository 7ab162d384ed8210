"""Things that borrow the board from the player's game: a replay, a review or a drill."""

from __future__ import annotations

from typing import TYPE_CHECKING, Protocol

from mineswooper.engine.states import Status
from mineswooper.errors import IllegalMove
from mineswooper.game import Game, Kind

if TYPE_CHECKING:
    from mineswooper.app.panel import MineFieldPanel


class Activity(Protocol):
    ms: int
    """What the timer shows."""

    def make_move(self, kind: Kind, patch: int) -> None: ...

    def stop(self) -> None: ...


def watch(panel: MineFieldPanel, game: Game | None = None, *, from_start: bool = True) -> None:
    """Replay a finished game, by default the current one, with its review."""
    from mineswooper.app.viewer import Viewer

    game = game or panel.model.game
    if game.status is Status.PLAYING and game is panel.model.game:
        raise IllegalMove("a game can be replayed and reviewed once it is over")
    Viewer(panel, game.frozen(), from_start=from_start)


def review(panel: MineFieldPanel) -> None:
    watch(panel, from_start=False)


def watch_from_history(panel: MineFieldPanel, game_id: int) -> None:
    from mineswooper.history.games import replay_of

    watch(panel, replay_of(panel.recorder.history, game_id)[0])


def practise(panel: MineFieldPanel, course: bool) -> None:
    from mineswooper.app.drill import Drill

    Drill(panel, course=course)
