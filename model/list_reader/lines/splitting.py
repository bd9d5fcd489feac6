"""A sheet of lines becomes a sheet of cells. A sheet that has cells already is left as it is."""

from __future__ import annotations

import re
from collections import Counter

from model.list_reader.choice import CLUE, JOIN, LINES, PAIRS, ROWS, WORDS, ColumnChoice
from model.list_reader.doubts import doubt
from model.list_reader.header_words import ROWS_ABOVE_A_HEADER, is_sure_header
from model.list_reader.limits import MOST_CELLS, MOST_ROWS, ReadingStage, check_count
from model.list_reader.lines import cards, regrouping, separators
from model.list_reader.lines.notes import take_notes
from model.list_reader.lines.numbering import take_numbering
from model.list_reader.lines.quoting import join_broken_cells, masked_quotes, unquoted
from model.list_reader.lines.separators import COLON, COMMA, DASH, SEMICOLON, Separator
from model.list_reader.section_names import kind_of_section, mark_section_headings
from model.list_reader.sheet import CARDS, Row, RowLook, Sheet, is_wordy, repetition, share
from model.list_reader.tidy import with_entities_shielded
from model.spreadsheet import unguarded

SAMPLE_SIZE = 300
LONGEST_SAMPLE = 2000
CELLS_OF_A_PUZZLE = 3
KEEP_LINES = "To make each line a phrase"
ITEM_MARK = re.compile("[,;]")
LAST_OF_A_RUN = re.compile(r"^ (?:and|&) |\.\s*$")
ALIGNING_TABS = re.compile(r"\t[\t ]*")


def split_into_cells(sheet: Sheet, choice: ColumnChoice, progress: ReadingStage) -> None:
    if sheet.may_split and not any(len(row.cells) > 1 and row.filled > 1 for row in sheet.rows):
        _split_lines(sheet, choice, progress)
    if PAIRS in choice.switches:
        _pair(sheet)
    if choice.shape != LINES:
        cards.open_clozes(sheet)


def _split_lines(sheet: Sheet, choice: ColumnChoice, progress: ReadingStage) -> None:
    _as_lines(sheet)
    declared = take_notes(sheet)
    sheet.rows = regrouping.without_card_ends(take_numbering(sheet, progress.part(0, 0.5)))
    mark_section_headings(sheet.rows)
    stays_whole = choice.shape == LINES or (PAIRS in choice.switches and not choice.separator)
    named = choice.separator or declared
    if sheet.rows and not stays_whole and (separator := _separator(sheet, choice, named)):
        sheet.separator = separator.name
        sheet.findings.append(f"Lines were split at {separator.name}.")
        if JOIN in choice.switches:
            cards.join_run_ons(sheet, separator)
        _split_rows(sheet, separator, choice, progress.part(0.5, 1))
    elif sheet.is_text:
        for index, row in enumerate(sheet.rows):
            if row.cells[0].lstrip().startswith(('"', "'")):
                cells = tuple(unguarded(unquoted(cell)) for cell in row.cells)
                sheet.rows[index] = row._replace(cells=cells)


def _pair(sheet: Sheet) -> None:
    cards.join_indented_clues(sheet)
    sheet.rows, sheet.separator, sheet.shape = cards.paired(sheet.rows), "line ends", CARDS
    sheet.findings.append("Each puzzle takes two lines.")


def _as_lines(sheet: Sheet) -> None:
    """A table with one cell to a row becomes lines, indented as far as the cell's column."""
    if sheet.is_text:
        join_broken_cells(sheet)
    else:
        sheet.rows = [
            Row(row.line, (row.text,), row.look, row.level + row.cells.index(row.text))
            for row in sheet.rows
        ]
    for index, row in enumerate(sheet.rows):
        if 0 < row.cells[0].count("&") < MOST_ROWS:
            sheet.rows[index] = row._replace(cells=(with_entities_shielded(row.cells[0]),))


