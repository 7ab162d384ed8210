"""The terminal UI in a pseudo-terminal, beside an empty Textual application."""

import os
import pty
import select
import subprocess
import sys
import termios
import time
from contextlib import contextmanager
from pathlib import Path
from statistics import median

from benchmarks.timing import percentile, report, seconds

EMPTY = """
from textual.app import App
from textual.widgets import Static
class Empty(App):
    presses = 0
    def compose(self):
        yield Static("Mines")
    def on_key(self):
        self.presses += 1
        self.query_one(Static).update(f"> {self.presses}")
Empty().run()
"""
OURS = ["-m", "mineswooper", "--ui", "terminal"]


@contextmanager
def running(arguments):
    master, slave = pty.openpty()
    termios.tcsetwinsize(slave, (24, 80))
    environment = {**os.environ, "TERM": "xterm-256color"}
    streams = dict.fromkeys(("stdin", "stdout", "stderr"), slave)
    with subprocess.Popen([sys.executable, *arguments], env=environment, **streams) as process:
        try:
            yield master, process.pid
        finally:
            process.kill()
            os.close(master)
            os.close(slave)


def read_until(master, words):
    seen = b""
    while words not in seen:
        seen += os.read(master, 65536)


def drain(master, quiet):
    while select.select([master], [], [], quiet)[0]:
        os.read(master, 65536)


def first_frame(arguments):
    began = time.perf_counter()
    with running(arguments) as (master, _):
        read_until(master, b"Mines")
        return time.perf_counter() - began


def key_times(arguments, keys):
    """Time each key until the cursor is drawn again."""

    def press(key):
        os.write(master, key.encode())
        read_until(master, b">")

    with running(arguments) as (master, _):
        read_until(master, b"Mines")
        drain(master, 1)
        return [(seconds(press, key), drain(master, 0.03))[0] for key in keys]


def idle_share():
    """With the clock running. It reads /proc, and so needs Linux."""

    def ticks():
        return sum(map(int, Path(f"/proc/{pid}/stat").read_text().split()[13:15]))

    with running([*OURS, "--level", "expert"]) as (master, pid):
        read_until(master, b"Mines")
        os.write(master, b" ")
        time.sleep(2)
        before = ticks()
        time.sleep(10)
        return (ticks() - before) / os.sysconf("SC_CLK_TCK") / 10


if __name__ == "__main__":
    pairs = [(first_frame([*OURS, "--seed", "1"]), first_frame(["-c", EMPTY])) for _ in range(21)]
    ours, theirs = map(median, zip(*pairs, strict=True))
    report("To the first frame", ours, "an empty application", theirs)
    peer = percentile(key_times(["-c", EMPTY], "l" * 100), 0.99)
    for field, keys in (
        ("--level=expert", ("l" * 25 + "h" * 25) * 4),
        ("--size=1000x1000", "lj" * 100),
    ):
        times = key_times([*OURS, field], keys)
        report(
            f"Key to frame, {field}, 99th percentile",
            percentile(times, 0.99),
            "an empty application",
            peer,
        )
    if sys.platform == "linux":
        print(f"Idle: {idle_share():.1%} of a core")
