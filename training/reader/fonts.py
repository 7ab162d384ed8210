"""The fonts that the looks are drawn in."""

import random
import re
from functools import cache
from pathlib import Path

from PIL import Image, ImageDraw, ImageFont

DEBIAN_PACKAGES = (
    "fonts-b612 fonts-cabin fonts-cantarell fonts-comfortaa fonts-comic-neue "
    "fonts-crosextra-carlito fonts-dejavu fonts-firacode fonts-freefont-ttf fonts-hack fonts-inter "
    "fonts-jura fonts-karla fonts-lato fonts-league-spartan fonts-liberation fonts-manrope "
    "fonts-open-sans fonts-oxygen fonts-play fonts-quicksand fonts-roboto-unhinted "
    "fonts-urw-base35 fonts-dseg fonts-font-awesome fonts-material-design-icons-iconfont "
    "fonts-noto-color-emoji fonts-symbola"
)
FONTS = Path("/usr/share/fonts")
_UNFIT = re.compile(
    "D050|Symbol|Z003|Hairline|Thin|Tamil|Droid|Noto|Math|Extral|awesome|Icons|DSEG", re.IGNORECASE
)
_FOLDERS = {*re.findall(r"fonts-(\S+)", DEBIAN_PACKAGES), "crosextra", "freefont", "roboto"}
"""Other fonts that happen to be installed are left out, so that any machine draws the same."""


@cache
def families() -> list[list[Path]]:
    found: dict[Path, list[Path]] = {}
    for path in sorted(FONTS.glob("*type/*/*.[ot]tf")):
        if path.parent.name in _FOLDERS and not _UNFIT.search(path.name):
            found.setdefault(path.parent, []).append(path)
    return list(found.values())


class PortableDice(random.Random):
    """For pictures that are the same on any machine: they pick only the font that Pillow has."""


def any_font(dice) -> Path | None:
    """Games mostly use an upright, heavy face."""
    if isinstance(dice, PortableDice):
        return None
    family = dice.choice(families())
    slanted = ["Ital" in path.name or "Obli" in path.name for path in family]
    heavy = ["Bold" in path.name or "Black" in path.name for path in family]
    weights = [(0.1 if a else 1) * (2 if b else 1) for a, b in zip(slanted, heavy, strict=True)]
    return dice.choices(family, weights)[0]


@cache
def segment_fonts() -> list[Path]:
    return sorted(FONTS.glob("truetype/dseg/DSEG7[CM]*.ttf"))


@cache
def lettering(font: Path | None, text: str, boldened: int = 0) -> Image.Image:
    """A text as a mask, cropped to its ink."""
    mask = Image.new("L", (70 * len(text) + 40, 120))
    face = ImageFont.truetype(font, 64) if font else ImageFont.load_default(64)
    ImageDraw.Draw(mask).text((15, 15), text, 255, face, stroke_width=boldened)
    return mask.crop(mask.getbbox())
