"""Lines that need rearranging first: many cards on a line, or a card in labelled lines."""

from __future__ import annotations

import re
from collections import Counter

from model.list_reader.header_words import is_sure_header, meaning
from model.list_reader.limits import MOST_ROWS, check_count
from model.list_reader.lines import separators
from model.list_reader.lines.separators import Separator
from model.list_reader.sheet import Row, RowLook, is_wordy, share

SAMPLE_SIZE = 500
CARD_END = re.compile(r"[,;|#@~^$%&/\\]+$")
FIELD = re.compile(r"\s*([^\W\d][\w ]{0,20}?) ?: *(.*)")
LONE_LETTER_FIELDS = {"Q": "question", "A": "answer"}
BETWEEN_CARDS = (
    Separator("semicolons", re.compile(";")),
    separators.BAR,
    Separator("commas", re.compile(",")),
)
WITHIN_CARDS = (separators.COLON, separators.DASH, *BETWEEN_CARDS, separators.SLASH)


def without_card_ends(rows: list[Row]) -> list[Row]:
    """Take off a mark that ends line after line, as in "apple," or "delta=land;;"."""
    ends = [CARD_END.search(row.cells[0].rstrip(" ")[-12:]) for row in rows[:SAMPLE_SIZE]]
    marks = Counter(end[0] for end in ends if end)
    if not marks:
        return rows
    mark, count = marks.most_common(1)[0]
    stands_inside = any(mark in row.cells[0].rstrip(" " + mark) for row in rows[:SAMPLE_SIZE])
    if stands_inside or count < max(2, 0.6 * len(ends)):
        return rows
    return [
        row
        if row.look is RowLook.HEADER
        else row._replace(cells=(row.cells[0].rstrip(" ").removesuffix(mark),))
        for row in rows
    ]


def cards_on_one_line(row: Row) -> tuple[list[Row], Separator] | None:
    """The cards of "term,meaning;term,meaning", and the mark inside them."""
    line = row.cells[0]
    sample = line[:20_000]
    others = separators.other_marks([sample])
    inners = [separators.TAB] if "\t" in sample.strip() else [*others, *WITHIN_CARDS]
    for outer in [*others, *BETWEEN_CARDS, separators.SLASH]:
        cards = [card for card in outer.sign.split(sample) if card.strip()]
        cards = cards if sample == line else cards[:-1]
        for inner in inners if len(cards) > 1 else []:
            has_it = [_is_a_card(card, inner) for card in cards]
            if has_it[0] and has_it[-1] and share(has_it) >= 0.8:
                cards = outer.sign.split(line, MOST_ROWS)
                check_count(len(cards), MOST_ROWS)
                return [Row(row.line, (card.strip(),)) for card in cards if card.strip()], inner
    return None


def _is_a_card(text: str, inner: Separator) -> bool:
    """Two parts, or more if the mark may also be punctuation in a definition."""
    parts = [part for part in inner.sign.split(text) if part.strip()]
    return len(parts) == 2 or (len(parts) > 2 and (inner.name != "commas" or is_wordy(parts[1])))


def labelled_fields(rows: list[Row]) -> list[Row]:
    """A table made of lines such as "Word: delta" and "Clue: ...", or no rows."""
    sample = [_field(row) for row in rows[:SAMPLE_SIZE]]
    names = list(dict.fromkeys(name for name, _ in sample if name))
    first_comes_again = sum(1 for name, _ in sample if [name] == names[:1]) > 1
    if share([name for name, _ in sample]) < 0.8 or not is_sure_header(names):
        return []
    # Two lines "Phrase: ..." and "Subject: ..." may as well be categories with their phrases.
    if not first_comes_again and len(names) < 3:
        return []
    table, record, line = [Row(0, tuple(names), RowLook.HEADER)], dict[str, str](), 0
    for row in [*rows, Row(0, ("",))]:
        name, value = _field(row)
        if record and (name in record or name not in names):
            table.append(Row(line, tuple(record.get(each, "") for each in names)))
            record = {}
        if name in names:
            line = line if record else row.line
            record[name] = value
        elif row.line:
            table.append(row.looking(RowLook.ASIDE) if row.look is RowLook.PLAIN else row)
    return table


def _field(row: Row) -> tuple[str, str]:
    found = FIELD.fullmatch(row.cells[0])
    name = LONE_LETTER_FIELDS.get(found[1], found[1].lower()) if found else ""
    return (name, found[2]) if found and meaning(name).role else ("", "")
