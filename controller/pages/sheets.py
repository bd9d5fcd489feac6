"""Asking which sheet to print from some words, and saving it."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial

from controller.pages.dialogs import choose
from controller.pages.files import save_page
from controller.pages.page import Pages
from controller.storage.disk import new_id
from model.language import _
from model.sheets.word_sheets import SHEET_KINDS, word_sheets
from model.sheets.words import WordSheet


def ask_for_sheet(nav: Pages, name: str, sheets: Sequence[WordSheet]) -> None:
    """The caller asks for any PIN first, since the file has the answers."""

    def save(kind: str) -> None:
        def html() -> str:
            return word_sheets(kind, sheets, new_id())

        save_page(nav, f"{name} - {_(SHEET_KINDS[kind].title)}", html, _("Save the sheet"))

    options = [(_(kind.title), partial(save, key)) for key, kind in SHEET_KINDS.items()]
    text = _("Each comes with its answer key. Save it, and then print it from a web browser.")
    choose(nav, _("Print a sheet"), text, options)
