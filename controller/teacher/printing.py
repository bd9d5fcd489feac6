"""Saving the report's and the mark book's pages, to be printed from a browser."""

from __future__ import annotations

from collections.abc import Callable

from controller.pages.files import save_file
from controller.pages.page import Pages
from controller.storage.exports import PAGE
from controller.storage.school.endings import file_name_for


def save_page(nav: Pages, title: str, page: Callable[[], str]) -> None:
    save_file(nav, "Save the page to print", file_name_for(title, PAGE), as_bytes(page))


def as_bytes(page: Callable[[], str]) -> Callable[[], bytes]:
    return lambda: page().encode(errors="replace")
