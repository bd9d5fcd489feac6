"""The screens of the puzzle lists."""
