"""A class: its pupils, lessons and answers, and how each pupil stands. It imports no game."""
