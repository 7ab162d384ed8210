"""The folders for what the game keeps by itself."""

import os
from pathlib import Path

_APP = "mineswooper"


def config_folder() -> Path:
    return _chosen_home() or _platform_folder(config=True)


def data_folder() -> Path:
    return _chosen_home() or _platform_folder(config=False)


def _chosen_home() -> Path | None:
    home = os.environ.get("MINESWOOPER_HOME")
    return Path(home).expanduser() if home else None


def _platform_folder(*, config: bool) -> Path:
    import platformdirs

    folders = platformdirs.PlatformDirs(_APP, appauthor=False)
    return folders.user_config_path if config else folders.user_data_path
