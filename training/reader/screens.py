"""A whole screenshot in a look: a field, what surrounds it, and the wear of scaling and JPEG."""

import io
from typing import NamedTuple

import numpy as np
from PIL import Image, ImageDraw, ImageFilter

from mineswooper.vision.geometry import Lattice, Ruling
from mineswooper.vision.network import Glyph
from training.reader.fonts import any_font, lettering
from training.reader.looks import Look, any_colour, standing_out

_WORDS = ("Game", "Help", "Options", "Easy", "00:41", "010", "99", "Mines: 12", "Score", "New game")
_SMALLEST_DIGIT = 6.5
_ARROW = ((0, 0), (0, 16), (4, 12), (7, 19), (9, 18), (7, 11), (12, 11))
_HAND = ((4, 0), (7, 0), (7, 6), (15, 8), (15, 14), (13, 19), (6, 19), (0, 11), (1, 9), (4, 11))


class Screen(NamedTuple):
    pixels: np.ndarray
    lattice: Lattice
    hidden: np.ndarray
    """How much of each patch's middle is under a pointer."""


def field_picture(
    dice, look: Look, glyphs: np.ndarray, pitch: int, highlights: float = 0
) -> Image.Image:
    """`highlights` is the share of the patches that a hint or a cursor stands on."""
    is_pixelated, dims = pitch <= 24 and dice.random() < 0.4, dice.random() < 0.15
    how = Image.Resampling.NEAREST if is_pixelated else Image.Resampling.BOX
    tiles: dict[tuple[int, bool], np.ndarray] = {}

    def shrunk(large: np.ndarray) -> np.ndarray:
        picture = Image.fromarray(large.clip(0, 255).astype(np.uint8))
        return np.asarray(picture.resize((pitch, pitch), how))

    def tile(glyph: int) -> np.ndarray:
        if dice.random() < highlights:
            return shrunk(look.highlighted(glyph))
        if (key := (glyph, dims and dice.random() < 0.5)) not in tiles:
            tiles[key] = shrunk(look.tile(*key))
        return tiles[key]

    field = np.vstack([np.hstack([tile(glyph) for glyph in row]) for row in glyphs.tolist()])
    rows, cols = np.indices(glyphs.shape)
    shade = (rows + cols) % 2 * look.checker * (1 if look.open.mean() < 60 else -1)
    if dice.random() < 0.1:
        is_covered = np.isin(glyphs, (Glyph.COVER, Glyph.FLAG))
        shade = shade - is_covered * (rows + cols) / sum(glyphs.shape) * dice.uniform(10, 50)
    shade = shade.astype(np.int16).repeat(pitch, 0).repeat(pitch, 1)
    picture = Image.fromarray((field + shade[..., None]).clip(0, 255).astype(np.uint8))
    if look.style in ("checker", "bare") and dice.random() < 0.4:
        _outline_covers(picture, np.isin(glyphs, (Glyph.COVER, Glyph.FLAG)), look, dice)
    return picture


def _outline_covers(picture: Image.Image, is_covered: np.ndarray, look: Look, dice) -> None:
    """Draw a border on the open patches, where they meet covered ones."""
    pitch = picture.height // len(is_covered)
    covers = is_covered.repeat(pitch, 0).repeat(pitch, 1)
    reach = 2 * max(round(pitch * dice.uniform(0.04, 0.12)), 1) + 1
    grown = Image.fromarray(covers.astype(np.uint8) * 255).filter(ImageFilter.MaxFilter(reach))
    border = Image.fromarray((np.asarray(grown) > 0) & ~covers)
    picture.paste(_ink(look.covered * dice.uniform(0.7, 1)), mask=border)


def draw_pointer(dice, picture: Image.Image, x: float, y: float, pitch: float) -> np.ndarray:
    """Return the mask of what the pointer hides."""
    scale, outline = pitch / dice.uniform(17, 50), dice.choice([_ARROW, _ARROW, _HAND])
    corners = [(x + dx * scale, y + dy * scale) for dx, dy in outline]
    colours = dice.sample(["white", "black"], 2)
    ImageDraw.Draw(picture).polygon(corners, *colours, width=max(round(scale), 1))
    ImageDraw.Draw(hidden := Image.new("1", picture.size)).polygon(corners, 1)
    return np.asarray(hidden)


def _ink(colour: np.ndarray) -> tuple[int, ...]:
    return tuple(colour.clip(0, 255).astype(int).tolist())


