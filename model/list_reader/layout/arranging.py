"""Settling a sheet's layout: the teacher's choice first, then the header, and last a guess."""

from __future__ import annotations

from typing import NamedTuple

from model.list_reader.choice import (
    CATEGORIES,
    CATEGORY,
    CLUE,
    COMPLETE,
    LINES,
    PHRASE,
    ROWS,
    SHAPES,
    SKIP,
    WORDS,
    ColumnChoice,
    recast,
)
from model.list_reader.doubts import doubt
from model.list_reader.header_words import (
    ROWS_ABOVE_A_HEADER,
    SIDE,
    language_named,
    meaning,
    meanings_in,
)
from model.list_reader.layout.columns import (
    REPEATS,
    ColumnFacts,
    columns_of,
    main_columns,
    text_columns,
)
from model.list_reader.layout.headers import find_header, is_unnamed, named_roles
from model.list_reader.layout.headings import mark_odd_rows, take_headings
from model.list_reader.layout.jottings import has_jottings
from model.list_reader.layout.roles import Wishes, settle
from model.list_reader.layout.second_looks import doubt_odd_lines
from model.list_reader.layout.sections import find_section_row, names_section_columns
from model.list_reader.limits import ReadingStage
from model.list_reader.sheet import Row, RowLook, Sheet
from model.list_reader.tidy import tidy

WIDEST_TABLE = 200


class Layout(NamedTuple):
    """How to read the rows that are left in a sheet."""

    columns: tuple[str, ...]  # Roles in order, or one of the shapes.
    header: Row | None = None
    filled: tuple[tuple[int, int], ...] = ()  # Each column's index, and how many cells it has.
    text_columns: tuple[int, ...] = ()
    language: str = ""  # As the header names it for the phrase.
    has_jottings: bool = False
    sides: tuple[int, ...] = ()  # The columns of the phrase and its clue or category, in order.
    first_row: tuple[str, str] = ("", "")  # Of the sides.
    is_question: bool = False  # The sides are a guess.


def arrange(sheet: Sheet, choice: ColumnChoice, wishes: Wishes, progress: ReadingStage) -> Layout:
    _tidy_rows(sheet, progress)
    if "no-header" not in choice.switches:
        _take_stand_in_names(sheet)
    header, is_sure = _take_header(sheet, choice)
    if header and names_section_columns(header) and not choice.columns:
        choice = choice._replace(columns=(CATEGORIES,))
    has_category = _has_category(sheet, header)
    mark_odd_rows(sheet, header is not None, has_category)
    if COMPLETE in choice.switches:
        _keep_complete_rows(sheet)
    take_headings(sheet, choice, has_category)
    if any(len(row.cells) > WIDEST_TABLE for row in sheet.rows):
        columns, texts = list[ColumnFacts](), list[ColumnFacts]()
        settled, is_guess = choice.columns or (WORDS,), not choice.columns
    else:
        columns = columns_of([row for row in sheet.rows if len(row.cells) > 1])
        header = _close_up(sheet, header, columns)
        texts = text_columns(columns, sheet)
        given = (choice.columns, False)
        settled, is_guess = (
            given if choice.columns else settle(sheet, header, columns, texts, wishes)
        )
    if header and header.line and settled != (CATEGORIES,):
        if is_sure:
            sheet.findings.append(f"{sheet.row_word} {header.line} names the columns.")
        else:
            doubt(sheet, header, "was left out: it looks like a header", "To keep it", "no-header")
    filled = tuple((each.index, len(each.cells)) for each in columns)
    layout = Layout(settled, header, filled, tuple(each.index for each in texts))
    layout = _with_sides(sheet, layout)._replace(language=_language(layout))
    is_question = is_guess and len(main_columns(texts)) == 2 and bool(layout.sides)
    if is_guess:
        _own_up(sheet, layout)
    elif not choice.columns and not wishes.language and _names_only_sides(layout):
        _name_the_other_side(sheet, layout, "names its sides, but not the one to guess")
        is_question = _names_two_languages(layout)
    if choice.columns != (LINES,) and settled in ((LINES,), (PHRASE,)) and has_jottings(sheet.rows):
        sheet.findings.append("A few lines hold more than a word, and were taken apart.")
        return layout._replace(columns=(PHRASE,), has_jottings=True)
    doubt_odd_lines(sheet, settled)
    return layout._replace(is_question=is_question)


def _keep_complete_rows(sheet: Sheet) -> None:
    if any(row.filled > 1 for row in sheet.rows):
        rows, sheet.rows = sheet.rows, []
        for row in rows:
            if row.filled == 1 and row.look is RowLook.PLAIN:
                sheet.leave_out(row, "it has only one part")
            else:
                sheet.rows.append(row)


def _language(layout: Layout) -> str:
    named = zip(layout.header.cells if layout.header else (), layout.columns, strict=False)
    codes = {language_named(name) for name, role in named if role in (PHRASE, LINES)}
    return codes.pop() if len(codes) == 1 else ""


def _with_sides(sheet: Sheet, layout: Layout) -> Layout:
    roles = layout.columns
    hint = next((role for role in (CLUE, CATEGORY) if role in roles), None)
    if roles.count(PHRASE) != 1 or not hint:
        return layout
    left, right = sides = sorted([roles.index(PHRASE), roles.index(hint)])
    rows = (row.cells for row in sheet.rows if len(row.cells) > right)
    first = next(
        ((cells[left], cells[right]) for cells in rows if cells[left] and cells[right]), None
    )
    return layout._replace(sides=tuple(sides), first_row=first) if first else layout


