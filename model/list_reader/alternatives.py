"""Other ways in which a list might be meant, each tried on the top of the list for a sample."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import islice, permutations

from model.game import Refusal
from model.list_reader.choice import (
    CATEGORY,
    CLUE,
    NO_SECTIONS,
    PAIRS,
    PHRASE,
    SECTION,
    SECTIONS,
    SHAPES,
    SKIP,
    WORDS,
    ColumnChoice,
    check_columns,
    recast,
    value_of,
)
from model.list_reader.layout.arranging import Layout
from model.list_reader.layout.roles import Wishes
from model.list_reader.layout.sections import FEWEST_WORDS
from model.list_reader.limits import ReadingStage
from model.list_reader.lines.separators import NAMED
from model.list_reader.report import COLUMNS, LANGUAGE, Alternative, Remark, Sides
from model.list_reader.sheet import Row, Sheet, share
from model.list_reader.sheets import Collected, Part, collect, lay_out
from model.puzzles.alphabets import ALPHABETS
from model.puzzles.puzzle import Puzzle

ROWS_TRIED = 40
CELLS_TRIED = 20
LONGEST_CELL_TRIED = 1000
MOST_COLUMNS_OFFERED = 6
MOST_REMEDIES = 20
SAMPLE_SIZE = 3
ANSWERS = ((PHRASE, CLUE), (PHRASE, CATEGORY), (CLUE, PHRASE), (CATEGORY, PHRASE))

Changes = Mapping[int, str]  # Words of `--columns`, by the number of the sheet that they are for.


def top_of(sheet: Sheet) -> Sheet:
    """A copy of the first rows, taken before the reading changes them."""
    count = ROWS_TRIED + len(sheet.rows) % 2  # So that lines pair up as they do in the whole.
    shown = islice((row for row in sheet.rows if not row.hidden), count)
    rows = sheet.rows[:count] + [row for row in shown if row not in sheet.rows[:count]]
    return _copy(sheet, [row._replace(cells=_start(row.cells)) for row in rows])


def _start(cells: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(cell[:LONGEST_CELL_TRIED] for cell in cells[:CELLS_TRIED])


def _copy(sheet: Sheet, rows: list[Row]) -> Sheet:
    return replace(sheet, rows=rows, headings={}, findings=[], remarks=[])


class OtherReadings:
    """The alternatives for one reading. `parts`, `tops` and `given` each have one item a sheet."""

    def __init__(
        self,
        parts: list[Part],
        tops: list[Sheet],
        given: list[ColumnChoice],
        wishes: Wishes,
        name: str,
    ) -> None:
        self._parts, self._tops, self._given = parts, tops, given
        self._wishes, self._name = wishes, name
        self.settled = [
            choice._replace(columns=part.layout.columns)
            for choice, part in zip(given, parts, strict=True)
        ]
        self._as_now: dict[int, tuple[Puzzle, ...]] = {}
        # A remedy serves every sheet that has the same doubt, and leaves the others as they are.
        self._remedies: dict[str, dict[int, str]] = {}
        self._languages: list[str] = []
        for number, part in enumerate(parts):
            for remedy in filter(None, (each.remedy for each in part.sheet.remarks)):
                if remedy.option == LANGUAGE:
                    self._languages.append(remedy.value)
                elif remedy.value in self._remedies or len(self._remedies) < MOST_REMEDIES:
                    self._remedies.setdefault(remedy.value, {})[number] = remedy.value

    def with_whole_remedies(self, sheets: Sequence[Sheet]) -> Iterator[Remark]:
        """The remarks in order. A remedy is named once, with what was chosen already."""
        unnamed = dict(self._remedies)
        for sheet in sheets:
            for remark in sorted(sheet.remarks, key=lambda each: each.line):
                remedy = remark.remedy
                if remedy and remedy.option == COLUMNS:
                    changes = unnamed.pop(remedy.value, None)
                    whole = remedy._replace(value=self._value(changes)) if changes else None
                    remark = remark._replace(remedy=whole)
                yield remark

    def alternatives(self, whole: Collected) -> list[Alternative]:
        """What the remarks name, and then whatever else gives puzzles of its own."""
        alternatives = [self._alternative(changes) for changes in self._remedies.values()]
        for code in self._languages:
            sample = self._tried(0, self._given[0], code).puzzles[:SAMPLE_SIZE]
            alternatives.append(
                Alternative(LANGUAGE, code, f"Play it in {ALPHABETS[code].name}", sample)
            )
        every_sheet = range(len(self._parts))
        largest = max(every_sheet, key=lambda number: len(self._parts[number].entries))
        seen = {(), *(other.sample for other in alternatives)}
        changes = _changes_to_try(
            self._parts[largest].layout, self._given[largest], self._tops[largest]
        )
        for words in filter(_is_a_choice, dict.fromkeys(changes)):
            other = self._alternative(
                dict.fromkeys([largest, *every_sheet], words), only_if_new=True
            )
            if other.sample not in seen or words == PAIRS or words.startswith("-"):
                seen.add(other.sample)
                alternatives.append(other)
        for words in self._changes_of_sections(whole, largest):
            alternatives.append(self._alternative(dict.fromkeys([largest, *every_sheet], words)))
        return list({(each.option, each.value): each for each in alternatives}.values())

    def _changes_of_sections(self, whole: Collected, number: int) -> Iterator[str]:
        """Whether it is one list or several is a choice even where the puzzles stay the same."""
        if len(whole.sections) > 1:
            yield NO_SECTIONS
            if any(len({it.category for it in each.puzzles}) > 1 for each in whole.sections):
                yield SECTIONS  # Such as three levels in each week.
        elif 1 < len({each.category for each in whole.puzzles}) <= len(whole.puzzles) / 2:
            yield SECTIONS
        roles = self._parts[number].layout.columns
        spare = [at for at, role in enumerate(roles[:CELLS_TRIED]) if role == SKIP]
        changes = [SECTIONS, f"{WORDS},{SECTIONS}", *(recast(roles, {at: SECTION}) for at in spare)]
        for words in changes if len(whole.sections) == 1 else changes[2:]:
            tried = self._tried(number, self._given[number].changed(words), self._wishes.language)
            sizes = [len(each.puzzles) for each in tried.sections]
            if 1 < len(sizes) <= sum(sizes) / FEWEST_WORDS:
                yield words

    def sides(self) -> Sides | None:
        layouts = {at: part.layout for at, part in enumerate(self._parts) if part.layout.sides}
        layouts = {at: layout for at, layout in layouts.items() if layout.is_question} or layouts
        if not layouts:
            return None
        first = next(iter(layouts.values()))
        answers = [
            self._alternative(
                {
                    at: recast(layout.columns, {layout.sides[0]: left, layout.sides[1]: right})
                    for at, layout in layouts.items()
                }
            )
            for left, right in ANSWERS
        ]
        current = ANSWERS.index(tuple(first.columns[at] for at in first.sides))
        return Sides(first.first_row, first.is_question, tuple(answers), current)

    def _value(self, changes: Changes) -> str:
        return value_of([each.changed(changes.get(at, "")) for at, each in enumerate(self._given)])

    def _alternative(self, changes: Changes, only_if_new: bool = False) -> Alternative:
        number, words = next(iter(changes.items()))
        given, language = self._given[number], self._wishes.language
        if number not in self._as_now:
            self._as_now[number] = self._tried(number, given, language).puzzles
        now, then = (
            self._as_now[number],
            self._tried(number, given.changed(words), language).puzzles,
        )
        start = next((at for at, each in enumerate(then) if (each,) != now[at : at + 1]), 0)
        sample = () if only_if_new and then == now else then[start : start + SAMPLE_SIZE]
        return Alternative(
            COLUMNS, self._value(changes), ColumnChoice.label_of_change(words), sample
        )

    def _tried(self, number: int, choice: ColumnChoice, language: str | None) -> Collected:
        sheet = _copy(self._tops[number], list(self._tops[number].rows))
        try:
            wishes = self._wishes._replace(language=language)
            part = lay_out(sheet, choice, wishes, ReadingStage(None))
            return collect([part], self._name, wishes, ReadingStage(None))
        except Refusal:
            return Collected((), (), "")


def _is_a_choice(words: str) -> bool:
    """Where tables stand side by side, moving one role may leave two clues for one phrase."""
    try:
        check_columns(words.removeprefix("-"))
    except Refusal:
        return False
    return True


def _changes_to_try(layout: Layout, given: ColumnChoice, top: Sheet) -> Iterator[str]:
    """Everything that is worth trying, as words of `--columns`."""
    texts = layout.text_columns[:MOST_COLUMNS_OFFERED]
    if len(texts) < 3:
        two = texts if len(texts) == 2 else (0, 1)
        for pair in (*ANSWERS, (PHRASE, SKIP), (SKIP, PHRASE)):
            yield recast((), dict(zip(two, pair, strict=True)))
    elif PHRASE in layout.columns:
        phrase = layout.columns.index(PHRASE)
        for other in (at for at in texts if at != phrase):
            yield recast(layout.columns, {phrase: CLUE, other: PHRASE})
            for role in (CLUE, PHRASE, CATEGORY, SKIP):
                yield recast(layout.columns, {other: role})
    for roles in permutations((CATEGORY, PHRASE, CLUE)) if len(texts) > 2 else ():
        yield recast((), dict(zip(texts, roles, strict=False)))
    yield from (*SHAPES, PAIRS, "title", "no-title", "header", "no-header", "no-headings")
    for name, separators in NAMED.items():
        has_it = [any(each.sign.search(row.text) for each in separators) for row in top.rows]
        if share(has_it) >= 0.5:
            yield from (f"phrase,clue,{name}", f"words,{name}")
    yield from (f"-{word}" for word in [*sorted(given.switches), given.separator] if word)
