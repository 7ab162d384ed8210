"""Screenshots whose truth is known: the public ones, and drawn ones."""

import json
from collections.abc import Iterator
from pathlib import Path

from PIL import Image

from mineswooper import read_picture
from mineswooper.board.crop import Crop
from mineswooper.vision.geometry import Box, Lattice
from training.reader.crops import Source, crop_of
from training.reader.scenes import scene

FOLDERS = ("screenshots", "harder-screenshots")
_CORRECTIONS = {"antimine-classic-dark.png": {1: "112111HHH"}, "reddit-cropped.png": {4: "HH21111"}}
"""Rows whose labels the pictures plainly contradict. The corrections are model-labelled."""


def labelled(corpus: Path) -> Iterator[dict]:
    """Each public picture's entry, with its `path`, and whether it is a `whole` field."""
    for folder in FOLDERS:
        for entry in json.loads((corpus / folder / "manifest.json").read_text())["files"]:
            for index, row in _CORRECTIONS.get(entry["file"], {}).items():
                entry["rows"][index] = row
            is_whole = "part" not in entry["look"] and not entry.get("cut")
            yield entry | {"path": corpus / folder / entry["file"], "whole": is_whole}


def public_sources(corpus: Path) -> Iterator[Source]:
    """The labelled whole fields. Where no label gives the bounds, the reader finds them."""
    for entry in labelled(corpus):
        if entry["whole"] and (rows := entry.get("rows")):
            if "box" in entry:
                left, top, right, bottom = entry["box"]
                lattice = Lattice.filling(Box(top, bottom, left, right), len(rows), len(rows[0]))
            else:
                lattice = read_picture(entry["path"]).lattice
            yield Source.of(Image.open(entry["path"]).convert("RGB"), lattice, crop_of(rows))


def drawn_source(seed: int) -> Source:
    made = scene(seed)
    return Source.of(Image.fromarray(made.pixels), made.lattice, Crop(made.field.position))