def _body(rows: list[Row]) -> list[str]:
    """A sample of the lines that are surely part of the list, from its start and from all over."""
    sample = rows[:SAMPLE_SIZE] + rows[SAMPLE_SIZE :: len(rows) // SAMPLE_SIZE + 1]
    plain = [row for row in sample if row.look is RowLook.PLAIN] or sample
    listed = [row for row in plain if row.level]
    follows_a_preamble = len(listed) > 1 and listed == plain[-len(listed) :]
    return _lines(listed if follows_a_preamble or len(listed) > len(plain) / 2 else plain)


def _lines(rows: list[Row]) -> list[str]:
    return [row.cells[0][:LONGEST_SAMPLE] for row in rows]


def _separator(sheet: Sheet, choice: ColumnChoice, named: str) -> Separator | None:
    """The mark to split at. A list that is not one puzzle to a line is regrouped on the way."""
    lines, last = _body(sheet.rows), sheet.rows[-1]
    if named:
        return separators.named_separator(named, lines)
    are_clozes = share([*map(cards.has_cloze, lines)]) >= 0.5
    lines = [cards.CLOZE.sub("x", line) for line in lines]  # Their colons separate nothing.
    if are_clozes:
        found = separators.find_separator([], lines)
        return found if found and found.is_tight else separators.TAB
    if table := regrouping.labelled_fields(sheet.rows):
        sheet.rows, sheet.separator = table, "line ends"
        doubt(sheet, None, "has labelled lines, which were joined into cards", KEEP_LINES, LINES)
        return None
    is_the_only_line = len(lines) == 1 or (len(lines) == 2 and len(lines[0]) * 3 < len(last.text))
    if is_the_only_line and (cards_and_mark := regrouping.cards_on_one_line(last)):
        sheet.rows[-1:], inner = cards_and_mark
        sheet.shape = CARDS
        doubt(sheet, last, "was split into cards", "To make every item a phrase", WORDS)
        return inner
    separator = separators.find_separator(_lines(sheet.rows[:ROWS_ABOVE_A_HEADER]), lines)
    if not separator and cards.lines_alternate(sheet.rows):
        _pair(sheet)
        doubt(sheet, None, "was read with each word's clue on the next line", KEEP_LINES, LINES)
        return None
    wants_columns = len(choice.columns) > 1 or choice.shape
    return separator or (separators.any_separator(lines) if wants_columns else None)


def _split_rows(
    sheet: Sheet, separator: Separator, choice: ColumnChoice, progress: ReadingStage
) -> None:
    lines = _body(sheet.rows)
    if separator == separators.TAB and _tabs_only_align(lines):
        separator = Separator(separator.name, ALIGNING_TABS, is_tight=True)
    width, second = _plan(sheet, separator, choice, lines)
    start = next(
        (at for at, line in enumerate(_lines(sheet.rows[:SAMPLE_SIZE])) if line in lines), 0
    )
    cell_count = 0
    # Rows are replaced in place: a second list would keep the garbage collector busy.
    for index, row in enumerate(progress.over(sheet.rows)):
        line = row.cells[0]
        if len(line) > MOST_ROWS:  # Count before splitting, which could fill the memory.
            check_count(sum(map(line.count, {separator.mark or " ", ",", ";"})), 2 * MOST_ROWS)
        cells = _cells(line, separator, width)
        if second and len(cells) > 1:
            cells[1:] = second.split(cells[1], MOST_CELLS if second is ITEM_MARK else 1)
        if sheet.shape in (WORDS, ROWS) and len(cells) > 2:
            cells[-1] = LAST_OF_A_RUN.sub("", cells[-1])
        is_outside = row.look is not RowLook.PLAIN or index < max(1, start)
        if is_outside and _stays_whole(row, cells, separator, lines):
            continue
        if sheet.is_text and "'" in line:
            cells = list(map(unguarded, cells))
        sheet.rows[index] = Row(row.line, tuple(cells), row.look, row.level)
        cell_count += len(cells)
        check_count(cell_count, MOST_CELLS)


def _tabs_only_align(lines: list[str]) -> bool:
    """Whether two or three tabs were typed here and there to line up the columns."""
    tabbed = [line for line in lines if "\t" in line]
    as_typed = {line.count("\t") for line in tabbed}
    as_meant = {len(ALIGNING_TABS.findall(line)) for line in tabbed}
    return len(as_typed) > 1 == len(as_meant) and all(line == line.strip("\t") for line in tabbed)


def _plan(
    sheet: Sheet, separator: Separator, choice: ColumnChoice, lines: list[str]
) -> tuple[int, re.Pattern[str] | None]:
    """How many cells to make of a line, and where to split the second of two once more."""
    has_headings = any(row.look is not RowLook.PLAIN for row in sheet.rows[:SAMPLE_SIZE])
    is_loose = separator in (COLON, DASH)
    halves = [each for each in (separator.split(line, 2) for line in lines) if len(each) == 2]
    rests = [rest for _, rest in halves]
    firsts_repeat = repetition([first for first, _ in halves]) > 0
    if (
        is_loose
        and not firsts_repeat
        and not any(map(is_sure_header, halves[:1]))
        and _are_lists(rests)
    ):
        sheet.shape = ROWS
    elif separators.is_run_of_words(separator, lines, has_headings):
        sheet.shape = WORDS
    elif separator.sign.groups or _are_meanings(rests, len(lines), separator):
        sheet.shape = CARDS
    shape = choice.shape or ("" if choice.columns else sheet.shape)
    if shape == ROWS and is_loose:
        return 2, ITEM_MARK
    if shape in (WORDS, ROWS) and not separator.is_tight:
        return MOST_CELLS, None
    if PAIRS in choice.switches:
        return MOST_CELLS, None
    if choice.columns[-1:] == (CLUE,) and separator in (separators.SPACE, separators.HYPHEN):
        return len(choice.columns), None  # A clue has spaces and hyphens of its own.
    width = _width(separator, _lines(sheet.rows[:ROWS_ABOVE_A_HEADER]), lines)
    if is_loose and width == 2 and firsts_repeat:
        other = DASH if separator == COLON else COLON  # As in "Science: delta - new land".
        if share([other.sign.search(rest) for rest in rests]) >= 0.8:
            return 2, other.sign
    return (width if separator.is_tight else max(width, len(choice.columns))), None


def _are_lists(texts: list[str]) -> bool:
    """Whether the texts are like "apple, pear, plum"."""
    lists = [ITEM_MARK.split(text) for text in texts]
    return (
        share([len(items) >= 3 for items in lists]) >= 0.5
        and sum(map(len, lists)) > 3
        and all(len(items) > 1 for items in lists)
        and share([len(item.split()) > 3 for items in lists for item in items]) < 0.1
    )


def _are_meanings(texts: list[str], line_count: int, separator: Separator) -> bool:
    """Whether the second cells are few and far between, or all of some length."""
    are_long = all(len(text.split()) > 2 for text in texts) and share([*map(is_wordy, texts)]) > 0.3
    are_few = len(texts) < (line_count - 1) / 2
    return line_count > 2 and (are_few or (are_long and not separator.is_tight))


def _width(separator: Separator, top: list[str], lines: list[str]) -> int:
    """How many cells a line has. A mark beyond them that could be punctuation is punctuation."""
    for cells in map(separator.split, top):
        if is_sure_header(cells) or sum(1 for cell in cells if kind_of_section(cell)) > 2:
            return len(cells)
    counts = sorted(filter(None, (len(separator.sign.findall(masked_quotes(x))) for x in lines)))
    if counts and separator.is_tight:
        return 1 + Counter(counts).most_common(1)[0][0]
    seconds = [cells[1] for cells in map(separator.split, lines) if len(cells) > 1]
    if not counts or (separator.mark and share([*map(is_wordy, seconds)]) > 0.5):
        return 2
    fewest = 1 + counts[len(counts) // 5]
    return fewest if fewest <= CELLS_OF_A_PUZZLE else MOST_CELLS


def _cells(line: str, separator: Separator, width: int) -> list[str]:
    cells = separator.split(line, 0 if separator.is_tight else width)
    if len(cells) <= width or separator not in (COMMA, SEMICOLON) or '"' in line:
        return cells
    # In "Saying,Look, then leap" the space shows which comma belongs to the text.
    fewer = separator.sign.split(line)
    if width == 2 and is_wordy(" ".join(cells[1:])) and " " in cells[1].strip():
        return separator.split(line.rstrip(separator.mark), 2)
    return fewer if len(fewer) >= width else cells


def _stays_whole(row: Row, cells: list[str], separator: Separator, lines: list[str]) -> bool:
    """Whether this is a title or a heading, whose commas and colons are only punctuation."""
    if row.look is RowLook.HEADER:
        return True
    if is_sure_header(cells):
        return False
    if row.look is RowLook.LABEL and separator == COLON:
        # "Subject: Art" heads definitions, but beside "Sport: tennis" it is one more puzzle.
        return share([*map(is_wordy, lines)]) > 0.5
    if separator.is_tight:
        return not separator.sign.search(row.cells[0])
    return row.cells[0][:LONGEST_SAMPLE] not in lines
