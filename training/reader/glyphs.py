"""Digits, flags and mines, each drawn in many ways. A glyph is a list of masks and colours."""

import math

from PIL import Image, ImageDraw

from training.reader.fonts import any_font, lettering

CANVAS = 64

# Ways to write each digit with a square pen, as strokes through points on a 9x9 grid.
_STROKES = {
    "0": ["10 70 81 87 78 18 07 01 10"],
    "1": ["12 40 48/08 88", "22 40 48/18 78", "20 40 48/18 78", "22 50 58", "40 48", "20 50 58"],
    "2": ["02 01 10 70 81 83 06 08 88", "00 80 84 04 08 88", "01 10 70 81 83 74 14 05 08 88"],
    "3": [
        "00 70 81 83 74 85 87 78 08/34 74",
        "00 80 88 08/14 84",
        "01 10 70 82 64 86 78 18 07/34 64",
    ],
    "4": ["20 04 84/60 68", "00 04 84/80 88", "60 05 06 86/60 68", "10 05 85/70 78"],
    "5": ["80 00 04 74 85 87 78 08", "80 00 04 84 88 08", "80 00 03 73 84 87 78 18 07"],
    "6": ["70 10 01 07 18 78 87 85 74 04", "80 00 08 88 84 04"],
    "7": ["00 80 82 48", "00 80 88", "00 80 83 45 48", "02 00 80 38"],
    "8": ["10 70 81 83 74 14 03 01 10/14 05 07 18 78 87 85 74", "00 80 88 08 00/04 84"],
}


def digit_masks(dice) -> dict[str, Image.Image]:
    """The digits and signs of one typeface, at the size that they have on a patch."""
    font, by_pen = any_font(dice), dice.random() < 0.25
    height = dice.uniform(0.4, 0.75) if by_pen else dice.triangular(0.22, 0.85, 0.4)
    if by_pen:
        aspect, pen = dice.uniform(0.5, 1.2), dice.uniform(0.1, 0.33)
        nib = pen, pen * dice.uniform(0.6, 1) * aspect
        inks = {digit: _penned(dice.choice(ways), aspect, nib) for digit, ways in _STROKES.items()}
    else:
        boldened, stretch = dice.choice([0, 0, 0, 0, 1, 2]), dice.choice([1, 1, 0.78, 1.2, 1.45])
        inks = {digit: lettering(font, digit, boldened) for digit in _STROKES}
        inks = {d: ink.resize((round(ink.width * stretch), ink.height)) for d, ink in inks.items()}
    inks |= {sign: lettering(font, sign) for sign in "?F!X"}
    spread = dice.choice([0.02, 0.03, 0.07]) * min(2.2 * (1 - height), 1)
    shift = dice.gauss(0, spread), dice.gauss(0, 1.2 * spread)
    return {name: _centred(ink, height, shift) for name, ink in inks.items()}


def _penned(strokes: str, aspect: float, nib: tuple[float, float]) -> Image.Image:
    width, height = round(CANVAS * aspect), CANVAS
    across, down = nib[0] * width, nib[1] * height
    pen = ImageDraw.Draw(mask := Image.new("L", (width, height)))
    for stroke in strokes.split("/"):
        points = [
            (int(x) / 8 * (width - across), int(y) / 8 * (height - down)) for x, y in stroke.split()
        ]
        for (x0, y0), (x1, y1) in zip(points, points[1:], strict=False):  # noqa: RUF007
            for step in range(13):
                x, y = x0 + (x1 - x0) * step / 12, y0 + (y1 - y0) * step / 12
                pen.rectangle((x, y, x + across, y + down), 255)
    return mask


def _centred(ink: Image.Image, height: float, shift: tuple[float, float]) -> Image.Image:
    tall = round(height * CANVAS)
    wide = max(min(round(ink.width * tall / ink.height), round(0.8 * CANVAS)), 1)
    corner = [
        round((CANVAS - size) / 2 + by * CANVAS)
        for size, by in zip((wide, tall), shift, strict=True)
    ]
    mask = Image.new("L", (CANVAS, CANVAS))
    mask.paste(ink.resize((wide, tall), Image.Resampling.BILINEAR), corner)
    return mask


class _Sketch:
    """Draws in a unit square, which is scaled, turned and perhaps mirrored onto a patch."""

    def __init__(self, size: float, turn: float = 0, mirrored: bool = False) -> None:
        self.size, self.turn, self.mirrored = size, turn, mirrored
        self.masks: list[Image.Image] = []

    def layer(self) -> "_Sketch":
        self.masks.append(Image.new("L", (CANVAS, CANVAS)))
        return self

    def polygon(self, points, ink: int = 255) -> None:
        cos, sin = math.cos(self.turn), math.sin(self.turn)
        centred = [((x - 0.5) * (-1 if self.mirrored else 1), y - 0.5) for x, y in points]
        turned = [(x * cos - y * sin, x * sin + y * cos) for x, y in centred]
        placed = [
            ((0.5 + x * self.size) * CANVAS, (0.5 + y * self.size) * CANVAS) for x, y in turned
        ]
        ImageDraw.Draw(self.masks[-1]).polygon(placed, ink)

    def box(self, left: float, top: float, right: float, bottom: float) -> None:
        self.polygon([(left, top), (right, top), (right, bottom), (left, bottom)])

    def disc(self, x: float, y: float, radius: float, ink: int = 255) -> None:
        angles = [step * math.tau / 20 for step in range(20)]
        self.polygon([(x + radius * math.cos(a), y + radius * math.sin(a)) for a in angles], ink)


