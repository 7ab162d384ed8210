"""A View as the page takes it: only the parts that changed, with its signs ready to draw."""

from typing import Any

from mineswooper.app.view import BoardView, Highlight, View
from mineswooper.app.view.plain_data import plain
from mineswooper.pictures.graphics import graphics_of, pointer_graphics
from mineswooper.pictures.tiling import Tiling

_ALWAYS_SENT = ("board", "news", "clipboard")


def frame_of(view: View, last: View | None) -> dict[str, Any]:
    frame = {
        name: plain(part)
        for name, part in view._asdict().items()
        if last is None or name in _ALWAYS_SENT or part != getattr(last, name)
    }
    if last is None or _pointing(view.board) != _pointing(last.board):
        frame["graphics"] = _graphics(view.board)
    return frame


def _pointing(board: BoardView) -> object:
    return board.highlights, board.pointer, board.tiling


def _graphics(board: BoardView) -> dict[str, Any]:
    """On an upright phone a wide field's rows become columns, but its labels stay level."""

    def turned(highlight: Highlight) -> Highlight:
        places = (divmod(patch, board.width) for patch in highlight.patches)
        return highlight._replace(patches=tuple(col * board.height + row for row, col in places))

    pointer = board.pointer
    flipped = pointer and pointer._replace(trail=tuple((y, x) for x, y in pointer.trail))
    return {
        "level": plain((*graphics_of(board.highlights, board.tiling), *pointer_graphics(pointer))),
        "turned": plain(
            (
                *graphics_of(map(turned, board.highlights), Tiling(board.height, board.width)),
                *pointer_graphics(flipped),
            )
        ),
    }
