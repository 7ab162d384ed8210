"""A front end's full copy of the board, which it needs because a View holds only the patches that
changed.
"""

from mineswooper.app.view import BoardView, Sign
from mineswooper.pictures.signs import GROUPS


class Mirror:
    def __init__(self) -> None:
        self.board = BoardView(1, 1, None, "", (), False, (), 0, False, "", "", False, ())
        self.looks = bytearray(1)
        self.signs: dict[int, Sign] = {}
        """The sign in front, for each patch that has one."""

    def follow(self, new: BoardView) -> set[int] | None:
        """Update the copy from a new `BoardView`.

        Return the patches to redraw, or None for all of them.
        """
        old, self.board = self.board, new
        repointed = (old.highlights, old.dimmed) != (new.highlights, new.dimmed)
        if repointed:
            in_order = sorted(new.highlights, key=lambda highlight: highlight.sign not in GROUPS)
            self.signs = {
                patch: highlight.sign for highlight in in_order for patch in highlight.patches
            }
        if new.changed is None:
            self.looks = bytearray(new.looks, "latin-1")
            return None
        for patch, look in zip(new.changed, new.looks, strict=True):
            self.looks[patch] = ord(look)
        stale = {*new.changed, *set(old.pressed).symmetric_difference(new.pressed)}
        if (old.cursor, old.cursor_shown) != (new.cursor, new.cursor_shown):
            stale.update((old.cursor, new.cursor))
        return None if repointed or old.pointer != new.pointer else stale
