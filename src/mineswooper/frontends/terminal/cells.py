"""A patch as two characters, which makes it about square."""

from functools import cache

from rich.segment import Segment
from rich.style import Style

from mineswooper.app.view import FADED, Face, Sign
from mineswooper.frontends.letters import LETTERS
from mineswooper.pictures.odds import is_odds, odds_look
from mineswooper.pictures.palette import Palette
from mineswooper.pictures.signs import SIGN_COLOURS, ink_on

WIDTH = 2
LEGEND = "ok safe  ** mine  ?? guess  +1 ++ and =1 == a number and its patches"

_SHORT_ODDS = {"100": "**", ">99": "99", "0": "ok"}
_WHITE = "#ffffff"
# An underscore stands for the patch's own number.
_SIGNS = {
    Sign.CLUE: "+_",
    Sign.GROUP: "++",
    Sign.OTHER_CLUE: "=_",
    Sign.OTHER_GROUP: "==",
    Sign.SPARE: "{}",
    Sign.SAFE: "ok",
    Sign.MINE: "**",
    Sign.SUPPOSED_SAFE: "o?",
    Sign.SUPPOSED_MINE: "*?",
    Sign.BROKEN: "!_",
    Sign.GUESS: "??",
    Sign.TARGET: "()",
    Sign.WRONG: "!F",
    Sign.PLAYED: "<_",
}


@cache
def cell(face: int, palette: Palette, sign: Sign | None, state: str, faded: bool) -> Segment:
    """`state` is `cursor` or `pressed`, or else `odd` or `even` as on a chessboard."""
    text, style = _face(face, palette)
    if is_odds(face) and state == "odd":
        style += Style(bold=True, underline=True)  # Two-digit figures would run together.
    if sign is not None:
        text, style = _signed(text, style, sign)
    elif faded:
        style = Style(color=palette.faint_text, bgcolor=palette.window, dim=True)
    if state == "pressed":
        text, style = "..", Style(color=palette.faint_text, bgcolor=palette.pressed)
    elif state == "cursor":
        text = f">{text[1]}" if text[0] in " [" else text
        style = Style(color=palette.accent, bgcolor=palette.open, bold=True, reverse=True)
    return Segment(text, style)


def _face(face: int, palette: Palette) -> tuple[str, Style]:
    if is_odds(face):
        look = odds_look(face)
        text = _SHORT_ODDS.get(look.text, look.text.lstrip("~")).rjust(WIDTH)
        return text, Style(color=look.ink, bgcolor=look.fill, italic="~" in look.text)
    if face == Face.COVERED:
        return "[]", Style(color=palette.faint_text, bgcolor=palette.covered)
    text = LETTERS[face].rjust(WIDTH)
    if face in (Face.FLAG, Face.CROSS, Face.EXPLODED, Face.TURNED_FATAL):
        return text, Style(color=_WHITE, bgcolor=palette.danger, bold=True)
    inks = {Face.MINE: palette.mine, Face.TURNED_MINE: palette.mine, Face.WRONG_MARK: palette.flag}
    ink = dict(enumerate(palette.numbers, 1)) | inks
    faded = face > FADED
    return text, Style(
        color=ink.get(face, palette.faint_text), bgcolor=palette.open, bold=face in ink, dim=faded
    )


def _signed(text: str, style: Style, sign: Sign) -> tuple[str, Style]:
    colour = SIGN_COLOURS[sign]
    if sign in (Sign.AREA, Sign.KNOWN):
        return text, style + Style(underline=True)
    return _SIGNS[sign].replace("_", text[1]), Style(color=ink_on(sign), bgcolor=colour, bold=True)
