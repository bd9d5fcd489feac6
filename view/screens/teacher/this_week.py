"""The This week tab, and the sheet from which a test is read aloud."""

from __future__ import annotations

from functools import partial
from tkinter import ttk

from controller.teacher.reading_aloud import ReadersSheetPage
from controller.teacher.this_week import ThisWeekPage
from view.layout.box import Box
from view.screens.teacher.tabs import add_tabs
from view.widgets.reader import Reader
from view.widgets.table_view import add_table

FOR_THE_LESSON = ("report", "start", "aloud", "edit", "sheet", "media", "more")
FOR_THE_CLASS = ("hand-in", "results", "pin", "classes", "copy", "program")
MOST_STAGES = 3


def build_this_week(box: Box, page: ThisWeekPage) -> None:
    """This week's lessons above the chosen one's pupils, by how far they have got."""
    add_tabs(box, page, "new")
    add_table(box, page.listing, rows=3, gap=10)
    panel = box.panel(gap=0, grow=3, pad=16)
    box.show_if(panel, lambda: bool(page.lesson))
    panel.text(lambda: page.headline, "news")
    bar = panel.add(ttk.Progressbar(panel, maximum=1), gap=8)
    box.screen.watch(lambda: page.share_done, lambda share: bar.configure(value=share))
    panel.show_if(bar, lambda: bool(page.names()))
    for place in range(MOST_STAGES):
        stage = panel.stack(gap=10)
        panel.show_if(stage, partial(_has_stage, page, place))
        heading, names = stage.columns(1, 4.5, least=150, gap=0)
        heading.text(partial(_stage, page, place, 0), "strong", "highlight")
        names.text(partial(_stage, page, place, 1), "small").grid(sticky="ew", pady=box.look.px(2))
    panel.spring()
    panel.buttons(*FOR_THE_LESSON, main=("report",), gap=10)
    box.text(lambda: page.note, "small", "highlight")
    box.buttons(*FOR_THE_CLASS, gap=10)


def _has_stage(page: ThisWeekPage, place: int) -> bool:
    return place < len(page.names())


def _stage(page: ThisWeekPage, place: int, part: int) -> str:
    return "".join(stage[part] for stage in page.names()[place : place + 1])


def build_readers_sheet(box: Box, page: ReadersSheetPage) -> None:
    """The words of a test, numbered and large, for the teacher to read aloud."""
    box.header("sheet", status=lambda: page.status)
    box.text(page.warning, "strong", "highlight")
    sheet = box.add(Reader(box, "Words", lambda: page.lines, role="typed"), gap=8, grow=1)
    look, font = box.look, box.look.font("typed")
    word_at = look.measure(f"{len(page.lines)}.", font) + look.px(16)
    widest = max(look.measure(line.split("\t")[1], font) for line in page.lines)
    sentence_at = min(word_at + widest + look.px(40), box.width // 2)
    sheet.text.configure(tabs=(word_at, sentence_at), tabstyle="wordprocessor")
