"""A pupil's own settings, grouped by what they are for."""

from __future__ import annotations

from controller.teacher.pupil_settings import SECTIONS, PupilSettingsPage
from view.layout.box import Box
from view.widgets.chooser import add_choice


def build(box: Box, page: PupilSettingsPage) -> None:
    box.header(status=lambda: page.status)
    columns = box.columns(1, 1, 1, least=280, between=16, grow=1)
    for column, (heading, keys) in zip(columns, SECTIONS.items(), strict=True):
        panel = column.panel(grow=1, pad=14)
        panel.text(heading, "strong", "highlight")
        for key in keys:
            add_choice(panel, page.choices[key], gap=8)
    box.buttons("save", main=("save",), gap=10)
