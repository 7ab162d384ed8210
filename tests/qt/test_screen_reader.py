import os
import shutil
import subprocess
from pathlib import Path

import pytest
from helpers import BOARD, COMMAND

SYSTEM_PYTHON = "/usr/bin/python3"


def test_a_game_is_heard_over_a_real_accessibility_bus(tmp_path):
    tools = all(
        map(shutil.which, ("xvfb-run", "dbus-run-session", "xdotool", "openbox", SYSTEM_PYTHON))
    )
    if not tools or subprocess.run([SYSTEM_PYTHON, "-c", "import pyatspi"], check=False).returncode:
        pytest.skip("needs xvfb, xdotool, openbox, dbus, at-spi2-core and python3-pyatspi")
    (tmp_path / "board").write_text("\n".join(BOARD))
    listener = [SYSTEM_PYTHON, Path(__file__).with_name("screen_reader.py")]
    env = {
        "QT_QPA_PLATFORM": "xcb",
        "QT_LINUX_ACCESSIBILITY_ALWAYS_ON": "1",
        "XDG_RUNTIME_DIR": str(tmp_path),
    }
    heard = subprocess.run(
        [
            "xvfb-run",
            "-a",
            "dbus-run-session",
            "--",
            *listener,
            *COMMAND,
            "play",
            tmp_path / "board",
        ],
        env=os.environ | env,
        capture_output=True,
        text=True,
        timeout=90,
        check=False,
    ).stdout
    for words in (
        "focus: row 0, column 1, covered",
        "focus: row 0, column 0, blank",
        "said: You can prove a cell safe",
        "focus: row 0, column 2, 1",
        "focus: row 0, column 3, covered",
        "said: Defeat",
    ):
        assert words in heard
