"""Everything that is kept on disk. `store.py` is the mechanism; the other files each use it."""
