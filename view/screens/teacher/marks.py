"""The screens of marks: a lesson's report, the mark book and a pupil's year."""

from __future__ import annotations

from controller.teacher.mark_book import MarkBookPage
from controller.teacher.paper_marks import PaperMarksPage
from controller.teacher.pupil_year import PupilYearPage
from controller.teacher.report import ReportPage
from model.reports.mark_book import LOW_MARK, PupilYear
from model.reports.mark_book_exports import short_day
from model.reports.wording import mark_in_a_cell
from view.layout.box import Box
from view.pictures.picture import Picture
from view.screens.teacher.tabs import add_tabs
from view.widgets.entry_form import add_field
from view.widgets.grid_drawing import GOOD_BAR
from view.widgets.grid_view import add_grid
from view.widgets.table_view import add_table

MOST_LINES = 3.5  # Of the numbered words. The reader's sheet has all of a long list.


def build_report(box: Box, page: ReportPage) -> None:
    """A lesson's report: the grid of pupils and words, above what its current cell holds."""
    box.header("other", "export", "print", status=lambda: page.status)
    add_grid(box, page.grid)
    box.text(lambda: page.caution, "small", "highlight", gap=6)
    box.buttons("words", "page", "accept", "sit", "paper", "hide", main=("words",), gap=10)


def build_paper_marks(box: Box, page: PaperMarksPage) -> None:
    """Marks from paper: the question about one pupil, above the marks of all."""
    box.header()
    panel, look = box.panel(pad=14), box.look
    panel.text(lambda: page.question, "news")
    room, font = panel.width * MOST_LINES, look.font("small")
    panel.text(lambda: look.shortened(page.words, font, room), "small", "soft", gap=4)
    add_field(panel, page.missed)
    box.screen.field_for = lambda key: page.missed.name if key.isdecimal() else ""
    add_table(box, page.listing, rows=3)
    box.buttons("enter", "clear", main=("enter",), gap=10)


def build_mark_book(box: Box, page: MarkBookPage) -> None:
    """The mark book: the grid of pupils and weeks, above what its current cell holds."""
    add_tabs(box, page)
    add_grid(box, page.grid)
    box.text(lambda: page.note, "small", "highlight", gap=6)
    box.buttons("group", "pupil page", "words", "export", "print", gap=8)


def build_pupil_year(box: Box, page: PupilYearPage) -> None:
    """A pupil's year: a chart of their marks, above the words still to learn."""
    box.header(status=lambda: page.status)
    if page.year.marks:
        box.add(MarksChart(box, page.year), gap=10)
    add_table(box, page.listing, rows=3)
    box.buttons("print", "delete", main=("print",), gap=10)


class MarksChart(Picture):
    """A bar for each finished test. A week with none leaves a gap."""

    def __init__(self, box: Box, year: PupilYear) -> None:
        self._year, self._font = year, box.look.font("small")
        self._line = box.look.line_height(self._font)
        super().__init__(box, box.look.px(110) + 2 * self._line)

    def draw(self) -> None:
        look, year, line = self.look, self._year, self._line
        left, base = look.measure("100% ", self._font), self.height - line - look.px(4)
        step = min(look.text_px(110), (self.width - left - 1) / len(year.begun))
        scale = (base - line) / 100
        for level in (0, 50, 100):
            y = base - level * scale
            self.create_line(left, y, left + step * len(year.begun), y, fill=self.colours.edge)
            self._write(look.measure("100%", self._font) / 2, y, f"{level}%")
        marks, widest = dict(year.marks), look.measure("30 Sep  ", self._font)
        labelled_every = int(widest // step) + 1
        for place, work in enumerate(year.begun):
            middle = left + (place + 0.5) * step
            if (mark := marks.get(work)) is not None:
                top, fill = base - max(2, mark * scale), self.colours.error
                edges = (middle - 0.35 * step, top, middle + 0.35 * step, base)
                self.create_rectangle(edges, fill=fill if mark < LOW_MARK else GOOD_BAR, width=0)
                if labelled_every == 1:
                    self._write(middle, top - line / 2, mark_in_a_cell(work, year.today))
            if place % labelled_every == 0 and middle + widest / 2 <= self.width:
                self._write(middle, self.height - line / 2, short_day(work.lesson))

    def _write(self, x: float, y: float, text: str) -> None:
        self.create_text(x, y, text=text, font=self._font, fill=self.colours.soft)