def clutter(dice, picture: Image.Image, ground: np.ndarray, unit: int, count: int) -> None:
    """Scatter words, buttons and icons, of about a patch's size."""
    pen, font = ImageDraw.Draw(picture), any_font(dice)
    for _ in range(count):
        x, y = dice.randrange(-unit, picture.width), dice.randrange(-unit, picture.height)
        ink, kind = _ink(standing_out(dice, ground, 40)), dice.random()
        if kind < 0.55:
            word, tall = (
                lettering(font, dice.choice(_WORDS)),
                max(int(unit * dice.uniform(0.3, 1)), 5),
            )
            picture.paste(ink, (x, y), word.resize((word.width * tall // word.height, tall)))
        else:
            box = x, y, x + unit * dice.uniform(1, 5), y + unit * dice.uniform(0.8, 2.5)
            fill = dice.choice([None, _ink(any_colour(dice))])
            pen.rounded_rectangle(box, dice.choice([0, unit // 3]), fill, ink, 1 + unit // 16)


def screenshot(
    dice,
    look: Look,
    glyphs: np.ndarray,
    *,
    widest_margin: float = 5,
    highlights: float = 0,
    pointers: int = 0,
) -> Screen:
    pitch = dice.choice([16, 16, 18, 20, 24, 24, 30, 32, 40, 48])
    field = field_picture(dice, look, glyphs, pitch, highlights)
    left, top, right, bottom = (int(pitch * dice.uniform(0.5, widest_margin)) for _ in range(4))
    size = left + field.width + right, top + field.height + bottom
    picture = Image.new("RGB", size, _ink(look.ground))
    clutter(dice, picture, look.ground, pitch, dice.randrange(int(4 * widest_margin)))
    pen = ImageDraw.Draw(picture)
    rims = [(dice.uniform(0.5, 1), look.ground)]
    if look.style == "bevel" or dice.random() < 0.3:
        rims += [(dice.uniform(0.06, 0.25), standing_out(dice, look.open, 30))]
    for width, colour in rims:
        out = round(width * pitch)
        box = left - out, top - out, left + field.width + out - 1, top + field.height + out - 1
        pen.rectangle(box, _ink(colour))
    picture.paste(field, (left, top))
    hidden = np.zeros(size[::-1], bool)
    for _ in range(pointers):
        x, y = left + dice.randrange(field.width), top + dice.randrange(field.height)
        hidden |= draw_pointer(dice, picture, x, y, pitch)
    cells = hidden[top:, left:][: field.height, : field.width]
    cells = cells.reshape(len(glyphs), pitch, -1, pitch)
    middle = slice(pitch // 4, -(pitch // 4))
    # The smaller a look's digits are, the larger its patches must be for anyone to read them.
    smallest = max(12, _SMALLEST_DIGIT / look.digit_height)
    scale = dice.choice([max(smallest / pitch, 1), dice.uniform(smallest, smallest + 18) / pitch])
    stretch = dice.choice([1, 1, 1, 1, dice.uniform(0.75, 1.33)])
    worn_picture = worn(dice, picture, scale * max(1 / stretch, 1), stretch)
    down, across = worn_picture.height / size[1], worn_picture.width / size[0]
    rulings = (
        (top * down, pitch * down, len(glyphs)),
        (left * across, pitch * across, len(glyphs.T)),
    )
    lattice = Lattice(*(Ruling(*each) for each in rulings))
    return Screen(np.asarray(worn_picture), lattice, cells[:, middle, :, middle].mean((1, 3)))


def worn(dice, picture: Image.Image, scale: float, stretch: float = 1) -> Image.Image:
    """Scale, blur, dither and compress, as posting a picture does."""
    ways = [Image.Resampling.BILINEAR, Image.Resampling.LANCZOS] * 3 + [Image.Resampling.NEAREST]
    size = round(picture.width * scale), round(picture.height * scale * stretch)
    picture = picture.resize(size, dice.choice(ways))
    if dice.random() < 0.15:
        picture = picture.filter(ImageFilter.GaussianBlur(dice.uniform(0.3, 0.7)))
    if dice.random() < 0.1:
        noise = np.random.default_rng(dice.getrandbits(32)).normal(
            0, dice.uniform(1, 5), (*picture.size[::-1], 3)
        )
        picture = Image.fromarray((np.asarray(picture) + noise).clip(0, 255).astype(np.uint8))
    if dice.random() < 0.04:
        picture = picture.convert("P").convert("RGB")
    if dice.random() < 0.4:
        picture.save(file := io.BytesIO(), "JPEG", quality=dice.randint(45, 95))
        picture = Image.open(file).convert("RGB")
    return picture
