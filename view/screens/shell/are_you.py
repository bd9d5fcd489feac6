"""The question before a test, with the name as large as it can be."""

from __future__ import annotations

from controller.shell.home import AreYouPage
from view.layout.box import Box
from view.screens.shell.week_cards import StartCard
from view.widgets.cards import rounded_panel


def build(box: Box, page: AreYouPage) -> None:
    look = box.look
    panel = rounded_panel(box.middle(look.text_px(760)), pad=40)
    question = panel.text(page.title, "giant", align="center")
    longest = max(page.title.split(), key=len)
    question.configure(font=look.font_to_fit(longest, panel.width, -look.font("giant")[1]))
    panel.text(page.text, "heading", "soft", align="center")
    panel.add(StartCard(panel, "yes", max(look.px(88), look.text_px(64))), gap=30)
    panel.buttons("no", "back", fill=True, gap=18)
