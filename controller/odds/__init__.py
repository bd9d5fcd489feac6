"""The odds: its pages in the window, and its dialogue in the console."""
