"""The decorator for every numba kernel."""

import os
from collections.abc import Callable
from typing import ParamSpec, TypeVar, cast

from semsort_gui.locations import USER_DIRS

# numba reads this when first imported, and an installed package may be read-only.
os.environ.setdefault("NUMBA_CACHE_DIR", str(USER_DIRS.user_cache_path / "numba"))

import numba
from numba.extending import register_jitable

# Division by zero gives infinity, as in numpy, and sums may be regrouped into vector instructions.
_OPTIONS = {"error_model": "numpy", "fastmath": {"reassoc"}}

Arguments = ParamSpec("Arguments")
Result = TypeVar("Result")


def kernel(function: Callable[Arguments, Result]) -> Callable[Arguments, Result]:
    """Compile on first call, keep the result on disk, and run without the GIL."""
    compiled = numba.njit(nogil=True, cache=True, **_OPTIONS)(function)
    return cast(Callable[Arguments, Result], compiled)


def formula(function: Callable[Arguments, Result]) -> Callable[Arguments, Result]:
    """Leave a function as plain Python, and let kernels call it too.

    The cache misses edits to a formula in another file: touch the kernel's file after one.
    """
    return cast(
        Callable[Arguments, Result], register_jitable(forceinline=True, **_OPTIONS)(function)
    )
