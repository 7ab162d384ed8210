"""Draws one patch as styled terminal characters, at any of the patch sizes."""

from functools import lru_cache
from typing import Literal, NamedTuple

from rich.segment import Segment
from rich.style import Style
from textual.color import Color
from textual.geometry import Size

from mineswooper.app.view import FADED, Face, Sign
from mineswooper.frontends.letters import LETTERS
from mineswooper.frontends.terminal.layout import NARROW
from mineswooper.frontends.terminal.lines import sign_colours
from mineswooper.frontends.terminal.signs import Drawn
from mineswooper.pictures.odds import INTERIOR, certainty, is_odds, odds_look
from mineswooper.pictures.palette import Palette
from mineswooper.pictures.signs import SIGN_COLOURS

State = Literal["cursor", "pressed", "odd", "even"]
"""The last two are as on a chessboard."""
_WHITE, _BLACK = "#ffffff", "#000000"
_ALARMING = (Face.FLAG, Face.CROSS, Face.EXPLODED, Face.TURNED_FATAL)


class Pen(NamedTuple):
    palette: Palette
    size: Size
    colourless: bool

    @property
    def wide(self) -> bool:
        return self.size != NARROW

    @property
    def in_tenths(self) -> bool:
        """Whether odds are shown as one digit, in tenths.

        On narrow patches with no colour, two-digit percentages would run together.
        """
        return self.colourless and not self.wide


@lru_cache(maxsize=4096)
def cell(
    face: int, pen: Pen, drawn: Drawn | None, state: State, faded: bool
) -> list[list[Segment]]:
    """Return the styled text that draws one patch, as a list of segments for each terminal line."""
    palette, text, bold = pen.palette, _text(face, pen), 0 < face < FADED and face != Face.COVERED
    ink, fill = _colours(face, palette)
    flair = Style(bold=bold, dim=FADED < face <= FADED + 8)
    if is_odds(face) and face != INTERIOR:
        flair = Style(underline=state == "odd" and not pen.wide and not pen.colourless)
        fill = _mixed(fill, _BLACK, 0.14) if state == "odd" and pen.size.height == 1 else fill
    if drawn is not None and drawn.sign is Sign.AREA:
        fill = _mixed(fill, SIGN_COLOURS[Sign.AREA], 0.3)
        flair += Style(underline=pen.colourless or None)
    elif drawn is not None:
        own = "#" if is_odds(face) else LETTERS[face]
        text, flair = drawn.glyphs.replace("_", own), Style(bold=True)
        ink, fill = sign_colours(drawn.sign, palette)
    elif faded:
        ink, fill = _mixed(ink, palette.window, 0.55), _mixed(fill, palette.window, 0.6)
        flair = Style(dim=pen.colourless)
    if state == "pressed":
        text, ink, fill = "." * len(text), palette.faint_text, palette.pressed
    elif state == "cursor" and drawn is not None and drawn.glyphs:
        flair += Style(reverse=True)
    elif state == "cursor":
        if text[0] in " [":
            text = (
                f">{text[1]}<"[: len(text)] if text[-1] in " ]" or not pen.wide else f">{text[1:]}"
            )
        ink, fill, flair = palette.text, palette.open, Style(bold=True, reverse=True)
    edge_ink = ink if state == "cursor" else _mixed(fill, ink, 0.3)
    return _tile(text, Style(color=ink, bgcolor=fill) + flair, edge_ink, pen.size)


def _tile(text: str, style: Style, edge_ink: str, size: Size) -> list[list[Segment]]:
    """Lay out a patch's text as lines of the given size.

    A patch of several lines gets a border at its right and bottom.
    """
    if size.height == 1:
        return [[Segment(text, style)]]
    inner, edge = size.width - 1, style + Style(color=edge_ink, bold=False, underline=False)
    lines = [[Segment(letter * inner + "|", edge)] for letter in "_".rjust(size.height)]
    lines[(size.height - 1) // 2] = [Segment(text.center(inner), style), Segment("|", edge)]
    return lines


def _text(face: int, pen: Pen) -> str:
    if face in (Face.COVERED, INTERIOR):
        return "[ ]" if pen.wide else "[]"
    if not is_odds(face):
        return f" {LETTERS[face]} "[: 2 + pen.wide]
    if (mined := certainty(face)) is not None:
        return ("***" if mined else "ok ")[: 2 + pen.wide]
    figure = odds_look(face).text.lstrip("~>")
    if pen.in_tenths:
        return f"~{min((int(figure.lstrip('<')) + 5) // 10, 9)}"
    return f"{figure:>2}%" if pen.wide else f"{figure}%"[:2]


def _colours(face: int, palette: Palette) -> tuple[str, str]:
    """Return the text colour and the background colour for what a patch shows."""
    if face == INTERIOR:
        fill = _mixed(palette.covered, odds_look(face).fill, 0.3)
        return _mixed(fill, palette.text, 0.3), fill
    if is_odds(face):
        return odds_look(face).ink, odds_look(face).fill
    if face == Face.COVERED:
        return palette.faint_text, palette.covered
    if face in _ALARMING:
        return _WHITE, palette.danger
    inks = {Face.MINE: palette.mine, Face.TURNED_MINE: palette.mine, Face.WRONG_MARK: palette.flag}
    return (dict(enumerate(palette.numbers, 1)) | inks).get(face, palette.faint_text), palette.open


def _mixed(colour: str, other: str, share: float) -> str:
    return Color.parse(colour).blend(Color.parse(other), share).hex
