"""Every plot, for the window and for files alike."""
