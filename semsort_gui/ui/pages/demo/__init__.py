"""Two simulated people answer live, and their words drift apart."""

from semsort_gui.ui.pages.demo.page import DemoPage

__all__ = ["DemoPage"]
