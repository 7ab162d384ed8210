"""Import beside ms_toollib's own reading, a review, and the statistics after a lifetime of play."""

import os
import random
import subprocess
import sys
from pathlib import Path
from statistics import median

import ms_toollib
from PySide6.QtWidgets import QApplication

from benchmarks.timing import choose_qt_platform, corpus, duration, report, seconds
from mineswooper import load
from mineswooper.app.launch import Launch, Request
from mineswooper.coach.judging import review_game
from mineswooper.frontends.qt.window import Window
from mineswooper.game.measures import measure
from mineswooper.history import games
from mineswooper.history.database import History
from mineswooper.history.entries import entry_for
from mineswooper.support.folders import Folders

REPLAYS = 300


def command(*arguments):
    line = [sys.executable, "-m", "mineswooper", *arguments]
    return seconds(subprocess.run, line, capture_output=True, check=True)


def peer_reads(data):
    video = ms_toollib.AvfVideo(raw_data=data)
    video.parse()
    video.analyse()


def importing(replay):
    folder = Path(os.environ["MINESWOOPER_HOME"], "replays")
    folder.mkdir()
    for number in range(REPLAYS):
        (folder / f"{number}.avf").write_bytes(replay.read_bytes())
    each = command("import", folder) / REPLAYS
    peer = median(seconds(peer_reads, replay.read_bytes()) for _ in range(20))
    report(
        f"Import, {1 / each:.0f} expert replays a second", each, "ms_toollib, parsing only", peer
    )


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
    reviewing = median(seconds(review_game, game) for _ in range(9))
    print(f"A review of an expert game: {duration(reviewing)}")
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
