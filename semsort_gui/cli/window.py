import os
from argparse import Namespace

from semsort_gui.qt_needs import QtLoadError


def run(options: Namespace) -> int:
    # The matrices are small, and idle BLAS threads would spin on the core that the window needs.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    try:
        from semsort_gui.ui.application import run_application
        from semsort_gui.ui.window import Launch
    except QtLoadError as error:
        raise QtLoadError(error.cause, for_window=True) from error  # which needs more than plots

    return run_application(Launch(options.study, options.index, options.pairs, options.ratings))
