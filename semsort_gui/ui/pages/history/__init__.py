"""Every answer, to look over, change or remove."""

from semsort_gui.ui.pages.history.page import HistoryPage

__all__ = ["HistoryPage"]
