"""Fits one of the networks, `patches` or `text`. `make train-reader` fits both."""

import sys
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

import numpy as np

from mineswooper import vision
from mineswooper.vision.convolution import Network
from mineswooper.vision.network import PATCH_NETWORK, chances_of
from mineswooper.vision.text import TEXT_NETWORK
from training.reader.fonts import DEBIAN_PACKAGES, families, segment_fonts
from training.reader.lines import line_of
from training.reader.samples import samples_of

LOOKS, LINES, FEWEST_FAMILIES = 36_000, 150_000, 20


def drawn(draw, seeds: range) -> tuple[tuple, tuple]:
    with ProcessPoolExecutor() as pool:
        return tuple(zip(*pool.map(draw, seeds, chunksize=100), strict=True))


def save(network: Network, arrays: list[np.ndarray]) -> None:
    np.savez_compressed(Path(vision.__file__).with_name(network.file), *arrays)


def train_patches() -> None:
    windows, glyphs = map(np.concatenate, drawn(samples_of, range(LOOKS)))
    exam, answers = map(np.concatenate, drawn(samples_of, range(LOOKS, LOOKS + 500)))
    from training.reader.trainer import fitted, glyph_loss

    save(PATCH_NETWORK, fitted(PATCH_NETWORK, windows, glyphs, glyph_loss, epochs=6, batch=256))
    right = chances_of(exam.astype(np.float32)).argmax(1) == answers
    print(f"Right on {right.mean():.2%} of the patches of 500 other looks.")


def train_text() -> None:
    lines, texts = drawn(line_of, range(LINES))
    from training.reader.trainer import fitted, text_loss

    save(TEXT_NETWORK, fitted(TEXT_NETWORK, np.stack(lines), texts, text_loss, epochs=5, batch=64))


if __name__ == "__main__":
    if len(families()) < FEWEST_FAMILIES or not segment_fonts():
        sys.exit(f"It needs more fonts. On Debian: apt install {DEBIAN_PACKAGES}")
    # PyTorch starts threads, which a fork does not survive. So each network has its own run.
    {"patches": train_patches, "text": train_text}[sys.argv[1]]()
