"""Word Wheel in the window: its set-up, its play and its host."""
