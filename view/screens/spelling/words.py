"""The end of a round, and the pupil's words."""

from __future__ import annotations

from collections.abc import Sequence

from controller.games.spelling.words import SpellingWordsPage
from model.school.learning import DAYS_TO_LEARN
from model.speech import Voiced
from view.layout.box import Box
from view.pictures.badges import draw_shape
from view.pictures.lines import TICK, draw_mark
from view.pictures.smooth import disc
from view.pictures.words_wheel import WordsWheel
from view.screens.spelling.slate import Scene, Slate, marked
from view.style.colours import blend
from view.style.theme import GOLD, WELL_DONE, WHITE
from view.widgets.table_view import TableView

TALLEST_ROW = 60


class WordTable(TableView):
    """Its stars are drawn, and its words are left to a voice of their own language."""

    role = "listed"

    def __init__(self, box: Box, page: SpellingWordsPage) -> None:
        self._page = page
        super().__init__(box, page.listing, 3)
        self._least_row = self._row_height

    def draw(self) -> None:
        """A short list has the room for larger words."""
        tallest = min(self.look.px(TALLEST_ROW), self.height // (self.listing.count + 1))
        self._row_height = max(self._least_row, tallest)
        super().draw()

    def spoken(self) -> str:
        name, row = f"{self.listing.label}.", self._spoken_row()
        return Voiced(f"{name} {row}", name, *(row.parts if isinstance(row, Voiced) else [row]))

    def _spoken_row(self) -> str:
        return self._page.spoken_row()

    def _draw_row(
        self, line: int, cells: Sequence[str], fill: str, ink: str, current: bool = False
    ) -> None:
        colours, height, row = self.colours, self._row_height, self.top + line - 1
        middle = (line + 0.5) * height
        if not line:
            has_remarks = self._page.game or any(map(self._page.remark, self._rows_shown()))
            headings = (cells[0], cells[1] if has_remarks else "", cells[2])
            for left, width, heading in zip(self._lefts, self._widths, headings, strict=True):
                font = self.look.font_to_fit(heading, width - 8, self.look.text_px(17), "normal")
                self.create_text(left, middle, text=heading, font=font, fill=ink, anchor="w")
            return
        if current:
            edges = (1, line * height, self.width - 2, (line + 1) * height)
            self.create_rectangle(edges, fill=colours.hover, outline=colours.outline)
        self._write(0, middle, cells[0], height * 0.6, colours.text)
        self._write(1, middle, self._page.remark(row), 0, colours.soft)
        if self._page.was_right(row):
            tick = (self._lefts[1] + height // 3, round(middle))
            disc(self, tick, height * 0.36, WELL_DONE)
            draw_mark(self, tick, round(height * 0.32), TICK, WHITE)
        step = min(height * 0.85, self._widths[-1] / DAYS_TO_LEARN)
        for star in range(DAYS_TO_LEARN):
            centre = (self._lefts[-1] + (star + 0.5) * step, middle)
            if star < self._page.steps(row):
                draw_shape(self, "star", centre, step, colours.rim, "star")
                draw_shape(self, "star", centre, step, GOLD, "star", share=0.8)
            else:  # Smaller as well as paler, for those who cannot tell the colors apart.
                pale = blend(colours.panel, colours.outline, 0.5)
                draw_shape(self, "star", centre, step, pale, "", share=0.45)

    def _write(self, column: int, y: float, text: str, pixels: float, ink: str) -> None:
        """In that size if it fits, and otherwise in the table's own."""
        look, room = self.look, self._widths[column] - self._pad
        font = look.font_of(max(pixels, -self._font[1]), "normal", spelled=True)
        font = font if look.measure(text, font) <= room else self._font
        text = look.shortened(text, font, room)
        self.create_text(self._lefts[column], y, text=text, font=font, fill=ink, anchor="w")

    def _rows_shown(self) -> range:
        return range(self.listing.count)[self.top : self.top + self._rows_in_view()]


def build(box: Box, page: SpellingWordsPage) -> None:
    def scene() -> Scene:
        return marked(*page.current) if page.current else Scene()

    box.header(status=lambda: page.status)
    news, words = box.columns(5, 7, least=330, grow=1)
    wheel = news.add(WordsWheel(news, box.look.px(150), lambda: page.shares), grow=1)
    cheer = news.text(page.cheer, "giant", "highlight", align="center", gap=4)
    cheer.configure(font=box.look.font_to_fit(page.cheer, news.width, -box.look.font("giant")[1]))
    news.text(lambda: page.went_well, "news", align="center", gap=4)
    news.text(lambda: page.what_is_left, "body", "soft", align="center")
    if page.game:
        main = "done" if page.sitting.lesson else "start"
        news.buttons("done", "start", main=(main,), fill=True, gap=16)
        wheel.grow_from_nothing()
    else:
        news.buttons("print", fill=True, gap=16)
    words.add(WordTable(words, page), grow=1)
    words.add(Slate(words, scene, 104), gap=8)
