"""Set for the class: what is set on the left, and for whom on the right."""

from __future__ import annotations

from controller.teacher.lesson_form import LessonFormPage
from view.layout.box import Box
from view.widgets.entry_form import add_field, add_form


def build(box: Box, page: LessonFormPage) -> None:
    box.header("edit words", status=lambda: page.status)
    left, right = box.columns(1, 1, least=480, between=24)
    what = left.panel(pad=16)
    add_field(what, page.name)
    for row in page.activities.rows:
        for column, control in zip(what.columns(1, 1, least=220, between=16), row, strict=True):
            add_form(column, [control])
    names = right.panel(pad=16)
    names.text(lambda: page.names, "small", lines=2)
    names.buttons("paste names", "open names", "names", gap=6)
    place = right.panel(pad=16)
    place.text(lambda: page.where, "small", lines=2)
    place.buttons("folder", gap=6)
    add_field(right, page.pin)
    box.buttons("set", main=("set",), fill=True, gap=20)
