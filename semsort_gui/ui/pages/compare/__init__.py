"""People side by side, and merged into a group."""

from semsort_gui.ui.pages.compare.page import ComparePage

__all__ = ["ComparePage"]
