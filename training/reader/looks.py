"""A made-up skin: a palette, a style of patch, and a hand for its digits, flags and mines."""

import colorsys

import numpy as np
from PIL import Image, ImageDraw, ImageFilter

from mineswooper.vision.network import Glyph
from training.reader.fonts import PortableDice
from training.reader.glyphs import CANVAS, digit_masks, flag_masks, mine_masks
from training.reader.icons import icon

_USUAL_HUES = (0.0, 0.63, 0.33, 0.0, 0.68, 0.0, 0.5, 0.8, 0.1)
_Y, _X = (np.mgrid[:CANVAS, :CANVAS] + 0.5) / CANVAS


def any_colour(dice) -> np.ndarray:
    saturation = dice.choice([0, 0, dice.uniform(0, 0.25), dice.random()])
    return _colour(dice.random(), saturation, dice.uniform(0.08, 1))


def standing_out(dice, ground: np.ndarray, least: float, make=any_colour) -> np.ndarray:
    """A colour that differs enough from another."""
    for _ in range(12):
        if np.abs((colour := make(dice)) - ground).mean() >= least:
            return colour
    return np.full(3, 255.0 if ground.mean() < 128 else 0.0)


def _colour(hue: float, saturation: float, value: float) -> np.ndarray:
    return 255 * np.array(colorsys.hsv_to_rgb(hue % 1, saturation, value))


def _painted(tile: np.ndarray, mask, colour, strength: float = 1) -> np.ndarray:
    alpha = (
        np.asarray(mask, np.float32) / 255 if isinstance(mask, Image.Image) else mask
    ) * strength
    return tile + alpha[..., None] * (colour - tile)


def _bevelled(dice, tile: np.ndarray, strength: float) -> np.ndarray:
    rim = np.minimum(np.minimum(_X, 1 - _X), np.minimum(_Y, 1 - _Y)) < dice.uniform(0.05, 0.17)
    tile = _painted(tile, (rim & (_X + _Y < 1)) * dice.uniform(0.3, 1), 255.0, strength)
    return _painted(tile, (rim & (_X + _Y > 1)) * dice.uniform(0.25, 0.55), 0.0, strength)


def _badge(dice) -> np.ndarray:
    """A disc or a rounded square, on which a number stands."""
    power = dice.choice([2, 2, 4])
    return (
        abs(_X - 0.5) ** power + abs(_Y - 0.5) ** power < dice.uniform(0.38, 0.48) ** power
    ) * 1.0


def _stamped(dice, tile: np.ndarray, picture: Image.Image) -> np.ndarray:
    scale = dice.uniform(0.35, 0.85) * CANVAS / max(picture.size)
    picture = picture.resize([max(round(side * scale), 1) for side in picture.size])
    layer = Image.new("RGBA", (CANVAS, CANVAS))
    layer.paste(picture, [round((CANVAS - side) / 2 + dice.gauss(0, 2)) for side in picture.size])
    return _painted(tile, layer.getchannel("A"), np.asarray(layer)[..., :3])


