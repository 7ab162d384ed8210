"""View > Odds, which shows each covered patch's chance of being a mine."""

from mineswooper.app.display import Display
from mineswooper.app.jobs import Jobs
from mineswooper.app.modes import Kept, UserEvent
from mineswooper.app.stage import Stage
from mineswooper.board.position import Position
from mineswooper.engine.states import Status
from mineswooper.errors import Contradiction
from mineswooper.game.game import Kind
from mineswooper.messages import N_, _
from mineswooper.mvc import Call, MenuItem
from mineswooper.pictures.odds import INTERIOR, odds_look

_LEGEND = N_("Each tint shows the chance of a mine, in percent.")


class OddsOverlay:
    """Shows each covered patch's chance of being a mine.

    It is off at first, since using it makes a game count as assisted.
    """

    def __init__(self, stage: Stage, display: Display, jobs: Jobs) -> None:
        self.shown = self._legend_is_due = False
        self._for_play = False
        """What was chosen in a game in play. A look at a review or a position is not."""
        self._stage, self._display = stage, display
        self._job = jobs.new()
        stage.on_shown.append(self._follow_game)

    def items(self) -> list[MenuItem]:
        item = self._stage.item("odds", _("O&dds"), UserEvent.ODDS, ["O"])
        return [item._replace(command=Call(self._toggle), checked=lambda: self.shown)]

    def update(self) -> None:
        scene = self._display.scene
        if self.shown and scene.game.status is not Status.WON:
            position = scene.position
            self._job.start(lambda: _odds_of(position), self._show)
        else:
            self._job.cancel()
            scene.show_odds(None)

    def show_for_now(self, shown: bool) -> None:
        """Show or hide the odds only until the board has another game."""
        self.shown = shown
        self.update()

    def _toggle(self) -> None:
        self._stage.send(UserEvent.ODDS)
        self.shown = not self.shown
        if self._stage.kept is Kept.GAME:
            self._for_play = self.shown and self._stage.in_play
        self._legend_is_due = self.shown
        self._display.say(_(_LEGEND) if self.shown else "")
        self.update()

    def _follow_game(self) -> None:
        self.shown = self._for_play and self._stage.shows_own
        self.update()

    def _show(self, odds: tuple[bytes, int, bool]) -> None:
        codes, self._display.scene.interior_odds, exact = odds
        self._stage.note_help(Kind.ODDS)
        self._display.scene.show_odds(codes)
        is_due, self._legend_is_due = self._legend_is_due, False
        if is_due and INTERIOR in codes:
            figure = odds_look(self._display.scene.interior_odds).text
            self._display.say(
                " ".join([_(_LEGEND), _("Beside no number, it is {chance}%.", chance=figure)])
            )
        if self._display.scene.sketch and self._display.abilities.touch:
            return  # A phone has little room, and the card already says that these are estimates.
        if not exact and self._display.scene.counter == "?":
            self._display.say(_("With no total, ~ assumes that a fifth of the board is mined."))
        elif not exact:
            self._display.say(_("Too tangled to count: figures with ~ are estimates."))


def _odds_of(position: Position) -> tuple[bytes, int, bool]:
    """Return an odds code for each patch, the code for patches far from any number, and whether the
    odds are exact.
    """
    from mineswooper.solver.analysis import analyze, thinned_odds

    try:
        analysis = analyze(position)
    except Contradiction:
        return bytes(position.grid.area), 0, True  # The card says what is wrong with a sketch.
    return *thinned_odds(analysis), analysis.exact
