"""The game's sounds, as notes. Each is a sine wave that dies away."""

from typing import NamedTuple


class Tone(NamedTuple):
    starts_ms: int
    hertz: float
    lasts_ms: int


LOUDNESS, ATTACK_MS, FADES_TO = 0.18, 4, 0.01


def _run(gap_ms: int, lasts_ms: int, *semitones: int) -> tuple[Tone, ...]:
    """Notes one after another, each so many semitones above the C in the middle of the treble."""
    return tuple(
        Tone(index * gap_ms, round(523.25 * 2 ** (step / 12), 1), lasts_ms)
        for index, step in enumerate(semitones)
    )


TUNES = {
    "open": _run(0, 90, 0),
    "cascade": _run(40, 150, 0, 4, 7, 12),
    "flag": _run(50, 70, 7, 14),
    "win": _run(110, 480, 0, 4, 7, 12, 16, 19),
    "loss": _run(140, 420, -8, -13, -19),
}
