"""Simulated raters, and runs of them through the real loop."""
