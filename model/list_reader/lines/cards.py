"""Cards that are not one line of two cells: on two lines, with a cloze, or running on."""

from __future__ import annotations

import re
from itertools import groupby, pairwise

from model.list_reader.language import script_of_phrase
from model.list_reader.limits import LONGEST_HINT, MOST_ROWS, check_count
from model.list_reader.lines.separators import Separator
from model.list_reader.sheet import CARDS, Row, RowLook, Sheet, is_wordy, share, usually_wordy

SAMPLE_SIZE = 500
CLOZE = re.compile(r"\{\{c\d+::((?:[^{}:]|:(?!:))*)(?:::[^{}]*)?\}\}", re.I)
MOST_CLOZES = 12
GAP = "____"


def paired(rows: list[Row]) -> list[Row]:
    """Each item with the next one as its clue. What is left over in a block is its heading."""
    items = [row._replace(cells=(cell,)) for row in rows for cell in row.cells if cell.strip()]
    check_count(len(items), MOST_ROWS)
    table = []
    for block in _blocks(items):
        if len(block) % 2 and (len(block) == 1 or not block[0].text.lstrip()[0].islower()):
            top = block.pop(0)
            table.append(top.looking(RowLook.ASIDE) if top.look is RowLook.PLAIN else top)
        for at in range(0, len(block), 2):
            table.append(Row(block[at].line, tuple(row.cells[0] for row in block[at : at + 2])))
    return table


def _blocks(rows: list[Row]) -> list[list[Row]]:
    """The rows as headings and blank lines part them, unless nearly every line has those."""
    gaps = [False, *(below.line > row.line + 1 for row, below in pairwise(rows))]
    marked = [row.look is not RowLook.PLAIN for row in rows]
    gaps_part, marks_part = share(gaps) < 0.6, share(marked) < 0.4
    blocks: list[list[Row]] = [[]]
    for row, is_after_a_gap, is_marked in zip(rows, gaps, marked, strict=False):
        if is_marked and marks_part:
            blocks += [[row], []]
        elif is_after_a_gap and gaps_part:
            blocks.append([row])
        else:
            blocks[-1].append(row)
    return blocks


def lines_alternate(rows: list[Row]) -> bool:
    """Whether every other line is a definition, or is in another script."""
    cards = [row for row in paired(rows[: SAMPLE_SIZE + len(rows) % 2]) if row.filled == 2]
    if len(cards) < 2 or len(cards) < 0.35 * len(rows[:SAMPLE_SIZE]):
        return False
    terms, meanings = ([row.cells[side] for row in cards] for side in (0, 1))
    if len(cards) == 2 and not rows[0].level and rows[-1].line - rows[-4].line == 3:
        return False  # Four lines in a row are too few to tell.
    scripts = [{*map(script_of_phrase, side)} - {""} for side in (terms, meanings)]
    scripts_differ = all(scripts) and scripts[0].isdisjoint(scripts[1])
    return scripts_differ or (usually_wordy(meanings) and not any(map(is_wordy, terms)))


def join_run_ons(sheet: Sheet, separator: Separator) -> None:
    """Add each line that lacks the separator to the line right above it."""
    cards: list[list[Row]] = []
    for row in sheet.rows:
        is_whole = row.look is not RowLook.PLAIN or separator.sign.search(row.cells[0].strip())
        if is_whole or not cards or cards[-1][-1].line != row.line - 1:
            cards.append([row])
        elif len(cards[-1]) > 1 or separator.sign.search(cards[-1][0].cells[0]):
            cards[-1].append(row)
        else:
            cards.append([row])
    sheet.rows = [_joined(sheet, card) for card in cards]


def join_indented_clues(sheet: Sheet) -> None:
    """Where most words have one line indented below them, several such lines are one clue."""
    inner = max((row.level for row in sheet.rows), default=0)
    runs = [(is_in, [*run]) for is_in, run in groupby(sheet.rows, lambda row: row.level == inner)]
    sizes = [len(run) for is_in, run in runs if is_in]
    if sizes.count(1) > len(sizes) / 2 and len(sizes) > (len(sheet.rows) - sum(sizes)) / 2:
        sheet.rows = [
            row for is_in, run in runs for row in ([_joined(sheet, run)] if is_in else run)
        ]


def _joined(sheet: Sheet, rows: list[Row]) -> Row:
    first, *rest = rows
    for row in rest:
        sheet.remark(row.line, f"was joined to {sheet.row_word.lower()} {first.line}", row.text)
    return first._replace(cells=(" ".join(row.text.strip() for row in rows),)) if rest else first


def has_cloze(text: str) -> bool:
    return "{{" in text and len(text) <= LONGEST_HINT and bool(CLOZE.search(text))


def open_clozes(sheet: Sheet) -> None:
    """Anki's "ends in a {{c1::delta}}" becomes the card "delta", "ends in a ____"."""
    if not any("{{" in cell for row in sheet.rows for cell in row.cells):
        return
    rows = []
    for row in sheet.rows:
        at = next((at for at, cell in enumerate(row.cells) if has_cloze(cell)), None)
        answers = [] if at is None else list(dict.fromkeys(CLOZE.findall(row.cells[at])))
        if at is None or len(answers) > MOST_CLOZES:
            rows.append(row)
            continue
        sheet.shape = CARDS
        sheet.remark(row.line, "is a cloze card, so each gap became a puzzle", row.text)
        if extra := "".join(row.cells[at + 1 : at + 2]).strip():
            sheet.remark(row.line, "has a further cell that was not used", extra)
        for answer in answers:
            card = (answer, _with_a_gap(row.cells[at], answer))
            rows.append(row._replace(cells=(*row.cells[:at], *card, *row.cells[at + 2 :])))
        check_count(len(rows), MOST_ROWS)
    sheet.rows = rows


def _with_a_gap(sentence: str, answer: str) -> str:
    return CLOZE.sub(lambda cloze: GAP if cloze[1] == answer else cloze[1], sentence)
