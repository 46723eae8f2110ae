import multiprocessing
import os
import sys

from semsort_gui.cli import main

if __name__ == "__main__":
    # In a desktop bundle, the child that builds a corpus starts from here too.
    multiprocessing.freeze_support()
    if getattr(sys, "frozen", False) and sys.platform == "linux":
        # PyInstaller sets it, our Qt does without, and a file manager that we start would heed it.
        os.environ.pop("QT_PLUGIN_PATH", None)
    sys.exit(main())
