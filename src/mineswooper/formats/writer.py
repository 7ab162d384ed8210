"""Writing any format, and telling what that loses."""

from mineswooper.board.position import COVERED, MARKED
from mineswooper.engine.rules import CLASSIC
from mineswooper.errors import BadFile
from mineswooper.formats import native
from mineswooper.formats.catalogue import FORMATS
from mineswooper.formats.format import Detail
from mineswooper.formats.record import Record
from mineswooper.game.game import EVENTS
from mineswooper.support.words import listed


def written(record: Record, name: str) -> bytes:
    """Refuse what would be too long to read again."""
    if (form := record.position.grid.form) and not FORMATS[name].holds_any_form:
        able = listed([f".{each.name}" for each in FORMATS.values() if each.holds_any_form], "or")
        raise BadFile(f"the {name} format cannot hold a {form} field; write it as {able}")
    if record.view and any(record.view.doubts) and name != "mine":
        raise BadFile(f"the {name} format cannot hold cut sides or doubts; write it as .mine")
    data = FORMATS[name].write(record)
    if len(data) > (limit := native.limit_for(data[:100])):
        raise BadFile(
            f"as {name} it would be over the limit of {limit >> 20} MB; save it as a game"
        )
    return data


def losses(record: Record, name: str) -> list[Detail]:
    """List what a record has that a format cannot hold."""
    game = record.game
    if game is None:
        return []
    shown, layout = record.position.shown, game.layout or b""
    has = {
        Detail.POSITION: set(shown) != {COVERED}
        and (record.view is not None or record.ms is not None),
        Detail.WRONG_MARKS: (MARKED, 0) in zip(shown, layout, strict=False),
        Detail.FIRST_PROBE: game.again().first_patch is not None,
        Detail.MOVES: record.ms is not None and bool(game.log),
        Detail.UNDONE: any(move.kind not in EVENTS for move in game.log),
        Detail.RULES: game.start.rules is not CLASSIC or game.start.deal != "random",
        Detail.REDRAWS: game.layout != game.start.layout,
        Detail.PLAYER: bool(game.player),
        Detail.DATE: game.played is not None,
        Detail.POINTER: bool(game.trace),
    }
    lost = [detail for detail in Detail if has[detail] and detail not in FORMATS[name].keeps]
    implied = {Detail.WRONG_MARKS: Detail.POSITION, Detail.FIRST_PROBE: Detail.MOVES}
    return [detail for detail in lost if implied.get(detail) not in lost]
