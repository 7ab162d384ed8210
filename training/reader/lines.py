"""Labelled lines of text, such as stand around a field: counters, timers, words and icons."""

import random
import string
from functools import cache
from pathlib import Path

import numpy as np
from PIL import Image, ImageDraw, ImageFont

from mineswooper.vision.geometry import Box
from mineswooper.vision.text import CLOCK, FLAG, HEIGHT, ICON, MINE, line_picture
from training.reader.fonts import any_font, segment_fonts
from training.reader.glyphs import clock_masks, flag_masks, mine_masks
from training.reader.icons import coloured, icon
from training.reader.looks import any_colour, standing_out
from training.reader.screens import worn

WIDTH = 128
_SIZE = 32
"""The height of a digit as it is drawn, before the line is scaled."""
_LABELS = "Mines Mines Mine Bombs Flags Flags Flagged Marked Time Time Timer left remaining"
_OTHER_WORDS = "Score Best Game Help Easy Hard Level Moves Hints Reset New sec 3BV Width Total of"
_KINDS = {FLAG: "flag", MINE: "mine", CLOCK: "clock", ICON: "other"}
_SKETCHES = {FLAG: flag_masks, MINE: mine_masks, CLOCK: clock_masks}
_SEGMENTS = {
    ((1, 1), (11, 1), (8, 4), (4, 4)): "02356789",
    ((1, 2), (4, 5), (4, 9), (1, 11)): "045689",
    ((11, 2), (11, 11), (8, 9), (8, 5)): "01234789",
    ((2, 11.5), (4, 10), (8, 10), (10, 11.5), (8, 13), (4, 13)): "2345689-",
    ((1, 12), (4, 14), (4, 18), (1, 21)): "0268",
    ((11, 12), (11, 21), (8, 18), (8, 14)): "013456789",
    ((1, 22), (4, 19), (8, 19), (11, 22)): "0235689",
}


def line_of(seed: int) -> tuple[np.ndarray, str]:
    """One line as the network sees it, and its text."""
    dice = random.Random(f"line {seed}")
    while True:
        kind = dice.random()
        picture, box, text = _display(dice) if kind < 0.2 else _typeset(dice)
        scale = dice.choice([dice.uniform(7, 13), dice.uniform(10, 26)]) / (box.bottom - box.top)
        worn_picture = worn(dice, picture, scale)
        down, across = worn_picture.height / picture.height, worn_picture.width / picture.width
        slack = 0.05 * (box.bottom - box.top)
        top, bottom, left, right = (side + dice.gauss(0, slack) for side in box)
        found = Box(top * down, bottom * down, left * across, right * across)
        line = line_picture(np.asarray(worn_picture), found)
        if line.shape[1] <= WIDTH:
            padded = np.pad(line, ((0, 0), (0, WIDTH - line.shape[1]), (0, 0)), "edge")
            return padded.round().astype(np.uint8).reshape(HEIGHT, WIDTH, 3), text.lower()


def _number(dice) -> str:
    value = dice.randrange(dice.choice([10, 100, 100, 1000]))
    return dice.choices([f"{value}", f"{value:02}", f"{value:03}", f"-{value}"], [12, 2, 4, 1])[0]


def _time(dice) -> str:
    minutes, seconds = dice.randrange(dice.choice([1, 3, 24])), dice.randrange(60)
    return dice.choice([f"{minutes}:{seconds:02}", f"{minutes:02}:{seconds:02}"])


def _word(dice) -> str:
    kind = dice.random()
    if kind < 0.34:
        return _number(dice)
    if kind < 0.45:
        return _time(dice)
    if kind < 0.55:
        return _number(dice) + dice.choice(["/", "/", " / ", "."]) + str(dice.randrange(100))
    if kind < 0.6:
        return _number(dice) + dice.choice("%ssm")
    if kind < 0.76:
        return dice.choice([FLAG, FLAG, MINE, MINE, CLOCK, CLOCK, ICON, ICON])
    word = dice.choice(dice.choice([_LABELS, _LABELS, _OTHER_WORDS]).split())
    if kind > 0.95:
        word = "".join(dice.choices(string.ascii_lowercase, k=dice.randint(2, 5)))
    return dice.choice([word, word, word.lower(), word.upper()]) + dice.choice(["", ":"])


@cache
def _face(font: Path) -> ImageFont.FreeTypeFont:
    """The font at the size that gives its digits the usual height."""
    _, top, _, bottom = ImageFont.truetype(font, 100).getbbox("8")
    return ImageFont.truetype(font, round(100 * _SIZE / (bottom - top)))