def _own_up(sheet: Sheet, layout: Layout) -> None:
    """Say what was guessed, and name the likeliest other reading."""
    roles, texts = layout.columns, layout.text_columns
    label = ColumnChoice(roles).label
    says = f'does not say what its columns hold, so it was read as "{label}"'
    if roles[0] in SHAPES or not layout.sides:
        other = {texts[0]: PHRASE, texts[1]: CLUE} if len(texts) > 1 else {}
        if roles == (WORDS,) and sheet.separator:
            says = f"was split at {sheet.separator}, and every item became a phrase"
            doubt(sheet, None, says, "To keep its lines whole", LINES)
        elif other:
            doubt(sheet, None, says, "To read a phrase and its clue", recast((), other))
        if roles == (CATEGORIES,) and (top := layout.header or sheet.rows[0]).text[0].islower():
            doubt(sheet, top, "names the categories", "To make every item a phrase", WORDS)
        return
    _name_the_other_side(sheet, layout, says)
    if CATEGORY in roles and CLUE in roles:
        at = roles.index(CATEGORY)
        says = f"takes its categories from column {at + 1}"
        doubt(sheet, None, says, "To leave that column out", recast(roles, {at: SKIP}))


def _names_only_sides(layout: Layout) -> bool:
    """As "French, English" does: a class may be learning either."""
    if not layout.header or not layout.sides or CLUE not in layout.columns:
        return False
    named = zip(meanings_in(layout.header.cells), layout.columns, strict=False)
    return not any(name.role == role == PHRASE for name, role in named)


def _names_two_languages(layout: Layout) -> bool:
    names = layout.header.cells if layout.header else ()
    languages = [name for name in names if language_named(name) or meaning(name).role == SIDE]
    return len(languages) > 1 and not {"front", "back"} & {*map(str.lower, names)}


def _name_the_other_side(sheet: Sheet, layout: Layout, says: str) -> None:
    roles, (left, right) = layout.columns, layout.sides
    is_usual = (roles[left], roles[right]) == (PHRASE, CLUE)
    phrase, clue = (right, left) if is_usual else (left, right)
    words = recast(roles, {phrase: PHRASE, clue: CLUE})
    doubt(sheet, None, says, f"To guess column {phrase + 1}, with a clue", words)


def _tidy_rows(sheet: Sheet, progress: ReadingStage) -> None:
    sheet.name = tidy(sheet.name)
    rows = []
    for row in progress.over(sheet.rows):
        cells = tuple(map(tidy, row.cells))
        if any(cells):
            is_tidy = cells == row.cells and not row.group and not row.section
            under = () if is_tidy else tuple(map(tidy, row.section))
            rows.append(
                row
                if is_tidy
                else Row(row.line, cells, row.look, row.level, tidy(row.group), under)
            )
        elif row.text.strip() and row.line:
            sheet.leave_out(row, "it has no letter from A to Z to guess")
    sheet.rows = rows


def _take_stand_in_names(sheet: Sheet) -> None:
    """They say nothing, and the real header may be below them. What is above them is no puzzle."""
    top = sheet.rows[:ROWS_ABOVE_A_HEADER]
    for at, row in enumerate(top):
        if is_unnamed(row):
            sheet.rows[: at + 1] = [each.looking(RowLook.ASIDE) for each in top[:at]]
            says = "was left out: it only numbers the columns"
            doubt(sheet, row, says, "To keep it", "no-header")
            return


def _take_header(sheet: Sheet, choice: ColumnChoice) -> tuple[Row | None, bool]:
    """Remove the header wherever it stands. What is above it is no puzzle."""
    may_be_weeks = choice.columns in ((), (CATEGORIES,)) and "no-header" not in choice.switches
    index = find_section_row(sheet) if may_be_weeks else None
    index, is_sure = find_header(sheet.rows, choice) if index is None else (index, True)
    if index is None:
        return None, True
    header = sheet.rows[index]
    above = [
        row.looking(RowLook.ASIDE) if row.look is RowLook.PLAIN else row
        for row in sheet.rows[:index]
    ]
    below, width = [], max(at + 1 for at, name in enumerate(header.cells) if name or not at)
    for row in sheet.rows[index + 1 :]:
        if row.cells[:width] == header.cells[:width] and header.line and header.filled > 1:
            sheet.leave_out(row, "it repeats the header")
        else:
            below.append(row)
    sheet.rows = above + below
    # "No., Word" has lost its first column if the numbers below it were taken as numbering.
    if (
        below
        and sheet.separator
        and all(row.level and len(row.cells) < len(header.cells) for row in below[:20])
        and not header.level
    ):
        header = header._replace(cells=header.cells[1:])
    return header, is_sure


def _has_category(sheet: Sheet, header: Row | None) -> bool:
    """Whether a column gives the categories, so that no heading is needed to."""
    if sheet.shape in (WORDS, ROWS):
        return sheet.shape == ROWS
    sample = [row for row in sheet.rows[:500] if 1 < row.filled <= WIDEST_TABLE]
    columns = columns_of(sample)
    if header and PHRASE in (roles := named_roles(header, columns).values()):
        return CATEGORY in roles
    texts = text_columns(columns, sheet)
    return len(texts) > 1 and any(each.repetition >= REPEATS for each in texts)


def _close_up(sheet: Sheet, header: Row | None, columns: list[ColumnFacts]) -> Row | None:
    """Remove the columns that are empty from top to bottom, so that they need no role."""
    named = [index for index, name in enumerate(header.cells) if name] if header else []
    kept = sorted({*named, *(each.index for each in columns)})
    if not kept or kept[-1] < len(kept):
        return header

    def closed_up(row: Row) -> Row:
        if len(row.cells) == 1:
            return row
        return row._replace(cells=(*(row.cells[at] for at in kept if at < len(row.cells)), ""))

    for column in columns:
        column.index = kept.index(column.index)
    sheet.rows = [closed_up(row) for row in sheet.rows]
    return closed_up(header) if header else None
