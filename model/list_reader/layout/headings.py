"""Rows that are not puzzles: titles, instructions, and the headings that name categories."""

from __future__ import annotations

import re
from itertools import pairwise

from model.list_reader.choice import ColumnChoice
from model.list_reader.doubts import doubt
from model.list_reader.header_words import meaning
from model.list_reader.layout.sections import sections_under
from model.list_reader.lines.numbering import NAMED_CATEGORY, without_marker
from model.list_reader.section_names import is_section_name, kind_of_section, mark_section_headings
from model.list_reader.sheet import Row, RowLook, Sheet, is_sentence, is_wordy, share

MOST_TITLES = 8
SAMPLE_SIZE = 200
TITLE_WORD = re.compile(
    r"\b(?:spellings?|vocab(?:ulary)?|word ?lists?|words|puzzles|glossary|lernwörter|wortliste"
    r"|vocabulaire|vocabulario|(?:week|unit|lesson|chapter|list|grade|year) \d+)\b",
    re.I,
)
BLANK_TO_FILL = re.compile(r"(?:name|date|class|period)\b ?:? ?_{3}", re.I)


def mark_odd_rows(sheet: Sheet, has_header: bool, has_category: bool) -> None:
    """Give a look to the rows that stand outside the list, and take it from those that do not."""
    rows = sheet.rows
    for look in (RowLook.STRONG, RowLook.LABEL):
        alike = [index for index, row in enumerate(rows) if row.look is look]
        for index in alike:
            is_the_rule = len(alike) > len(rows) * 2 / 3
            if is_the_rule or rows[index].filled > 1:
                rows[index] = rows[index].looking(RowLook.PLAIN)
    _unstress(rows)
    mark_section_headings(rows)
    plain = [index for index, row in enumerate(rows) if row.look is RowLook.PLAIN]
    has_cells = [rows[index].filled > 1 for index in plain]
    levels = [rows[index].level for index in plain]
    if has_header and (has_category or any(has_cells)):
        odd = [] if has_category or not sheet.may_split else _section_rows(rows, plain)
    elif _is_the_rule(has_cells):
        odd = _odd_rows(rows, plain, has_cells, may_be_headings=not has_category)
    elif len(set(levels)) > 1 and (regular := _deeper(levels)):
        odd = _odd_rows(rows, plain, regular, may_be_headings=True)
        after_the_list = plain[len(regular) - regular[::-1].index(True) :]
        odd += [index for index in after_the_list if is_sentence(rows[index].text)]
        run_ons = {rows[index].line + 1 for index in odd if is_wordy(rows[index].text)}
        odd += [index for index in plain if rows[index].line in run_ons and not rows[index].level]
    elif not any(has_cells):
        odd = _headings_among_words(rows)
    else:
        odd = []
    for index in {*odd, *([] if has_header else _opening_block(rows, sheet.name))}:
        if rows[index].look is RowLook.PLAIN:
            rows[index] = rows[index].looking(RowLook.ASIDE)


def _unstress(rows: list[Row]) -> None:
    """A bold row is one more word if it is written like the word above, and like no heading."""
    headings = set()
    for index in [at for at, row in enumerate(rows) if row.look is not RowLook.PLAIN]:
        row, above = rows[index], rows[index - 1]
        case = _case(row.text)
        is_alike = (above.line + 1, above.level, above.filled) == (row.line, row.level, 1)
        is_a_word = is_alike and above.look is RowLook.PLAIN and _case(above.text) == case
        if row.look is RowLook.STRONG and is_a_word and case not in headings:
            rows[index] = row.looking(RowLook.PLAIN)
        else:
            headings.add(case)


def _case(text: str) -> tuple[bool, ...]:
    return text[0].islower(), text.isupper(), is_section_name(text)


def _is_the_rule(facts: list[bool]) -> bool:
    """Whether most rows are so, once the titles are past."""
    if True not in facts[: MOST_TITLES + 1]:
        return False
    start = facts.index(True)
    return share(facts[start:]) >= 0.5 and start < 2 * sum(facts)


def _deeper(levels: list[int]) -> list[bool]:
    """Which rows are numbered or indented like the list proper, if such rows are the rule."""
    listed = [level for level in levels if level]
    outer = min(listed)
    is_nested = levels[0] <= outer and share([level > outer for level in listed]) >= 0.5
    regular = [level > (outer if is_nested else 0) for level in levels]
    return regular if sum(regular) >= min(2, len(levels) - 1) and _is_the_rule(regular) else []


