"""The pages that a class opens on, in order. Their keys are 1, 2, 3 and so on."""

from __future__ import annotations

from controller.teacher.mark_book import MarkBookPage
from controller.teacher.pupils import PupilsPage
from controller.teacher.term import TermPage
from controller.teacher.this_week import ThisWeekPage
from controller.teacher.visit import Tab

TABS: list[type[Tab]] = [
    ThisWeekPage,
    PupilsPage,
    TermPage,
    MarkBookPage,
]
