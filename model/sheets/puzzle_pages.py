"""The pages of a word search and of a crossword. A long list makes several, each with its key."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterable, Iterator, Sequence

from model.language import N_, _
from model.puzzles.alphabets import ALPHABETS
from model.sheets.crossword import ACROSS, DOWN, Crossword, make_crossword
from model.sheets.kit import Html, byline, joined, name_and_date, page, picture, tag
from model.sheets.word_search import WordSearch, make_word_search
from model.sheets.words import Chance, Letters, Place, Printed, SheetWord, WordSheet, in_equal_parts

# Lengths are in millimetres. The text's are estimates, so that the grid can take what is left.
WIDTH, HEIGHT = 184, 212  # Of a page, below its heading.
LINE, CHARACTER, PICTURE, PICTURE_ADDS = 5.4, 1.85, 26, 12
PICTURE_TO_FIND, PICTURES_A_SEARCH = 18, 20
LARGEST_CELL, SMALLEST_CELL = 14, 5.5
WORDS_A_SEARCH, LETTERS_A_SEARCH, LONGEST_PHRASE, LONGEST_WORD = 60, 520, 24, 30
WORDS_A_CROSSWORD, LETTERS_A_CROSSWORD = 20, 200
GRID_FOR_A_WORD = 6  # Roughly how much taller each word makes a crossword.
SHORTEST_PART = 3
HEADINGS = {ACROSS: N_("Across →"), DOWN: N_("Down ↓")}

Numbered = dict[int, SheetWord]

STYLE = """
.letters { table-layout: fixed; margin: 3mm auto; break-inside: avoid; }
.letters td { padding: 0; border: 0; text-align: center; line-height: 1; height: 1.7em; }
.search { border: 0.5mm solid #000; }
.letters .found { font-weight: bold; position: relative; }
.key .search td:not(.found) { color: #767676; }
.ring { position: absolute; top: 0.15em; left: 0.15em; width: 1.4em; height: 1.4em;
        border: 0.3mm solid #000; border-radius: 0.7em; }
.letters .box { border: 0.3mm solid #000; position: relative; }
.box sup { position: absolute; top: 0.3mm; left: 0.4mm; font-size: max(6pt, 0.42em); }
.key .box { font-size: 0.8em; height: 2.125em; padding-top: 0.3em; }
ul { list-style: none; padding: 0; margin: 0; column-gap: 5mm; }
li { break-inside: avoid; padding: 0.25mm 0 0.25mm 5mm; text-indent: -5mm; }
.to-find span::before { content: ""; display: inline-block; width: 3mm; height: 3mm;
                        margin-right: 2mm; border: 0.25mm solid #000; }
.pictured { display: grid; align-items: end; }
.pictured li { padding-left: 0; text-indent: 0; }
.pictured img { display: block; height: 14mm; max-width: 24mm; object-fit: contain;
                margin: 3.5mm 0 0.5mm; }
.clues { display: flex; gap: 8mm; }
.clues div { flex: 1; min-width: 0; }
.stacked { display: block; }
.stacked ul { columns: 2; }
.clues h2 { margin: 0; padding: 1mm 0; }
.clues img { height: 16mm; max-width: 24mm; object-fit: contain; vertical-align: middle;
             margin: 0.4mm 1mm; }
"""


def search_pages(sheet: WordSheet, chance: Chance) -> Iterator[Printed]:
    letters = sum(len(word.letters) for word in sheet.words)
    most = PICTURES_A_SEARCH if has_pictures(sheet.words) else WORDS_A_SEARCH
    pages = max(len(sheet.words) / most, letters / LETTERS_A_SEARCH)
    for about, words in _parts(sheet, pages):
        runs = [run for word in words for run in _to_hide(word)]
        puzzle = make_word_search(runs, _alphabet_of(words), chance)
        task = _("Find each word, and tick it. Words run right → or down ↓.")
        if any(run != word.letters for word in words for run in _to_hide(word)):
            task += " " + _("In a long sentence, find each word of three letters or more.")
        to_find, height = _words_to_find(words)
        side = len(puzzle.rows)
        grid, solved = (_search_grid(puzzle, side, height, is_key) for is_key in (False, True))
        name = name_and_date(sheet.pupil)
        yield Printed(
            page(_("Word search"), about, name, tag("p", task), grid, to_find),
            page(_("Answer key: word search"), about, solved, to_find, style="key"),
        )


def crossword_pages(sheet: WordSheet, chance: Chance) -> Iterator[Printed]:
    pages = max(
        len(sheet.words) / WORDS_A_CROSSWORD,
        sum(len(word.letters) for word in sheet.words) / LETTERS_A_CROSSWORD,
        (_height_of_clues(sheet.words) / 2 + GRID_FOR_A_WORD * len(sheet.words)) / (HEIGHT - LINE),
    )
    for about, words in _parts(sheet, pages):
        puzzle = make_crossword([word.parts for word in words], chance)
        lists = _by_direction(puzzle, words)
        height = max(_height_of_clues(each.values(), len(lists)) for each in lists.values())
        if is_stacked := has_pictures(words):  # Side by side, one list may be far the taller.
            height = _height_of_clues(words) / 2 + PICTURE_ADDS + 3 * LINE
        height += 2 * LINE
        grid, solved = (_crossword_grid(puzzle, height, is_key) for is_key in (False, True))
        task = tag("p", _("Write one letter in each box. Leave out spaces and punctuation."))
        clues = tag("div.clues.stacked" if is_stacked else "div.clues", _listed(lists, _clue))
        answers = tag("div.clues", _listed(lists, as_spelled))
        yield Printed(
            page(_("Crossword"), about, name_and_date(sheet.pupil), task, grid, clues),
            page(_("Answer key: crossword"), about, solved, answers, style="key"),
        )


def as_spelled(word: SheetWord) -> Html:
    return tag("span", word.spelling, lang=word.language)


def has_pictures(words: Iterable[SheetWord]) -> bool:
    return any(word.picture for word in words)


def drawn(word: SheetWord) -> Html:
    return picture(word.picture, word.description or "A picture") if word.picture else Html()


def clue_and_picture(word: SheetWord) -> Html:
    return joined(filter(None, (drawn(word), word.clue)), " ")


def _parts(sheet: WordSheet, pages: float) -> Iterator[tuple[Html, Sequence[SheetWord]]]:
    """The words of each page, and the line under its heading."""
    parts = in_equal_parts(sheet.words, pages)
    for number, words in enumerate(parts, 1):
        which = (
            _("Puzzle {number} of {total}").format(number=number, total=len(parts))
            if len(parts) > 1
            else ""
        )
        yield byline(sheet.heading, which), words


def _grid(style: str, size: Place, height_of_text: float, cell: Callable[[Place], Html]) -> Html:
    """As large as the page allows. The style sheet makes each cell 1.7 em square."""
    rows, columns = size
    fitting = min(WIDTH / columns, max(SMALLEST_CELL, (HEIGHT - height_of_text) / rows))
    side = min(LARGEST_CELL, fitting)
    lines = (tag("tr", *(cell((row, at)) for at in range(columns))) for row in range(rows))
    measures = f"width: {side * columns:.1f}mm; font-size: {side / 1.7:.2f}mm"
    return tag(f"table.letters.{style}", joined(lines, "\n"), style=measures)


def _to_hide(word: SheetWord) -> list[Letters]:
    """A sentence that is too long for a row is hidden word by word."""
    if len(word.letters) <= LONGEST_PHRASE:
        return [word.letters]
    parts = [part for part in word.parts if len(part) >= SHORTEST_PART] or word.parts
    return [tuple(run) for part in parts for run in in_equal_parts(part, len(part) / LONGEST_WORD)]


def _alphabet_of(words: Sequence[SheetWord]) -> str:
    """Without the alphabet of any language that these words are not written in."""
    own = (ALPHABETS[word.language].letters for word in words)
    used = (each for each, word in zip(own, words, strict=True) if set(each) & set(word.letters))
    return "".join(dict.fromkeys("".join(used)))


def _words_to_find(words: Sequence[SheetWord]) -> tuple[Html, float]:
    """The list, and its height."""
    widths = [len(word.answer) * CHARACTER * 1.15 + 10 for word in words]
    usual = sorted(widths)[len(widths) * 9 // 10]
    columns = max(1, min(5, len(words), int(WIDTH / usual)))
    lines = [math.ceil(width * columns / WIDTH) for width in widths]
    items = (tag("li", drawn(word), tag("span", word.answer, lang=word.language)) for word in words)
    if not has_pictures(words):
        height = (math.ceil(sum(lines) / columns) + 1) * LINE
        return tag("ul.to-find", joined(items, "\n"), style=f"columns: {columns}"), height
    rows = in_equal_parts(lines, len(words) / columns)
    height = LINE + sum(PICTURE_TO_FIND + max(row) * LINE for row in rows)
    layout = f"grid-template-columns: repeat({len(rows[0])}, 1fr)"
    return tag("ul.to-find.pictured", joined(items, "\n"), style=layout), height


def _search_grid(puzzle: WordSearch, side: int, height_of_text: float, is_key: bool) -> Html:
    runs = list(puzzle.hidden.values()) if is_key else []
    found = {place for run in runs for place in run}

    def ring(run: list[Place]) -> Html:
        way = "width" if run[0][0] == run[-1][0] else "height"
        return tag("span.ring", style=f"{way}: {1.7 * len(run) - 0.3:.1f}em")

    def cell(place: Place) -> Html:
        rings = (ring(run) for run in runs if run[0] == place)
        return tag("td.found" if place in found else "td", puzzle.rows[place[0]][place[1]], *rings)

    return _grid("search", (side, side), height_of_text, cell)


def _crossword_grid(puzzle: Crossword, height_of_text: float, is_key: bool) -> Html:
    numbers = puzzle.numbers

    def cell(place: Place) -> Html:
        if place not in puzzle.cells:
            return tag("td")
        letter = puzzle.cells[place] if is_key else ""
        return tag("td.box", tag("sup", numbers[place]) if place in numbers else "", letter)

    rows, columns = (max(each) + 1 for each in zip(*puzzle.cells, strict=True))
    return _grid("crossword", (rows, columns), height_of_text, cell)


def _by_direction(puzzle: Crossword, words: Sequence[SheetWord]) -> dict[str, Numbered]:
    numbers = puzzle.numbers
    lists: dict[str, Numbered] = {heading: {} for heading in HEADINGS.values()}
    for light, word in sorted(zip(puzzle.lights, words, strict=True)):
        lists[HEADINGS[light.direction]][numbers[light.places[0]]] = word
    return {heading: numbered for heading, numbered in lists.items() if numbered}


def _listed(lists: dict[str, Numbered], text: Callable[[SheetWord], Html]) -> Html:
    def one(heading: str) -> Html:
        items = (tag("li", tag("b", at), " ", text(word)) for at, word in lists[heading].items())
        return tag("div", tag("h2", _(heading)), tag("ul", joined(items, "\n")))

    return joined(map(one, lists))


def _clue(word: SheetWord) -> Html:
    lengths = ", ".join(str(len(part)) for part in word.parts)
    return joined([clue_and_picture(word) or _jumbled(word), f" ({lengths})"])


def _jumbled(word: SheetWord) -> str:
    """What stands in for a clue: each word's letters, in an order that is not its own."""
    mixed = [sorted(part, reverse=sorted(part) == list(part)) for part in word.parts]
    if mixed == [list(part) for part in word.parts]:
        return _("Ask your teacher to say this word.")
    return _("Unjumble: {letters}").format(letters=" / ".join(map(" ".join, mixed)))


def _height_of_clues(words: Iterable[SheetWord], columns: int = 2) -> float:
    """One below another, in one of so many columns."""

    def height(word: SheetWord) -> float:
        text = word.clue if word.clue or word.picture else _jumbled(word)
        width = (len(text) + 3 * len(word.parts) + 5) * CHARACTER + PICTURE * bool(word.picture)
        return math.ceil(width / (WIDTH / columns - 9)) * LINE + PICTURE_ADDS * bool(word.picture)

    return sum(map(height, words))
