"""Describes a patch in words for a screen reader, telling only what the board shows."""

from mineswooper.app.scene import Scene
from mineswooper.app.view import FADED, Sign
from mineswooper.engine.states import Face
from mineswooper.messages import N_, _
from mineswooper.pictures.odds import INTERIOR, is_odds, odds_look
from mineswooper.support.words import joined, place

# Translators: A screen reader says these of the cell under the cursor, after its row and column.
_FACES: dict[int, str] = {
    Face.BLANK: N_("blank"),
    Face.ZERO: N_("zero"),
    Face.COVERED: N_("covered"),
    **dict.fromkeys((Face.FLAG, Face.CROSS), N_("flagged")),
    **dict.fromkeys((Face.MINE, Face.TURNED_MINE), N_("mine")),
    **dict.fromkeys((Face.EXPLODED, Face.TURNED_FATAL), N_("exploded mine")),
    Face.WRONG_MARK: N_("wrong flag"),
    Face.TURNED_SAFE: N_("safe"),
}
_SIGNS = {
    **dict.fromkeys((Sign.CLUE, Sign.OTHER_CLUE), N_("clue")),
    **dict.fromkeys((Sign.GROUP, Sign.OTHER_GROUP), N_("in a group")),
    Sign.SAFE: N_("proved safe"),
    Sign.MINE: N_("proved mine"),
    Sign.SUPPOSED_SAFE: N_("supposed safe"),
    Sign.SUPPOSED_MINE: N_("supposed mine"),
    Sign.GUESS: N_("a guess"),
    Sign.TARGET: N_("start here"),
    Sign.WRONG: N_("wrong flag"),
    Sign.PLAYED: N_("played"),
    Sign.DOUBT: N_("may be misread"),
    Sign.BEYOND: N_("out of the picture"),
}


def patch_name(scene: Scene, patch: int) -> str:
    if scene.veil:
        return scene.veil
    face = scene.face(patch)
    shows = _face_name(scene.interior_odds if face == INTERIOR else face)
    signs = [s.sign for s in scene.all_shapes if s.sign in _SIGNS and patch in s.patches]
    in_front = _(_SIGNS[signs[-1]]) if signs else ""
    return joined([place(scene.game.grid.row_col(patch)), shows, in_front])


def _face_name(face: int) -> str:
    if is_odds(face):
        return _("covered, {chance} percent", chance=odds_look(face).text)
    if face in _FACES:
        return _(_FACES[face])
    return _("{number}, finished", number=face - FADED) if face > FADED else str(face)
