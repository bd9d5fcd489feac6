"""The teacher's pages about the class. The game room opens them through `entrances`."""
