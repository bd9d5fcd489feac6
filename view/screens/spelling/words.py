"""The end of a round, and the pupil's words."""

from __future__ import annotations

from collections.abc import Sequence

from controller.games.spelling.words import SpellingWordsPage
from model.school.learning import DAYS_TO_LEARN
from model.speech import Voiced
from view.layout.box import Box
from view.pictures.badges import draw_shape
from view.pictures.words_wheel import WordsWheel
from view.screens.spelling.slate import Scene, Slate, marked
from view.style.colours import blend
from view.style.theme import GOLD
from view.widgets.table_view import TableView


class WordTable(TableView):
    """Its stars are drawn, and its words are left to a voice of their own language."""

    role = "listed"

    def __init__(self, box: Box, page: SpellingWordsPage) -> None:
        self._page = page
        super().__init__(box, page.listing, 3)

    def spoken(self) -> str:
        name, row = f"{self.listing.label}.", self._spoken_row()
        return Voiced(f"{name} {row}", name, *(row.parts if isinstance(row, Voiced) else [row]))

    def _spoken_row(self) -> str:
        return self._page.spoken_row()

    def _draw_row(
        self, line: int, cells: Sequence[str], fill: str, ink: str, current: bool = False
    ) -> None:
        colours, height = self.colours, self._row_height
        if not line:
            for left, width, heading in zip(self._lefts, self._widths, cells, strict=True):
                font = self.look.font_to_fit(heading, width - 8, self.look.text_px(17), "normal")
                self.create_text(left, height / 2, text=heading, font=font, fill=ink, anchor="w")
            return
        super()._draw_row(line, (*cells[:-1], ""), colours.hover * current, colours.text)
        top = line * height
        if current:
            self.create_rectangle(1, top, self.width - 2, top + height, outline=colours.outline)
        step = min(height * 0.85, self._widths[-1] / DAYS_TO_LEARN)
        for star in range(DAYS_TO_LEARN):
            centre = (self._lefts[-1] + (star + 0.5) * step, top + height / 2)
            if star < self._page.steps(self.top + line - 1):
                draw_shape(self, "star", centre, step, colours.rim, "star")
                draw_shape(self, "star", centre, step, GOLD, "star", share=0.8)
            else:  # Smaller as well as paler, for those who cannot tell the colors apart.
                pale = blend(colours.panel, colours.outline, 0.5)
                draw_shape(self, "star", centre, step, pale, "", share=0.45)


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
