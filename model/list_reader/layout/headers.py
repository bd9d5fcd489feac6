"""Finding the row that names the columns, and the roles that its names give them."""

from __future__ import annotations

import re

from model.list_reader.choice import CATEGORY, CLUE, PHRASE, SKIP, ColumnChoice
from model.list_reader.header_words import (
    LIKELY,
    ROWS_ABOVE_A_HEADER,
    SIDE,
    SURE,
    WIDEST_HEADER,
    is_sure_header,
    language_named,
    meaning,
    meanings_in,
    names_one_language,
    stem,
)
from model.list_reader.layout.columns import (
    REPEATS,
    ColumnFacts,
    are_category_names,
    are_two_sides,
    columns_of,
)
from model.list_reader.section_names import kind_of_section, names_sections
from model.list_reader.sheet import Row, RowLook, share

SAMPLE_SIZE = 200
# These name a column, but they also start a spelling list or serve as a category.
ALSO_ORDINARY = ("answer", "solution", "term")
ALSO_CATEGORIES = ("phrase", "subject", "theme")
# What Excel, Access and data tools call a column that was given no name.
STAND_IN = re.compile(r"(?:unnamed:|column|field|spalte|colonne|columna|colonna|kolom) ?\d+", re.I)


def is_unnamed(row: Row) -> bool:
    """Most of its names are stand-ins, and none of the rest says where the puzzles are."""
    names = [cell for cell in row.cells if cell]
    own = [name for name in names if not STAND_IN.fullmatch(name)]
    is_mostly = len(names) - len(own) > max(1, len(own))
    return row.line > 0 and is_mostly and not any(meaning(name).is_sure for name in own)


def find_header(rows: list[Row], choice: ColumnChoice) -> tuple[int | None, bool]:
    """Where the header is, if there is one, and whether that is certain."""
    if rows and rows[0].look is RowLook.HEADER:
        return 0, True
    if "no-header" in choice.switches or not rows:
        return None, True
    top = rows[:ROWS_ABOVE_A_HEADER]
    for index, row in enumerate(top):
        if is_sure_header(row.cells) and _can_be_the_header(rows, index):
            return index, True
        if _names_the_weeks_below(row, rows[index + 1 : index + SAMPLE_SIZE]):
            return index, True
    untitled = next((at for at, row in enumerate(top) if row.look is not RowLook.TITLE), 0)
    first = next((at for at, row in enumerate(top) if row.filled > 1), untitled)
    if "header" in choice.switches:
        return first, True
    row, below = rows[first], rows[first + 1 : first + SAMPLE_SIZE]
    if len(row.cells) > WIDEST_HEADER:
        return None, True
    is_header = _heads_columns(row, below) if row.filled > 1 else _heads_a_list(row, below)
    return (first, False) if is_header else (None, True)


def _names_the_weeks_below(row: Row, below: list[Row]) -> bool:
    """As "Week, Spellings" does above "Week 1, rain", and "Set" above nothing but numbers."""
    for at, name in enumerate(row.cells[:WIDEST_HEADER] if row.filled > 1 else ()):
        cells = [each.cells[at] if at < len(each.cells) else "" for each in below]
        kind = kind_of_section(cells[0]) if cells else ""
        are_numbers = len(cells) > 1 and all(map(str.isdecimal, cells))
        if (kind and name.lower() in (kind, f"{kind}s")) or (are_numbers and names_sections(name)):
            return True
    return False


def _can_be_the_header(rows: list[Row], index: int) -> bool:
    """Its neighbors may show that "Subject, Spelling" or "Topic 1, Word 1" is one more puzzle."""
    header = rows[index]
    others = [row for row in rows[:SAMPLE_SIZE] if row.cells != header.cells]
    is_unmistakable = sum(1 for cell in header.cells if meaning(cell).is_sure) > 1
    width = None if is_unmistakable or header.filled > 2 or not header.cells[0] else 1
    if [*map(stem, header.cells[:width])] in ([*map(stem, row.cells[:width])] for row in others):
        return False
    is_the_first = all(row.filled < header.filled for row in rows[:index])
    is_set_apart = rows[index - 1].line < header.line - 1
    return is_the_first or is_set_apart or (is_unmistakable and index < min(4, len(rows) - 1))


