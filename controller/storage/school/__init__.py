"""A class's folder: its own file, its lessons, and the journal of its pupils' answers."""
