"""Asking for the name of a list that is to be kept."""

from __future__ import annotations

from collections.abc import Callable

from controller.library import KEPT, Library, LibraryList
from controller.pages.controls import Field
from controller.pages.dialogs import ask
from controller.pages.page import Pages
from model.game import Refusal
from model.names import read_list_name


def ask_list_name(
    nav: Pages, library: Library, title: str, wanted: str, then: Callable[[str], object]
) -> None:
    def read(typed: str) -> str:
        name = read_list_name(typed)
        if library.free_name(KEPT, name) != name:
            raise Refusal("A kept list already has that name. Choose another, or delete that one.")
        return name

    def ask_now(fetched: list[LibraryList]) -> None:
        library.restock(fetched, (KEPT,))  # Another computer may have taken a name meanwhile.
        field = Field("name", "Name of the list", library.free_name(KEPT, wanted))
        text = "A kept list is there every time Lame Game starts on this account."
        ask(nav, title, text, field, read, then)

    nav.in_background("Looking at the kept lists.", library.fetch_kept, ask_now)
