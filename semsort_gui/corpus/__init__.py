"""From texts to a memory-mapped index."""
