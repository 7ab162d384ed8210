"""The field as plain text."""

from mineswooper.app.letters import LETTERS
from mineswooper.app.scene import Scene
from mineswooper.pictures.odds import is_odds, odds_look

LEGEND = "# covered   . blank   F or X marked   * or M mine   @ exploded   ! wrong mark"


def draw(scene: Scene) -> str:
    """Return the field under a line of column numbers, with each row after its number."""
    grid = scene.game.grid
    margin, cell = len(str(grid.height - 1)), len(str(grid.width - 1)) + 1
    faces = scene.faces(slice(None))
    texts = {
        face: f"{odds_look(face).text}%" if is_odds(face) else LETTERS[face] for face in set(faces)
    }
    cell = max(cell, 1 + max(map(len, texts.values())))
    cells = {face: text.rjust(cell) for face, text in texts.items()}
    rows = grid.split_rows(faces.decode("latin-1"))
    header = " " * (margin + 1) + "".join(str(col).rjust(cell) for col in range(grid.width))
    body = [f"{number:>{margin}} {row.translate(cells)}" for number, row in enumerate(rows)]
    return "\n".join([header, *body])
