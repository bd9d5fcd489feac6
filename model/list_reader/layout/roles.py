"""What each column holds when the teacher has not said: the header decides, or else a guess."""

from __future__ import annotations

from typing import NamedTuple

from model.list_reader.choice import CATEGORY, CLUE, LINES, PHRASE, ROWS, SECTION, WORDS, in_order
from model.list_reader.header_words import language_named, meaning
from model.list_reader.language import SCRIPTS_FOR_TILES, script_of_alphabet
from model.list_reader.layout.columns import (
    FEWEST_PAIRS,
    REPEATS,
    ColumnFacts,
    guess_roles,
    guess_shape,
    main_columns,
)
from model.list_reader.layout.headers import named_roles
from model.list_reader.layout.sections import are_single_words, holds_lists, section_columns
from model.list_reader.sheet import Row, RowLook, Sheet
from model.puzzles.alphabets import ALPHABETS


class Wishes(NamedTuple):
    """The arguments of `read_list` that bear on the layout, beside the choice of columns."""

    language: str | None
    on_command_line: bool
    as_term: bool


def settle(
    sheet: Sheet,
    header: Row | None,
    columns: list[ColumnFacts],
    texts: list[ColumnFacts],
    wishes: Wishes,
) -> tuple[tuple[str, ...], bool]:
    """The roles in order or a shape, and whether they are in doubt."""
    if len(columns) < 2 and (not header or header.filled < 2):
        return ((PHRASE,) if sheet.separator or sheet.shape else (LINES,)), False
    if sheet.shape in (WORDS, ROWS):  # The lines were split to suit it.
        return (sheet.shape,), True
    sections = dict.fromkeys(section_columns(header, columns, wishes.as_term), SECTION)
    others = [each for each in columns if each.index not in sections]
    roles = (named_roles(_without(header, sections), others) if header else {}) | sections
    free = [each for each in texts if each.index not in roles]
    is_guess = PHRASE not in roles.values()
    has_a_row_each = bool(sections) and _has_a_row_each(columns, sections)
    unnamed = [each for each in free if header and not any(header.cells[each.index :])]
    phrases = [each for each in texts if roles.get(each.index) == PHRASE]
    if has_a_row_each and phrases and unnamed and are_single_words(phrases + unnamed):
        roles |= {each.index: PHRASE for each in unnamed}  # "Words" stands over several columns.
    elif is_guess and has_a_row_each:
        lists = [each for each in free if holds_lists(each.sample)]
        words = [each for each in free if not each.is_wordy] or free
        roles |= {each.index: PHRASE for each in (words if are_single_words(free) else lists[-1:])}
    elif is_guess:
        sheet.guessed = True
        has_no_roles = not {CATEGORY, CLUE, SECTION} & set(roles.values())
        if has_no_roles and (shape := _shape(sheet, header, columns, free)):
            return (shape,), True
        are_cards = _are_cards(sheet, free, header is not None, wishes)
        guesses = guess_roles(free, CATEGORY in roles.values() or bool(sections), are_cards)
        roles |= {at: role for at, role in guesses.items() if role not in roles.values()}
        is_guess = not (len(free) == 2 and roles.get(free[0].index) == CATEGORY and free[0].sorts)
        is_guess &= len(free) > 1 or not sections
    elif CLUE not in roles.values():
        names = header.cells if header else ()
        is_the_other_side = len(others) == 2 or any(map(language_named, names))
        height = max((len(each.cells) for each in columns), default=0)
        clues = [each for each in free if each.is_wordy and len(each.cells) >= height / 4]
        clues += [each for each in free if is_the_other_side and each.repetition < REPEATS]
        if clues:
            roles[clues[0].index], is_guess = CLUE, True
    if PHRASE not in roles.values():  # As in "Category, Question": that is all there is to guess.
        first = others[0].index if others else 0
        roles[next((at for at, role in roles.items() if role == CLUE), first)] = PHRASE
    _guess_the_playable_side(roles, header, texts, wishes.language)
    return in_order(roles, columns[-1].index + 1 if columns else 0), is_guess


def _without(header: Row, columns: dict[int, str]) -> Row:
    return header._replace(
        cells=tuple("" if at in columns else name for at, name in enumerate(header.cells))
    )


def _has_a_row_each(columns: list[ColumnFacts], sections: dict[int, str]) -> bool:
    height = max(len(each.cells) for each in columns)
    return any(len(set(each.cells)) > height / 2 for each in columns if each.index in sections)


def _shape(
    sheet: Sheet, header: Row | None, columns: list[ColumnFacts], texts: list[ColumnFacts]
) -> str:
    rows = [row for row in sheet.rows if len(row.cells) > 1]
    if not rows or (sheet.shape and len(texts) == 2) or len({each.script for each in texts}) > 1:
        return ""
    return guess_shape(header or rows[0], columns, texts, header is not None)


def _are_cards(sheet: Sheet, texts: list[ColumnFacts], has_header: bool, wishes: Wishes) -> bool:
    """Whether two columns that nothing else settles are a word and its clue."""
    # One heading at the top may be just a title, but several leave no need for a category.
    has_labels = any(row.look is RowLook.LABEL for row in sheet.headings.values())
    if sheet.shape or has_labels or len(sheet.headings) > 1:
        return True
    if wishes.on_command_line and sheet.is_text and sheet.separator == "tabs":
        return False
    if len(main_columns(texts)) != 2 and not (texts and has_header):
        return False
    # A long list may well give the odd word twice.
    return texts[0].repetition < REPEATS / 2 and len(texts[0].cells) >= FEWEST_PAIRS


def _guess_the_playable_side(
    roles: dict[int, str], header: Row | None, texts: list[ColumnFacts], language: str | None
) -> None:
    """The phrase is the column in the chosen language. With none, it is a Latin one."""
    names = dict(enumerate(header.cells)) if header else {}

    def fitness(column: ColumnFacts) -> int:
        name = names.get(column.index, "")
        if language:
            is_named = language_named(name) == language
            return is_named + (column.script == script_of_alphabet(ALPHABETS[language]))
        if column.script not in SCRIPTS_FOR_TILES:
            return 0
        is_named = meaning(name).role == PHRASE and meaning(name).is_sure
        return 1 + (column.script == SCRIPTS_FOR_TILES[0]) + 2 * is_named

    phrases = [each for each in texts if roles.get(each.index) == PHRASE]
    if len(phrases) != 1 or not phrases[0].script:
        return
    rivals = [each for each in texts if not each.is_wordy and each.repetition < REPEATS]
    rivals = [each for each in rivals if not each.is_stock]
    best = max([*phrases, *rivals], key=fitness)
    if best is not phrases[0]:
        for at in [at for at, role in roles.items() if role == CLUE]:
            del roles[at]
        roles[best.index], roles[phrases[0].index] = PHRASE, CLUE