def _odd_rows(
    rows: list[Row], plain: list[int], regular: list[bool], may_be_headings: bool
) -> list[int]:
    """The rows above the first regular one, and later ones that start a section or are notes."""
    start = regular.index(True)
    odd, leads_on = plain[:start], False
    for place in reversed(range(start, len(plain) if may_be_headings else 0)):
        row, above = rows[plain[place]], rows[plain[place] - 1]
        if regular[place]:
            leads_on = True
            continue
        is_expected = plain[start] > 0 or row.line > above.line + 1
        is_cased_so = row.text[0].islower() <= rows[0].text[0].islower()
        is_a_note = is_sentence(row.text)
        if is_expected and is_cased_so and row.cells[0] and (leads_on or is_a_note):
            odd.append(plain[place])
        leads_on &= is_a_note
    return odd


def _section_rows(rows: list[Row], plain: list[int]) -> list[int]:
    """Below a header, a lone cell is a phrase with no clue unless a capital sets it off."""
    found = [
        index
        for index, below in pairwise(plain)
        if rows[index].filled == 1 < rows[below].filled
        and rows[index].cells[0][:1].isupper() > rows[below].text[0].isupper()
    ]
    return found if found[:1] == plain[:1] or rows[0].look is not RowLook.PLAIN else []


def _headings_among_words(rows: list[Row]) -> list[int]:
    """The lines that stand out by their capitals or by a gap, if each has words beneath it."""
    texts = [row.cells[0] or row.text for row in rows]
    capitals = [at for at, text in enumerate(texts) if text[0].isupper()]
    after_gaps = [at for at in capitals if not at or rows[at].line > rows[at - 1].line + 1]
    shouted = [at for at in capitals if texts[at].isupper()]
    for tops in (after_gaps, shouted, capitals):
        headings = tops[1:] if tops[:2] == [0, 1] else tops  # The first may be a title.
        sizes = [end - start for start, end in pairwise([*headings, len(rows)])]
        if len(sizes) < 2 or tops[0] or min(sizes) < 2 or sum(sizes) < 2.5 * len(sizes):
            continue
        are_plurals = share([texts[at][-1] in "sS" for at in headings]) > 0.6
        are_plurals &= share([text[-1] in "sS" for text in texts]) < 0.6
        are_set_off = tops is after_gaps and len(capitals) - len(tops) <= len(rows) / 3
        if are_plurals or are_set_off or tops == shouted:
            return tops
    return []


def _opening_block(rows: list[Row], sheet_name: str) -> list[int]:
    """Rows at the top that show by their words or their width that they are about the list."""
    if len(rows) < 3:
        return []
    top = range(min(MOST_TITLES, len(rows) - 2))
    gap = next((at + 1 for at in top if rows[at + 1].line > rows[at].line + 1), 0)
    below = rows[gap : gap + SAMPLE_SIZE]
    is_narrower = all(row.filled < each.filled for row in rows[:gap] for each in below[:3])
    is_set_apart = gap > 0 and below[1].line == below[0].line + 1
    if gap and (is_narrower or (is_set_apart and _are_unlike(rows[:gap], below))):
        return list(range(gap))
    titles: list[int] = []
    for index, row in zip(top, rows, strict=False):
        comes_again = any(each.cells[0] == row.cells[0] for each in rows[index + 1 : SAMPLE_SIZE])
        is_named = row.text.casefold() == sheet_name.casefold() or BLANK_TO_FILL.match(row.text)
        is_title = is_named or _says_title(row, is_set_apart and index < gap)
        stands_out = row.filled == 1 and _are_unlike([row], rows[2:SAMPLE_SIZE])
        if row.level or comes_again or not (is_title or stands_out):
            break
        titles.append(index)
        if not is_title and index == 0 and not _are_unlike(rows[:2], rows[2:SAMPLE_SIZE]):
            return []  # One such line may be "New York".
    return titles


def _are_unlike(top: list[Row], body: list[Row]) -> bool:
    """Whether lines such as "Due Friday" stand above small letters, or above single words."""
    if len(body) < max(4, 2 * len(top)) or any(row.level or row.text[0].islower() for row in top):
        return False
    are_small = share([row.text[0].islower() for row in body]) >= 0.8
    are_single = share([" " not in row.text for row in body]) >= 0.9
    return (are_small or are_single) and all(" " in row.text for row in top)