class Look:
    def __init__(self, dice) -> None:
        self._dice = dice
        self.style = dice.choice(
            ["bevel"] * 4 + ["tiles"] * 4 + ["lines"] * 2 + ["checker", "bare"]
        )
        self.open = any_colour(dice)
        if self.style == "bevel" and dice.random() < 0.6:
            self.open = np.full(3, dice.choice([192.0, dice.uniform(50, 230)]))
            self.covered = self.open + dice.choice([0, 0, dice.uniform(0, 30)])
        else:
            self.covered = standing_out(dice, self.open, 20)
        self.line = self.open + dice.uniform(12, 80) * (1 if self.open.mean() < 90 else -1)
        if dice.random() < 0.2:
            self.line = np.full(3, dice.uniform(0, 50))
        self.ground = dice.choice([self.open, any_colour(dice), standing_out(dice, self.open, 15)])
        self.checker = dice.uniform(5, 18) if self.style == "checker" or dice.random() < 0.05 else 0
        self._plain = {Glyph.BLANK: self._open_tile(), Glyph.COVER: self._covered_tile()}
        self._digits = digit_masks(dice)
        self._one_ink = dice.choice([None, None, None, standing_out(dice, self.open, 70)])
        self._are_tinted, self._hues_are_usual = dice.random() < 0.1, dice.random() < 0.5
        self._shadow = dice.choice([None] * 6 + [(0, 0), (2, 2)])
        self._badge = _badge(dice) if dice.random() < 0.06 else None
        self._tiles: dict[tuple[int, bool], np.ndarray] = {}

    @property
    def digit_height(self) -> float:
        _, top, _, bottom = self._digits["1"].getbbox()
        return (bottom - top) / CANVAS

    @property
    def is_classic(self) -> bool:
        is_grey = (self.open == 192).all() and (self.covered == 192).all() and not self.checker
        is_plain = self._one_ink is None and self._shadow is None and not self._are_tinted
        is_tall = self.digit_height > 0.55
        is_plain = is_plain and is_tall and self._badge is None and self._hues_are_usual
        return self.style == "bevel" and is_grey and is_plain

    def tile(self, glyph: int, dimmed: bool = False) -> np.ndarray:
        if (glyph, dimmed) not in self._tiles:
            self._tiles[glyph, dimmed] = self._drawn(glyph, dimmed).astype(np.float32)
        return self._tiles[glyph, dimmed]

    def _drawn(self, glyph: int, dimmed: bool) -> np.ndarray:
        dice = self._dice
        if glyph in self._plain:
            return self._plain[glyph]
        if glyph == Glyph.FLAG:
            return self._flag()
        if glyph == Glyph.MINE:
            tile = self._plain[dice.choice([Glyph.BLANK, Glyph.BLANK, Glyph.COVER])]
            tile = tile if dice.random() < 0.7 else self._tinted(tile, _colour(0, 0.9, 1), 0.9)
            (body, glint), ground = mine_masks(dice), tile[CANVAS // 2, CANVAS // 2]
            ink = standing_out(dice, ground, 50, lambda dice: any_colour(dice) * dice.random())
            if self._takes_icon():
                return _stamped(dice, tile, icon(dice, "mine", ink))
            return _painted(
                _painted(tile, body, ink), glint, dice.choice([ground, np.full(3, 255)])
            )
        if glyph == Glyph.QUERY:
            ink = standing_out(dice, self.covered, 50)
            return _painted(self._plain[Glyph.COVER], self._digits["?"], ink)
        return self._number(0 if glyph == Glyph.ZERO else glyph, dimmed)

    def _number(self, number: int, dimmed: bool) -> np.ndarray:
        dice, tile, mask = self._dice, self._plain[Glyph.BLANK], self._digits[str(number)]
        hue = _USUAL_HUES[number] + dice.gauss(0, 0.03) if self._hues_are_usual else dice.random()
        ink = self._one_ink
        if ink is None:
            ink = standing_out(
                dice,
                self.open,
                40,
                lambda dice: _colour(hue, dice.uniform(0.3, 1), dice.uniform(0.3, 1)),
            )
        if self._are_tinted:
            tile = self._tinted(tile, _colour(dice.random(), 0.5, 0.95), 0.6)
            ink = standing_out(dice, tile[CANVAS // 2, CANVAS // 2], 70)
        if self._badge is not None:
            tile, ink = _painted(tile, self._badge, ink), standing_out(dice, ink, 70)
        if self._shadow is not None and not dimmed:
            shadow = mask.filter(ImageFilter.MaxFilter(5)).rotate(0, translate=self._shadow)
            tile = _painted(tile, shadow, 255.0 * (ink.mean() < 100), 0.6)
        contrast = np.abs(ink - self.open).mean()
        return _painted(
            tile, mask, ink, min(dice.uniform(12, 40) / (contrast + 1), 1) if dimmed else 1
        )

    def _flag(self) -> np.ndarray:
        dice, tile = self._dice, self._plain[Glyph.COVER]
        if dice.random() < 0.25:
            tile = self._tinted(tile, any_colour(dice), 1)
        ground, (pole, cloth) = tile[CANVAS // 2, CANVAS // 2], flag_masks(dice)
        red = dice.random() < 0.55 and np.abs(ground - (230, 30, 20)).mean() > 40
        ink = _colour(dice.gauss(0, 0.03), 0.9, 0.9) if red else standing_out(dice, ground, 35)
        pole_ink = dice.choice([ink, ink, np.zeros(3), any_colour(dice)]) if red else ink
        if self._takes_icon():
            return _stamped(dice, tile, icon(dice, "flag", ink))
        if dice.random() < 0.04:
            return _painted(tile, self._digits[dice.choice("FF!X")], ink)
        return _painted(_painted(tile, pole, pole_ink), cloth, ink)

    def _takes_icon(self) -> bool:
        return not isinstance(self._dice, PortableDice) and self._dice.random() < 0.3

    def highlighted(self, glyph: int) -> np.ndarray:
        """A patch as a hint, a cursor or a hovering pointer shows it."""
        dice, tile = self._dice, self.tile(glyph)
        colour = _colour(dice.random(), dice.choice([0, dice.random(), 1]), dice.random())
        reach = np.maximum(abs(_X - 0.5), abs(_Y - 0.5))
        outer = dice.uniform(0.42, 0.52)
        frame = (reach < outer) & (reach > outer - dice.uniform(0.04, 0.14))
        if dice.random() < 0.6:
            tile = _painted(tile, np.ones_like(_X), colour, dice.uniform(0.15, 0.6))
        else:
            tile = _painted(tile, frame * 1.0, colour)
        if glyph == Glyph.COVER and dice.random() < 0.5:
            from_middle = dice.choice([reach, reach, np.hypot(_X - 0.5, _Y - 0.5)])
            tile = _painted(tile, (from_middle < dice.uniform(0.08, 0.4)) * 1.0, any_colour(dice))
        return tile

    def _tinted(self, tile: np.ndarray, colour: np.ndarray, strength: float) -> np.ndarray:
        return _painted(tile, self._face if self.style == "tiles" else _X * 0 + 1, colour, strength)

    def _open_tile(self) -> np.ndarray:
        dice, tile = self._dice, np.full((CANVAS, CANVAS, 3), self.open)
        if self.style == "tiles":
            gap, self._face = dice.uniform(1, 5), Image.new("L", (CANVAS, CANVAS))
            radius = dice.choice([0, 3, 6, 10, 16, 28])
            box = gap, gap, CANVAS - 1 - gap, CANVAS - 1 - gap
            ImageDraw.Draw(self._face).rounded_rectangle(box, radius, 255)
            self.line = dice.choice([self.line, self.ground, self.open])
            face = self._shaded(tile) if dice.random() < 0.35 else tile
            face = _bevelled(dice, face, 0.4) if dice.random() < 0.12 else face
            return _painted(np.full_like(tile, self.line), self._face, face)
        if self.style in ("bevel", "lines"):
            width, centred = dice.uniform(0.02, 0.08), dice.random() < 0.5
            x, y = ((each + width / 2 * centred) % 1 < width for each in (_X, _Y))
            if self.style == "lines" and dice.random() < 0.3:
                x, y = x & (abs(_Y - 0.5) < 0.3), y & (abs(_X - 0.5) < 0.3)
            self._lines = (x | y).astype(np.float32)
            return _painted(tile, self._lines, self.line)
        return tile

    def _covered_tile(self) -> np.ndarray:
        dice, tile = self._dice, np.full((CANVAS, CANVAS, 3), self.covered)
        if self.style != "checker" and self.style != "bare" and dice.random() < 0.55:
            tile = self._shaded(tile)
        if self.style == "bevel" or (self.style == "tiles" and dice.random() < 0.2):
            tile = _bevelled(dice, tile, 1)
        if self.style == "tiles":
            return _painted(np.full_like(tile, self.line), self._face, tile)
        if self.style == "lines":
            return _painted(tile, self._lines, dice.choice([self.line, self.covered * 0.75]))
        return tile

    def _shaded(self, tile: np.ndarray) -> np.ndarray:
        dice = self._dice
        glow = np.hypot(_X - dice.uniform(0.3, 0.5), _Y - dice.uniform(0.3, 0.5)) ** 2 * 3
        noise = np.random.default_rng(dice.getrandbits(32))
        grain = noise.random((16, 16)).repeat(4, 0).repeat(4, 1)
        blots = Image.fromarray(noise.random((dice.randint(3, 7),) * 2).astype(np.float32))
        clouds = np.asarray(blots.resize((CANVAS, CANVAS), Image.Resampling.BICUBIC))
        power = dice.choice([2, 4, 8])
        reach = (abs(2 * _X - 1) ** power + abs(2 * _Y - 1) ** power) ** (1 / power)
        rim = (reach ** dice.uniform(1, 6)).clip(0, 1.3)
        ring = np.exp(-(((reach - dice.uniform(0.65, 0.9)) / dice.uniform(0.05, 0.2)) ** 2))
        gloss = (_Y + dice.choice([0, 1]) * (_X - 0.5) > dice.uniform(0.3, 0.6)) * 0.5
        shades = [_Y, (_X + _Y) / 2, glow, gloss, grain * 0.6, clouds * 0.4, rim, rim, ring * 0.7]
        for shade in dice.sample(shades, dice.choice([1, 1, 2, 3])):
            tint = dice.choice([np.ones(3), noise.uniform(0.1, 1.3, 3)])
            tile = tile + (0.5 - shade[..., None]) * dice.uniform(-40, 70) * tint
        return tile.clip(0, 255)
