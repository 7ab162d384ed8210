"""Converts a View to the data sent to the web page: only the parts that changed, with highlights as
shapes ready to draw.
"""

from typing import Any

from mineswooper.app.view import BoardView, Highlight, View
from mineswooper.app.view.plain_data import plain
from mineswooper.pictures.graphics import graphics_of, pointer_graphics
from mineswooper.pictures.tiling import Tiling

_ALWAYS_SENT = ("board", "news", "clipboard", "sound")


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
    """Return the shapes for the board's highlights and replay pointer, both as they are and
    transposed.

    An upright phone shows a wide field transposed, but its labels must stay horizontal.
    """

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
