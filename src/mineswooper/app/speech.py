"""A patch in words, for a screen reader. It says only what the board shows."""

from mineswooper.app.scene import Scene
from mineswooper.app.view import FADED, Sign
from mineswooper.engine.states import Face
from mineswooper.pictures.odds import is_odds, odds_look
from mineswooper.support.words import place

_NUMBERS = dict(enumerate(("one", "two", "three", "four", "five", "six", "seven", "eight"), 1))
_FACES: dict[int, str] = {
    **_NUMBERS,
    **{FADED + number: f"{word}, finished" for number, word in _NUMBERS.items()},
    Face.BLANK: "blank",
    Face.ZERO: "zero",
    Face.COVERED: "covered",
    Face.FLAG: "marked",
    Face.CROSS: "marked",
    Face.MINE: "mine",
    Face.EXPLODED: "exploded mine",
    Face.WRONG_MARK: "wrong mark",
    Face.TURNED_SAFE: "safe",
    Face.TURNED_MINE: "mine",
    Face.TURNED_FATAL: "exploded mine",
}
_SIGNS = {Sign.CLUE: "clue", Sign.MINE: "proved mine", Sign.TARGET: "target", Sign.PLAYED: "played"}


def patch_name(scene: Scene, patch: int) -> str:
    if scene.veil:
        return scene.veil
    face = scene.face(patch)
    parts = [place(scene.game.grid.row_col(patch))]
    parts += [f"covered, {odds_look(face).text} percent" if is_odds(face) else _FACES[face]]
    if patch == scene.start_patch:
        parts.append("start here")
    elif highlight := scene.highlights.get(patch):
        parts += filter(None, [_SIGNS.get(highlight.sign), highlight.label])
    return ", ".join(parts)
