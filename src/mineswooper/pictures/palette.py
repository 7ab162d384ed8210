"""The themes' colours, for everything that draws a field."""

from typing import NamedTuple

from mineswooper.messages import N_


class Palette(NamedTuple):
    window: str
    panel: str
    text: str
    faint_text: str
    accent: str
    covered: str
    covered_light: str
    covered_shade: str
    pressed: str
    open: str
    mine: str
    flag: str
    pole: str
    danger: str
    success: str
    edge: str
    numbers: tuple[str, ...]
    """The colours of 1 to 8, in the hues that players know."""
    bevelled: bool = False


LIGHT = Palette(
    window="#e9edf3",
    panel="#ffffff",
    text="#1d2433",
    faint_text="#566074",
    accent="#1d4fd7",
    covered="#9fb8df",
    covered_light="#b7cbeb",
    covered_shade="#7893c2",
    pressed="#d3dcea",
    open="#fdfdfe",
    mine="#232a38",
    flag="#d61f2c",
    pole="#232a38",
    danger="#d92632",
    success="#0f7a3d",
    edge="#ccd4e1",
    numbers=(
        *("#1d55e0", "#177a2e", "#cf1d28", "#1b1f7a"),
        *("#801a1a", "#087580", "#14161c", "#676d78"),
    ),
)

DARK = Palette(
    window="#15181f",
    panel="#262b36",
    text="#e9edf5",
    faint_text="#a3adc0",
    accent="#ffd166",
    covered="#4c5c7c",
    covered_light="#5b6d91",
    covered_shade="#344059",
    pressed="#2f3646",
    open="#20242e",
    mine="#d9dfeb",
    flag="#ff6b6b",
    pole="#f1f4fa",
    danger="#c9222d",
    success="#6bd683",
    edge="#3a4254",
    numbers=(
        *("#6cb0ff", "#6bd683", "#ff7b7b", "#ad9fff"),
        *("#e0956b", "#4fd6d6", "#f1f4fa", "#a3adc0"),
    ),
)

WARM = Palette(
    window="#f6ead7",
    panel="#fffaf0",
    text="#3b2a1a",
    faint_text="#6b5740",
    accent="#a8480f",
    covered="#efb35c",
    covered_light="#f7cb85",
    covered_shade="#cf8a2e",
    pressed="#f1ddba",
    open="#fffaf0",
    mine="#3b2a1a",
    flag="#c4161c",
    pole="#3b2a1a",
    danger="#cf2a20",
    success="#2f6f2a",
    edge="#e3d0b0",
    numbers=(
        *("#1a56c4", "#2f7424", "#c4161c", "#4a1f8a"),
        *("#7a1f12", "#0a6f78", "#2a1d12", "#6b6258"),
    ),
)

RETRO = Palette(
    window="#c0c0c0",
    panel="#d8d8d8",
    text="#000000",
    faint_text="#303030",
    accent="#000080",
    covered="#c0c0c0",
    covered_light="#ffffff",
    covered_shade="#808080",
    pressed="#c0c0c0",
    open="#c0c0c0",
    mine="#000000",
    flag="#ff0000",
    pole="#000000",
    danger="#ff0000",
    success="#005a00",
    edge="#808080",
    numbers=(
        *("#0000e8", "#006a00", "#b40000", "#000080"),
        *("#800000", "#006666", "#000000", "#5c5c5c"),
    ),
    bevelled=True,
)

HIGH_CONTRAST = Palette(
    window="#000000",
    panel="#1a1a1a",
    text="#ffffff",
    faint_text="#d0d0d0",
    accent="#ffff00",
    covered="#626262",
    covered_light="#626262",
    covered_shade="#ffffff",
    pressed="#303030",
    open="#0c0c0c",
    mine="#ffffff",
    flag="#ffd0d0",
    pole="#ffffff",
    danger="#b00000",
    success="#5cf27c",
    edge="#ffffff",
    numbers=(
        *("#7cc0ff", "#5cf27c", "#ff9090", "#c8b4ff"),
        *("#ffb070", "#40f0f0", "#ffffff", "#c8c8c8"),
    ),
)

PALETTES = {
    "light": LIGHT,
    "dark": DARK,
    "warm": WARM,
    "retro": RETRO,
    "high-contrast": HIGH_CONTRAST,
}
THEME_NAMES = {
    "light": N_("&Light"),
    "dark": N_("&Dark"),
    "warm": N_("&Warm"),
    "retro": N_("&Retro"),
    "high-contrast": N_("&High contrast"),
}
