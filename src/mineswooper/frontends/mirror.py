"""A front end's copy of the board. A View holds only the patches that changed."""

from mineswooper.app.view import Board, Pointed


class Mirror:
    def __init__(self) -> None:
        self.board = Board(1, 1, None, "", (), (), 0, False, "", "", False, ())
        self.looks = bytearray(1)
        self.signs: dict[int, Pointed] = {}

    def follow(self, new: Board) -> set[int] | None:
        """Return the patches to draw again, or None for all of them."""
        old, self.board = self.board, new
        self.signs = {pointed.patch: pointed for pointed in new.signs}
        if new.changed is None:
            self.looks = bytearray(new.looks, "latin-1")
            return None
        for patch, look in zip(new.changed, new.looks, strict=True):
            self.looks[patch] = ord(look)
        stale = {*new.changed, *set(old.pressed).symmetric_difference(new.pressed)}
        if old.signs != new.signs:
            stale.update(pointed.patch for pointed in (*old.signs, *new.signs))
        if (old.cursor, old.cursor_shown) != (new.cursor, new.cursor_shown):
            stale.update((old.cursor, new.cursor))
        return stale
