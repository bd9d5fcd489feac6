"""The screen of each page. Its module is imported when it is first shown."""

from __future__ import annotations

import tkinter as tk
from importlib import import_module
from itertools import cycle

from controller.pages.page import Page
from view.layout.box import Box
from view.layout.screen import Host, Screen
from view.style.look import Look

# Each page's class, with the module whose `build(box, page)` draws it and its subclasses. Where a
# module draws several screens, the function's name follows a colon.
SCREENS = {
    "DefaultPage": "default_game",
    "Dialog": "dialog",
    "FilesPage": "files",
    "HighCardPage": "high_card",
    "MakeChangePage": "make_change",
    "NumberWheelPage": "number_wheel",
    "ReadingPage": "reading",
    "LanguagePage": "settings:build_language",
    "SettingsPage": "settings:build_settings",
    "TablePage": "table",
    "LevelsPage": "cashier.levels",
    "RoundPage": "cashier.round",
    "ChoosingPage": "lists:build_choosing",
    "EditorPage": "lists:build_editor",
    "PuzzleForm": "lists:build_puzzle_form",
    "ShelfPage": "lists:build_shelf",
    "SidesPage": "lists:build_sides",
    "TrialsPage": "odds.trials",
    "PayoutsPage": "odds.wagers:build_payouts",
    "PotsPage": "odds.wagers:build_pots",
    "TablesPage": "odds.wagers:build_tables",
    "AreYouPage": "shell.week_cards:build_are_you",
    "EarlierWeeksPage": "shell.earlier",
    "LobbyPage": "shell.lobby",
    "NamesPage": "shell.names",
    "WeekPage": "shell.week",
    "PaperTestPage": "spelling.paper",
    "SpellingPage": "spelling.playing",
    "SpellingStartPage": "spelling.starting",
    "SpellingWordsPage": "spelling.words",
    "LessonFormPage": "teacher.lesson_form",
    "MarkBookPage": "teacher.marks:build_mark_book",
    "PaperMarksPage": "teacher.marks:build_paper_marks",
    "PupilYearPage": "teacher.marks:build_pupil_year",
    "ReportPage": "teacher.marks:build_report",
    "PupilSettingsPage": "teacher.pupils:build_pupil_settings",
    "PupilsPage": "teacher.pupils:build_pupils",
    "ResultsPage": "teacher.results",
    "TermPage": "teacher.term:build_term",
    "TermPlanPage": "teacher.term:build_term_plan",
    "ReadersSheetPage": "teacher.this_week:build_readers_sheet",
    "ThisWeekPage": "teacher.this_week:build_this_week",
    "WordMediaPage": "teacher.word_media",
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
    module, _, function = screen.name.partition(":")
    getattr(import_module(f"view.screens.{module}"), function or "build")(screen.root, page)
    return screen
