"""The player's preferences, and the versioned JSON file that keeps them."""

import json
from collections.abc import Container
from dataclasses import dataclass, field, fields, replace
from pathlib import Path
from typing import Any, Self

from mineswooper.app.view import PATCH_SIZES
from mineswooper.errors import BadFile, CannotWrite, NewerFormat
from mineswooper.messages import N_, _
from mineswooper.pictures.palette import PALETTES
from mineswooper.support import safe_json
from mineswooper.support.files import (
    cause_of,
    display_name,
    make_folder,
    read_bytes,
    write_atomically,
)
from mineswooper.support.folders import Folders
from mineswooper.support.locks import taking_turns
from mineswooper.support.text import ENCODINGS
from mineswooper.support.words import listed, quoted

VERSION = 1
HOLD_TIMES = {
    200: N_("Quick: {seconds} s"),
    350: N_("Usual: {seconds} s"),
    500: N_("Slow: {seconds} s"),
    800: N_("Very slow: {seconds} s"),
}


@dataclass(frozen=True)
class Settings:
    width: int = 10
    height: int = 10
    mines: int | None = None
    rules: str = "classic"
    deal: str = "random"
    grade: str | None = None
    bbbv: str | None = None
    shape: str = "square"
    wrap: bool = False
    language: str = "system"
    theme: str = "system"
    patch_size: int = 40
    fit_window: bool = True
    cross_marks: bool = False
    left_click_chords: bool = True
    tell_result: str = "by-rules"
    always_continue: bool = False
    swap_buttons: bool = False
    mark_mode: bool = False
    long_press_marks: bool = False
    hold_ms: int = 350
    keys_follow_pointer: bool = True
    auto_mark: bool = False
    dim_finished: bool = False
    forgive_restarts: bool = False
    side_card: bool = True
    show_timer: bool = True
    counters: str = "off"
    animations: bool = True
    sounds: bool = False
    encoding: str = "utf-8"
    """The encoding of other programs' files that do not state one."""
    goal: str = "wins"
    has_chosen: bool = False
    """Whether the player has ever chosen a kind of field, even if it was the usual one."""
    welcomed: bool = False
    offered_keeping_at: int = 0
    """How many games there were when the page last offered to install itself or to export."""
    told_of_slow_kernel: bool = False
    keys: dict[str, Any] = field(default_factory=dict)


_CHOICES: dict[str, Container[object]] = {
    "theme": ("system", *PALETTES),
    "patch_size": range(PATCH_SIZES[0], PATCH_SIZES[-1] + 1),
    "hold_ms": HOLD_TIMES,
    "encoding": ENCODINGS,
    "goal": ("wins", "speed"),
    "counters": ("off", "hands", "all"),
    "tell_result": ("by-rules", "card", "dialog", "status-line"),
}


class SettingsFile:
    """Reads and writes the settings file.

    A damaged file is renamed rather than overwritten, and a newer version's file is left alone.
    """

    def __init__(self, path: Path) -> None:
        self._path = path
        self.current = Settings()
        self._fault = ""
        try:
            self._adopt(self._read())
        except BadFile as error:
            self.complain(str(error))

    @classmethod
    def within(cls, folders: Folders) -> Self:
        return cls(folders.config / "settings.json")

    @property
    def problem(self) -> str:
        """What was wrong with the file, for the player to hear once."""
        text = _(
            "Using default settings where {file} is wrong: {cause}.",
            file=display_name(self._path),
            cause=self._fault,
        )
        return text if self._fault else ""

    def complain(self, cause: str) -> None:
        self._fault = cause

    def update(self, **changes: Any) -> None:
        """Change settings for this run, and for later ones if the file can be written.

        All the changes are written at once, because a width stored without its height and mines
        could be an invalid field.
        """
        old, self.current = self.current, replace(self.current, **changes)
        if self.current == old:
            return
        make_folder(self._path.parent)
        with taking_turns(self._path.with_suffix(".lock")):
            try:
                stored = self._read()  # Again, so as to keep what another window has changed.
            except NewerFormat:
                return
            except BadFile:
                stored = {}
                self._set_aside()
            if "keys" in changes and isinstance(stored.get("keys"), dict):
                rebound = {k: v for k, v in changes["keys"].items() if old.keys.get(k) != v}
                changes["keys"] = stored["keys"] | rebound
            text = json.dumps({**stored, "version": VERSION, **changes}, indent=1)
            write_atomically(self._path, f"{text}\n".encode())

    def _read(self) -> dict[str, Any]:
        try:
            present = self._path.exists()
        except OSError as error:
            raise BadFile(cause_of(error)) from None
        if not present:
            return {}
        text = read_bytes(self._path)
        try:
            stored = safe_json.loads(text)
        except (ValueError, RecursionError):
            raise BadFile(_("it is not valid JSON")) from None
        if not isinstance(stored, dict) or type(stored.get("version")) is not int:
            raise BadFile(_("it has no version"))
        if stored["version"] > VERSION:
            raise NewerFormat(_("it is from a newer Mineswooper, and is left as it is"))
        return stored

    def _adopt(self, stored: dict[str, Any]) -> None:
        kinds: dict[str, Any] = {each.name: each.type for each in fields(Settings)}
        kinds["keys"] = dict
        known = {key: value for key, value in stored.items() if key in kinds}
        good = {key: value for key, value in known.items() if _fits(key, value, kinds[key])}
        self.current = Settings(**good)
        if bad := [
            _("{key} cannot be {given}", key=key, given=quoted(known[key]))
            for key in known
            if key not in good
        ]:
            self.complain(listed(bad))

    def _set_aside(self) -> None:
        try:
            self._path.replace(self._path.with_suffix(".damaged"))
        except OSError as error:
            raise CannotWrite(
                _("cannot keep the settings: {cause}", cause=cause_of(error))
            ) from None


def _fits(key: str, value: object, kind: Any) -> bool:
    right_type = isinstance(value, kind) and isinstance(value, bool) == (kind is bool)
    return right_type and (key not in _CHOICES or value in _CHOICES[key])
