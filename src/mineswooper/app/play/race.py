"""Compares the player's progress with a friend's recorded game on the same board (the ghost), as
figures and sentences.
"""

from mineswooper.app.view import Race
from mineswooper.engine.states import Status
from mineswooper.game.pace import Pace, opened_in, safe_patches
from mineswooper.library.minefield import MineField
from mineswooper.messages import _


def race_of(field: MineField) -> Race | None:
    if field.ghost is None:
        return None
    game, total = field.game, safe_patches(field.game)
    theirs = field.ghost.opened_at(field.clock.ms) if game.first_probe else 0
    own, ghost = opened_in(game) / total, theirs / total
    if theirs == total:
        text = _(
            "You {own:.0%}, your friend finished in {seconds:.2f} s",
            own=own,
            seconds=field.ghost.ms / 1000,
        )
    else:
        text = _("You {own:.0%}, your friend {friend:.0%}", own=own, friend=ghost)
    return Race(own, ghost, text)


def invitation(field: MineField) -> str:
    if field.ghost is None:
        return ""
    start = [_("Start on the target.")] if field.game.start.first_patch is not None else []
    return " ".join([_("A race!"), _friends_result(field, field.ghost), *start])


def outcome(field: MineField) -> str:
    if (ghost := field.ghost) is None:
        return ""
    lead = (ghost.ms - field.clock.ms) / 1000
    if field.status is not Status.WON or not _won(field, ghost):
        return _friends_result(field, ghost)
    if not lead:
        return _("It is a dead heat with your friend.")
    if lead > 0:
        return _with_help(_("You beat your friend by {seconds:.2f} seconds.", seconds=lead), ghost)
    return _with_help(_("Your friend was faster, by {seconds:.2f} seconds.", seconds=-lead), ghost)


def _won(field: MineField, ghost: Pace) -> bool:
    return ghost.points[-1][1] == safe_patches(field.game)


def _friends_result(field: MineField, ghost: Pace) -> str:
    share = ghost.points[-1][1] * 100 // safe_patches(field.game)
    text = _("Your friend hit a mine with {share:.0%} cleared.", share=share / 100)
    if _won(field, ghost):
        text = _("Your friend cleared it in {seconds:.2f} seconds.", seconds=ghost.ms / 1000)
    return _with_help(text, ghost)


def _with_help(text: str, ghost: Pace) -> str:
    return " ".join([text, _("They had help.")]) if ghost.assisted else text
