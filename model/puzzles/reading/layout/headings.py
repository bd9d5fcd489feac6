"""Rows that are not puzzles: titles, instructions, and the headings that name categories."""

from __future__ import annotations

import re
from itertools import pairwise

from model.puzzles.reading.choice import Choice
from model.puzzles.reading.layout.header_words import meaning
from model.puzzles.reading.lines.numbering import NAMED_CATEGORY, without_marker
from model.puzzles.reading.sheet import Look, Row, Sheet, is_wordy, share

MOST_TITLES = 8
SAMPLE_SIZE = 200
TITLE_WORD = re.compile(
    r"\b(?:spellings?|vocab(?:ulary)?|word ?lists?|words|puzzles|glossary|lernwörter|wortliste"
    r"|vocabulaire|vocabulario|(?:week|unit|lesson|chapter|list|grade|year) \d+)\b",
    re.I,
)
BLANK_TO_FILL = re.compile(r"(?:name|date|class|period)\b ?:? ?_{3}", re.I)


def mark_odd_rows(sheet: Sheet, has_category: bool) -> None:
    """Give a look to the rows that stand outside the list, and take it from those that do not."""
    rows = sheet.rows
    strong = sum(1 for row in rows if row.look is Look.STRONG)
    for index, row in enumerate(rows):
        if row.look is Look.STRONG and (strong > len(rows) * 2 / 3 or row.filled > 1):
            rows[index] = row.looking(Look.PLAIN)
    plain = [index for index, row in enumerate(rows) if row.look is Look.PLAIN]
    has_cells = [rows[index].filled > 1 for index in plain]
    levels = [rows[index].level for index in plain]
    if _is_the_rule(has_cells):
        odd = _odd_rows(rows, plain, has_cells, may_be_headings=not has_category)
    elif len(set(levels)) > 1 and (regular := _deeper(levels)):
        odd = _odd_rows(rows, plain, regular, may_be_headings=True)
        odd += _closing_remarks(rows, plain, regular)
    elif len(plain) == len(rows) and not any(has_cells):
        odd = _tops_of_blocks(rows) or _lines_in_capitals(rows)
    else:
        odd = []
    for index in {*odd, *_opening_block(rows, sheet.name)}:
        if rows[index].look is Look.PLAIN:
            rows[index] = rows[index].looking(Look.ASIDE)


def _is_the_rule(facts: list[bool]) -> bool:
    """Whether most rows are so, once the titles are past."""
    if True not in facts[: MOST_TITLES + 1]:
        return False
    start = facts.index(True)
    return share(facts[start:]) >= 0.5 and start <= max(1, sum(facts))


def _deeper(levels: list[int]) -> list[bool]:
    """Which rows are numbered or indented like the list proper, if such rows are the rule."""
    listed = [level for level in levels if level]
    outer = min(listed)
    is_nested = listed[0] == outer and share([level > outer for level in listed]) >= 0.5
    regular = [level > (outer if is_nested else 0) for level in levels]
    return regular if sum(regular) > 1 and _is_the_rule(regular) else []


def _odd_rows(
    rows: list[Row], plain: list[int], regular: list[bool], may_be_headings: bool
) -> list[int]:
    """The rows above the first regular one, and later ones that start a section."""
    start = regular.index(True)
    odd = plain[:start]
    has_top = plain[start] > 0
    top_is_small = has_top and rows[plain[start] - 1].text[0].islower()
    last_regular = len(regular) - regular[::-1].index(True)
    for place in range(start, last_regular if may_be_headings else start):
        if not regular[place]:
            index = plain[place]
            row, after_a_gap = rows[index], rows[index].line > rows[index - 1].line + 1
            is_like_a_heading = row.cells[0] and (top_is_small or not row.text[0].islower())
            is_next_to_the_list = regular[place + 1] or _is_sentence(rows[plain[place + 1]].text)
            if is_like_a_heading and is_next_to_the_list and (has_top or after_a_gap):
                odd.append(index)
    return odd


def _closing_remarks(rows: list[Row], plain: list[int], regular: list[bool]) -> list[int]:
    """Such as "Good luck on Friday!" below a numbered list."""
    after_the_list = plain[len(regular) - regular[::-1].index(True) :]
    return [index for index in after_the_list if _is_sentence(rows[index].text)]


def _tops_of_blocks(rows: list[Row]) -> list[int]:
    """The first lines of blocks that blank lines set apart, if they differ from the others."""
    starts = [0] + [at for at in range(1, len(rows)) if rows[at].line > rows[at - 1].line + 1]
    blocks = list(pairwise([*starts, len(rows)]))
    titles = [0] if len(blocks) > 2 and blocks[0] == (0, 1) and blocks[1][1] > 2 else []
    blocks = blocks[len(titles) :]
    if len(blocks) > 3 and all(end - start == 1 for start, end in blocks[::2]):
        blocks = [(top[0], rest[1]) for top, rest in zip(blocks[::2], blocks[1::2], strict=False)]
    if len(blocks) < 2 or any(end - start < 2 for start, end in blocks):
        return []
    if sum(end - start for start, end in blocks) < 2.5 * len(blocks):
        return []
    tops = [rows[start].text for start, _ in blocks]
    others = [row.text for start, end in blocks for row in rows[start + 1 : end]]
    for test in (str.isupper, lambda text: text[0].isupper(), lambda text: text[-1] in "sS"):
        if all(map(test, tops)) and share([test(text) for text in others]) <= 0.5:
            return titles + [start for start, _ in blocks]
    plurals = share([top[0].isupper() and top[-1] == "s" for top in tops])
    if plurals > 0.6 and share([text[-1] == "s" for text in others]) < 0.3:
        return titles + [start for start, _ in blocks]
    return []


