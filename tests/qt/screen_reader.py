"""Plays through AT-SPI and prints what it hears. It runs on the system's Python, in a new bus."""

import subprocess
import sys

import pyatspi
from gi.repository import GLib

KEYS = ["Right", "Left", "space", "t", "Right", "Right", "Right", "space"]


def heard(event):
    if event.type.startswith("object:announcement"):
        print("said:", event.any_data, flush=True)
    elif event.source.getRoleName() == "table cell":
        print("focus:", event.any_data, flush=True)


def is_the_focused_board(each):
    each.clearCache()
    return each.name.startswith("row ") and each.getState().contains(pyatspi.STATE_FOCUSED)


def step():
    if not KEYS:
        GLib.timeout_add(1500, pyatspi.Registry.stop)
        return False
    applications = filter(None, pyatspi.Registry.getDesktop(0))
    if any(pyatspi.findDescendant(each, is_the_focused_board) is not None for each in applications):
        subprocess.run(["xdotool", "key", KEYS.pop(0)], check=True)
    return True


if __name__ == "__main__":
    events = "object:announcement", "object:property-change:accessible-name"
    pyatspi.Registry.registerEventListener(heard, *events)
    started = [
        subprocess.Popen(line, stdout=subprocess.DEVNULL) for line in (["openbox"], sys.argv[1:])
    ]
    GLib.timeout_add(700, step)
    GLib.timeout_add_seconds(60, pyatspi.Registry.stop)
    try:
        pyatspi.Registry.start()
    finally:
        for process in started:
            process.kill()
