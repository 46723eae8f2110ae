"""The deck in the model's order."""

from semsort_gui.ui.pages.ranking.page import RankingPage

__all__ = ["RankingPage"]
