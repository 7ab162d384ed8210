"""The field as plain text."""

from mineswooper.app.letters import LETTERS
from mineswooper.app.scene import Scene

LEGEND = "# covered   . blank   F or X marked   * or M mine   @ exploded   ! wrong mark"


def draw(scene: Scene) -> str:
    """Return the field under a line of column numbers, with each row after its number."""
    grid = scene.game.grid
    margin, cell = len(str(grid.height - 1)), len(str(grid.width - 1)) + 1
    cells = {face: letter.rjust(cell) for face, letter in LETTERS.items()}
    rows = grid.split_rows(scene.faces(slice(None)).decode("ascii"))
    header = " " * (margin + 1) + "".join(str(col).rjust(cell) for col in range(grid.width))
    body = [f"{number:>{margin}} {row.translate(cells)}" for number, row in enumerate(rows)]
    return "\n".join([header, *body])
