"""The field as plain text."""

from mineswooper.frontends.columns import LINE_LENGTH, in_panels
from mineswooper.frontends.letters import LETTERS
from mineswooper.pictures.odds import INTERIOR, is_odds, odds_look


def draw(width: int, looks: bytearray, shifted: int | None = None) -> str:
    """Return the field under its column numbers, with each row after its number."""
    rows = [looks[start : start + width].decode("latin-1") for start in range(0, len(looks), width)]
    texts = {
        look: f"{odds_look(look).text}%" if is_odds(look) and look != INTERIOR else LETTERS[look]
        for look in set(looks)
    }
    margin, longest = len(str(len(rows) - 1)), max(map(len, texts.values()))
    cell = 1 + max(longest, len(str(width - 1)))
    if shifted is not None:
        cell += cell % 2  # So that half a patch is whole letters.
    elif longest == 1 and margin + 1 + cell * width > LINE_LENGTH:
        cells = {look: f" {text}" for look, text in texts.items()}
        body = [f"{number:>{margin}} {row.translate(cells)}" for number, row in enumerate(rows)]
        return "\n".join([*_ruler(width, margin + 2), *body])
    cells = {look: text.rjust(cell) for look, text in texts.items()}
    labels = [str(col).rjust(cell) for col in range(width)]
    return in_panels([[cells[ord(look)] for look in row] for row in rows], labels, margin, shifted)


def _ruler(width: int, indent: int) -> list[str]:
    """Return two lines of column numbers for a wide field: every tenth column's full number, above
    each column's last digit.
    """
    tens = "".join(f"col {col}".ljust(20) for col in range(0, width, 10))
    units = " ".join(str(col % 10) for col in range(width))
    return [" " * indent + tens.rstrip(), " " * indent + units]
