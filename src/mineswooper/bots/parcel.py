"""Packs a `Contest` and its bots' code into a `Parcel`, to send to another process or machine.

A worker must never run an older copy of a bot. So objects from the user's own modules are pickled
by value, and the modules' sources go too, for objects that can only be pickled by name.
"""

import contextlib
import hashlib
import os
import pickle
import site
import sys
import sysconfig
import threading
import uuid
from collections.abc import Iterator, Sequence
from functools import cache
from importlib.abc import MetaPathFinder, SourceLoader
from importlib.machinery import ModuleSpec
from importlib.util import spec_from_loader
from pathlib import Path
from types import ModuleType
from typing import NamedTuple

from mineswooper.bots.contest import Batch, Contest, play_batch
from mineswooper.bots.lookup import describe
from mineswooper.errors import BotFailed
from mineswooper.solver.best_move import Tactics
from mineswooper.support.version import __version__

_NEVER_SENT = ("mineswooper", "__main__", "__mp_main__")
_THIS_PROCESS = uuid.uuid4().hex
_opening = threading.Lock()
_opened: dict[str, Contest] = {}


class Source(NamedTuple):
    path: str
    text: bytes


class Parcel(NamedTuple):
    label: str
    match: bytes
    sources: dict[str, Source]


def packed(match: Contest) -> Parcel:
    import cloudpickle

    are_built_in = all(isinstance(bot, Tactics) for bot in match.bots)
    modules = {} if are_built_in else dict(_own_modules())
    sources = {}
    for name, module in modules.items():
        with contextlib.suppress(OSError):
            sources[name] = Source(path := str(module.__file__), Path(path).read_bytes())
    label = f"{_THIS_PROCESS} {uuid.uuid4().hex}"
    with contextlib.suppress(Exception), _by_value(modules):
        return Parcel(label, cloudpickle.dumps(match), sources)
    try:
        return Parcel(label, cloudpickle.dumps(match), sources)
    except Exception as error:
        raise BotFailed(f"the bot cannot be sent to a worker: {describe(error)}") from None


@cache
def release() -> str:
    """Return Mineswooper's version with a hash of its source, since two checkouts can differ and
    have the same version.
    """
    digest = hashlib.sha256()
    for path in sorted(Path(__file__).parents[1].rglob("*.py"), key=Path.as_posix):
        digest.update(path.read_bytes().replace(b"\r", b""))
    return f"{__version__} ({digest.hexdigest()[:7]})"


def play_parcel(parcel: Parcel, numbers: range) -> Batch:
    with _opening:
        if (match := _opened.get(parcel.label)) is None:
            _opened.clear()
            match = _opened[parcel.label] = _unpacked(parcel)
    return play_batch(match, numbers)


def _unpacked(parcel: Parcel) -> Contest:
    if parcel.sources and not parcel.label.startswith(_THIS_PROCESS):
        sys.meta_path[:] = [each for each in sys.meta_path if not isinstance(each, _Sent)]
        sys.meta_path.insert(0, _Sent(parcel.sources))
        for name in {*dict(_own_modules()), *parcel.sources}:
            sys.modules.pop(name, None)
    try:
        match: Contest = pickle.loads(parcel.match)
    except Exception as error:
        raise BotFailed(f"a worker cannot load the bot: {describe(error)}") from None
    return match


class _Sent(MetaPathFinder, SourceLoader):  # type: ignore[misc]  # Its bases' stubs disagree.
    def __init__(self, sources: dict[str, Source]) -> None:
        self._sources, self._texts = sources, dict(sources.values())

    def find_spec(
        self, name: str, path: Sequence[str] | None = None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        return spec_from_loader(name, self) if name in self._sources else None

    def get_filename(self, fullname: str) -> str:
        return self._sources[fullname].path

    def get_data(self, path: str) -> bytes:
        return self._texts[path] if path in self._texts else Path(path).read_bytes()


@contextlib.contextmanager
def _by_value(modules: dict[str, ModuleType]) -> Iterator[None]:
    import cloudpickle

    before = cloudpickle.list_registry_pickle_by_value()
    added = [each for name, each in modules.items() if name == each.__name__ and name not in before]
    for module in added:
        cloudpickle.register_pickle_by_value(module)
    try:
        yield
    finally:
        for module in added:
            cloudpickle.unregister_pickle_by_value(module)


def _own_modules() -> Iterator[tuple[str, ModuleType]]:
    """The imported modules that are neither in the standard library nor installed."""
    for name, module in list(sys.modules.items()):
        path = getattr(module, "__dict__", {}).get("__file__")
        is_source = isinstance(path, str) and path.endswith(".py")
        if is_source and name.partition(".")[0] not in _NEVER_SENT and not _is_installed(path):
            yield name, module


def _is_installed(path: object) -> bool:
    return str(path).startswith(_libraries()) or f"-packages{os.sep}" in str(path)


@cache
def _libraries() -> tuple[str, ...]:
    folders = [
        sysconfig.get_path("stdlib"),
        str(Path(os.__file__).parent),
        site.getusersitepackages(),
    ]
    return tuple(folder + os.sep for folder in folders)
