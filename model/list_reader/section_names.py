"""The words that name a section of a list, and the titles that are made of them."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Sequence
from itertools import pairwise

from model.dates import MONTHS
from model.list_reader.sheet import Row, RowLook, share
from model.puzzles.puzzle import PuzzleList

Names = tuple[str, ...]  # What an entry stands under, from the widest: ("Year 3", "Week 1").

# English, German, French, Spanish, Italian, Portuguese, Dutch, Nordic, Slavic and others, in turn.
SECTION = """(?:week|wk|unit|lesson|chapter|list|set|module|session|test
    |woche|lektion|kapitel|einheit|liste|semaine|le[çc]on|unit[ée]|chapitre|s[ée]rie|dict[ée]e
    |semana|unidad|lecci[óo]n|lista|cap[íi]tulo|settimana|lezione|unit[àa]|capitolo|unidade|lição
    |les|hoofdstuk|vecka|uke|uge|viikko|tydzień|lekcja|rozdział|týden|lekce|неделя|урок|тиждень
    |hafta|ünite|lectio|caput|ενότητα|μάθημα)"""
# These name sections too, but as the name of a column they may be only a fact about each word.
WIDER = """(?:year|grade|term|semester|book|stage|level|phase|group|part|round|day|date|section
    |klasse|teil|datum|p[ée]riode|niveau|jour|tema|nivel|d[íi]a|fecha)"""
NUMBER = r"""(?:\#?\ ?\d{1,4}(?!\d)|(?<![^\W_])(?:one|two|three|four|five|six|seven|eight|nine|ten
    |eleven|twelve|\w+teen|twenty|(?-i:[A-Z]\d*|[IVX]+))(?![\w']))"""
BY_DATE = r"\ (?:of|beg\w*|commencing|ending|du|vom|del?)\b[:.]?\ (?:\w+,?\ ){0,2}\d+"
COUNTED = re.compile(
    rf"""[\#(]?(?:(?:spellings?|words?|vocab|vocabulary)[\ _:-]{{0,3}})?
    ({SECTION}|{WIDER}|spellings?|第)(?:[\ _.-]?{NUMBER}|{BY_DATE})""",
    re.I | re.VERBOSE,
)
NAME_OF_A_COLUMN = r"""(?:(?:word|spelling)[\ _]?)?({})(?:e?s|e?n)?
    [\ _.-]?(?:\#|no|nr|num|number|id|name)?\.?"""
NAMES_SECTIONS = re.compile(NAME_OF_A_COLUMN.format(SECTION), re.I | re.VERBOSE)
NAMES_WIDER_SECTIONS = re.compile(NAME_OF_A_COLUMN.format(WIDER), re.I | re.VERBOSE)
MONTH = "(?:sept|{})".format("|".join(f"{name}|{name[:3]}" for name in MONTHS))
DAY = re.compile(
    rf"""(?:(?:w/?[bc]|\w+day|mon|fri)[.,]?\ )?
    (?:\d\d?(?:st|nd|rd|th)?[\ -]{MONTH}|{MONTH}\.?\ \d\d?(?:st|nd|rd|th)?
    |(?:\d{{4}}[-./])?\d\d?[-./]\d\d?)[.,]?(?:[-./\ ]\d{{2,4}})?:?""",
    re.I | re.VERBOSE,
)
COUNTS = re.compile(r"(\D+)(\d{1,4})")
TABLE_MARK = re.compile(r"\t|[,;|]\S| \| ")
LONGEST_NAME = 120


def kind_of_section(text: str) -> str:
    """Such as "week" for "Week 3" or "Week three: long a". Empty for any other text."""
    found = COUNTED.match(text) if len(text) <= LONGEST_NAME else None
    return found[1].lower() if found else ""


def is_section_name(text: str) -> bool:
    """Whether a text is like "Week 3", and no more."""
    return bool(COUNTED.fullmatch(text)) and text[-1].isdigit()


def is_a_day(text: str) -> bool:
    """Such as "w/c 11 January" or "11.01.2027", which in a term names a week."""
    return len(text) <= LONGEST_NAME and bool(DAY.fullmatch(text))


def names_sections(name: str) -> bool:
    """Whether the name of a column or a key is like "Week" or "unit_id"."""
    return bool(NAMES_SECTIONS.fullmatch(name))


def names_wider_sections(name: str) -> bool:
    return bool(NAMES_WIDER_SECTIONS.fullmatch(name))


def section_title(name: str, value: str) -> str:
    """Such as "Week 3" for a 3 under "Week". Any longer value is its own title."""
    value = value.removesuffix(".0")
    if not re.fullmatch(r"\w|\d{1,4}(?:\.\d+|[a-z])?", value):
        return value
    found = NAMES_SECTIONS.fullmatch(name) or NAMES_WIDER_SECTIONS.fullmatch(name)
    return f"{(found[1] if found else name or 'List').capitalize()} {value}"


def mark_section_headings(rows: list[Row]) -> None:
    """Lines such as "Week 3: long a" are headings, if each has other lines beneath it."""
    found = [at for at, row in enumerate(rows) if kind_of_section(row.text.strip())]
    if 1 < len(found) <= len(rows) / 2 and found[-1] < len(rows) - 1:
        are_runs = share([rows[at].text.count(",") > 1 for at in found]) > 0.5
        for at in found:
            row = rows[at]
            is_a_row = row.filled > 1 or TABLE_MARK.search(row.text.rstrip(",;\t "))
            # "Week 1: rain, train, paint" has its words with it, unless a list stands below.
            depth = row.level + (are_runs and row.look is RowLook.PLAIN and row.text.count(",") > 1)
            if row.look is not RowLook.LABEL and not is_a_row and depth <= rows[at + 1].level:
                rows[at] = row.looking(RowLook.STRONG)


def are_counted(names: Sequence[str]) -> bool:
    """Whether categories are really sections: most have a number or a date in their names."""
    return share([kind_of_section(name) or re.search(r"\d", name) for name in names]) > 0.5


def titles_of(sections: Sequence[Names]) -> list[str]:
    """The last of each section's names, with the wider ones only if two would be alike."""
    lasts = [names[-1] if names else "" for names in sections]
    if len(set(lasts)) == len(lasts):
        return lasts
    uses = Counter(name for names in sections for name in set(names))
    return [
        ", ".join([*(name for name in names[:-1] if uses[name] < len(sections)), *names[-1:]])
        for names in sections
    ]


def in_counting_order(sections: Sequence[PuzzleList]) -> tuple[PuzzleList, ...]:
    """Week 2 before Week 10, unless the count only starts again, as it does at New Year."""
    parts = {at: COUNTS.fullmatch(each.name) for at, each in enumerate(sections)}
    numbers = {at: int(part[2]) for at, part in parts.items() if part}
    counts = list(numbers.values())
    starts_again = sum(a > b for a, b in pairwise(counts)) == 1 and counts[-1] < counts[0]
    if starts_again or len({part[1] for part in parts.values() if part}) > 1:
        return tuple(sections)
    places = dict(zip(numbers, sorted(numbers, key=numbers.__getitem__), strict=True))
    return tuple(sections[places.get(at, at)] for at in range(len(sections)))