def _lines_in_capitals(rows: list[Row]) -> list[int]:
    if not rows or not rows[0].text.isupper():
        return []
    loud = [index for index, row in enumerate(rows) if row.text.isupper()]
    spaced = all(later - index > 2 for index, later in pairwise([*loud, len(rows)]))
    return loud if len(loud) > 1 and spaced else []


def _opening_block(rows: list[Row], sheet_name: str) -> list[int]:
    """Rows at the top that show by their words or their width that they are about the list."""
    if len(rows) < 3:
        return []
    top = range(min(MOST_TITLES, len(rows) - 2))
    gap = next((at + 1 for at in top if rows[at + 1].line > rows[at].line + 1), 0)
    narrowest_below = min(row.filled for row in rows[gap : gap + 3])
    if gap and all(row.filled < narrowest_below for row in rows[:gap]):
        return list(range(gap))
    blanks = [index for index in top if BLANK_TO_FILL.match(rows[index].text)]
    first = next((index for index in top if index not in blanks), 0)
    is_set_apart = gap > first and rows[gap + 1].line == rows[gap].line + 1
    row = rows[first]
    comes_again = any(each.cells[0] == row.cells[0] for each in rows[first + 1 : SAMPLE_SIZE])
    if row.level or comes_again:
        return blanks
    is_title = row.text.casefold() == sheet_name.casefold() or _says_title(row, is_set_apart)
    return [*blanks, first] if is_title else blanks


def _says_title(row: Row, is_set_apart: bool) -> bool:
    """ "Spelling words" and "Week 3 vocabulary" do, and "Famous last words" does not."""
    if " " not in row.text or row.text[0].islower() or not TITLE_WORD.search(row.text):
        return False
    is_plainly_so = bool(meaning(row.text).role or re.search(r"\d", row.text))
    if row.filled > 1:
        return is_set_apart and is_plainly_so
    return is_plainly_so or (is_set_apart and not is_wordy(row.text))


def _is_sentence(text: str) -> bool:
    return is_wordy(text) or text.endswith((".", "!")) or "___" in text


def take_headings(sheet: Sheet, choice: Choice, has_category: bool) -> set[str]:
    """Put each row under its heading and leave out the titles. Returns the switches to offer."""
    rows = sheet.rows
    start = next((at for at, row in enumerate(rows) if row.look is Look.PLAIN), len(rows))
    uses = [] if has_category or "no-headings" in choice.switches else _headings(rows)
    if len(uses) == 1 and uses[0] < start and _is_title(sheet, uses[0], start):
        uses = []
    headings = set(uses)
    kept, doubts, group = [], set(), ""
    for index, row in enumerate(rows):
        if row.look is Look.PLAIN:
            kept.append(Row(row.line, row.cells, row.look, row.level, group) if group else row)
            continue
        switch = "no-title" if index < start and index not in headings else "no-headings"
        doubts.add(switch)
        sheet.guessed |= row.look is Look.ASIDE and switch not in choice.switches
        if switch in choice.switches:
            kept.append(row._replace(look=Look.PLAIN, group=group))
        elif index in headings:
            group = _category_name(row.text)
            if row.look is Look.ASIDE:
                sheet.remark(row.line, "was taken as a heading, and names a category", row.text)
        else:
            what = "a title" if index < start else "a note or a heading"
            sheet.leave_out(row, f"it looks like {what}")
    if headings:
        sheet.findings.append("Headings name the categories.")
    sheet.rows = kept
    return doubts


def _headings(rows: list[Row]) -> list[int]:
    """Of each run of odd rows that has puzzles beneath it, the one that names them best."""
    headings: list[int] = []
    best = None
    for index, row in enumerate(rows):
        if row.look is Look.PLAIN:
            if best is not None:
                headings.append(best)
            best = None
        elif row.look in (Look.STRONG, Look.LABEL):
            best = index
        elif row.look is Look.ASIDE and not _is_sentence(row.text):
            is_under_a_label = best is not None and rows[best].look is Look.LABEL
            best = best if is_under_a_label else index
    return headings


def _is_title(sheet: Sheet, index: int, start: int) -> bool:
    """A list's only heading is its title, unless it is written as nothing but a heading is."""
    row = sheet.rows[index]
    if sheet.is_section or row.look is Look.LABEL:
        return meaning(row.text).is_wrapper
    if row.look is Look.ASIDE or sheet.name:
        return True
    below = sheet.rows[start]
    is_under_a_title = any(each.look is not Look.ASIDE for each in sheet.rows[:index])
    return not is_under_a_title and bool(
        below.level or below.filled > 1 or TITLE_WORD.search(row.text)
    )


def _category_name(heading: str) -> str:
    named = NAMED_CATEGORY.fullmatch(heading)
    name = named[2] if named and meaning(named[1]).names_a_category else heading
    return without_marker(name).rstrip(": ")
