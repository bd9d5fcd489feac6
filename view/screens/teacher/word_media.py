"""A lesson's words, beside the one in hand with its level meter or its picture."""

from __future__ import annotations

from controller.teacher.pictures import PicturesPage
from controller.teacher.recording import RecordingPage
from view.layout.box import Box
from view.pictures.picture import Picture
from view.widgets.table_view import add_table
from view.widgets.word_picture import WordPicture

BARS = 24


def build(box: Box, page: RecordingPage | PicturesPage) -> None:
    box.header(status=lambda: page.status)
    words, side = box.columns(1, 1.7, least=260, grow=1)
    add_table(words, page.listing, rows=3)
    panel = side.panel(grow=1)
    if isinstance(page, RecordingPage):
        _add_word(panel.middle(), page)
        panel.add(Meter(panel, page))
        names: tuple[str, ...] = ("record", "hear", "remove")
        others: tuple[str, ...] = ("file", "folder", "pictures", "region")
    else:
        panel.text(lambda: page.word.spelling, "heading", align="center")
        panel.add(WordPicture(panel, lambda: page.picture, box.look.px(150)), gap=8, grow=1)
        panel.text(lambda: page.caption, "small", "soft", align="center", lines=1)
        names, others = ("paste picture", "file", "description"), ("remove", "folder")
    panel.text(lambda: page.unsaved or page.note, "small", align="center", lines=2)
    panel.buttons(*names, main=names[:1], fill=True, gap=8)
    box.buttons(*others)


def _add_word(box: Box, page: RecordingPage) -> None:
    look = box.look
    word = box.text(lambda: page.word.spelling, align="center")
    box.screen.watch(
        lambda: look.px(72) if len(page.word.spelling) < 14 else look.px(40),
        lambda size: word.configure(font=look.font_of(max(size, look.text_px(26)), spelled=True)),
    )
    box.text(lambda: page.word.clue, "strong", "soft", align="center")


class Meter(Picture):
    """A dot while the microphone is on, and a row of bars that fills as the sound grows."""

    def __init__(self, box: Box, page: RecordingPage) -> None:
        super().__init__(box, box.look.px(30))
        self._page = page
        self.follow(self._state)

    def _state(self) -> tuple[bool, int]:
        return self._page.is_recording, round(self._page.level * BARS)

    def draw(self) -> None:
        (is_recording, lit), colours, side = self._state(), self.colours, self.height - 2
        dot = colours.highlight if is_recording else ""
        self.create_oval(1, 1, side, side, fill=dot, outline=colours.outline)
        step = (self.width - 1.5 * side) / BARS
        for bar in range(BARS):
            left, fill = 1.5 * side + bar * step, colours.highlight if bar < lit else ""
            edges = (left, side * 0.2, left + 0.7 * step, side * 0.8)
            self.create_rectangle(edges, fill=fill, outline=colours.outline)
