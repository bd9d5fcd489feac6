"""This week's lessons, each with how far its pupils have got."""

from __future__ import annotations

from controller.teacher.this_week import ThisWeekPage
from view.layout.box import Box
from view.screens.teacher.tabs import add_tabs


def build(box: Box, page: ThisWeekPage) -> None:
    add_tabs(box, page)
