"""Pages to print. `kit` builds any page, and `word_sheets` makes those of a list of words."""
