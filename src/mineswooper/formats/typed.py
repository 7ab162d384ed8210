"""Reads a field into a `Record`, from any notation that people type, or from the JSON that our
commands print.
"""

from typing import TypeGuard

from mineswooper.board.crop import Crop
from mineswooper.board.grid import SHAPES, form_of
from mineswooper.board.notation.reader import MORE, Typed, read_typed
from mineswooper.board.position import Position
from mineswooper.board.sides import SIDES, Doubts, in_order
from mineswooper.errors import BadFile
from mineswooper.formats.record import Record, game_on, game_showing
from mineswooper.messages import _


def read(text: str, mines: int | None = None, *, with_slips: bool = False) -> Record:
    return _record(read_typed(text, mines, with_slips=with_slips))


def read_json(printed: dict[str, object], mines: int | None, *, more: bool) -> Record:
    rows, start, total = printed["rows"], printed.get("start"), printed.get("mines")
    if not (isinstance(rows, list) and all(isinstance(row, str) for row in rows)):
        raise BadFile(_("its 'rows' are not a list of strings"))
    if (shape := printed.get("shape", "square")) not in SHAPES:
        raise BadFile(_("its 'shape' is neither square nor hex"))
    if "cut" in printed and rows:  # A reading's rows are a position, even if all are 0 and 1.
        rows = [f"{len(rows[0])}x{len(rows)}x?", *rows]
    if form := form_of(str(shape), bool(printed.get("wrap"))):
        rows = [f"# shape {form}", *rows]
    typed = read_typed("\n".join(rows), total if mines is None and type(total) is int else mines)
    if _is_place(start):
        typed = typed._replace(start=(start[0], start[1]))
    if any(doubts := _doubts_in(printed)):
        typed = typed._replace(doubts=doubts, layout=None)
    return _record(typed._replace(remark=_(MORE) if more else ""))


def _doubts_in(printed: dict[str, object]) -> Doubts:
    cut, doubtful = printed.get("cut", []), printed.get("doubtful", [])
    if not (isinstance(cut, list) and all(side in SIDES for side in cut)):
        raise BadFile(_("its 'cut' is not a list of sides"))
    if not (isinstance(doubtful, list) and all(map(_is_place, doubtful))):
        raise BadFile(_("its 'doubtful' is not a list of cells"))
    return Doubts(in_order(cut), in_order(cut), tuple(map(tuple, doubtful)))


def _is_place(value: object) -> TypeGuard[list[int]]:
    return isinstance(value, list) and [type(each) for each in value] == [int, int]


def _record(typed: Typed) -> Record:
    grid, layout = typed.grid, typed.layout
    view = (
        None if typed.letters is None else Position.from_letters(grid, typed.letters, typed.mines)
    )
    game = None
    if layout is not None and typed.unplayed:
        game = game_on(grid, layout, typed.start and grid.patch_at(*typed.start))
    elif layout is not None and view is not None and 0 in layout:
        game = game_showing(view, layout)
    name = "board" if typed.coded else "rows" if typed.unplayed else "mine"
    crop = None if view is None else Crop(view, *typed.doubts, typed.totals)
    return Record(name, game, crop, remark=typed.remark)
