"""The lesson form: for whom and when on the left, and how on the right."""

from __future__ import annotations

from functools import partial

from controller.pages.controls import Choice, Field
from controller.teacher.lesson_form import LessonFormPage
from view.layout.box import Box
from view.widgets.chooser import add_choice
from view.widgets.entry_form import add_field, add_form

GAP = 10


def build(box: Box, page: LessonFormPage) -> None:
    box.header("edit words", "answers", status=lambda: page.status)
    left, right = box.columns(1, 1, least=440, between=20, gap=GAP)
    _add_who_and_when(left.panel(pad=16, grow=1), page)
    how, choices = right.panel(pad=16, grow=1), page.choices
    for control in (choices.spell, choices.test_way, choices.marking, choices.words):
        _add_if_it_applies(how, page, control)
    shop = how.stack(GAP)
    how.show_if(shop, partial(page.shows, choices.cashier))
    level, till = shop.columns(1, 1, least=190, between=14, gap=0)
    _add_if_it_applies(level, page, choices.cashier)
    _add_if_it_applies(till, page, choices.till)
    caution = box.text(lambda: page.sound_alike, "small", "highlight", gap=GAP)
    box.show_if(caution, lambda: bool(page.sound_alike))
    box.buttons("set", "sentences", "sides", "more", main=("set",), gap=GAP)


def _add_who_and_when(panel: Box, page: LessonFormPage) -> None:
    add_field(panel, page.name)
    if page.school.present:
        add_choice(panel, page.audience, GAP)
    if page.takes_register:
        panel.text(lambda: page.names, "small", gap=GAP)
    panel.buttons("some", "paste names", "open names", gap=6)
    first, test = panel.columns(1, 1, least=190, between=14, gap=GAP)
    add_field(first, page.first_day)
    _add_if_it_applies(test, page, page.test_day)
    _add_if_it_applies(panel, page, page.choices.code)


def _add_if_it_applies(box: Box, page: LessonFormPage, control: Choice | Field) -> None:
    group = box.stack(GAP)
    add_form(group, [control])
    box.show_if(group, partial(page.shows, control))
