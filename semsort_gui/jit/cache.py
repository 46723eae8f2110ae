"""Compiled kernels on disk.

numba's own cache runs whatever machine code it finds, misses changes in other files, and fails when
it cannot write. Here a file that is damaged, outdated or out of reach only costs a compilation.
"""

import hashlib
import os
import pickle
import sys
from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from pathlib import Path
from types import CodeType, FunctionType, ModuleType
from typing import Any

import numba
import numpy as np
from numba.core.caching import NullCache
from numba.core.compiler import CompileResult
from numba.core.runtime import rtsys
from numba.core.serialize import dumps

from semsort_gui.locations import USER_DIRS

FOLDER = Path(os.environ.get("NUMBA_CACHE_DIR") or USER_DIRS.user_cache_path / "numba")
_LIBRARIES = ("llvmlite", "numba", "numpy", *sys.stdlib_module_names)
_DIGEST_BYTES = hashlib.sha256().digest_size


class KernelCache(NullCache):  # type: ignore[misc]
    """A file for each signature: a digest of the machine code and its sources, then that code."""

    def __init__(self, function: Callable[..., object], options: Mapping[str, object]) -> None:
        self._function, self._options = function, options

    def load_overload(self, signature: Any, context: Any) -> Any:
        # Loading needs only the runtime. `context.refresh()` would import the whole compiler.
        rtsys.initialize(context)
        path = self._path(signature, context.codegen())
        # Unpickling fails if a class that the kernel takes has moved.
        with suppress(OSError, ImportError, AttributeError):
            stored = path.read_bytes()
            digest, code = stored[:_DIGEST_BYTES], stored[_DIGEST_BYTES:]
            if digest == self._digest(path, code):
                return CompileResult._rebuild(context, *pickle.loads(code))
        return None

    def save_overload(self, signature: Any, compiled: Any) -> None:
        if compiled.library.has_dynamic_globals:  # addresses, which hold only in this process
            return
        path, code = self._path(signature, compiled.codegen), dumps(compiled._reduce())
        with suppress(OSError):
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(self._digest(path, code) + code)

    def _path(self, signature: Any, codegen: Any) -> Path:
        target = [*map(_layout, signature)], codegen.magic_tuple(), sys.implementation.cache_tag
        variant = hashlib.sha256(repr(target).encode()).hexdigest()[:16]
        return FOLDER / f"{self._function.__module__}.{self._function.__name__}-{variant}.nbc"

    def _digest(self, path: Path, code: bytes) -> bytes:
        tools = numba.__version__, np.__version__, numba.config.BOUNDSCHECK, self._options
        origin = path.name, tools, [*_ingredients(self._function, set())]
        return hashlib.sha256(repr(origin).encode() + code).digest()


def _layout(kind: Any) -> object:
    """A type's name leaves out the fields of a named tuple."""
    return str(kind), getattr(kind, "fields", ()), [*map(_layout, getattr(kind, "types", ()))]


def _ingredients(value: Any, seen: set[object]) -> Iterator[object]:
    """A function's bytecode, and the functions and constants that it uses, in whichever file."""
    value = getattr(value, "__wrapped__", value)  # of a kernel or an intrinsic
    if isinstance(value, FunctionType) and _is_own(value.__module__):
        if value not in seen:
            seen.add(value)
            yield from _ingredients((value.__code__, value.__defaults__, *_used_by(value)), seen)
    elif isinstance(value, CodeType):
        yield value.co_code, value.co_names, value.co_varnames
        yield from _ingredients(value.co_consts, seen)
    elif isinstance(value, tuple):
        yield len(value)
        for item in value:
            yield from _ingredients(item, seen)
    elif isinstance(value, np.ndarray):
        yield value.dtype.str, value.shape, hashlib.sha256(value.tobytes()).digest()
    elif callable(value) or isinstance(value, ModuleType):
        yield getattr(value, "__name__", None), getattr(value, "_fields", ())
    else:
        yield value


def _used_by(function: FunctionType) -> list[object]:
    names = _names(function.__code__)
    used = [function.__globals__[name] for name in names if name in function.__globals__]
    modules = [vars(m) for m in used if isinstance(m, ModuleType) and _is_own(m.__name__)]
    used += [module[name] for module in modules for name in names if name in module]
    return used + [cell.cell_contents for cell in function.__closure__ or ()]


def _names(code: CodeType) -> list[str]:
    inner = (constant for constant in code.co_consts if isinstance(constant, CodeType))
    return [*code.co_names, *(name for constant in inner for name in _names(constant))]


def _is_own(module: str) -> bool:
    return module.partition(".")[0] not in _LIBRARIES
