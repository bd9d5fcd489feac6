"""Pages to print. `kit` builds any page, and `word_sheets` is the way in to those for a word list.

`word_search` and `crossword` only lay out letters. `puzzle_pages` and `list_pages` draw the pages.
"""
