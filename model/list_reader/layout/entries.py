"""Taking the phrase, category and clue out of each row, once the layout is settled."""

from __future__ import annotations

from collections.abc import Collection, Iterator
from functools import lru_cache
from itertools import groupby, repeat

from model.list_reader.choice import (
    CATEGORIES,
    CATEGORY,
    CLUE,
    LINES,
    PHRASE,
    SECTION,
    SHAPES,
    SKIP,
    WORDS,
    recast,
)
from model.list_reader.collector import TidyEntry
from model.list_reader.doubts import doubt
from model.list_reader.header_words import meaning
from model.list_reader.layout.arranging import Layout
from model.list_reader.layout.jottings import parts_of
from model.list_reader.layout.sections import is_a_row_of_notes, names_section_columns
from model.list_reader.limits import MOST_ROWS, ReadingStage, check_count
from model.list_reader.lines.numbering import without_marker
from model.list_reader.lines.separators import GAP
from model.list_reader.report import Remark, Remedy
from model.list_reader.section_names import kind_of_section, section_title
from model.list_reader.sheet import Row, Sheet

FoundEntry = tuple[Row, str, str, str]  # With its phrase, category and clue.
NO_COLUMN = -1


def entries_of(sheet: Sheet, layout: Layout, progress: ReadingStage) -> list[TidyEntry]:
    by_shape = layout.columns[0] in SHAPES
    found = _by_shape(sheet, layout, progress) if by_shape else _by_role(sheet, layout, progress)
    entries: list[TidyEntry] = []
    for row, phrase, category, clue in (
        _with_jottings(sheet, progress) if layout.has_jottings else found
    ):
        check_count(len(entries), MOST_ROWS)
        if not category:
            sheet.headings.pop(row.group, None)
        text = phrase if row.level and len(row.cells) == 1 else without_marker(phrase)
        entries.append((row.line, text, category or row.group or sheet.name, clue, row.section))
    for heading in sheet.headings.values():
        sheet.leave_out(heading, "it is a heading over rows that name their own category")
    return entries


def _with_jottings(sheet: Sheet, progress: ReadingStage) -> Iterator[FoundEntry]:
    for row in progress.over(sheet.rows):
        if parts := parts_of(row.text):
            what = "a word and its clue" if parts[0][2] else "further words, under their own name"
            doubt(sheet, row, f"was read as {what}", "To keep it whole", LINES)
        yield from ((row, *part) for part in parts or [(row.text, "", "")])


def _by_shape(sheet: Sheet, layout: Layout, progress: ReadingStage) -> Iterator[FoundEntry]:
    shape, rows, names = layout.columns[0], sheet.rows, layout.header
    if shape == CATEGORIES and not names and rows:
        names, rows = rows[0], rows[1:]
        sheet.findings.append(f"{sheet.row_word} {names.line} names the categories.")
    # Among columns of words, one of numbers is only their numbering.
    wanted = set(layout.text_columns) if len(rows) > 1 and not sheet.shape else set()
    are_weeks = shape == CATEGORIES and names and names_section_columns(names)
    if are_weeks and names:
        wanted -= {at for at, name in enumerate(names.cells) if meaning(name).role == SKIP}
    if shape == CATEGORIES and sheet.separator == GAP.name:
        _doubt_short_rows(sheet, rows)
    for row in progress.over(rows):
        if shape == CATEGORIES and names_section_columns(row):
            names = row  # The next weeks go on below the first.
            continue
        if are_weeks and is_a_row_of_notes(row):
            sheet.leave_out(row, "it has notes on the sections")
            continue
        if shape == LINES:
            yield row, row.text, "", ""
            continue
        cells = [(index, cell) for index, cell in enumerate(row.cells) if cell]
        if wanted and len(row.cells) > 1:
            cells = [(index, cell) for index, cell in cells if index in wanted]
        if shape == CATEGORIES and names:
            clues = _clue_columns(names)
            for index, cell in cells:
                if index not in clues:
                    clue = _cell(row, index + 1) if index + 1 in clues else ""
                    yield row, cell, _cell(names, index).rstrip(": "), clue
        elif shape == WORDS or len(cells) < 2:
            yield from ((row, cell, "", "") for _, cell in cells)
        else:
            yield from ((row, cell, cells[0][1], "") for _, cell in cells[1:])
    if wanted and shape != LINES:
        _report_unused(sheet, layout, wanted)


def _doubt_short_rows(sheet: Sheet, rows: list[Row]) -> None:
    """Spaces, as in text copied from a PDF, do not show which cell is the empty one."""
    width = max((row.filled for row in rows), default=0)
    for row in rows:
        if row.filled < width:
            sheet.guessed = True
            says = "has too few words for the columns: check that each is in the right one"
            sheet.remark(row.line, says, row.text)


