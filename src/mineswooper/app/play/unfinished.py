"""Game > Unfinished games: a page for resuming games that another window or tab left, and that are
not open anywhere.
"""

from collections.abc import Callable

from mineswooper.app.display import Display
from mineswooper.app.jobs import Jobs
from mineswooper.app.names import level_name
from mineswooper.app.note import Note, action_of
from mineswooper.app.play.recovery import Recovery
from mineswooper.app.view import Buttons
from mineswooper.errors import IllegalMove
from mineswooper.library.minefield import MineField
from mineswooper.messages import _, ngettext
from mineswooper.mvc import Call, MenuItem
from mineswooper.support.words import clock_time


class Unfinished:
    def __init__(
        self, display: Display, jobs: Jobs, recovery: Recovery, swap_in: Callable[[str], None]
    ) -> None:
        self._display, self._recovery, self._swap_in = display, recovery, swap_in
        self._job = jobs.new()

    def items(self) -> list[MenuItem]:
        find = Call(self._job.start, self._recovery.waiting, self._show)
        return [MenuItem("unfinished", _("Un&finished games"), find)]

    def _show(self, waiting: dict[str, MineField]) -> None:
        if not waiting:
            raise IllegalMove(_("no other game is waiting"))
        games = {
            MenuItem(f"game-{number}", level_name(field.game.start), Call(self._swap_in, name)): (
                ngettext(
                    "{time} played, {count} cell to go.",
                    "{time} played, {count} cells to go.",
                    field.remaining,
                    time=clock_time(field.clock.ms),
                )
            )
            for number, (name, field) in enumerate(waiting.items(), 1)
        }
        tiles = Buttons(tuple(action_of(item, (), about) for item, about in games.items()), "tiles")
        text = _("Choose one to go on with. The game that you have now waits here in its place.")
        offers = [self._display.close_page]
        page = Note(text, offers, (), [tiles], title=_("Unfinished games"), others=list(games))
        self._display.show_page(page)
