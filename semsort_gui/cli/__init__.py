"""The `semsort` command. Each command's code is imported only when it runs, to start quickly."""

import atexit
import gc
import io
import os
import sys
from collections.abc import Sequence
from importlib import import_module

from semsort_gui.cli.arguments import parse
from semsort_gui.errors import SemsortError


def main(arguments: Sequence[str] | None = None) -> int:
    options = parse(sys.argv[1:] if arguments is None else list(arguments))
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8")
    if options.command != "window":  # which cannot afford rare, long collections
        # Loading numba makes a million lasting objects, to be gone through again and again.
        gc.set_threshold(100_000)
        atexit.register(gc.freeze)
    # A thread that leaves a kernel should not wait 5 ms for its turn.
    sys.setswitchinterval(0.0002)
    try:
        status: int = import_module(f"{__name__}.{options.command}").run(options) or 0
        print(end="", flush=True)  # a full disk shows only now
        return status
    except SemsortError as error:
        print(f"semsort: {error}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130
    except OSError as error:
        os.dup2(os.open(os.devnull, os.O_WRONLY), 1)  # Python must not try to flush again
        if isinstance(error, BrokenPipeError):  # the reader, such as `head`, has had enough
            return 0
        remedy = "Check the paths and the free space, and run it again."
        print(f"semsort: The output is incomplete: {error}. {remedy}", file=sys.stderr)
        return 1
