"""Chooses the compiled kernel extension if there is one, and otherwise the kernel's pure-Python
source.
"""

import os
from collections.abc import Callable
from types import ModuleType
from typing import TypeVar

T = TypeVar("T", bound=Callable[..., object])


def _extension() -> ModuleType | None:
    if os.environ.get("MINESWOOPER_PURE_PYTHON"):
        return None
    try:
        from mineswooper.solver import _kernel
    except ImportError:
        return None
    return _kernel


_EXTENSION = _extension()
IS_COMPILED = _EXTENSION is not None


def fastest(kernel_class: T) -> T:
    """Return the compiled version of a kernel class if the extension is in use, and otherwise the
    class itself.
    """
    return kernel_class if _EXTENSION is None else getattr(_EXTENSION, kernel_class.__name__)
