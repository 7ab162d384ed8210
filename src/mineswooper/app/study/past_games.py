"""The menu actions that open a replay, a review or the statistics.

Their modules are imported on first use.
"""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from mineswooper.app.activity import Activity
from mineswooper.app.display import Display
from mineswooper.app.jobs import Jobs
from mineswooper.app.options.settings import SettingsFile
from mineswooper.app.play.recorder import Recorder
from mineswooper.app.stage import Stage
from mineswooper.engine.states import Status
from mineswooper.errors import IllegalMove
from mineswooper.library.minefield import MineField
from mineswooper.messages import _
from mineswooper.mvc import Call, MenuItem

if TYPE_CHECKING:
    from mineswooper.app.study.strength_tab import StrengthTab
    from mineswooper.app.study.viewer import Opening
    from mineswooper.history.deletions import Deleted


def is_only_watched(field: MineField) -> bool:
    """Whether an opened game can only be watched and not played, because it is over or was begun by
    a named player.
    """
    game = field.game
    return field.status is not Status.PLAYING or bool(game.player and game.first_probe)


class PastGames:
    def __init__(
        self,
        stage: Stage,
        display: Display,
        jobs: Jobs,
        recorder: Recorder,
        settings: SettingsFile,
        on_wound: Callable[[], None],
        on_history_changed: Callable[[], None],
        practise: Callable[[str, str], None],
    ) -> None:
        self._stage, self._display, self._jobs, self._recorder = stage, display, jobs, recorder
        self._settings, self._practise = settings, practise
        self._strength: StrengthTab | None = None
        """It outlives its page, so that the player comes back from an example to the same row."""
        self._deleted: list[Deleted] = []
        """The games that can be brought back, until the program ends."""
        self._on_wound, self._on_history_changed = on_wound, on_history_changed

    @property
    def _for_this_game(self) -> list[MenuItem]:
        replay, review = Call(self._watch_this, "start"), Call(self._watch_this, "worst moment")
        return [
            MenuItem("replay", _("&Watch the replay"), replay, ("F6",), self._can_watch),
            MenuItem("review", _("Re&view"), review, ("F5", "V"), self._can_watch),
        ]

    def items(self) -> list[MenuItem]:
        statistics = MenuItem("stats", _("S&tatistics"), Call(self._show_statistics), ("F4",))
        progress = MenuItem("progress", _("Pro&gress"), Call(self._show_page, True), ("F8",))
        return [*self._for_this_game, statistics, progress]

    def show_opened(self, field: MineField) -> None:
        from mineswooper.app.study.opened_game import OpenedGame

        field.is_own = field.is_own and self._recorder.has_as_own(field)
        self._display.show_page(None)
        offers = self._for_this_game
        OpenedGame(self._stage, self._display, field, offers, lambda: self._watch(field, "end"))
        if field.wants_review:
            self._watch(field, "worst moment")

    def _can_watch(self) -> bool:
        field = self._stage.field
        return field.status is not Status.PLAYING or (
            field is not self._stage.own and is_only_watched(field)
        )

    def _watch_this(self, opening: Opening) -> None:
        if not self._can_watch():
            raise IllegalMove(_("a game can be replayed and reviewed once it is over"))
        self._watch(self._stage.field, opening)

    def _watch(self, field: MineField, opening: Opening = "start") -> Activity:
        from mineswooper.app.study.viewer import Viewer

        return Viewer(self._stage, self._display, self._jobs, field, opening, self._on_wound)

    def _show_statistics(self) -> None:
        from mineswooper.app.study.tables import summary_text

        if self._display.abilities.typed:
            self._display.prompts.inform(_("Statistics"), summary_text(self._recorder.up_to_date()))
        else:
            self._show_page(False)

    def _show_page(self, on_strength: bool) -> None:
        from mineswooper.app.study.statistics_page import BOARDS, STRENGTH, StatisticsPage
        from mineswooper.app.study.strength_tab import StrengthTab, Ways

        history = self._recorder.up_to_date()
        if self._strength is None:
            ways = Ways(self._practise, self._show_example)
            self._strength = StrengthTab(history, self._settings, self._jobs.new(), ways)
        StatisticsPage(
            self._display,
            self._jobs.new(),
            history,
            self._settings.current.encoding,
            self._deleted,
            self._watch,
            self._on_history_changed,
            self._strength,
        ).open(STRENGTH if on_strength else BOARDS)

    def _show_example(self, game_id: int, step: int, cause: str) -> None:
        from mineswooper.history.games import replay_of

        field = MineField(*replay_of(self._recorder.up_to_date(), game_id))
        field.is_own = True  # Only the player's own games count in Progress.
        self._display.show_page(None)
        self._watch(field, (step, cause))
