"""Flags, mines, clocks and other icons, from the icon fonts that games often use."""

from functools import cache

import numpy as np
from PIL import Image, ImageDraw, ImageFont

from training.reader.fonts import FONTS

_AWESOME = "font-awesome/fontawesome-webfont.ttf"
_MATERIAL = "material-design-icons-iconfont/MaterialIcons-Regular.ttf"
_SYMBOLA, _EMOJI = "ancient-scripts/Symbola_hint.ttf", "noto/NotoColorEmoji.ttf"
_ICONS = {
    "flag": {
        _AWESOME: "\uf024\uf024\uf11d\uf11e",
        _MATERIAL: "\ue153\ue153\ue16e\uef75",
        _SYMBOLA: "⚑⚑⚐🚩⛳🏴",
        _EMOJI: "🚩🚩🚩🚩⛳🏴🏁",
    },
    "mine": {
        _AWESOME: "\uf1e2\uf1e2\uf0a3",
        _MATERIAL: "\uf221",
        _SYMBOLA: "💣✹✸",
        _EMOJI: "💣💣💥",
    },
    "clock": {
        _AWESOME: "\uf017\uf017\uf250\uf252\uf254\uf1da",
        _MATERIAL: "\ue425\ue425\ue192\ue855\ue88b\ue88c\ue01b",
        _SYMBOLA: "⏱⌛🕒🕓⏰",
        _EMOJI: "⏱⏱⏲⌛⏳🕒⏰",
    },
    "other": {
        _AWESOME: "\uf004\uf005\uf00c\uf00d\uf013\uf015\uf01e\uf021\uf028\uf04b\uf04c\uf059\uf060"
        "\uf091\uf0c9\uf0e2\uf0e7\uf0eb\uf118\uf1e0\uf1eb\uf219\uf240\uf242\uf012\uf0d7\uf111",
        _MATERIAL: "\ue8b8\ue5c4\ue5d2\ue5d4\ue5d5\ue1a4\ue63e\ue1c8\ue0f0\ue40a\ue87d\ue88a",
        _EMOJI: "🙂😎😮🏆⭐💡💎❤🪙🔄⚙",
    },
}
_EMOJI_SIZE = 109  # The only size that the emoji font has.


def icon(dice, kind: str, ink: np.ndarray) -> Image.Image:
    """An icon in RGBA, cropped to its ink. An emoji keeps its own colours."""
    font = dice.choice(list(_ICONS[kind]))
    picture = _drawn(font, dice.choice(_ICONS[kind][font]))
    if font == _EMOJI:
        return picture
    return coloured(picture.getchannel("A"), ink)


def coloured(mask: Image.Image, ink: np.ndarray) -> Image.Image:
    picture = Image.new("RGBA", mask.size, tuple(ink.clip(0, 255).astype(int).tolist()))
    picture.putalpha(mask)
    return picture


@cache
def _drawn(font: str, character: str) -> Image.Image:
    face = ImageFont.truetype(FONTS / "truetype" / font, _EMOJI_SIZE)
    picture = Image.new("RGBA", (200, 200))
    ImageDraw.Draw(picture).text((20, 20), character, font=face, embedded_color=True)
    picture = picture.crop(picture.getbbox())
    picture.thumbnail((64, 64))
    return picture
