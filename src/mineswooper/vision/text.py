"""Reading one line of the text around a field: digits, letters and a few icons."""

from itertools import groupby
from typing import NamedTuple

import numpy as np

from mineswooper.vision.convolution import Convolution, Network
from mineswooper.vision.geometry import Box, Pixels, resized

FLAG, MINE, CLOCK, ICON = "⚑✹◷□"
ALPHABET = f"_ 0123456789:/-.%abcdefghijklmnopqrstuvwxyz{FLAG}{MINE}{CLOCK}{ICON}"
"""The underscore means that no new character begins at a step, as in CTC decoding."""
HEIGHT, INK_HEIGHT, STEP, SIDE_MARGIN = 24, 16, 4, 22
"""In pixels of the network's input. It gives one character, or none, for each step."""
TEXT_NETWORK = Network(
    "text.npz",
    (
        Convolution(4, 4, 2, 24),
        Convolution(3, 3, 2, 48),
        Convolution(3, 3, 1, 48),
        Convolution(3, 3, 1, 96),
        Convolution(1, 3, 1, 96),
        Convolution(1, 1, 1, len(ALPHABET)),
    ),
    inset=3,
)
_FIRST_STEP = 16
"""The middle of what the network sees at its first step."""
_SPARE = 4


class Word(NamedTuple):
    text: str
    box: Box
    sureness: float
    """The chance of its least certain character."""


def line_picture(pixels: Pixels, box: Box) -> np.ndarray:
    """Cut out a line with a little around it, at the network's size, and pad its two ends."""
    scale = (box.bottom - box.top) / INK_HEIGHT
    width = round((box.right - box.left) / scale) + 2 * _SPARE
    line = resized(pixels, box.grown(_SPARE * scale), HEIGHT, width)
    padding = SIDE_MARGIN - _SPARE
    return np.pad(line, ((0, 0), (padding, padding), (0, 0)), "edge")


def words_in(pixels: Pixels, box: Box) -> list[Word]:
    """Read the line of text inside `box`, and return its words. Each icon is a word by itself."""
    chances = TEXT_NETWORK.chances(line_picture(pixels, box)[None])[0, 0]
    scale = (box.bottom - box.top) / INK_HEIGHT
    words: list[Word] = []
    is_joined = False
    for index, run in groupby(enumerate(chances.argmax(1).tolist()), lambda step: step[1]):
        steps = [step for step, _ in run]
        if (letter := ALPHABET[index]) == "_":
            continue
        middle = box.left + (np.mean(steps) * STEP + _FIRST_STEP - SIDE_MARGIN) * scale
        is_icon = letter in (FLAG, MINE, CLOCK, ICON)
        half = (0.5 if is_icon else 0.33) * INK_HEIGHT * scale
        place = box._replace(left=float(middle - half), right=float(middle + half))
        word = Word(letter, place, float(chances[steps, index].max()))
        if is_joined and not is_icon and letter != " ":
            start = words.pop()
            place = start.box._replace(right=place.right)
            word = Word(start.text + letter, place, min(start.sureness, word.sureness))
        if letter != " ":
            words.append(word)
        is_joined = not is_icon and letter != " "
    return words