def flag_masks(dice) -> list[Image.Image]:
    """The pole, and then the cloth."""
    turn = dice.choice([0, 0, 0, dice.uniform(-0.4, 0.4)])
    sketch, between = _Sketch(dice.uniform(0.3, 0.88), turn, dice.random() < 0.35), dice.uniform
    has_stand = dice.random() < 0.45
    pole, thick = between(0.25, 0.5) if has_stand else between(0.05, 0.3), between(0.03, 0.08)
    sketch.layer().box(pole - thick, between(0, 0.05), pole + thick, 1)
    if has_stand:
        half, tall = between(0.15, 0.45), between(0.08, 0.3)
        middle, neck = dice.choice([pole, pole, 0.48]), half * between(0, 1)
        top, bottom = [(middle - neck, 1 - tall), (middle + neck, 1 - tall)], 1 - tall / 2
        sketch.polygon(
            [
                *top,
                (middle + half, bottom),
                (middle + half, 1),
                (middle - half, 1),
                (middle - half, bottom),
            ]
        )
    left, tip, drop = pole - dice.choice([thick, -thick]), between(0.8, 1), between(0.42, 0.68)
    wave, step = between(0.03, 0.09), between(0.5, 0.65)
    ripple = [
        (left + (tip - left) * n / 8, wave * (1 - math.sin(n * math.tau / 8))) for n in range(9)
    ]
    cloths = [
        *[[(left, 0), (tip, drop * between(0.4, 0.65)), (left, drop)]] * 4,
        [(left, 0), (tip, drop), (left, drop)],
        [(left, 0), (tip, 0), (tip, drop), (left, drop)],
        [(left, 0), (tip, 0), (tip - 0.2, drop / 2), (tip, drop), (left, drop)],
        [*ripple, *((x, y + drop - wave) for x, y in reversed(ripple))],
        [
            (left, 0),
            (step, 0),
            (step, 0.12),
            (tip, 0.12),
            (tip, drop + 0.1),
            (step - 0.1, drop + 0.1),
            (step - 0.1, drop - 0.02),
            (left, drop - 0.02),
        ],
    ]
    sketch.layer().polygon(dice.choice(cloths))
    return sketch.masks


def clock_masks(dice) -> list[Image.Image]:
    """A clock or a stopwatch: its body, and then its face."""
    sketch, radius = _Sketch(0.9).layer(), dice.uniform(0.36, 0.44)
    sketch.disc(0.5, 0.55, radius)
    if dice.random() < 0.6:
        sketch.box(0.5 - (half := dice.uniform(0.06, 0.16)), 0, 0.5 + half, 0.1)
        sketch.box(0.46, 0, 0.54, 0.2)
    is_solid, half = dice.random() < 0.3, dice.uniform(0.025, 0.05)
    sketch.layer().disc(0.5, 0.55, radius * dice.uniform(0.65, 0.87), 255 * (not is_solid))
    for angle in dice.sample([0, 0, 0.8, 1.57, 2.2, 4.7], dice.choice([1, 2])):
        x, y = math.sin(angle), -math.cos(angle)
        corners = [(0, half), (0.26, half), (0.26, -half), (0, -half)]
        hand = [(0.5 + out * x - side * y, 0.55 + out * y + side * x) for out, side in corners]
        sketch.polygon(hand, 255 * is_solid)
    return sketch.masks


def mine_masks(dice) -> list[Image.Image]:
    """The body, and then its glint."""
    sketch = _Sketch(dice.uniform(0.5, 0.9), dice.choice([0, 0, dice.random()])).layer()
    radius, spikes = dice.uniform(0.28, 0.42), dice.choice([0, 4, 6, 8, 8, 8, 8, 12])
    sketch.disc(0.5, 0.5, radius)
    half, taper = dice.uniform(0.03, 0.1), dice.choice([0.2, 1])
    for spike in range(spikes):
        x, y = math.cos(spike * math.tau / spikes), math.sin(spike * math.tau / spikes)
        corners = [(0, half), (0.5, half * taper), (0.5, -half * taper), (0, -half)]
        sketch.polygon(
            [(0.5 + out * x - side * y, 0.5 + out * y + side * x) for out, side in corners]
        )
    if not spikes:
        sketch.polygon([(0.5, 0.4), (0.85, 0.03), (0.95, 0.12), (0.6, 0.5)])
    at = dice.choice([0.4, 0.4, 0.5])
    sketch.layer().disc(at, at, dice.uniform(0.04, 0.11), dice.choice([0, 255, 255]))
    return sketch.masks
