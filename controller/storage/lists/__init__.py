"""Lists of words on disk: those that are opened, kept, or in the lab's folder."""
