"""A teacher's puzzle lists: the pages that open, choose and edit them."""

from controller.lists.choosing import ChoosingPage
from controller.lists.editor import WordsPage
from controller.lists.puzzle_form import secret_form
from controller.lists.shelf import ShelfPage

__all__ = ["ChoosingPage", "ShelfPage", "WordsPage", "secret_form"]
