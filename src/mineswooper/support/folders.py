"""The folders for what the game keeps by itself."""

import os
import sys
from pathlib import Path
from typing import NamedTuple, Self

_APP = "mineswooper"


class Folders(NamedTuple):
    config: Path
    data: Path

    @classmethod
    def usual(cls) -> Self:
        """The platform's folders, or `MINESWOOPER_HOME` where that is set."""
        if home := os.environ.get("MINESWOOPER_HOME"):
            return cls(Path(home).expanduser(), Path(home).expanduser())
        return cls(*_platform_folders())


def _platform_folders() -> tuple[Path, Path]:
    """These are what `platformdirs` gives. A light install must find the same ones without it."""
    if sys.platform == "win32":
        local = Path(os.environ.get("LOCALAPPDATA") or Path.home() / "AppData" / "Local") / _APP
        return local, local
    config, data = ".config", ".local/share"
    if sys.platform == "darwin":
        config = data = "Library/Application Support"
    return _under("XDG_CONFIG_HOME", config), _under("XDG_DATA_HOME", data)


def _under(variable: str, usual: str) -> Path:
    chosen = Path(os.environ.get(variable, "").strip())
    return (chosen if chosen.is_absolute() else Path.home() / usual) / _APP
