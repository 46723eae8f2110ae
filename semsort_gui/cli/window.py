import os
from argparse import Namespace


def run(options: Namespace) -> int:
    # The matrices are small, and idle BLAS threads would spin on the core that the window needs.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    from semsort_gui.ui.application import run_application
    from semsort_gui.ui.window import Launch

    return run_application(Launch(options.study, options.index, options.pairs, options.ratings))
