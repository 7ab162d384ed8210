"""Why Qt cannot open a window here, and what to install. It imports no Qt."""

import os
import re
import sys
from importlib.util import find_spec
from pathlib import Path

from mineswooper.support.words import listed

# What Qt needs from the system on X11, and the Debian and Ubuntu package of each.
_PACKAGES = {
    "libEGL.so.1": "libegl1",
    "libGL.so.1": "libgl1",
    "libX11-xcb.so.1": "libx11-xcb1",
    "libdbus-1.so.3": "libdbus-1-3",
    "libfontconfig.so.1": "libfontconfig1",
    "libglib-2.0.so.0": "libglib2.0-0",
    "libxcb-cursor.so.0": "libxcb-cursor0",
    "libxcb-icccm.so.4": "libxcb-icccm4",
    "libxcb-image.so.0": "libxcb-image0",
    "libxcb-keysyms.so.1": "libxcb-keysyms1",
    "libxcb-randr.so.0": "libxcb-randr0",
    "libxcb-render-util.so.0": "libxcb-render-util0",
    "libxcb-shape.so.0": "libxcb-shape0",
    "libxcb-xkb.so.1": "libxcb-xkb1",
    "libxkbcommon-x11.so.0": "libxkbcommon-x11-0",
    "libxkbcommon.so.0": "libxkbcommon0",
}


def has_display() -> bool:
    if sys.platform in ("win32", "darwin"):
        return True
    return any(os.environ.get(name) for name in ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"))


def explain(failure: str = "") -> str:
    """Return a message on why the window cannot open: what is missing and how to install it, or
    else what Qt failed at.
    """
    if find_spec("PySide6") is None:
        return "the window needs Qt: pip install PySide6-Essentials"
    if not has_display():
        packages = " ".join(["xauth", *map(_PACKAGES.__getitem__, _missing_libraries())])
        return f"there is no display (for a window over ssh -X: sudo apt install {packages})"
    if missing := _missing_libraries():
        packages = " ".join(_PACKAGES[library] for library in missing)
        return (
            f"the window needs {listed(missing)}; on Debian or Ubuntu: sudo apt install {packages}"
        )
    if library := re.search(r"(\S+): cannot open shared object", failure):
        return f"the window needs the system library {Path(library[1]).name}"
    if platform := os.environ.get("QT_QPA_PLATFORM"):
        return f"Qt cannot start its {platform!r} platform"
    display = os.environ.get("WAYLAND_DISPLAY") or os.environ.get("DISPLAY")
    return f"Qt cannot use the display {display!r}" if display else f"Qt cannot start: {failure}"


def _missing_libraries() -> list[str]:
    if sys.platform != "linux":
        return []
    import ctypes

    missing = []
    for library in _PACKAGES:
        try:
            ctypes.CDLL(library)
        except OSError:
            missing.append(library)
    return missing
