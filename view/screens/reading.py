"""Help and About: text to read, with a table of keys beside it if there is one."""

from __future__ import annotations

from functools import partial

from controller.shell.help import ReadingPage
from model.language import _
from view.layout.box import Box
from view.widgets.reader import Reader


def build(box: Box, page: ReadingPage) -> None:
    box.header()
    # Translators: Keys are those of the keyboard.
    parts = {_("How it works"): page.paragraphs, _("Keys"): page.key_lines} if page.keys else {}
    if not parts or not box.fits(1, 1, least=450):
        box.add(Reader(box, _(page.title), page.describe), grow=1)
        return
    for column, (label, lines) in zip(box.columns(1, 1, grow=1), parts.items(), strict=True):
        column.text(label, "strong", "highlight")
        column.add(Reader(column, label, partial(tuple, lines)), gap=10, grow=1)
