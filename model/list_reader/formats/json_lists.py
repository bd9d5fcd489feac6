"""JSON: arrays of phrases, of rows or of records, perhaps under the names of their categories."""

from __future__ import annotations

import json
import re
from collections.abc import Sequence
from itertools import zip_longest
from typing import NamedTuple

from model.game import Refusal
from model.list_reader.choice import CATEGORY, CLUE, PHRASE, SKIP
from model.list_reader.header_words import meaning
from model.list_reader.limits import (
    ITEMS_PER_REPORT,
    MOST_CELLS,
    MOST_ROWS,
    ReadingStage,
    check_count,
)
from model.list_reader.report import Remark
from model.list_reader.section_names import (
    Names,
    kind_of_section,
    names_sections,
    names_wider_sections,
    section_title,
)
from model.list_reader.sheet import CARDS, Row, RowLook, Sheet

START = re.compile(
    r"""\s*(?:\{\s*(?:["'}]|\w+\s*:|\Z)|\[\s*(?:["'{\]]|\[(?![^\W\d])|[-\d.]+\s*,|null\b|\Z))"""
)
WRAPPING = re.compile(r"^[ \t]{0,80}(?:```|//).*", re.M)  # Code fences and comments.
STRING = re.compile(r'"[^"]*"')
SPACE = re.compile(r"\s*")
NOT_BRACKETS = bytes(code for code in range(256) if code not in b"[]{}")
ABOUT_THE_FILE = re.compile(r"[_$]?meta(?:_?data)?", re.I)
DEEPEST = 20
MOST_KEYS = 50
GROUP_KEYS = ("name", "title", "label")


class _Object(NamedTuple):
    """An object's pairs. A dict would silently lose a key that comes twice."""

    pairs: Sequence[tuple[str, object]]


class _Place(NamedTuple):
    """What the keys on the way to a value say about it."""

    key: str = ""
    group: str = ""
    section: Names = ()
    number: int = 0  # In its array.

    def under(self, key: str, is_a_name: bool = True) -> _Place:
        place = self._replace(key=key, group=key if is_a_name else self.group)
        is_a_section = key.isdecimal() or kind_of_section(key)
        return place.in_section(self.key, key) if is_a_section else place

    def in_section(self, kind: str, value: str) -> _Place:
        is_known = names_sections(kind) or names_wider_sections(kind)
        title = section_title(kind if is_known else "", value)
        return self._replace(section=(*self.section, title))


def is_json(text: str) -> bool:
    return bool(START.match(WRAPPING.sub("", text[:10_000])))


def read_json(text: str, progress: ReadingStage) -> list[Sheet]:
    text = WRAPPING.sub("", text) if "```" in text or "//" in text else text
    _check_nesting(text)
    decoder = json.JSONDecoder(
        object_pairs_hook=_Object, parse_int=str, parse_float=str, parse_constant=str, strict=False
    )
    values, position = [], _after_space(text, 0)
    try:
        while position < len(text):  # JSON Lines has one value after another.
            value, end = decoder.raw_decode(text, position)
            values.append(value)
            check_count(len(values), MOST_ROWS)
            position = _after_space(text, end)
    except json.JSONDecodeError as fault:
        raise Refusal(
            f"The JSON is damaged at line {fault.lineno}, column {fault.colno}. Check the commas, "
            "double quotes and brackets there, or save the words one to a line."
        ) from None
    walk = _Walk(progress, cells_expected=text.count(",") + len(values))
    walk.visit(values[0] if len(values) == 1 else values, _Place())
    return walk.sheets()


def _after_space(text: str, position: int) -> int:
    space = SPACE.match(text, position)
    return space.end() if space else position


