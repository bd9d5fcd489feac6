"""The pages that go down a list: look, cover, write, check, and the test with its reader's copy."""

from __future__ import annotations

import math
from collections.abc import Iterator, Sequence

from model.columns import Column, DataTable
from model.language import N_, _
from model.sheets.kit import Html, byline, joined, name_and_date, page, table, tag
from model.sheets.puzzle_pages import as_spelled, clue_and_picture, drawn, has_pictures
from model.sheets.words import Chance, Printed, SheetWord, WordSheet, in_equal_parts

# Lengths are in millimetres, and allow for a child's handwriting.
WIDTH, HEIGHT = 184, 196  # Of a page, below its headings.
LOWEST_LINE, TALLEST_LINE, LINE_OF_A_PHRASE = 9.5, 20, 7
LETTER = 3.2
PICTURE_WIDTH, PICTURE_HEIGHT = 25, 17
TRIES = (N_("First try"), N_("Second try"), N_("Third try"))

STYLE = """
.practice tbody th, .practice td { padding: 0 2mm; }
.practice td { font-size: 9.5pt; line-height: 1.15; }
.practice .word { width: 18%; }
.practice .clue { min-width: 28mm; overflow-wrap: anywhere; }
.practice .try { width: 20%; min-width: 30mm; }
.practice.no-clues .word, .practice.no-clues .try { width: 25%; }
.practice th div { display: grid; align-content: center; font-size: 12pt; }
.practice th small { font-size: 8pt; font-weight: normal; }
.practice th span { max-width: 62mm; }
.practice img { display: block; height: 17mm; max-width: 100%; margin: 0.5mm 0;
                object-fit: contain; }
.answers b { font-size: 12pt; }
.lines { padding: 0; margin: 0; list-style: none; display: grid; grid-auto-flow: column;
         grid-auto-columns: 1fr; column-gap: 8mm; }
.lines li { break-inside: avoid; }
.lines div { display: flex; align-items: end; border-bottom: 1px solid #555; }
.lines + .lines { break-before: page; }
.lines .number { width: 7mm; }
.lines img { height: 15mm; max-width: 23mm; object-fit: contain; margin: 0 0 0.5mm 2mm; }
.mark { text-align: right; margin: 6mm 0 0; break-before: avoid; }
"""


def practice_pages(sheet: WordSheet, _unused: Chance) -> Iterator[Printed]:
    has_clues = any(map(clue_and_picture, sheet.words))
    line = _line_height(len(sheet.words))
    width = WIDTH * (0.2 if has_clues else 0.25)

    def with_room_to_write(word: SheetWord) -> Html:
        lines = min(len(word.parts), _lines_for(word, width))  # One word is never broken.
        height = max(line, lines * LINE_OF_A_PHRASE)
        review = [tag("small", _("From an earlier lesson"))] if word.is_review else []
        return tag("div", as_spelled(word), *review, style=f"min-height: {height:.1f}mm")

    columns: list[Column[SheetWord]] = [
        Column(_("Word"), with_room_to_write, style="word"),
        *([Column(_("Clue"), clue_and_picture, style="clue")] if has_clues else []),
        *(Column(_(heading), lambda _unused: "", style="try") for heading in TRIES),
    ]
    words = table(DataTable(columns, sheet.words), "practice" if has_clues else "practice no-clues")
    about, name = byline(sheet.heading), name_and_date(sheet.pupil)
    task = tag("p", _("Look at the word and say it. Cover it. Write it. Then check each letter."))
    yield Printed(
        page(_("Look, cover, write, check"), about, name, task, words),
        page(_("Answer key: practice"), about, _numbered_words(sheet), style="key"),
    )


def spelling_test_pages(sheet: WordSheet, _unused: Chance) -> Iterator[Printed]:
    """The pupil's page has nothing of the words but pictures: even its lines are all alike."""
    count, numbered = len(sheet.words), _lines_to_write_on(sheet.words)
    # Translators: the teacher writes the score on the line.
    mark = tag("p.mark", _("Mark: ________ out of {total}").format(total=count))
    about, name = byline(sheet.heading), name_and_date(sheet.pupil)
    how = tag("p", _("Say the number and the word, then any sentence or clue, and the word again."))
    yield Printed(
        page(_("Spelling test"), about, name, numbered, mark),
        page(_("Answer key: the reader's copy"), about, how, _numbered_words(sheet), style="key"),
    )


def _lines_to_write_on(words: Sequence[SheetWord]) -> Html:
    """The numbers run down each column, and fill one page before the next."""
    lowest = PICTURE_HEIGHT if has_pictures(words) else LOWEST_LINE
    margin = 12 + PICTURE_WIDTH * has_pictures(words)
    longest = max(words, key=lambda word: len(word.answer))
    fitting = [each for each in (1, 2, 3) if _lines_for(longest, WIDTH / each - margin) == 1]
    columns = min(max(fitting, default=1), math.ceil(len(words) * lowest / HEIGHT))
    lines = _lines_for(longest, WIDTH / columns - margin)
    most_rows = max(1, (HEIGHT + LOWEST_LINE) // (lowest + LOWEST_LINE * (lines - 1)))
    pages = in_equal_parts(range(len(words)), len(words) / (most_rows * columns))
    rows = math.ceil(len(pages[0]) / columns)
    height = _line_height(rows * lines)
    further = min(height, (HEIGHT / rows - lowest) / (lines - 1 or 1))

    def item(at: int) -> Html:
        number, first = tag("span.number", f"{at + 1}."), f"height: {max(height, lowest):.1f}mm"
        more = [tag("div", style=f"height: {max(further, LOWEST_LINE):.1f}mm")] * (lines - 1)
        return tag("li", tag("div", number, drawn(words[at]), style=first), *more)

    layout = f"grid-template-rows: repeat({rows}, auto)"
    return joined(tag("ol.lines", joined(map(item, each), "\n"), style=layout) for each in pages)


def _numbered_words(sheet: WordSheet) -> Html:
    words = sheet.words
    columns: list[Column[int]] = [
        Column(_("No."), lambda at: at + 1, style="count"),
        Column(_("Word"), lambda at: tag("b", as_spelled(words[at])), style="long"),
        Column(
            _("Sentence or clue"), lambda at: words[at].sentence or words[at].clue, style="long"
        ),
    ]
    return table(DataTable(columns, range(len(words))).without_empty_columns(), "answers")


def _line_height(lines: int) -> float:
    return max(LOWEST_LINE, min(TALLEST_LINE, HEIGHT / lines))


def _lines_for(word: SheetWord, width: float) -> int:
    return math.ceil(len(word.answer) * LETTER / width)
