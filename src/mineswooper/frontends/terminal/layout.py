"""Works out where the board and the card go in the terminal.

Only the terminal's and the field's sizes matter, so a card never moves the board.
"""

from functools import lru_cache
from typing import NamedTuple

from textual.geometry import Region, Size

SMALLEST = Size(24, 6)
NARROW = Size(2, 1)
_PATCHES = (Size(6, 3), Size(4, 2), Size(3, 1), NARROW)
_CARD_WIDTHS = (30, 50)
_ROWS_BESIDE = 18
_ROWS_BELOW = 7
_FEWEST_ROWS = 4
_WIDE = 100


class Layout(NamedTuple):
    patch: Size
    board: Region
    card: Region
    """Kept for the card, even while there is none."""
    beside: bool


@lru_cache(maxsize=8)
def arrange(screen: Size, field: Size, is_hex: bool = False) -> Layout:
    """Return the layout with the largest patches that leave space for the card beside the board, or
    else a layout with the card below.
    """
    width, height = screen
    field = Size(field.width + is_hex, field.height)
    # Odd rows of hexagons shift by half a patch, so its width must be even.
    patches = [each for each in _PATCHES if not (is_hex and each.width % 2)]
    least, most = _CARD_WIDTHS
    room = Size(width - least, height - 3)
    fitting = (
        patch
        for patch in patches
        if patch.width * field.width <= room.width and patch.height * field.height <= room.height
    )
    patch = next(fitting, None) or (NARROW if width >= _WIDE else None)
    if patch is None or height < _ROWS_BESIDE // 2:
        return _stacked(screen, field, NARROW if is_hex else _PATCHES[-2])
    across = min(patch.width * field.width, room.width // patch.width * patch.width)
    down = min(patch.height * field.height, room.height)
    card = min(width - across, most)
    left, top = (width - across - card) // 2, 1 + (down < room.height)
    rows = min(max(down, _ROWS_BESIDE), height - 2 - top)
    place = Region(left + across + 1, top, card - 1, rows)
    return Layout(patch, Region(left, top, across, down), place, beside=True)


def _stacked(screen: Size, field: Size, wanted: Size) -> Layout:
    width, height = screen
    patch = wanted if wanted.width * field.width <= width else NARROW
    across = patch.width * min(field.width, width // patch.width)
    down = max(min(field.height, height - 1 - min(_ROWS_BELOW, height // 3)), 1)
    # In a very low terminal the card floats over the foot of the board.
    rows = min(max(height - 2 - down, _FEWEST_ROWS), _ROWS_BESIDE)
    card = Region(0, min(1 + down, height - 1 - rows), width, rows)
    return Layout(patch, Region((width - across) // 2, 1, across, down), card, beside=False)
