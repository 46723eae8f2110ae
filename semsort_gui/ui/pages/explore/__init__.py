"""A term's neighbours before and after learning, and the evidence for any pair."""

from semsort_gui.ui.pages.explore.page import ExplorePage, explore

__all__ = ["ExplorePage", "explore"]
