"""The pages that go down a list: look, cover, write, check, and the test with its reader's copy."""

from __future__ import annotations

import math
from collections.abc import Iterator

from model.columns import Column, DataTable
from model.sheets.kit import Html, byline, joined, name_and_date, page, table, tag
from model.sheets.puzzle_pages import as_spelled, clue_and_picture
from model.sheets.words import Chance, Printed, Sheet, SheetWord

# Lengths are in millimetres, and allow for a child's handwriting.
WIDTH, HEIGHT = 184, 196  # Of a page, below its headings.
LOWEST_LINE, TALLEST_LINE, LINE_OF_A_PHRASE = 9.5, 20, 7
LETTER = 3.2
TRIES = ("First try", "Second try", "Third try")

STYLE = """
.practice tbody th, .practice td { padding: 0 2mm; }
.practice td { font-size: 9.5pt; line-height: 1.15; }
.practice .word { width: 18%; }
.practice .clue { min-width: 28mm; overflow-wrap: anywhere; }
.practice .try { width: 20%; min-width: 30mm; }
.practice.no-clues .word, .practice.no-clues .try { width: 25%; }
.practice th div { display: flex; align-items: center; font-size: 12pt; }
.practice th span { max-width: 62mm; }
.practice img, .answers img { display: block; height: 17mm; max-width: 100%; margin: 0.5mm 0;
                              object-fit: contain; }
.answers b { font-size: 12pt; }
.lines { padding: 0; margin: 0; list-style: none; display: grid; grid-auto-flow: column;
         grid-auto-columns: 1fr; column-gap: 8mm; }
.lines li { break-inside: avoid; }
.lines div { display: flex; align-items: end; border-bottom: 1px solid #555; }
.mark { text-align: right; margin: 6mm 0 0; break-before: avoid; }
"""


def practice_pages(sheet: Sheet, _: Chance) -> Iterator[Printed]:
    has_clues = any(map(clue_and_picture, sheet.words))
    line = _line_height(len(sheet.words))
    width = WIDTH * (0.2 if has_clues else 0.25)

    def with_room_to_write(word: SheetWord) -> Html:
        lines = min(len(word.parts), _lines_for(word, width))  # One word is never broken.
        height = max(line, lines * LINE_OF_A_PHRASE)
        return tag("div", as_spelled(word), style=f"min-height: {height:.1f}mm")

    columns: list[Column[SheetWord]] = [
        Column("Word", with_room_to_write, style="word"),
        *([Column("Clue", clue_and_picture, style="clue")] if has_clues else []),
        *(Column(heading, lambda _: "", style="try") for heading in TRIES),
    ]
    words = table(DataTable(columns, sheet.words), "practice" if has_clues else "practice no-clues")
    about, name = byline(sheet.heading), name_and_date(sheet.pupil)
    task = tag("p", "Look at the word and say it. Cover it. Write it. Then check each letter.")
    yield Printed(
        page("Look, cover, write, check", about, name, task, words),
        page("Answer key: practice", about, _numbered_words(sheet), style="key"),
    )


def spelling_test_pages(sheet: Sheet, _: Chance) -> Iterator[Printed]:
    """The pupil's page has nothing of the words: even its lines are all alike."""
    count = len(sheet.words)
    longest = max(sheet.words, key=lambda word: len(word.answer))
    fitting = [each for each in (1, 2, 3) if _lines_for(longest, WIDTH / each - 12) == 1]
    columns = min(max(fitting, default=1), math.ceil(count * LOWEST_LINE / HEIGHT))
    rows, lines = math.ceil(count / columns), _lines_for(longest, WIDTH / columns - 12)
    height = f"height: {_line_height(rows * lines):.1f}mm"
    more = [tag("div", style=height)] * (lines - 1)
    items = (tag("li", tag("div", f"{at + 1}.", style=height), *more) for at in range(count))
    numbered = tag(
        "ol.lines", joined(items, "\n"), style=f"grid-template-rows: repeat({rows}, auto)"
    )
    mark = tag("p.mark", f"Mark: ________ out of {count}")
    about, name = byline(sheet.heading), name_and_date(sheet.pupil)
    how = tag("p", "Say the number and the word, then any sentence or clue, and the word again.")
    yield Printed(
        page("Spelling test", about, name, numbered, mark),
        page("Answer key: the reader's copy", about, how, _numbered_words(sheet), style="key"),
    )


def _numbered_words(sheet: Sheet) -> Html:
    words = sheet.words
    columns: list[Column[int]] = [
        Column("No.", lambda at: at + 1, style="count"),
        Column("Word", lambda at: tag("b", as_spelled(words[at])), style="long"),
        Column("Sentence or clue", lambda at: words[at].sentence or words[at].clue, style="long"),
    ]
    return table(DataTable(columns, range(len(words))).without_empty_columns(), "answers")


def _line_height(lines: int) -> float:
    return max(LOWEST_LINE, min(TALLEST_LINE, HEIGHT / lines))


def _lines_for(word: SheetWord, width: float) -> int:
    return math.ceil(len(word.answer) * LETTER / width)
