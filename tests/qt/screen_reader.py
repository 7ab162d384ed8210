"""Plays through AT-SPI and prints what it hears. It runs on the system's Python, in a new bus."""

import subprocess
import sys

import pyatspi
from gi.repository import GLib

KEYS = ["Right", "Left", "space", "t", "Right", "Right", "Right", "space"]


def heard(event):
    if event.type.startswith("object:announcement"):
        print("said:", event.any_data, flush=True)
    elif event.source.getState().contains(pyatspi.STATE_FOCUSED):
        print("focus:", event.source.name, flush=True)


def board():
    applications = [each for each in pyatspi.Registry.getDesktop(0) if each is not None]
    named = (
        pyatspi.findDescendant(each, lambda x: x.name.startswith("row ")) for each in applications
    )
    return next(filter(None, named), None)


def step():
    if not (found := board()):
        return True
    if not found.getState().contains(pyatspi.STATE_FOCUSED):
        subprocess.run(
            ["xdotool", "search", "--onlyvisible", "--name", "Mineswooper", "windowfocus"],
            check=False,
        )
    elif KEYS:
        subprocess.run(["xdotool", "key", KEYS.pop(0)], check=True)
    else:
        GLib.timeout_add(500, pyatspi.Registry.stop)
        return False
    return True


if __name__ == "__main__":
    pyatspi.Registry.registerEventListener(
        heard, "object:announcement", "object:property-change:accessible-name"
    )
    game = subprocess.Popen(sys.argv[1:], stdout=subprocess.DEVNULL)
    GLib.timeout_add(400, step)
    GLib.timeout_add_seconds(40, pyatspi.Registry.stop)
    try:
        pyatspi.Registry.start()
    finally:
        game.kill()
