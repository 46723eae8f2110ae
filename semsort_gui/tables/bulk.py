"""Making millions of small objects quickly."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def bulk_allocation() -> Iterator[None]:
    """Rows hold no cycles, yet looking for them takes most of the time of reading a long table."""
    was_enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if gc.get_count()[0] > 100_000 and not gc.get_freeze_count():
            # Makes them old at once; otherwise each generation's collection would go through them.
            gc.freeze()
            gc.unfreeze()
        if was_enabled:
            gc.enable()
