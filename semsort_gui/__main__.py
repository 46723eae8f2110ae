import multiprocessing
import sys

from semsort_gui.cli import main

if __name__ == "__main__":
    # In a desktop bundle, the child that builds a corpus starts from here too.
    multiprocessing.freeze_support()
    sys.exit(main())
