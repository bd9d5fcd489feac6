"""The teacher's screens about the class."""
