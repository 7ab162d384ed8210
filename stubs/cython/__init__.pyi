"""Cython's pure-Python mode, as far as the kernel uses it, for mypy."""

import builtins
from contextlib import AbstractContextManager
from typing import Any, Protocol, TypeAlias, TypeVar

_T = TypeVar("_T")

class _Pointer(Protocol[_T]):
    def __getitem__(self, index: builtins.int, /) -> _T: ...
    def __setitem__(self, index: builtins.int, value: _T, /) -> None: ...

class _NoGil(AbstractContextManager[None]):
    def __call__(self, function: _T) -> _T: ...
    def __exit__(self, *details: object) -> None: ...

int: TypeAlias = builtins.int  # noqa: A001
bint: TypeAlias = builtins.int
longlong: TypeAlias = builtins.int
ulonglong: TypeAlias = builtins.int
size_t: TypeAlias = builtins.int
double: TypeAlias = float
void: TypeAlias = None
p_schar: TypeAlias = _Pointer[builtins.int]
p_int: TypeAlias = _Pointer[builtins.int]
p_longlong: TypeAlias = _Pointer[builtins.int]
p_double: TypeAlias = _Pointer[float]
p_const_uchar: TypeAlias = bytes

compiled: bool
nogil: _NoGil
gil: _NoGil

def cclass(definition: _T) -> _T: ...
def cfunc(definition: _T) -> _T: ...
def final(definition: _T) -> _T: ...
def inline(definition: _T) -> _T: ...
def declare(kind: type[_T], value: _T) -> _T: ...
def cast(kind: Any, value: object) -> Any: ...
