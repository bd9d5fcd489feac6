"""A short question, in a panel in the middle of the window."""

from __future__ import annotations

from controller.pages.dialogs import Dialog
from model.language import _
from view.layout.box import Box
from view.widgets.entry_form import add_form


def build(box: Box, page: Dialog) -> None:
    column = box.middle(box.look.text_px(660))
    panel = column.panel(pad=28)
    panel.text(_(page.title), "heading")
    panel.text(page.text, colour="soft")
    if page.fields:
        add_form(panel.stack(gap=22), page.fields)  # Room for an error, clear of the text.
    names = [button.name for button in page.buttons]
    back = ["back"] if page.can_decline else []
    if len(names) > 1:
        for name in (*names, *back):
            panel.buttons(name, fill=True, gap=11)
    else:
        panel.buttons(*names, *back, main=(page.default,), gap=22)
