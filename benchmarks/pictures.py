"""`read_picture`: how often it is right, whether a crop can mislead it, and its time.

The one argument is the number of crops of each kind. The default takes about half an hour.
"""

import random
import sys
from collections import Counter
from functools import lru_cache
from statistics import median

import numpy as np
from PIL import Image

from benchmarks.timing import corpus, report, seconds
from mineswooper import BadFile, read_picture
from training.reader.crops import cutting, verdict
from training.reader.scenes import scene
from training.reader.sources import drawn_source, labelled, public_sources

SCENES = range(1000, 1200)
FIRST_CROP, CROPS_OF_A_SCENE = 100_000, 5
"""No tuning has seen these scenes, or the crops from this seed on."""


def reading_of(picture):
    try:
        return read_picture(picture)
    except BadFile:
        return None


def outcome(reading, rows):
    if reading is None:
        return "refused"
    if (len(reading.rows), len(reading.rows[0])) != (len(rows), len(rows[0])):
        return "another size"
    read, true = (np.array(list(map(list, each))) for each in (reading.rows, rows))
    wrong = set(map(tuple, np.argwhere((read != true) & (true != "?")).tolist()))
    return "exact" if not wrong else "wrong, ringed" if wrong <= set(reading.doubtful) else "wrong"


def accuracy():
    read = [(entry, reading_of(entry["path"])) for entry in labelled(corpus())]
    print("Public:", Counter(outcome(got, each["rows"]) for each, got in read if each.get("rows")))
    whole = [got for each, got in read if each["whole"] and got]
    print(f"Of {len(whole)} whole fields, {sum(not got.cut for got in whole)} are known as whole,")
    told = sum(got.mines is not None for got in whole)
    offered = sum(bool(got.crop.totals) for got in whole)
    print(f"    and {told} have their total read. {offered} more have one offered.")
    made = Counter(outcome(reading_of(each.pixels), each.rows) for each in map(scene, SCENES))
    print("Made-up looks:", made)


def crops(count):
    public, drawn = list(public_sources(corpus())), lru_cache(1)(drawn_source)
    kinds = {
        "public pictures": lambda seed: public[seed % len(public)],
        "made-up looks": lambda seed: drawn(seed // CROPS_OF_A_SCENE),
    }
    for name, source_of in kinds.items():
        verdicts = Counter(
            verdict(source_of(seed), cutting(random.Random(seed), source_of(seed)))
            for seed in range(FIRST_CROP, FIRST_CROP + count)
        )
        print(f"Crops of {name}:", verdicts)


def speed(path):
    """ms_toollib's wheel lacks its model, so the peer is the decoding that any reader needs."""
    ours = median(seconds(read_picture, path) for _ in range(9))
    peers = median(seconds(lambda: Image.open(path).load()) for _ in range(9))
    report("An expert screenshot", ours, "decoding it", peers)


if __name__ == "__main__":
    speed(corpus() / "screenshots" / "reddit-expert.png")
    accuracy()
    crops(int(sys.argv[1]) if sys.argv[1:] else 2500)
