"""The folders in which the game stores its settings and data."""

import os
from pathlib import Path
from typing import NamedTuple, Self


class Folders(NamedTuple):
    config: Path
    data: Path

    @classmethod
    def usual(cls) -> Self:
        """The platform's folders, or `MINESWOOPER_HOME` where that is set."""
        if home := os.environ.get("MINESWOOPER_HOME"):
            return cls(Path(home).expanduser(), Path(home).expanduser())
        import platformdirs

        folders = platformdirs.PlatformDirs("mineswooper", appauthor=False)
        return cls(folders.user_config_path, folders.user_data_path)