def _says_title(row: Row, is_set_apart: bool) -> bool:
    """As "Spelling words" and "Week 3 vocabulary" do, and "Famous last words" does not."""
    if " " not in row.text or row.text[0].islower() or not TITLE_WORD.search(row.text):
        return False
    if row.filled > 1 and not is_set_apart:
        # As in "Spelling list, week 12".
        return is_section_name(row.cells[1]) and not is_section_name(row.cells[0])
    return is_set_apart or bool(meaning(row.text).role or re.search(r"\d", row.text))


def take_headings(sheet: Sheet, choice: ColumnChoice, has_category: bool) -> None:
    """Put each row under its heading and leave out the titles."""
    rows = sheet.rows
    start = next((at for at, row in enumerate(rows) if row.look is RowLook.PLAIN), len(rows))
    uses = [] if has_category else _headings(rows)
    if len(uses) == 1 and uses[0] < start and _is_title(sheet, uses[0], start):
        uses = []
    headings = set(uses)
    starts = [
        row
        for at, row in enumerate(rows)
        if row.look is not RowLook.PLAIN and (at in headings or kind_of_section(row.text))
    ]
    sections = {} if "no-headings" in choice.switches else sections_under(starts)
    kept, group, section = [], "", tuple[str, ...]()
    for index, row in enumerate(rows):
        if row.look is RowLook.PLAIN:
            is_under = group or section
            kept.append(
                Row(row.line, row.cells, row.look, row.level, group, section) if is_under else row
            )
            continue
        section = sections.get(row.line, section)
        switch = "no-title" if index < start and index not in headings else "no-headings"
        if switch in choice.switches:
            kept.append(row._replace(look=RowLook.PLAIN, group=group))
        elif index in headings:
            group = _category_name(row.text)
            sheet.headings[group] = row
            if row.look is RowLook.ASIDE:
                says = "was taken as a heading, and names a category"
                doubt(sheet, row, says, "To make it a puzzle", switch)
        else:
            what = "a title or a note" if index < start else "a note or a heading"
            doubt(sheet, row, f"was left out: it looks like {what}", "To keep it", switch)
            is_a_name = not is_sentence(row.text) or TITLE_WORD.search(row.text)
            if index < start and not sheet.title and is_a_name and row.text[-1] not in ".!":
                sheet.title = row.text.rstrip(": ")
    if sheet.headings:
        sheet.findings.append("Headings name the categories.")
    sheet.rows = kept


def _headings(rows: list[Row]) -> list[int]:
    """Of each run of odd rows that has puzzles beneath it, the one that names them best."""
    headings: list[int] = []
    best = None
    for index, row in enumerate(rows):
        if row.look is RowLook.PLAIN:
            if best is not None:
                headings.append(best)
            best = None
        elif row.look is RowLook.LABEL or (
            row.look is RowLook.STRONG and not _is_a_comment(row.text)
        ):
            best = index
        elif row.look is RowLook.ASIDE and not is_sentence(row.text):
            is_under_a_label = best is not None and rows[best].look is RowLook.LABEL
            best = best if is_under_a_label else index
    return headings


def _is_a_comment(text: str) -> bool:
    """A # starts a heading in Markdown, and a comment in many other files."""
    return is_wordy(text) and text.endswith(".")


def _is_title(sheet: Sheet, index: int, start: int) -> bool:
    """A list's only heading is its title, unless it is written as nothing but a heading is."""
    row = sheet.rows[index]
    if sheet.is_one_of_several or row.look is RowLook.LABEL:
        return meaning(row.text).is_wrapper
    is_a_fact = index > 0 and all(": " in each.text for each in sheet.rows[index - 1 : index + 1])
    if (
        row.look is RowLook.ASIDE or sheet.name or is_a_fact
    ):  # As in "# Date: ...", "# Source: ...".
        return True
    below = sheet.rows[start]
    is_under_a_title = any(each.look is not RowLook.ASIDE for each in sheet.rows[:index])
    return not is_under_a_title and bool(
        below.level or below.filled > 1 or TITLE_WORD.search(row.text)
    )


def _category_name(heading: str) -> str:
    named = NAMED_CATEGORY.fullmatch(heading)
    name = named[2] if named and meaning(named[1]).names_a_category else heading
    return without_marker(name).rstrip(": ")
