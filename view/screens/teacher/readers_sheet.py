"""The words of a test, numbered and large, for the teacher to read aloud."""

from __future__ import annotations

from controller.teacher.reading_aloud import ReadersSheetPage
from view.layout.box import Box
from view.widgets.reader import Reader


def build(box: Box, page: ReadersSheetPage) -> None:
    box.header("sheet", status=lambda: page.status)
    box.text(page.warning, "strong", "highlight")
    sheet = box.add(Reader(box, "Words", lambda: page.lines, role="typed"), gap=8, grow=1)
    look, font = box.look, box.look.font("typed")
    word_at = look.measure(f"{len(page.lines)}.", font) + look.px(16)
    widest = max(look.measure(line.split("\t")[1], font) for line in page.lines)
    sentence_at = min(word_at + widest + look.px(40), box.width // 2)
    sheet.text.configure(tabs=(word_at, sentence_at), tabstyle="wordprocessor")
