"""The category shifts, their course over the answers, and what lies behind each."""

from semsort_gui.ui.pages.shifts.page import ShiftsPage

__all__ = ["ShiftsPage"]
