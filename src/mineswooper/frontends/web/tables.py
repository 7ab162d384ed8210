"""The data that the web page needs before Python has loaded: colours, artwork and the first screen.

The build writes it into the page's script.
"""

import tempfile
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from mineswooper.app.host import WINDOW
from mineswooper.app.launch import Launch, Request
from mineswooper.app.session import Session
from mineswooper.app.view import FADED, Face, View
from mineswooper.frontends.web.frames import frame_of
from mineswooper.messages import ENGLISH, _, language_names, use_language
from mineswooper.pictures import artwork, signs
from mineswooper.pictures.odds import CODES, certainty, odds_look
from mineswooper.pictures.palette import PALETTES
from mineswooper.pictures.tiling import FAINT, HEX_HEIGHT, HEX_PITCH, HEXAGON
from mineswooper.support import tunes
from mineswooper.support.folders import Folders


def tables(messages: Sequence[str]) -> dict[str, Any]:
    """Return the colours, codes and artwork for the page, and its `messages` translated."""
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
        "sounds": {
            "tunes": tunes.TUNES,
            "loudness": tunes.LOUDNESS,
            "attack_ms": tunes.ATTACK_MS,
            "fades_to": tunes.FADES_TO,
        },
        "languages": {code: _in_language(code, messages) for code in language_names()},
    }


def _odds(code: int) -> list[object]:
    return [*odds_look(code), certainty(code)]


def _in_language(code: str, messages: Sequence[str]) -> dict[str, Any]:
    first = _first_frame(code)
    translated = {text: _(text) for text in messages if _(text) != text}
    use_language([ENGLISH])
    return {"first": first, "messages": translated}


def _first_frame(language: str) -> dict[str, Any]:
    """Return the header, board and style that a first-time visitor sees, by starting a throwaway
    session.
    """
    views: list[View] = []

    class Glance:
        abilities = WINDOW._replace(address=".", touch=True)
        show_view = staticmethod(views.append)
        in_background = later = staticmethod(lambda *_: None)

    with tempfile.TemporaryDirectory() as folder:
        launch = Launch.prepare(Request(language=language), Folders(Path(folder), Path(folder)))
        Session(launch, Glance()).begin()
    frame = frame_of(views[0], None)
    return {part: frame[part] for part in ("header", "board", "style")}