@cache
def _letter(font: Path, letter: str) -> tuple[Image.Image, float]:
    """A letter's mask, on a common baseline, and its width."""
    mask = Image.new("L", (3 * _SIZE, 3 * _SIZE))
    ImageDraw.Draw(mask).text((_SIZE // 2, 2 * _SIZE), letter, 255, _face(font), "ls")
    return mask, _face(font).getlength(letter)


def _icon(dice, sign: str, ink: np.ndarray, ground: np.ndarray) -> Image.Image:
    ink = dice.choice([ink, ink, standing_out(dice, ground, 50)])
    if sign == ICON or dice.random() < 0.5:
        return icon(dice, _KINDS[sign], ink)
    first, second = _SKETCHES[sign](dice)
    other = dice.choice([ink, np.array([230.0, 30, 20])] if sign == FLAG else [ground, ground + 99])
    picture = Image.alpha_composite(coloured(first, ink), coloured(second, other))
    return picture.crop(picture.getbbox())


def _typeset(dice) -> tuple[Image.Image, Box, str]:
    words = [_word(dice) for _ in range(dice.choice([1, 1, 2, 2, 3]))]
    ground, font, tracking = any_colour(dice), any_font(dice), dice.uniform(-0.04, 0.12) * _SIZE
    ink = standing_out(dice, ground, 60)
    layer, x = Image.new("RGBA", (20 * _SIZE, 3 * _SIZE)), 1.0 * _SIZE
    for word in words:
        if word in _KINDS:
            sign = _icon(dice, word, ink, ground)
            height = round(_SIZE * dice.uniform(0.9, 1.6))
            sign = sign.resize((max(min(sign.width * height // sign.height, 60), 1), height))
            layer.alpha_composite(sign, (round(x), round((3 * _SIZE - height) / 2)))
            x += sign.width
        else:
            for letter in word:
                mask, width = _letter(font, letter)
                layer.alpha_composite(coloured(mask, ink), (round(x) - _SIZE // 2, 0))
                x += width + tracking
        x += dice.uniform(0.35, 1) * _SIZE + max(tracking, 0)
    left, top, right, bottom = layer.getbbox()
    picture = Image.new("RGB", (right + _SIZE, layer.height), _rgb(ground))
    if dice.random() < 0.3:  # A button or a panel around the line.
        out = dice.uniform(0.15, 0.6) * _SIZE
        frame = left - out * dice.uniform(1, 2), top - out, right + out, bottom + out
        picture.paste(_rgb(any_colour(dice)), (0, 0, *picture.size))
        ImageDraw.Draw(picture).rounded_rectangle(frame, dice.choice([0, 12]), _rgb(ground))
    picture.paste(layer, (0, 0), layer)
    stretch = dice.choice([1, 1, dice.uniform(0.75, 1.3)])
    picture = picture.resize((round(picture.width * stretch), picture.height))
    return picture, Box(top, bottom, left * stretch, right * stretch), " ".join(words)


def _display(dice) -> tuple[Image.Image, Box, str]:
    """Digits of seven segments, perhaps with the unlit segments showing."""
    is_classic = dice.random() < 0.55
    ground = np.array([dice.uniform(0, 40), 0, 0]) if is_classic else any_colour(dice)
    ink = np.array([255.0, *[dice.uniform(0, 40)] * 2])
    ink = ink if is_classic else standing_out(dice, ground, 70)
    unlit = _rgb(ground + (ink - ground) * dice.choice([0, 1, 1]) * dice.uniform(0.1, 0.45))
    picture = Image.new("RGB", (9 * _SIZE, 3 * _SIZE), _rgb(ground))
    pen, lit = ImageDraw.Draw(picture), Image.new("L", picture.size)
    text = dice.choice([f"{dice.randrange(dice.choice([100, 1000])):03}", _number(dice)])
    if dice.random() < 0.5:
        text, face = dice.choice([text, text, _time(dice)]), _face(dice.choice(segment_fonts()))
        every = "".join(each if each == ":" else "8" for each in text)
        pen.text((_SIZE, 2 * _SIZE), every, unlit, face, "ls")
        ImageDraw.Draw(lit).text((_SIZE, 2 * _SIZE), text, 255, face, "ls")
        end = _SIZE + face.getlength(every)
    else:
        down, step = _SIZE / 21, dice.uniform(12, 15)
        across = down * dice.uniform(0.8, 1.2)
        for place, digit in enumerate(text):
            for outline, lit_in in _SEGMENTS.items():
                points = [
                    (_SIZE + (x + place * step) * across, _SIZE + (y - 1) * down)
                    for x, y in outline
                ]
                pen.polygon(points, unlit)
                ImageDraw.Draw(lit).polygon(points, 255 * (digit in lit_in), 0, dice.choice([0, 1]))
        end = _SIZE + (len(text) * step - 1) * across
    picture.paste(_rgb(ink), mask=lit)
    out = dice.uniform(0.03, 0.3) * _SIZE
    panel = round(_SIZE - out), round(_SIZE - out), round(end + out), round(2 * _SIZE + out)
    framed = Image.new("RGB", picture.size, _rgb(dice.choice([ground, any_colour(dice)])))
    framed.paste(picture.crop(panel), panel[:2])
    left, _, right, _ = dice.choice([panel, lit.getbbox() or panel, lit.getbbox() or panel])
    top, bottom = (panel[1], panel[3]) if left == panel[0] else (_SIZE, 2 * _SIZE)
    return framed, Box(top, bottom, left, right), text


def _rgb(colour: np.ndarray) -> tuple[int, ...]:
    return tuple(colour.clip(0, 255).astype(int).tolist())
