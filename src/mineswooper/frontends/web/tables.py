"""What the page needs before Python is up. The build writes it into the page's script."""

import tempfile
from pathlib import Path
from typing import Any

from mineswooper.app.host import WINDOW
from mineswooper.app.launch import Launch, Request
from mineswooper.app.session import Session
from mineswooper.app.view import FADED, Face, View
from mineswooper.frontends.web.frames import frame_of
from mineswooper.pictures import artwork, signs
from mineswooper.pictures.odds import CODES, certainty, odds_look
from mineswooper.pictures.palette import PALETTES
from mineswooper.pictures.tiling import FAINT, HEX_HEIGHT, HEX_PITCH, HEXAGON
from mineswooper.support.folders import Folders


def tables() -> dict[str, Any]:
    return {
        "palettes": {name: palette._asdict() for name, palette in PALETTES.items()},
        "faces": {face.name: face.value for face in Face} | {"FADED": FADED},
        "odds": {code: _odds(code) for code in CODES},
        "signs": {
            sign: {"fill": fill, "ink": signs.ink_on(sign), "dashed": sign in signs.DASHED}
            for sign, fill in signs.SIGN_COLOURS.items()
        },
        "moments": {
            kind: {"letter": letter, "fill": signs.MOMENT_COLOURS[kind]}
            for kind, letter in signs.MOMENT_LETTERS.items()
        },
        "hexagon": {"corners": HEXAGON, "height": HEX_HEIGHT, "pitch": HEX_PITCH},
        "faint": FAINT,
        "drawings": artwork.DRAWINGS,
        "icons": artwork.ICONS,
        "emblems": artwork.EMBLEMS,
        "tile": artwork.TILE._asdict(),
        "animations": artwork.ANIMATIONS._asdict(),
        "first": _first_frame(),
    }


def _odds(code: int) -> list[object]:
    return [*odds_look(code), certainty(code)]


def _first_frame() -> dict[str, Any]:
    """What a first visit shows."""
    views: list[View] = []

    class Glance:
        abilities = WINDOW._replace(address=".", touch=True)
        show_view = staticmethod(views.append)
        in_background = later = staticmethod(lambda *_: None)

    with tempfile.TemporaryDirectory() as folder:
        launch = Launch.prepare(Request(), Folders(Path(folder), Path(folder)))
        Session(launch, Glance()).begin()
    frame = frame_of(views[0], None)
    return {part: frame[part] for part in ("header", "board", "style")}
