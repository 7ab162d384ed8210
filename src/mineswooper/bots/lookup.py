"""Imports a user's bot by its name, and describes the exceptions that its code raises."""

import hashlib
import os
import sys
from collections.abc import Callable
from importlib import import_module
from importlib.machinery import SourceFileLoader
from importlib.util import find_spec, module_from_spec, spec_from_loader
from pathlib import Path
from traceback import FrameSummary, TracebackException, walk_tb
from types import ModuleType
from typing import Any

from mineswooper.errors import BadField, BotFailed
from mineswooper.support.words import printable, quoted

_OURS = (
    str(Path(__file__).parent),
    "<frozen",
    str(Path(import_module.__code__.co_filename).parent),
)


def resolve(name: str) -> Callable[..., Any]:
    """Import `MODULE:FUNCTION`, where the module may also be a file in the working folder."""
    module, colon, function = name.rpartition(":")
    if not (module and colon):
        raise BadField(f"a bot is best, safest or MODULE:FUNCTION, not {quoted(name)}")
    is_file = module.endswith(".py")
    if (folder := str((Path(module).parent if is_file else Path()).absolute())) not in sys.path:
        sys.path.append(folder)
    try:
        found = getattr(_import_file(Path(module)) if is_file else import_module(module), function)
    except (Exception, SystemExit) as error:
        failure = BotFailed(f"cannot load the bot {printable(name)}: {describe(error)}")
        raise with_traceback(failure, error) from None
    if not callable(found):
        raise BotFailed(f"the bot {printable(name)} is not a function")
    return found  # type: ignore[no-any-return]


def _import_file(path: Path) -> ModuleType:
    """Import a file.

    If its module name is taken, as by another version of the bot, use a new name.
    """
    path = path.resolve(strict=True)
    name = path.stem
    if not name.isidentifier() or _file_of(name) != path:
        name = f"_bot_{hashlib.sha256(os.fsencode(path)).hexdigest()[:12]}"
    if name not in sys.modules:
        loader = SourceFileLoader(name, str(path))
        spec = spec_from_loader(name, loader)
        assert spec is not None
        module = sys.modules[name] = module_from_spec(spec)
        try:
            loader.exec_module(module)
        except BaseException:
            del sys.modules[name]
            raise
    return sys.modules[name]


def _file_of(name: str) -> Path | None:
    """The file that `import` would give for a name."""
    if name in sys.modules:
        origin = getattr(sys.modules[name], "__file__", None)
    else:
        origin = spec.origin if (spec := find_spec(name)) else None
    return Path(origin).resolve() if origin else None


def describe(error: BaseException) -> str:
    return printable(" ".join(f"{type(error).__name__}: {error}".split()))[:200]


def own_frames(error: BaseException) -> list[FrameSummary]:
    """The traceback's frames that are in the bot's code.

    Pickled code is recognised by its globals.
    """
    frames = []
    for frame, line in walk_tb(error.__traceback__):
        path = frame.f_code.co_filename
        path = frame.f_globals.get("__file__", path) if path == "<dynamic-code>" else path
        if not path.startswith(_OURS):
            frames.append(FrameSummary(path, line, frame.f_code.co_name))
    return frames


def with_traceback(failure: BotFailed, error: BaseException) -> BotFailed:
    """Return `failure` with the bot's part of the traceback of `error` added as a note.

    A note survives being sent from a worker process, and `__cause__` does not.
    """
    trace = TracebackException.from_exception(error)
    trace.stack[:] = own_frames(error)
    if trace.stack:
        failure.add_note("".join(trace.format()).rstrip())
    return failure
