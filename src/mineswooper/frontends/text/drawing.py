"""The field as plain text."""

from mineswooper.frontends.letters import LETTERS
from mineswooper.pictures.odds import INTERIOR, is_odds, odds_look

LEGEND = "# covered   . blank   F or X marked   * or M mine   @ exploded   ! wrong mark"


def draw(width: int, looks: bytearray) -> str:
    """Return the field under a line of column numbers, with each row after its number."""
    rows = [looks[start : start + width].decode("latin-1") for start in range(0, len(looks), width)]
    texts = {
        look: f"{odds_look(look).text}%" if is_odds(look) and look != INTERIOR else LETTERS[look]
        for look in set(looks)
    }
    margin, cell = len(str(len(rows) - 1)), 1 + max(map(len, (str(width - 1), *texts.values())))
    cells = {look: text.rjust(cell) for look, text in texts.items()}
    header = " " * (margin + 1) + "".join(str(col).rjust(cell) for col in range(width))
    body = [f"{number:>{margin}} {row.translate(cells)}" for number, row in enumerate(rows)]
    return "\n".join([header, *body])
