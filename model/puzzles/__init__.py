"""Phrases for Word Wheel: their letters, their place on the board, and lists of them."""
