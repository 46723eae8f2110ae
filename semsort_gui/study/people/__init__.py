"""Several people: comparing their models, and merging their answers."""
