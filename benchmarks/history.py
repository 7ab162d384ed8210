"""Import beside ms_toollib's own reading, and the statistics after a lifetime of play."""

import os
import random
import re
import subprocess
import sys
from pathlib import Path
from statistics import median

import ms_toollib
from PySide6.QtWidgets import QApplication

from benchmarks.timing import choose_qt_platform, corpus, duration, report, seconds
from mineswooper import load
from mineswooper.app.launch import Launch, Request
from mineswooper.formats.videos import avf
from mineswooper.frontends.qt.window import Window
from mineswooper.game.measures import measure
from mineswooper.history import games, statistics
from mineswooper.history.database import History
from mineswooper.history.entries import entry_for
from mineswooper.support.folders import Folders

REPLAYS = 1000


def command(*arguments):
    line = [sys.executable, "-m", "mineswooper", *arguments]
    return seconds(subprocess.run, line, capture_output=True, check=True)


def peer_reads(data):
    video = ms_toollib.AvfVideo(raw_data=data)
    video.parse()
    video.analyse()


def distinct_copy(data, number):
    """The same game, turned into another for the history by its date and its last click's time."""
    video, copy = avf.parse(data), bytearray(data)
    date = re.search(rb"\|\d+\.\d+\.(\d{4})\.", data)
    copy[date.start(1) : date.end(1)] = b"%d" % (2100 + number)
    last = re.search(rb".[\0\1]\x01", data[data.index(b"]", date.end()) :], re.DOTALL)
    at = data.index(b"]", date.end()) + last.start() + 8 * (len(video.events) - 1)
    seconds, hundredths = divmod(100 * copy[at + 2] + copy[at + 4] + number, 100)
    copy[at + 6], copy[at + 2], copy[at + 4] = *divmod(seconds, 256), hundredths
    return bytes(copy)


def importing(replay):
    folder = Path(os.environ["MINESWOOPER_HOME"], "replays")
    folder.mkdir()
    copies = [distinct_copy(replay.read_bytes(), number) for number in range(REPLAYS)]
    for number, data in enumerate(copies):
        (folder / f"{number}.avf").write_bytes(data)
    each = command("import", folder) / REPLAYS
    stored = statistics.totals(History(Folders.usual().data)).games
    peer = sum(seconds(peer_reads, path.read_bytes()) for path in folder.iterdir()) / REPLAYS
    report(f"Import, {stored} expert replays stored", each, "ms_toollib's parse and analyse", peer)


def made_up_entries(game, count, chance):
    entry = entry_for(game, measure(game, 0), imported=False)
    for _ in range(count):
        width, height, mines = chance.choice([(9, 9, 10), (16, 16, 40), (30, 16, 99)])
        key = chance.randbytes(16)
        columns = {
            "identity": key,
            "fingerprint": key,
            "width": width,
            "height": height,
            "mines": mines,
            "won": chance.random() < 0.4,
            "ms": chance.randrange(5000, 90_000),
            "played": f"20{chance.randint(10, 26)}-01-{chance.randint(10, 28)}T10:00:00+00:00",
        }
        yield entry._replace(columns=entry.columns | columns)


def open_statistics(window):
    window.session.act("stats")
    QApplication.processEvents()
    window.session.key("Escape")


if __name__ == "__main__":
    replay = corpus() / "files" / "exp_hiscore.avf"
    importing(replay)
    game = load(replay).game
    choose_qt_platform()
    application = QApplication([])
    window, chance = Window(Launch.prepare(Request())), random.Random(1)
    window.show()
    open_statistics(window)
    empty = median(command("stats") for _ in range(3))
    for total, more in ((10_000, 10_000), (100_000, 90_000)):
        games.add_missing(History(Folders.usual().data), made_up_entries(game, more, chance))
        report(
            f"stats at {total:,} games", median(command("stats") for _ in range(3)), "at one", empty
        )
        print(f"The statistics window at {total:,}: {duration(seconds(open_statistics, window))}")
