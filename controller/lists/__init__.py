"""A teacher's puzzle lists: where they are found, and the pages that open and edit them."""
