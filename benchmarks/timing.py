"""What the benchmarks share."""

import os
import sys
import time
from pathlib import Path


def seconds(function, *arguments, **keywords):
    start = time.perf_counter()
    function(*arguments, **keywords)
    return time.perf_counter() - start


def percentile(times, share):
    return sorted(times)[min(int(share * len(times)), len(times) - 1)]


def duration(time):
    for unit, size in (("s", 1), ("ms", 1e-3)):
        if time >= size:
            return f"{time / size:.3g} {unit}"
    return f"{time * 1e6:.3g} us"


def report(what, ours, peer=None, peers_time=None):
    line = f"{what}: {duration(ours)}"
    if peer is not None:
        ratio = ours / peers_time
        verdict = (
            f"{1 / ratio:.1f} times as fast" if ratio < 0.67 else f"{ratio:.2f} times the time"
        )
        line += f"; {peer}: {duration(peers_time)}; {verdict}"
    print(line, flush=True)


def peak_megabytes():
    import resource

    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    return peak // (2**20 if sys.platform == "darwin" else 2**10)


def choose_qt_platform():
    """Use the real display where there is one."""
    if sys.platform == "linux" and not {"DISPLAY", "WAYLAND_DISPLAY"} & set(os.environ):
        os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")


def corpus():
    if not (folder := os.environ.get("MINESWOOPER_CORPUS")):
        sys.exit("Set MINESWOOPER_CORPUS to the folder of public positions and replays.")
    return Path(folder)
