"""Labelled patches, cut from drawn screenshots as the reader would cut them."""

import random

import numpy as np
from PIL import Image

from mineswooper.vision.geometry import Lattice, Ruling, windows
from mineswooper.vision.network import Glyph
from training.reader.looks import Look
from training.reader.screens import clutter, screenshot, worn

_SHARES = dict.fromkeys(range(1, 9), 2) | {1: 3, 2: 3, 3: 3, 7: 1.2, 8: 1}
_SHARES |= {Glyph.BLANK: 2.5, Glyph.COVER: 4}
_SHARES |= {Glyph.FLAG: 3, Glyph.MINE: 1, Glyph.QUERY: 0.5, Glyph.ZERO: 0.4}
_SIDE, _MOST_HIDDEN = 5, 0.5


def samples_of(seed: int) -> tuple[np.ndarray, np.ndarray]:
    """One look's windows, and their labels."""
    dice = random.Random(seed)
    look = Look(dice)
    labels = dice.choices(list(_SHARES), list(_SHARES.values()), k=_SIDE**2)
    pixels, lattice, hidden = screenshot(
        dice,
        look,
        np.reshape(labels, (_SIDE, _SIDE)),
        widest_margin=1,
        highlights=0.06,
        pointers=dice.choice([0, 1, 2]),
    )
    # Nobody can tell what a pointer hides most of, and a guess at it could be a wrong number.
    labels = np.where(hidden.ravel() > _MOST_HIDDEN, Glyph.OTHER, labels).tolist()
    scale = dice.uniform(0.94, 1.06)
    near = Lattice(*(_moved(each, dice.gauss(0, 0.035), 1 + (scale - 1) / 3) for each in lattice))
    true = _flat(windows(pixels, near))
    others = np.concatenate([_misplaced(dice, pixels, lattice), _surroundings(dice, look)])
    others = others[others[:, 9:-9, 9:-9].std((1, 2)).max(1) > 12][:4]
    labels += [Glyph.OTHER] * len(others)
    return np.concatenate([true, others]).round().astype(np.uint8), np.array(labels, np.int64)


def _moved(ruling: Ruling, by: float, scale: float = 1) -> Ruling:
    pitch = ruling.pitch * scale
    start = ruling.start + by * pitch + (ruling.pitch - pitch) * ruling.patches / 2
    return Ruling(start, pitch, ruling.patches)


def _flat(grid: np.ndarray) -> np.ndarray:
    return grid.reshape(-1, *grid.shape[2:])


def _misplaced(dice, pixels: np.ndarray, lattice: Lattice) -> np.ndarray:
    """What a wrong lattice would see."""
    scale = dice.choice([1, 1, 1, 2, 3])
    shifts = dice.sample([dice.uniform(0.38, 0.62), dice.choice([0, dice.random()])], 2)
    shifts = shifts if scale == 1 else [dice.choice([0, dice.random()])] * 2
    rulings = (
        Ruling(each.start + by * each.pitch, each.pitch * scale, 2 if scale < 3 else 1)
        for each, by in zip(lattice, shifts, strict=True)
    )
    return _flat(windows(pixels, Lattice(*rulings)))[:3]


def _surroundings(dice, look: Look) -> np.ndarray:
    """Words, buttons, or a stand-in for a photograph."""
    if dice.random() < 0.2:
        blots = np.random.default_rng(dice.getrandbits(32)).normal(
            128, 50, (dice.randint(5, 30),) * 2 + (3,)
        )
        picture = Image.fromarray(blots.clip(0, 255).astype(np.uint8)).resize((72, 72))
    else:
        picture = Image.new("RGB", (72, 72), tuple(look.ground.astype(int).tolist()))
        clutter(dice, picture, look.ground, 24, 6)
    ruling = Ruling(12, 24, 2)
    return _flat(windows(np.asarray(worn(dice, picture, 1)), Lattice(ruling, ruling)))
