"""One module a screen, each with a `build(box, page)`. It is imported when it is first shown."""

from __future__ import annotations

import tkinter as tk
from importlib import import_module
from itertools import cycle

from controller.pages.page import Page
from view.layout.box import Box
from view.layout.screen import Host, Screen
from view.style.look import Look

# Each page's class, with the module that draws it and its subclasses.
SCREENS = {
    "LevelsPage": "cashier.levels",
    "RoundPage": "cashier.round",
    "WordMediaPage": "teacher.word_media",
    "TablePage": "table",
    "ResultsPage": "teacher.results",
    "ThisWeekPage": "teacher.this_week",
    "ReportPage": "teacher.report",
    "PaperMarksPage": "teacher.paper_marks",
    "MarkBookPage": "teacher.mark_book",
    "PupilYearPage": "teacher.pupil_year",
    "PupilsPage": "teacher.pupils",
    "PupilSettingsPage": "teacher.pupil_settings",
    "TermPage": "teacher.term",
    "TermPlanPage": "teacher.term_plan",
    "LessonFormPage": "teacher.lesson_form",
    "ReadersSheetPage": "teacher.readers_sheet",
    "DefaultPage": "default_game",
    "Dialog": "dialog",
    "FilesPage": "files",
    "LobbyPage": "shell.lobby",
    "NamesPage": "shell.names",
    "AreYouPage": "shell.are_you",
    "WeekPage": "shell.week",
    "EarlierWeeksPage": "shell.earlier",
    "HighCardPage": "high_card",
    "ChoosingPage": "lists.choosing",
    "EditorPage": "lists.editor",
    "SidesPage": "lists.sides",
    "PuzzleForm": "lists.puzzle_form",
    "ShelfPage": "lists.shelf",
    "MakeChangePage": "make_change",
    "NumberWheelPage": "number_wheel",
    "PayoutsPage": "odds.payouts",
    "PotsPage": "odds.pots",
    "TablesPage": "odds.tables",
    "TrialsPage": "odds.trials",
    "ReadingPage": "reading",
    "LanguagePage": "language",
    "SettingsPage": "settings",
    "PaperTestPage": "spelling.paper",
    "SpellingPage": "spelling.playing",
    "SpellingStartPage": "spelling.starting",
    "SpellingWordsPage": "spelling.words",
    "HostPage": "word_wheel.host",
    "HostWindowPage": "word_wheel.host_window",
    "WordWheelPage": "word_wheel.playing",
    "SetUpPage": "word_wheel.setting_up",
    "TeamsPage": "word_wheel.teams",
}
MARGIN = 32
# Tk never forgets a widget's name, so these are reused, though not while the last one lingers.
NAMES = cycle(f"screen{number}" for number in range(16))


def build_screen(host: Host, parent: tk.Misc, look: Look, page: Page) -> Screen:
    named = (SCREENS.get(kind.__name__) for kind in type(page).__mro__)
    screen = Screen(host, look, page, next(filter(None, named)))
    margin = max(look.px(MARGIN), 30)  # The scroll bar, when needed, lies in the margin.
    screen.root = Box(parent, screen, look.width - 2 * margin, name=next(NAMES))
    screen.root.configure(padx=margin, pady=look.px(15))
    import_module(f"view.screens.{screen.name}").build(screen.root, page)
    return screen
