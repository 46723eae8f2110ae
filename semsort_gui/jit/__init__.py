"""The decorator for every numba kernel."""

from collections.abc import Callable
from typing import ParamSpec, TypeVar, cast

import numba
from numba.extending import register_jitable

from semsort_gui.jit.cache import KernelCache

# Division by zero gives infinity, as in numpy, and sums may be regrouped into vector instructions.
_OPTIONS = {"error_model": "numpy", "fastmath": {"reassoc"}}

Arguments = ParamSpec("Arguments")
Result = TypeVar("Result")


def kernel(function: Callable[Arguments, Result]) -> Callable[Arguments, Result]:
    """Compile on first call, keep the result on disk, and run without the GIL."""
    compiled = numba.njit(nogil=True, **_OPTIONS)(function)
    compiled._cache = KernelCache(function, _OPTIONS)
    return cast(Callable[Arguments, Result], compiled)


def formula(function: Callable[Arguments, Result]) -> Callable[Arguments, Result]:
    """Leave a function as plain Python, and let kernels call it too."""
    return cast(
        Callable[Arguments, Result], register_jitable(forceinline=True, **_OPTIONS)(function)
    )
