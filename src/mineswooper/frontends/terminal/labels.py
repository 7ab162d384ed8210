"""Places highlights' labels on the terminal's board, where patches are more than one line tall.

The legend lists every label in any case.
"""

from collections.abc import Sequence
from typing import NamedTuple

from rich.cells import cell_len
from rich.segment import Segment
from rich.style import Style
from textual.geometry import Size

from mineswooper.app.view import Highlight
from mineswooper.pictures.signs import SIGN_COLOURS, ink_on
from mineswooper.pictures.tiling import Tiling


class Label(NamedTuple):
    x: int
    y: int
    words: Segment


def labels_for(highlights: Sequence[Highlight], tiling: Tiling, size: Size) -> list[Label]:
    """Place each highlight's label under its longest row, if the label fits there."""
    labels, width = [], tiling.width
    for highlight in highlights:
        if size.height == 1 or not (highlight.label and highlight.patches):
            continue
        runs: dict[int, int] = {}
        for patch in sorted(highlight.patches, reverse=True):
            runs[patch] = 1 + (runs.get(patch + 1, 0) if (patch + 1) % width else 0)
        first = max(runs, key=runs.__getitem__)
        (row, col), room = divmod(first, width), runs[first] * size.width
        texts = highlight.label, highlight.brief
        if text := next((each for each in texts if cell_len(each) <= room), ""):
            style = Style(
                color=ink_on(highlight.sign), bgcolor=SIGN_COLOURS[highlight.sign], bold=True
            )
            x = (
                col * size.width
                + size.width // 2 * tiling.is_shifted(row)
                + (room - cell_len(text)) // 2
            )
            labels.append(Label(x, (row + 1) * size.height - 1, Segment(text, style)))
    return labels
