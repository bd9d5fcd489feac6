"""The teacher's say in how a list is read: the words of the `--columns` option."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from model.game import Refusal

PHRASE, CATEGORY, CLUE, SECTION, SKIP = ROLES = ("phrase", "category", "clue", "section", "skip")
LINES, WORDS, CATEGORIES, ROWS = "lines", "words", "categories", "rows"
SHAPES = {
    LINES: "One phrase a line",
    WORDS: "Every item is a phrase",
    CATEGORIES: "A column for each category",
    ROWS: "A row for each category",
}
PAIRS, JOIN, COMPLETE, VISIBLE, INTRO = "pairs", "join", "complete", "visible", "intro"
NO_STARS, SECTIONS, NO_SECTIONS = "no-stars", "sections", "no-sections"
SWITCHES = {
    PAIRS: "each word has its clue on the next line",
    JOIN: "a line with no separator belongs to the one above",
    COMPLETE: "a line with only one part is left out",
    VISIBLE: "hidden rows are left out",
    "title": "the first line is a title",
    "no-title": "no line is a title",
    INTRO: "the lines above the first empty one are left out",
    "header": "the first row names the columns",
    "no-header": "no row names the columns",
    "no-headings": "no line is a heading",
    SECTIONS: "each category or block is a section, such as a week",
    NO_SECTIONS: "it is all one list, with no sections",
    NO_STARS: "a star after a word is left out",
}
SEPARATORS = ("tab", "comma", "semicolon", "bar", "colon", "dash", "space")


class ColumnChoice(NamedTuple):
    """Whatever is left empty is worked out from the list."""

    columns: tuple[str, ...] = ()  # Roles in order, or one of the shapes.
    switches: frozenset[str] = frozenset()
    separator: str = ""

    def __str__(self) -> str:
        return ",".join(filter(None, [*self.columns, self.separator, *sorted(self.switches)]))

    @property
    def shape(self) -> str:
        return self.columns[0] if self.columns and self.columns[0] in SHAPES else ""

    @property
    def label(self) -> str:
        """In plain words, such as "Guess column 1, with column 2 as the clue"."""
        parts = [SHAPES.get(self.shape) or self._roles_in_words()]
        parts += [f"split at the {self.separator}"] if self.separator else []
        words = "; ".join(filter(None, [*parts, *map(SWITCHES.get, sorted(self.switches))]))
        return words[:1].upper() + words[1:]

    def _roles_in_words(self) -> str:
        phrases = self.columns.count(PHRASE)
        if phrases != 1:
            return f"Guess {phrases} of the columns" if phrases else ""
        hints = [
            f"column {number} as the {role}"
            for number, role in enumerate(self.columns, 1)
            if role in (CATEGORY, CLUE, SECTION)
        ]
        guess = f"Guess column {self.columns.index(PHRASE) + 1}"
        return f"{guess}, with {' and '.join(hints)}" if hints else f"{guess} only"

    def changed(self, words: str) -> ColumnChoice:
        """With these words in place of any that they contradict. "-title" takes a word away."""
        if words.startswith("-"):
            separator = "" if words[1:] == self.separator else self.separator
            return ColumnChoice(self.columns, self.switches - {words[1:]}, separator)
        new = _choice(words.split(",") if words else [])
        gone = {each[3:] if each.startswith("no-") else f"no-{each}" for each in new.switches}
        # A new shape, or pairing, starts afresh from the lines as they are.
        old = ColumnChoice() if new.shape == LINES or PAIRS in new.switches else self
        switches = self.switches - gone - ({PAIRS, JOIN} if new.shape else set()) | new.switches
        return ColumnChoice(new.columns or old.columns, switches, new.separator or old.separator)

    @staticmethod
    def label_of_change(words: str) -> str:
        label = _choice(words.removeprefix("-").split(",")).label
        return f"Take back: {label.lower()}" if words.startswith("-") else label


def in_order(roles: Mapping[int, str], width: int = 0) -> tuple[str, ...]:
    """Roles by the index of their column, as a role for each column."""
    return tuple(roles.get(index, SKIP) for index in range(max(width, max(roles) + 1)))


def recast(roles: Sequence[str], new: Mapping[int, str]) -> str:
    """The words for the roles once some columns have taken theirs from any others."""
    kept = {at: role for at, role in enumerate(roles) if role not in (*new.values(), SKIP, *SHAPES)}
    return ",".join(in_order({**kept, **new}))


def value_of(choices: Sequence[ColumnChoice]) -> str:
    """The value of `--columns` that gives each sheet its choice."""
    return str(choices[0]) if len(set(choices)) == 1 else "/".join(map(str, choices))


def check_columns(text: str) -> None:
    """Refuse a value that `read_list` would not understand."""
    choices_in(text)


def choices_in(text: str) -> list[ColumnChoice]:
    """One choice for the whole list, or one for each sheet with slashes between them."""
    return [_choice(re.findall(r"[^\s,;]+", part)) for part in text.lower().split("/")]


def _choice(words: list[str]) -> ColumnChoice:
    for word in words:
        if word not in (*ROLES, *SHAPES, *SWITCHES, *SEPARATORS):
            raise Refusal(
                f'"{word}" does not describe a column. Name the columns in order with '
                f"{', '.join(ROLES)}, as in category,phrase. "
                f"The other words are {', '.join([*SHAPES, *SWITCHES, *SEPARATORS])}."
            )
    columns = tuple(word for word in words if word in ROLES or word in SHAPES)
    switches = frozenset(word for word in words if word in SWITCHES)
    separators = [word for word in words if word in SEPARATORS]
    choice = ColumnChoice(columns, switches, "".join(separators[:1]))
    shapes = [word for word in columns if word in SHAPES]
    if shapes and len(columns) > 1:
        raise Refusal(f'"{shapes[0]}" describes all the columns, so give it without the others.')
    if columns and not shapes and PHRASE not in columns:
        raise Refusal("One of the columns has to be the phrase, as in category,phrase.")
    for role in (CATEGORY, CLUE):
        if columns.count(role) > 1 and columns.count(role) != columns.count(PHRASE):
            raise Refusal(f"A phrase has one {role}. Use skip for a column that is not wanted.")
    for switch in switches:
        if f"no-{switch}" in switches:
            raise Refusal(f"Give either {switch} or no-{switch}, not both.")
    if len(set(separators)) > 1:
        raise Refusal(f"Give one separator, not both {separators[0]} and {separators[-1]}.")
    return choice
