"""The Pupils tab, and a pupil's own settings."""

from __future__ import annotations

from controller.teacher.pupil_settings import SECTIONS, PupilSettingsPage
from controller.teacher.pupils import PupilsPage
from view.layout.box import Box
from view.screens.teacher.tabs import add_tabs
from view.widgets.chooser import add_choice
from view.widgets.table_view import add_table


def build_pupils(box: Box, page: PupilsPage) -> None:
    """The class's pupils, above what can be done with the chosen ones."""
    add_tabs(box, page, "register", "add")
    box.text(lambda: page.status, "strong")
    add_table(box, page.listing, rows=3, gap=8)
    box.buttons("own", "groups", "marks", "rename", "merge", "part", "left", "erase", gap=0)
    box.buttons("tick", "group", "class", gap=10)


def build_pupil_settings(box: Box, page: PupilSettingsPage) -> None:
    """A pupil's own settings, grouped by what they are for."""
    box.header(status=lambda: page.status)
    columns = box.columns(1, 1, 1, least=280, between=16, grow=1)
    for column, (heading, keys) in zip(columns, SECTIONS.items(), strict=True):
        panel = column.panel(grow=1, pad=14)
        panel.text(heading, "strong", "highlight")
        for key in keys:
            add_choice(panel, page.choices[key], gap=8)
    box.buttons("save", main=("save",), gap=10)