def _check_nesting(text: str) -> None:
    """Measure the text before the parser, which would run out of stack or memory, sees it."""
    check_count(text.count('"') // 2, MOST_CELLS)
    bare = STRING.sub("", text.replace("\\\\", "").replace('\\"', "")).partition('"')[0]
    check_count(bare.count(","), MOST_CELLS // 2)
    depth = 0
    for count, bracket in enumerate(bare.encode().translate(None, NOT_BRACKETS)):
        depth += 1 if bracket in b"[{" else -1
        if depth > DEEPEST:
            raise Refusal(
                "The JSON is nested too deeply to be a list of puzzles. "
                'Use a plain array, such as ["otter", "heron"].'
            )
        if depth < 0:
            break
        check_count(count // 2, MOST_ROWS)


def _text(value: object) -> str:
    if isinstance(value, list):
        return ", ".join(filter(None, map(_text, value)))
    if isinstance(value, _Object):
        return _text([inner for _, inner in value.pairs])
    return "" if value is None else str(value)


def _is_nested(value: object) -> bool:
    return isinstance(value, (list, _Object))


def _holds_puzzles(key: str, value: object) -> bool:
    """Whether this is a list of its own, and not just a record's several tags or hints."""
    if isinstance(value, list) and not any(map(_is_nested, value)):
        return meaning(key).role not in (CATEGORY, CLUE)
    return _is_nested(value)


class _Walk:
    """Sorts what it finds into records, which name their parts, and rows, which do not."""

    def __init__(self, progress: ReadingStage, cells_expected: int) -> None:
        self._progress, self._cells_expected = progress, cells_expected
        self._keys: dict[str, int] = {}
        self._records = Sheet([], row_word="Item", may_split=False)
        self._rows = Sheet([], row_word="Item", may_split=False)
        self._count = self._cells = 0

    def sheets(self) -> list[Sheet]:
        if self._records.rows:
            self._records.rows.insert(0, Row(0, tuple(self._keys), RowLook.HEADER))
        return [self._records, self._rows]

    def visit(self, value: object, place: _Place) -> None:
        if isinstance(value, _Object):
            self._visit_object(value.pairs, place, in_array=False)
            return
        for number, item in enumerate(value if isinstance(value, list) else [value], 1):
            if isinstance(item, _Object):
                self._visit_object(item.pairs, place._replace(number=number), in_array=True)
            elif not isinstance(item, list):
                self._add_record([(PHRASE, item)], place)
            elif any(map(_is_nested, item)):
                named = len(item) == 2 and isinstance(item[0], str)
                self.visit(item[1] if named else item, place.under(item[0]) if named else place)
            else:
                self._add(self._rows, tuple(map(_text, item)), place)

    def _visit_object(
        self, pairs: Sequence[tuple[str, object]], place: _Place, in_array: bool
    ) -> None:
        meanings = [meaning(key) for key, _ in pairs[:MOST_KEYS]]
        roles = {each.role for each in meanings if each.is_sure}
        has_phrase = any(
            each.role == PHRASE and each.is_sure and not _is_nested(value)
            for each, (_, value) in zip(meanings, pairs, strict=False)
        )
        nested = [pair for pair in pairs if _is_nested(pair[1])]
        if in_array:
            is_groups = any(_holds_puzzles(*pair) for pair in nested)
            is_record = len(pairs) != 1 or bool(meanings[0].role)
        else:
            is_groups = bool(nested)
            is_record = has_phrase and all(each.role for each in meanings)
        if not in_array and {PHRASE} < roles and all(isinstance(each, list) for _, each in pairs):
            self._visit_columns(pairs, place)
        elif is_groups and not has_phrase:
            self._visit_groups(pairs, place, in_array)
        elif is_record:
            self._add_record(pairs, place)
        else:
            for key, value in pairs:
                self._add(self._rows, (key, _text(value)), place)
            self._rows.shape = CARDS

    def _visit_columns(self, pairs: Sequence[tuple[str, object]], place: _Place) -> None:
        """As in {"words": [...], "clues": [...]}."""
        columns = [value for _, value in pairs if isinstance(value, list)]
        if len(set(map(len, columns))) > 1 or any(map(_is_nested, columns[0])):
            self._visit_groups(pairs, place, in_array=False)
            return
        for values in zip_longest(*columns):
            self._add_record(list(zip((key for key, _ in pairs), values, strict=True)), place)

    def _visit_groups(
        self, pairs: Sequence[tuple[str, object]], place: _Place, in_array: bool
    ) -> None:
        """As in {"Animals": [...]} or {"category": "Animals", "words": [...]}."""
        facts = {
            key: _text(value) for key, value in pairs if not _is_nested(value) and _text(value)
        }
        kinds = [key for key in facts if names_wider_sections(key)]
        kinds += [key for key in facts if names_sections(key)][:1]
        for key in kinds:
            place = place.in_section(key, facts[key])
        if in_array and not any(map(names_sections, kinds)):
            names = [facts[key] for key in (*GROUP_KEYS, "id") if key in facts]
            names += [key for key, _ in pairs if len(pairs) == 1 and not meaning(key).is_wrapper]
            name = names[0] if names else str(place.number)
            is_bare = not facts and len(pairs) == 1 and meaning(pairs[0][0]).role == PHRASE
            if kind_of_section(name) or (not kinds and (names_sections(place.key) or is_bare)):
                place = place.in_section(place.key, name)
        for key, text in facts.items():
            if meaning(key).role == CATEGORY or (in_array and key.lower() in GROUP_KEYS):
                place = place._replace(group=text)
            elif key not in kinds:
                self._leave_out(key, text)
        # "Phrase" is a category when it stands beside "Place".
        lists = [key for key, value in pairs if isinstance(value, list)]
        has_words = in_array and any(meaning(key).role == PHRASE for key in lists)
        beside = {key for key in lists if has_words and meaning(key).role in (CATEGORY, CLUE, SKIP)}
        lists = [key for key in lists if key not in beside]
        has_names = len(lists) > 1 and not all(meaning(key).is_wrapper for key in lists)
        for key, value in pairs:
            if isinstance(value, _Object) and _describes_its_key(value):
                self._add_record([(PHRASE, key), *value.pairs], place)
            elif key in beside or (isinstance(value, _Object) and ABOUT_THE_FILE.fullmatch(key)):
                self._leave_out(key, value)  # Such as the week's tags or sentences.
            elif _is_nested(value):
                says_nothing = key.isdecimal() or (meaning(key).is_wrapper and not has_names)
                self.visit(value, place.under(key, not says_nothing))

    def _leave_out(self, key: str, value: object) -> None:
        says = "was left out: it stands outside the list"
        self._records.remarks.append(Remark(0, "A value", says, f"{key}: {_text(value)}"))

    def _add_record(self, pairs: Sequence[tuple[str, object]], place: _Place) -> None:
        cells: dict[int, str] = {}
        for key, value in pairs:
            # One record's "word" and another's "answer" share a column.
            name = meaning(key)
            shares = name.is_sure and self._keys.get(name.role) not in cells
            column = self._keys.setdefault(name.role if shares else key, len(self._keys))
            cells[column] = _text(value)
        if len(self._keys) > MOST_KEYS:
            raise Refusal(
                "The JSON has too many kinds of field to be a list of puzzles. "
                'Use records such as {"phrase": "otter", "category": "Animals"}.'
            )
        roles = (meaning(key).role for key, _ in pairs)
        if place.group and not place.section and CATEGORY in roles:
            place = place._replace(section=(place.group,))  # Or its list's name would be lost.
        if len(cells) < len(pairs):
            self._records.remark(self._count + 1, "gives a field twice, and the last was used")
        self._add(self._records, tuple([cells.get(at, "") for at in self._keys.values()]), place)

    def _add(self, sheet: Sheet, cells: tuple[str, ...], place: _Place) -> None:
        self._count += 1
        self._cells += len(cells)
        if self._count % ITEMS_PER_REPORT == 0:
            self._progress.report(min(1, self._cells / self._cells_expected))
        check_count(self._count, MOST_ROWS)
        check_count(self._cells, MOST_CELLS)
        sheet.rows.append(Row(self._count, cells, group=place.group, section=place.section))


def _describes_its_key(value: _Object) -> bool:
    """As in {"erosion": {"definition": ...}}."""
    if any(_holds_puzzles(*pair) for pair in value.pairs):
        return False
    roles = {meaning(key).role for key, _ in value.pairs[:MOST_KEYS]}
    return PHRASE not in roles and "" not in roles and bool(roles & {CATEGORY, CLUE})
