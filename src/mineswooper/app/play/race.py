"""A race against a friend's ghost, in figures and in words."""

from mineswooper.app.view import Race
from mineswooper.engine.states import Status
from mineswooper.game.pace import Pace, opened_in, safe_patches
from mineswooper.library.minefield import MineField


def race_of(field: MineField) -> Race | None:
    if field.ghost is None:
        return None
    game, total = field.game, safe_patches(field.game)
    theirs = field.ghost.opened_at(field.clock.ms) if game.first_probe else 0
    own, ghost = opened_in(game) / total, theirs / total
    friend = f"finished in {field.ghost.ms / 1000:.2f} s" if theirs == total else f"{ghost:.0%}"
    return Race(own, ghost, f"You {own:.0%}, your friend {friend}")


def invitation(field: MineField) -> str:
    if field.ghost is None:
        return ""
    start = " Start on the target." if field.game.start.first_patch is not None else ""
    return f"Race your friend, who {_deed(field, field.ghost)}.{start}"


def outcome(field: MineField) -> str:
    if (ghost := field.ghost) is None:
        return ""
    lead = (ghost.ms - field.clock.ms) / 1000
    if field.status is not Status.WON or not _won(field, ghost):
        return f"Your friend {_deed(field, ghost)}."
    if not lead:
        return "It is a dead heat with your friend."
    helped = ", who had help," if ghost.assisted else ""
    who = f"You beat your friend{helped}" if lead > 0 else f"Your friend{helped} was faster,"
    return f"{who} by {abs(lead):.2f} seconds."


def _won(field: MineField, ghost: Pace) -> bool:
    return ghost.points[-1][1] == safe_patches(field.game)


def _deed(field: MineField, ghost: Pace) -> str:
    share = ghost.points[-1][1] * 100 // safe_patches(field.game)
    deed = f"hit a mine with {share}% cleared"
    if _won(field, ghost):
        deed = f"cleared it in {ghost.ms / 1000:.2f} seconds"
    return deed + (", with help" if ghost.assisted else "")
