"""Sheets of rows become puzzles: each is split and arranged, and then all are collected."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Sequence
from itertools import accumulate, pairwise
from typing import NamedTuple

from model.game import Refusal
from model.list_reader.choice import (
    INTRO,
    LINES,
    NO_SECTIONS,
    NO_STARS,
    PHRASE,
    SECTIONS,
    VISIBLE,
    ColumnChoice,
)
from model.list_reader.collector import Collector, TidyEntry
from model.list_reader.doubts import doubt
from model.list_reader.language import alphabet_of_phrases
from model.list_reader.layout.arranging import Layout, arrange
from model.list_reader.layout.entries import entries_of
from model.list_reader.layout.roles import Wishes
from model.list_reader.layout.second_looks import TOP_ROWS, doubt_the_opening, doubt_the_phrases
from model.list_reader.layout.sections import FEWEST_WORDS, with_lists_opened, without_notes
from model.list_reader.layout.term_notes import (
    leave_out_totals,
    mark_days_as_headings,
    without_a_false_start,
    without_holidays,
)
from model.list_reader.limits import MOST_ROWS, MOST_SECTIONS, ReadingStage, check_count
from model.list_reader.lines.splitting import split_into_cells
from model.list_reader.report import LANGUAGE, Remark, Remedy
from model.list_reader.section_names import (
    COUNTED,
    LONGEST_NAME,
    Names,
    are_counted,
    in_counting_order,
    section_title,
)
from model.list_reader.sheet import Sheet
from model.puzzles.alphabets import ALPHABETS
from model.puzzles.puzzle import Puzzle, PuzzleList
from model.wording import counted

STARRED = re.compile(r"([^*]*[^\W\d_]{3})\*{1,3}")  # "A*" is a grade.
TOO_MANY_SECTIONS = (
    f"The list has too many sections: it can have up to {MOST_SECTIONS:,}. "
    "Split it into smaller lists."
)


class Part(NamedTuple):
    """One sheet, once its layout is settled."""

    sheet: Sheet
    layout: Layout
    entries: list[TidyEntry]
    switches: frozenset[str] = frozenset()
    is_exact: bool = False  # This program wrote it, so "Food" and "food" are meant to differ.


def lay_out(sheet: Sheet, choice: ColumnChoice, wishes: Wishes, progress: ReadingStage) -> Part:
    _take_hidden_rows(sheet, choice)
    if wishes.as_term and NO_SECTIONS not in choice.switches:
        _refuse_endless_weeks(sheet)
    if INTRO in choice.switches:
        _take_intro(sheet)
    has_term_notes = wishes.as_term and "no-title" not in choice.switches
    if has_term_notes:
        leave_out_totals(sheet)
        mark_days_as_headings(sheet)
    top = [row.line for row in sheet.rows[:TOP_ROWS]]
    if "title" in choice.switches and sheet.rows:
        sheet.leave_out(sheet.rows.pop(0), "it is a title")
    split_into_cells(sheet, choice, progress.part(0, 0.5))
    layout = arrange(sheet, choice, wishes, progress.part(0.5, 0.8))
    entries = entries_of(sheet, layout, progress.part(0.8, 1))
    if has_term_notes:
        entries = without_holidays(sheet, entries)
    if choice.shape != LINES and (opened := with_lists_opened(sheet, entries)) is not entries:
        entries, layout = opened, layout._replace(is_question=False)
        sheet.findings.append("Each section has its words in a row.")
        if layout.columns == (LINES,):
            layout = layout._replace(columns=(PHRASE,))
    if "no-title" not in choice.switches:
        entries = without_notes(sheet, entries)
    if has_term_notes:
        entries = without_a_false_start(sheet, entries)
    _take_stars(sheet, entries, choice)
    if sheet.may_split and not choice.columns and not choice.separator:
        doubt_the_phrases(sheet, entries)
    if not layout.header and not choice.switches & {INTRO, "title", "no-title", "no-header"}:
        doubt_the_opening(sheet, entries, top)
    sheet.rows.clear()
    return Part(sheet, layout, entries, choice.switches)


def _refuse_endless_weeks(sheet: Sheet) -> None:
    """Names at the start of a line can be counted before the slow work."""
    names = {found[0] for row in sheet.rows if (found := COUNTED.match(row.text[:LONGEST_NAME]))}
    if len(names) > MOST_SECTIONS:
        raise Refusal(TOO_MANY_SECTIONS)


def _take_hidden_rows(sheet: Sheet, choice: ColumnChoice) -> None:
    hidden = [row for row in sheet.rows if row.hidden]
    if VISIBLE in choice.switches:
        for row in hidden:
            sheet.leave_out(row, "it is hidden or filtered out")
        sheet.rows = [row for row in sheet.rows if not row.hidden]
    elif hidden:
        says = f"has {counted(len(hidden), 'hidden or filtered row')}, read like the others"
        doubt(sheet, None, says, "To leave such rows out", VISIBLE)


def _take_intro(sheet: Sheet) -> None:
    for at, (row, below) in enumerate(pairwise(sheet.rows), 1):
        if below.line > row.line + 1:
            for each in sheet.rows[:at]:
                sheet.leave_out(each, "it stands above the list")
            sheet.rows = sheet.rows[at:]
            return


def _take_stars(sheet: Sheet, entries: list[TidyEntry], choice: ColumnChoice) -> None:
    """A star after a word most likely points to a footnote."""
    for at, (line, phrase, category, clue, section) in enumerate(entries):
        if phrase.endswith("*") and (starred := STARRED.fullmatch(phrase)):
            if NO_STARS not in choice.switches:
                says = "has a star after some of its words"
                doubt(sheet, None, says, "To leave the stars out", NO_STARS)
                return
            entries[at] = line, starred[1], category, clue, section


class Collected(NamedTuple):
    puzzles: tuple[Puzzle, ...]
    sections: tuple[PuzzleList, ...]
    language: str


def collect(parts: Sequence[Part], name: str, wishes: Wishes, progress: ReadingStage) -> Collected:
    total, done = sum(len(part.entries) for part in parts), 0
    check_count(total, MOST_ROWS)
    language = _language(parts) if wishes.language is None else wishes.language
    collector = Collector(name, ALPHABETS[language], wishes.as_term)
    sections = iter(_sections(parts, wishes.as_term))
    for sheet, _, entries, _, is_exact in parts:
        stretch = progress.part(done / (total or 1), (done + len(entries)) / (total or 1))
        done += len(entries)
        for line, phrase, category, clue, _ in stretch.over(entries):
            usual = category if is_exact else collector.usual_spelling(sheet, line, category)
            collector.add(sheet, line, phrase, usual, clue, next(sections, None))
    puzzles = collector.puzzles()
    whole = PuzzleList(collector.list_name, puzzles)
    lists = collector.sections() or (whole,)
    # A term's lessons get their dates in turn.
    return Collected(puzzles, in_counting_order(lists) if wishes.as_term else lists, language)


def _sections(parts: Sequence[Part], as_term: bool) -> list[Names]:
    """The section of each entry, or nothing if it is all one list."""
    switches = {switch for part in parts for switch in part.switches}
    if NO_SECTIONS in switches:
        return []
    entries = [(part.sheet.name, entry) for part in parts for entry in part.entries]
    is_asked = as_term or SECTIONS in switches
    tabs = list({part.sheet.name for part in parts})
    categories = list({entry[2] for _, entry in entries})
    are_named = len({entry[4] for _, entry in entries}) > 1
    by_tab = len(tabs) > 1 and (as_term or are_counted(tabs))
    by_category = SECTIONS in switches or (
        not are_named
        and 1 < len(categories) <= len(entries) / 2
        and (are_counted(categories) or (as_term and not by_tab))
    )
    if is_asked and not are_named and len(tabs) == len(categories) == 1:
        sections = _unnamed_sections([entry[0] for _, entry in entries])
    elif are_named or by_tab or by_category:
        sections = [
            tuple(dict.fromkeys(filter(None, (tab, *_names(entry, by_category, are_named)))))
            for tab, entry in entries
        ]
    else:
        return []
    if len(set(sections)) <= MOST_SECTIONS:
        return sections
    if is_asked:
        raise Refusal(TOO_MANY_SECTIONS)
    says = f"has more than {MOST_SECTIONS:,} sections, so it was read as one list"
    parts[0].sheet.remarks.append(Remark(0, "The list", says))
    return []


def _names(entry: TidyEntry, by_category: bool, are_named: bool) -> Names:
    """Beside numbered sections, words that are in none of them go by their own heading."""
    _, _, category, _, section = entry
    return (*section, category) if by_category or (are_named and not section) else section


def _unnamed_sections(lines: list[int]) -> list[Names]:
    """For each entry's line, its block between empty lines, or else its row of words."""
    for step in (2, 1):
        numbers = list(accumulate((b - a >= step for a, b in pairwise(lines)), initial=1))
        if numbers[-1] > 1 and min(Counter(numbers).values()) >= FEWEST_WORDS:
            return [(section_title("", str(number)),) for number in numbers]
    return []


def _language(parts: Sequence[Part]) -> str:
    first = parts[0].sheet
    named = list(dict.fromkeys(part.layout.language for part in parts if part.layout.language))
    if len(named) == 1:
        first.findings.append(f"The header names the language: {ALPHABETS[named[0]].name}.")
        return named[0]
    alphabet, is_clear = alphabet_of_phrases([entry[1] for part in parts for entry in part.entries])
    if is_clear:
        first.findings.append(f"By its letters, the language is {alphabet.name}.")
        return alphabet.code
    for other in map(ALPHABETS.__getitem__, filter(None, dict.fromkeys([*named, alphabet.code]))):
        remedy = Remedy(f"To play it in {other.name}", other.code, LANGUAGE)
        first.remarks.append(Remark(0, "The list", f"is only partly {other.name}", "", remedy))
    return ""
