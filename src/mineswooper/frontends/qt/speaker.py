"""Plays the game's sounds. Qt's own module for that is not in its small install."""

from collections.abc import Generator

import miniaudio
import numpy as np
from numpy.typing import NDArray

from mineswooper.support.tunes import ATTACK_MS, FADES_TO, LOUDNESS, TUNES

_RATE, _BUFFER_MS = 44_100, 30


def samples_of(name: str) -> NDArray[np.float32]:
    tones = TUNES[name]
    ms = np.arange(0, max(each.starts_ms + each.lasts_ms for each in tones), 1000 / _RATE)
    wave = np.zeros(len(ms))
    for starts, hertz, lasts in tones:
        age = (ms - starts).clip(0)
        envelope = np.minimum(age / ATTACK_MS, 1) * FADES_TO ** (age / lasts)
        wave += LOUDNESS * envelope * np.sin(2 * np.pi * hertz * age / 1000)
    return wave.astype(np.float32)


def speaker_if_any() -> "Speaker | None":
    try:
        return Speaker()
    except miniaudio.MiniaudioError:
        return None


class Speaker:
    """A new sound cuts the last one short."""

    def __init__(self) -> None:
        self._waiting: list[NDArray[np.float32]] = []
        self._device = miniaudio.PlaybackDevice(
            miniaudio.SampleFormat.FLOAT32, 1, _RATE, _BUFFER_MS
        )
        next(stream := self._stream())
        self._device.start(stream)

    def play(self, name: str) -> None:
        self._waiting.append(samples_of(name))

    def close(self) -> None:
        self._device.close()

    def _stream(self) -> Generator[bytes, int, None]:
        """It runs on the device's own thread."""
        rest, wanted = np.zeros(0, np.float32), (yield b"")
        while True:
            while self._waiting:
                rest = self._waiting.pop(0)
            chunk, rest = rest[:wanted], rest[wanted:]
            wanted = yield np.pad(chunk, (0, wanted - len(chunk))).tobytes()
