"""How alike two sentences are, from 0 to 5, learned by ranking."""
