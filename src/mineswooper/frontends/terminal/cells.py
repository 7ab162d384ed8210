"""A patch as two characters, which makes it about square."""

from functools import cache

from rich.segment import Segment
from rich.style import Style

from mineswooper.app.view import FADED, Face, Sign
from mineswooper.frontends.letters import LETTERS
from mineswooper.pictures.odds import is_odds, odds_look
from mineswooper.pictures.palette import Palette
from mineswooper.pictures.signs import SIGN_COLOURS

WIDTH = 2
LEGEND = "ok safe  * or ** mine  () target  + or a capital: clue  ! played or wrong"

_SHORT_ODDS = {"100": "**", ">99": "99", "0": "ok"}
_BLACK, _WHITE = "#000000", "#ffffff"


@cache
def cell(face: int, palette: Palette, highlight: tuple[Sign, str] | None, state: str) -> Segment:
    """`state` is `cursor` or `pressed`, or else `odd` or `even` as on a chessboard."""
    text, style = _face(face, palette)
    if is_odds(face) and state == "odd":
        style += Style(bold=True, underline=True)  # Two-digit figures would run together.
    if highlight is not None:
        text, style = _highlighted(text, style, highlight)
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


def _highlighted(text: str, style: Style, highlight: tuple[Sign, str]) -> tuple[str, Style]:
    sign, lead = highlight
    colour = SIGN_COLOURS[sign]
    match sign:
        case Sign.AREA:
            return text, style + Style(color=_BLACK, bgcolor=colour, underline=True)
        case Sign.CLUE:
            return (lead or "+") + text[1], Style(color=_BLACK, bgcolor=colour, underline=True)
        case Sign.MINE:
            return (lead or " ") + "*", Style(color=_WHITE, bgcolor=colour, bold=True)
        case Sign.TARGET:
            return (lead or "(") + ")", Style(color=_WHITE, bgcolor=colour, bold=True)
        case Sign.MENTIONED:
            return (lead or " ") + "?", Style(color=_BLACK, bgcolor=colour)
    return (lead or "!") + "!", Style(color=_WHITE, bgcolor=colour, bold=True)
