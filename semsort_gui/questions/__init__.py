"""Decks of pairs, and the strategies that choose the next question."""
