"""The copy of a game in progress that outlives a crash or a kill.

A copy is a line with the whole game and then a line for each later move, so keeping a move costs
the same on any field. Each running game locks a copy of its own.
"""

import contextlib
import json
import os
import sys
import time
from collections.abc import Sequence
from io import FileIO
from pathlib import Path

from mineswooper.app.minefield import MineField
from mineswooper.deal.start import Start
from mineswooper.errors import BadFile, CannotWrite
from mineswooper.files import cause_of, display_name, make_folder, read_bytes
from mineswooper.formats import native

_SUFFIX = ".jsonl"


class Recovery:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._file: FileIO | None = None
        self._start: Start | None = None
        self._moves_kept = 0

    def keep(self, field: MineField) -> None:
        """Add the latest moves to the copy."""
        game = field.game
        if self._file is None or game.start is not self._start or not game.in_progress:
            self.rewrite(field)
            return
        entries = [native.move_entry(game.grid, move) for move in game.log[self._moves_kept :]]
        self._append(self._file, entries)
        self._moves_kept = len(game.log)

    def rewrite(self, field: MineField) -> None:
        """Make a whole new copy, and only then drop the old one."""
        game = field.game
        if not game.in_progress:
            self.drop()
            return
        make_folder(self._folder)
        try:
            file = _open_locked(self._folder / f"{time.time_ns()}-{os.getpid()}{_SUFFIX}", "x")
        except OSError as error:
            raise self._failure(error) from None
        name = field.file_name and str(field.file_name.absolute())
        try:
            self._append(file, [{**native.document(game, field.clock.ms), "file": name}])
        except CannotWrite:
            _remove(file)
            raise
        self.drop()
        self._file, self._start, self._moves_kept = file, game.start, len(game.log)

    def drop(self) -> None:
        if self._file is not None:
            _remove(self._file)
            self._file = None

    def release(self) -> None:
        """Leave the copy for the next launch."""
        if self._file is not None:
            self._file.close()
            self._file = None

    def resume(self) -> MineField | None:
        """Take over the newest copy that no running game holds."""
        for path in sorted(self._folder.glob(f"*{_SUFFIX}"), reverse=True):
            try:
                self._file = _open_locked(path, "r+")
            except OSError:
                continue
            # A kill may have cut the last line short.
            if lines := read_bytes(path).split(b"\n")[:-1]:
                return self._restore(path, lines)
            self.drop()
        return None

    def _restore(self, path: Path, lines: list[bytes]) -> MineField:
        try:
            saved, *moves = map(json.loads, lines)
            field = MineField(*native.restore(saved, moves))
        except (ValueError, RecursionError) as error:
            self.release()
            aside = path.with_suffix(".damaged")
            with contextlib.suppress(OSError):
                path.replace(aside)
            cause = error if isinstance(error, BadFile) else "its copy is damaged"
            raise BadFile(
                f"cannot continue the last game: {cause}; it is kept as {display_name(aside)}"
            ) from None
        field.file_name = Path(saved["file"]) if isinstance(saved.get("file"), str) else None
        field.unsaved = True
        return field

    def _append(self, file: FileIO, entries: Sequence[object]) -> None:
        data = "".join(f"{json.dumps(entry)}\n" for entry in entries).encode()
        try:
            while data:
                data = data[file.write(data) :]
        except OSError as error:
            self._start = None  # Nothing may follow half a line.
            raise self._failure(error) from None

    def _failure(self, error: OSError) -> CannotWrite:
        return CannotWrite(f"cannot write in {display_name(self._folder)}: {cause_of(error)}")


def _open_locked(path: Path, mode: str) -> FileIO:
    """Open a copy, or raise OSError if a running game has it open."""
    if sys.platform == "win32":
        if mode != "x":
            path.rename(path)  # Windows refuses to rename an open file.
        return FileIO(path, mode)
    import fcntl

    file = FileIO(path, mode)
    try:
        fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except OSError:
        file.close()
        raise
    return file


def _remove(file: FileIO) -> None:
    file.close()
    with contextlib.suppress(OSError):
        Path(str(file.name)).unlink()
