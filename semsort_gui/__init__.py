"""Learn how one person relates words."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from semsort_gui.cli.exporting import export
    from semsort_gui.corpus.opening import open_index
    from semsort_gui.errors import SemsortError
    from semsort_gui.model.loading import load_model
    from semsort_gui.study.people.comparison import compare
    from semsort_gui.study.people.group import merge
    from semsort_gui.study.study import Study

__all__ = ["SemsortError", "Study", "compare", "export", "load_model", "merge", "open_index"]

# Imported on first use, so that `semsort --help` and the first frame need not wait for numba.
_HOMES = {
    "SemsortError": "errors",
    "Study": "study.study",
    "compare": "study.people.comparison",
    "export": "cli.exporting",
    "load_model": "model.loading",
    "merge": "study.people.group",
    "open_index": "corpus.opening",
}


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}.{_HOMES[name]}"), name)