def _heads_a_list(row: Row, below: list[Row]) -> bool:
    name = meaning(row.text)
    is_listed = row.level > min((each.level for each in below), default=0)
    if is_listed or not below or row.look is RowLook.LABEL or row.text[-1].isdigit():
        return False
    if name.role == SIDE:  # Above "Maths" it may be a subject, and "polish" is just a word.
        are_small = share([each.text[0].islower() for each in below]) > 0.5
        return bool(language_named(row.text)) and row.text[0].isupper() and are_small
    return name.role == PHRASE and name.is_sure and row.text not in ALSO_ORDINARY


def _heads_columns(row: Row, below: list[Row]) -> bool:
    """Whether the columns bear out a row that has few known names, or none."""
    names = meanings_in(row.cells)
    if sum(name.role == SIDE for name in names) > 1 or names != [*map(meaning, row.cells)]:
        return bool(below) and not names_one_language(row.cells)
    columns = {column.index: column for column in columns_of(below)}
    named = [(cell, columns[at]) for at, cell in enumerate(row.cells) if cell and at in columns]
    if not named or any(stem(cell) in map(stem, each.cells) and stem(cell) for cell, each in named):
        return False
    if row.look is RowLook.STRONG and share([each.look is RowLook.STRONG for each in below]) < 0.5:
        return True
    capitals = {cell[0].isupper() for cell, _ in named if cell[0].isalpha()}
    if len(capitals) > 1 or any(len(cell.split()) > 3 for cell, _ in named):
        return False
    if len(below) > 1 and any(each.is_numbers and cell.isalpha() for cell, each in named):
        is_known = _is_its_name(*named[0]) or meaning(named[-1][0]).role == SKIP
        return len(named) > 2 or named[0][1].is_numbers or is_known
    if any(cell[-1].isdigit() for cell, _ in named):  # "Unit 3: Rivers" is a title.
        return False
    stands_out = all(cell[0].isupper() and each.is_in_small_letters for cell, each in named)
    are_cards = are_two_sides([cell for cell, _ in named], [each for _, each in named])
    if stands_out and len(below) > 1 and (are_cards or any(each.is_wordy for _, each in named)):
        return True
    return not are_category_names(row.cells) and any(_is_its_name(*each) for each in named)


def _is_its_name(cell: str, column: ColumnFacts) -> bool:
    name = meaning(cell)
    if name.role == SIDE:  # Among "Maths" and "History", "English" is a category.
        return cell.islower() or not all(each[0].isupper() for each in column.sample)
    if name.role == CATEGORY and column.repetition >= REPEATS:
        return True
    return name.is_sure and cell.lower() not in ALSO_CATEGORIES


def named_roles(header: Row, columns: list[ColumnFacts]) -> dict[int, str]:
    """The role of each column that the header's words settle, by the column's index."""
    names = dict(enumerate(meanings_in(header.cells[:WIDEST_HEADER])))
    by_index = {column.index: column for column in columns}
    # "Week" over numbers is no category, and "Name" over an empty column is no phrase.
    names = {
        at: name
        for at, name in names.items()
        if name.is_sure or (at in by_index and not by_index[at].is_numbers)
    }
    roles = {at: SKIP for at, name in names.items() if name.role == SKIP}
    sides = [at for at, name in names.items() if name.role == SIDE][:2]
    if len(sides) == 2 and by_index[sides[0]].is_wordy and not by_index[sides[1]].is_wordy:
        sides.reverse()
    unnamed = [each.index for each in columns if not each.is_filler and not each.sorts]
    unnamed = [at for at in unnamed if at in names and not names[at].role]
    has_a_rival = any(it.role in (PHRASE, CLUE) and it.weight >= LIKELY for it in names.values())
    if len(sides) == 1 and unnamed and unnamed[0] < sides[0] and not has_a_rival:
        sides.insert(0, unnamed[0])  # As a rule, that is a language whose name is not known.
    was_a_pair = len(sides) == 2
    for role in (PHRASE, CATEGORY, CLUE):
        rivals = [at for at, name in names.items() if name.role == role]
        best = max(rivals, key=lambda at: (at in by_index, names[at].weight), default=None)
        # Once one side is the phrase, only a name such as "Clue" beats the other side.
        least = SURE if was_a_pair and len(sides) == 1 else LIKELY
        if sides and role != CATEGORY and (best is None or names[best].weight < least):
            roles[sides.pop(0)] = role
        elif best is not None:
            twins = [at for at in rivals if stem(header.cells[at]) == stem(header.cells[best])]
            if role != PHRASE and len(twins) != list(roles.values()).count(PHRASE):
                twins = [best]
            roles.update(dict.fromkeys(twins, role))
    return roles
