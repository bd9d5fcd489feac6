"""The game room in plain lines: the menu, and one loop that plays any game."""
