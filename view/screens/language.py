"""The languages, each by its own name, above a note on who translated them."""

from __future__ import annotations

from controller.shell.language import LanguagePage
from view.layout.box import Box


def build(box: Box, page: LanguagePage) -> None:
    box.header("template")
    panel = box.stack(grow=1).middle(box.look.text_px(660)).panel(pad=24)
    for code in page.names:
        panel.buttons(code, main=(page.default,), fill=True, gap=10)
    panel.text(" ".join(page.describe()), "small", "soft", gap=18)