@lru_cache(maxsize=1)
def _clue_columns(names: Row) -> set[int]:
    """As in "Week 1, Sentence, Week 2, Sentence", or with no name over the clues."""
    return {
        at + 1
        for at, name in enumerate(names.cells)
        if kind_of_section(name)
        and (not _cell(names, at + 1) or meaning(names.cells[at + 1]).role == CLUE)
    }


def _with_sections(rows: list[Row], layout: Layout) -> Iterator[tuple[Row, str]]:
    """Each row in the section that its cells name, and the last such name that is in words."""
    columns = [at for at, role in enumerate(layout.columns) if role == SECTION]
    columns.sort(key=lambda at: sum(1 for _ in groupby(_cell(row, at) for row in rows)))
    names = [_cell(layout.header, at) if layout.header else "" for at in columns]
    values, titles, in_words = [""] * len(columns), tuple[str, ...](), ""
    for row in rows:
        # A section may be named only beside its first word.
        new = [_cell(row, at) or value for at, value in zip(columns, values, strict=True)]
        if new != values and len(row.cells) > 1:
            values, titles = new, tuple(filter(None, map(section_title, names, new)))
            in_words = next((each for each in reversed(values) if each in titles), "")
        is_only_a_name = len(row.cells) > 1 and row.filled == 1 and row.text in values
        if not is_only_a_name:
            yield row._replace(section=row.section + titles) if titles else row, in_words


def _by_role(sheet: Sheet, layout: Layout, progress: ReadingStage) -> Iterator[FoundEntry]:
    roles = layout.columns
    phrases, categories, clues = (
        [index for index, each in enumerate(roles) if each == role] or [NO_COLUMN]
        for role in (PHRASE, CATEGORY, CLUE)
    )
    # Tables side by side have a category and a clue each. Otherwise the phrases share them.
    trios = [
        (phrase, categories[number % len(categories)], clues[number % len(clues)])
        for number, phrase in enumerate(phrases)
    ]
    carries_down = _is_named_once_a_group(sheet.rows, categories[0])
    if carries_down:
        sheet.findings.append("A category also serves the rows below it that have none.")
    carried = ""
    rows = list(_with_sections(sheet.rows, layout)) if SECTION in roles else []
    for row, name in progress.over(rows) if rows else zip(progress.over(sheet.rows), repeat("")):
        if len(row.cells) == 1 and (
            sheet.separator or len(roles) == 1 or not sheet.may_split or row.level
        ):
            yield row, row.cells[0], "", ""
            continue
        cells = (*row.cells, *[""] * (len(roles) - len(row.cells)), "")
        if carries_down:
            carried = cells[categories[0]] or carried
            if cells[categories[0]] and row.filled == 1:
                continue
        found = [trio for trio in trios if cells[trio[0]]] if len(trios) > 1 else trios
        for phrase, category, clue in found or trios[:1]:
            yield row, cells[phrase], cells[category] or carried or name, cells[clue]
    _report_unused(sheet, layout, [at for at, role in enumerate(roles) if role != SKIP])


def _cell(row: Row, index: int) -> str:
    return row.cells[index] if 0 <= index < len(row.cells) else ""


def _is_named_once_a_group(rows: list[Row], column: int) -> bool:
    """Whether a category is written only beside the first of its phrases."""
    if not rows or not _cell(rows[0], column):
        return False
    names = [name for row in rows if (name := _cell(row, column))]
    return len(set(names)) == len(names) <= len(rows) / 2 and len(rows) > 2


def _report_unused(sheet: Sheet, layout: Layout, used: Collection[int]) -> None:
    """One remark for a whole column, but one for each row where a cell is a stray."""
    strays = []
    for index, count in layout.filled:
        if index in used:
            continue
        name = _cell(layout.header, index) if layout.header else ""
        if name or count > len(sheet.rows) / 2 > 0.5:
            place = f"{sheet.row_word.rpartition(' ')[0]} column {index + 1}".lstrip()
            remedy = None
            if index in layout.text_columns and layout.columns.count(PHRASE) == 1:
                remedy = Remedy("To make it the clue", recast(layout.columns, {index: CLUE}))
            sheet.remarks.append(Remark(0, place.capitalize(), "was not used", name, remedy))
        else:
            strays.append(index)
    for row in sheet.rows if strays else ():
        extra = " ".join(_cell(row, index) for index in strays).strip()
        if extra and len(row.cells) > 1:
            sheet.remark(row.line, "has a further cell that was not used", extra)
