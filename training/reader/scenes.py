"""Screenshots of real positions in made-up looks, for the reader's tests and its benchmark."""

import random
from functools import cache
from typing import NamedTuple

import numpy as np
from PIL import Image, ImageDraw

from mineswooper import MineField, analyze
from mineswooper.vision.geometry import Lattice
from mineswooper.vision.network import Glyph
from training.reader.fonts import PortableDice
from training.reader.looks import Look
from training.reader.screens import field_picture, screenshot

_FIELDS = ((9, 9, 10), (10, 8, 12), (16, 16, 40), (12, 20, 45), (30, 16, 99))
_SEGMENTS = {
    (3, 1, 9, 3): "02356789",
    (1, 3, 3, 10): "045689",
    (9, 3, 11, 10): "01234789",
    (3, 10, 9, 12): "2345689",
    (1, 12, 3, 19): "0268",
    (9, 12, 11, 19): "013456789",
    (3, 19, 9, 21): "0235689",
}


class Scene(NamedTuple):
    pixels: np.ndarray
    lattice: Lattice
    field: MineField

    @property
    def rows(self) -> list[str]:
        return str(self.field.position).splitlines()[1:]


def game_in_progress(dice: random.Random, width: int, height: int, mines: int) -> MineField:
    field = MineField.new(width, height, mines, deal="no-guess", seed=dice.getrandbits(30))
    field.probe(dice.randrange(height), dice.randrange(width))
    enough = field.remaining * dice.uniform(0.1, 0.9)
    while field.remaining > max(enough, 1):
        field.probe(*dice.choice(sorted(analyze(field.position).safe)))
    if field.status != "playing":
        return game_in_progress(dice, width, height, mines)
    share = dice.choice([0, 0.7, 1])
    for place in sorted(analyze(field.position).mines):
        if dice.random() < share:
            field.mark(*place)
    return field


def scene(seed: int, size: tuple[int, int, int] | None = None) -> Scene:
    """No seed gives a look that the network was fitted on."""
    dice = PortableDice(f"scene {seed}")
    field, look = game_in_progress(dice, *(size or dice.choice(_FIELDS))), Look(dice)
    # With no lines and no frame, nobody could tell blanks from the background.
    while look.style == "bare" and (look.ground == look.open).all():
        look = Look(dice)
    glyphs = np.frombuffer(field.position.shown, np.uint8).reshape(field.height, field.width)
    highlights, pointers = dice.choice([0, 0, 0, 2 / glyphs.size]), int(dice.random() < 0.15)
    screen = screenshot(dice, look, glyphs, highlights=highlights, pointers=pointers)
    return Scene(screen.pixels, screen.lattice, field)


@cache
def classic() -> Look:
    """A plain, grey, bevelled look."""
    looks = (Look(PortableDice(f"classic {n}")) for n in range(10_000))
    look = next(each for each in looks if each.is_classic)
    for glyph in range(Glyph.QUERY):  # Each is drawn by chance, so their order must be fixed.
        look.tile(glyph)
    return look


def classic_picture(field: MineField, counter: int | None = None, pitch: int = 24) -> Image.Image:
    glyphs = np.frombuffer(field.position.shown, np.uint8).reshape(field.height, field.width)
    patches = field_picture(random.Random(0), classic(), glyphs, pitch)
    size = patches.width + 2 * pitch, patches.height + 5 * pitch
    pen = ImageDraw.Draw(picture := Image.new("RGB", size, (192, 192, 192)))
    pen.rectangle(
        (pitch - 8, 4 * pitch - 8, size[0] - pitch + 7, size[1] - pitch + 7), (90, 90, 90)
    )
    picture.paste(patches, (pitch, 4 * pitch))
    if counter is not None:
        panel = _seven_segments(f"{counter:03}").resize((39 * pitch // 16, 23 * pitch // 16))
        picture.paste(panel, (pitch * 4 // 3, pitch * 3 // 2))
    return picture


def _seven_segments(digits: str) -> Image.Image:
    pen = ImageDraw.Draw(panel := Image.new("RGB", (39, 23)))
    for place, digit in enumerate(digits):
        for (left, top, right, bottom), lit_in in _SEGMENTS.items():
            box = left + 13 * place, top, right + 13 * place, bottom
            pen.rectangle(box, (255 if digit in lit_in else 70, 0, 0))
    return panel
