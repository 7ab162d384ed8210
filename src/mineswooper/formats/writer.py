"""Writes a `Record` in any format, and lists the details that the format would lose."""

from mineswooper.board.position import COVERED, MARKED
from mineswooper.engine.rules import CLASSIC
from mineswooper.errors import BadFile
from mineswooper.formats import native
from mineswooper.formats.catalogue import FORMATS
from mineswooper.formats.format import Detail
from mineswooper.formats.record import Record
from mineswooper.game.game import EVENTS
from mineswooper.messages import _
from mineswooper.support.words import one_of


def written(record: Record, name: str) -> bytes:
    """Return a record's bytes in the format `name`.

    Raise `BadFile` if the format cannot hold the field, or the file would be too large to read
    back.
    """
    if record.position.grid.form and not FORMATS[name].holds_any_form:
        able = one_of([f".{each.name}" for each in FORMATS.values() if each.holds_any_form])
        raise BadFile(
            _(
                "the {name} format cannot hold hexagons or a board that wraps; write it as "
                "{formats}",
                name=name,
                formats=able,
            )
        )
    if record.view and any(record.view.doubts) and name != "mine":
        raise BadFile(
            _("the {name} format cannot hold cut sides or doubts; write it as .mine", name=name)
        )
    data = FORMATS[name].write(record)
    if len(data) > (limit := native.limit_for(data[:100])):
        raise BadFile(
            _(
                "as {name} it would be over the limit of {limit} MB; save it as a game",
                name=name,
                limit=limit >> 20,
            )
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
