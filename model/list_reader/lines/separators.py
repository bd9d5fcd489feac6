"""Which mark separates the cells of some lines, if any does.

A tab, or a comma with no space after it, is hardly ever part of a phrase. A colon, a dash, or a
comma before a space often is, so most of the lines must have it before it counts.
"""

from __future__ import annotations

import re
from collections import Counter
from typing import NamedTuple

from model.list_reader.header_words import ROWS_ABOVE_A_HEADER, is_sure_header
from model.list_reader.lines.quoting import csv_record, masked_quotes, unquoted
from model.list_reader.sheet import is_wordy, repetition, share, usually_wordy
from model.list_reader.tidy import tidy


class Separator(NamedTuple):
    name: str
    sign: re.Pattern[str]  # What shows that a line has it. Any groups in it are the cells.
    mark: str = ""  # For those that CSV quotes can shield.
    is_tight: bool = False  # No phrase would have it, so it always separates.

    def split(self, line: str, most_cells: int = 0) -> list[str]:
        """The cells without their quotes. The last of `most_cells` has the rest of the line."""
        if self.sign.groups:
            halves = self.sign.search(line)
            return list(filter(None, halves.groups())) if halves else [line]
        if not self.mark:
            cells = self.sign.split(line, max(0, most_cells - 1))
        elif '"' in line and (record := csv_record([line], self.mark)[0]):
            return record
        else:
            cells = line.split(self.mark, most_cells - 1)
        return list(map(unquoted, cells)) if '"' in line else cells


TAB = Separator("tabs", re.compile("\t"), "\t", is_tight=True)
BAR = Separator("bars", re.compile(r"(?<![|<])\|(?![|>])"), "|", is_tight=True)
SEMICOLON = Separator("semicolons", re.compile(r";(?! )"), ";", is_tight=True)
COMMA = Separator("commas", re.compile(r"(?<!\d),(?! )|,(?! |\d{3}\b)"), ",", is_tight=True)
SPACED_SEMICOLON = Separator("semicolons", re.compile("; "), ";")
SPACED_COMMA = Separator("commas", re.compile(", "), ",")
COLON = Separator("colons", re.compile(r"(?<![\d:]):(?![/:=])|(?<=\d):(?![\d:])|："))
DASH = Separator(
    "dashes", re.compile(r"\s[-‐‑−]{1,2}\s|(?<=[^\W\d])- (?!and |or )|(?<!\d)[–—]|[–—](?!\d)")
)
HYPHEN = Separator("hyphens", re.compile(r"-(?=[^-]*(?: |$))"))
GAP = Separator("wide spaces", re.compile(r"(?<=[^\s.!?]) {2,}(?=\S)"))
SPACE = Separator("spaces", re.compile(r"(?<=\S)\s+(?=\S)"))
SLASH = Separator("slashes", re.compile("/"))
UNDERSCORE = Separator("underscores", re.compile(r"(?<=[^\W_])_(?=[^\W_])"))
BRACKETS = Separator(
    "brackets",
    re.compile(
        r"^(.*\S)\s+[(\[]((?:[^()\[\]]|\([^()]*\)){1,2000})[)\]]\s*$"  # faro (lighthouse)
        r"|^([^()]*[^()\s])\s+(\([^()]*\) [-–—:=].*)"  # faro (lighthouse) - plural fari
    ),
)
LATIN, NOT_LATIN = "A-Za-zÀ-ɏḀ-ỿ", "\u0370-\u1cff\u1f00-\u1fff\u3040-\ud7ff"
SCRIPTS = Separator(
    "a change of alphabet",
    re.compile(
        "|".join(
            rf"^(?=\W*[{left}])([^{right}]+)\s([^\w\s]{{0,3}}[{right}].*)"
            for left, right in ((LATIN, NOT_LATIN), (NOT_LATIN, LATIN))
        )
    ),
)
NAMED = {
    "tab": (TAB,),
    "bar": (BAR,),
    "semicolon": (SEMICOLON, SPACED_SEMICOLON),
    "comma": (COMMA, SPACED_COMMA),
    "colon": (COLON,),
    "dash": (DASH, HYPHEN),
    "space": (GAP, SPACE),
}
# The two ranges hold accents and vowel signs, which are not letters to a regular expression.
SYMBOLS = re.compile(r"</?[A-Za-z][^<>]{0,80}>|\.{4,}|[^\w\s\"'‘’“”„«»().,\u0300-\u1fff]{1,12}")
ORDINARY = re.compile(r"[-‐‑–—−&+%$€£°:;|/…¿¡\[\]{}<]|[!?]{1,2}|[!?][:;]|://")
FORMS = re.compile(r"^[^,/]+(?:, [-–¨\"]\S{0,5}|/-?[^\W\d]{1,2})$|^\w{2,3} ?/ ?\w{2,3} [^/]+$")
BETWEEN_WORDS = re.compile(r"(?<=[^\W\d_])(?:_{2,9}|[+$%]|,{2,9})(?=[^\W\d_])")


def other_marks(lines: list[str]) -> list[Separator]:
    """The runs of symbols that a flash-card export may have been told to use, commonest first."""
    text = "\n".join(lines)
    counts = Counter(mark for mark in SYMBOLS.findall(text) if not ORDINARY.fullmatch(mark))
    counts.update(BETWEEN_WORDS.findall(text))
    return [
        Separator(f'the mark "{mark}"', re.compile(r"\.{4,}" if ".." in mark else re.escape(mark)))
        for mark, _ in counts.most_common(8)
        if tidy(mark)
    ]


def named_separator(name: str, lines: list[str]) -> Separator:
    first, last = NAMED[name][0], NAMED[name][-1]
    return first if _coverage(first, lines) >= 0.5 or not _coverage(last, lines) else last


def any_separator(lines: list[str]) -> Separator | None:
    """The likeliest separator, for when the teacher says that there are columns."""
    known = [each for group in NAMED.values() for each in group if each not in (SPACE, HYPHEN)]
    counts = {
        each: sum(1 for line in lines if each.sign.search(line))
        for each in [*known, *other_marks(lines), BRACKETS, SCRIPTS, SLASH, UNDERSCORE]
    }
    return max(counts, key=lambda each: counts[each]) if any(counts.values()) else None


def find_separator(top: list[str], body: list[str]) -> Separator | None:
    """The separator of `body`. `top` is where a header may be."""
    # A comma at the end of "apple, pear," has its space in the line break.
    lines = [masked_quotes(line.removesuffix(",") if ", " in line else line) for line in body]
    tight = [TAB, SEMICOLON, BAR, COMMA]
    loose = [*other_marks(lines), SPACED_SEMICOLON, COLON, DASH]
    cover = {each: _coverage(each, lines) for each in [*tight, *loose, SPACED_COMMA, GAP]}
    for line in top[:ROWS_ABOVE_A_HEADER]:
        for each in cover:
            supported = cover[each] > 0.3 or (each.is_tight and max(cover.values()) < 0.6)
            if supported and each.sign.search(line) and is_sure_header(each.split(line)):
                return each
    if cover[TAB] >= 0.5:
        return TAB
    likely = [each for each in tight if cover[each] >= 0.5]
    likely += sorted(
        (each for each in loose if cover[each] >= 0.6 and _separates(each, lines)),
        key=lambda each: _usual_place(each, lines),
    )
    best = max((cover[each] for each in likely), default=0)
    found = next((each for each in likely if cover[each] >= 0.9 * best), None)
    if found in (SEMICOLON, SPACED_SEMICOLON):
        return next((each for each in cover if _comes_before_semicolons(each, lines)), found)
    if found:
        return found
    # In "маяк (lighthouse)" the alphabet changes too, but the brackets are no part of the word.
    are_glosses = share([SCRIPTS.split(line)[-1].startswith(("(", "[")) for line in lines]) > 0.5
    for each in (BRACKETS, SCRIPTS) if are_glosses else (SCRIPTS, BRACKETS):
        terms = [cells[0] for cells in map(each.split, lines) if len(cells) > 1]
        if len(terms) > 2 and _coverage(each, lines) >= 0.8 and not usually_wordy(terms):
            return each
    if _commas_separate(lines, cover[SPACED_COMMA]):
        return SPACED_COMMA
    if cover[GAP] >= 0.8 and sum(1 for line in lines if GAP.sign.search(line)) > 1:
        return GAP
    if _coverage(SLASH, lines) >= 0.9 and _slashes_separate(lines):
        return SLASH
    if any("\t" in line.strip() for line in lines):
        return TAB
    return next((each for each in [*loose, SEMICOLON, HYPHEN] if _defines(each, lines)), None)


def is_run_of_words(separator: Separator, lines: list[str], under_headings: bool) -> bool:
    """Whether the lines are "apple, pear, plum" and so on, with no columns to speak of."""
    rows = [cells for cells in map(separator.split, lines) if len(cells) > 1]
    items = [cell for cells in rows for cell in cells if cell.strip()]
    if separator.is_tight or not rows or len(items) < 3 * len(rows):
        return False
    is_ragged = len(rows) < len(lines) - 1 or len(set(map(len, rows))) > 1
    return (
        (len(rows) == 1 or under_headings or is_ragged)
        and share([is_wordy(item) for item in items]) < 0.1
        and repetition(items) < 0.1
        and not any(map(is_sure_header, rows[:ROWS_ABOVE_A_HEADER]))
    )


def _coverage(separator: Separator, lines: list[str]) -> float:
    hits = [bool(separator.sign.search(line)) for line in lines]
    titles = [*hits[: 2 if len(hits) > 5 else 1], True].index(True)  # They may lack the mark.
    return share(hits[titles:])


def _separates(separator: Separator, lines: list[str]) -> bool:
    """Whether it stands between two texts, and in more than one line of several."""
    splits = [separator.split(line) for line in lines]
    if len(lines) == 1 and splits[0][0].count(", ") > 1:
        return False  # It is inside one item of "apple, pear, ...".
    between = sum(1 for cells in splits if sum(1 for cell in cells if cell.strip()) > 1)
    return between >= max(min(2, len(lines)), len(lines) / 3) or max(map(len, splits)) > 3


def _slashes_separate(lines: list[str]) -> bool:
    """One or two lines like "and/or" are phrases."""
    are_enough = len(lines) > 2 or lines[-1].count("/") > 2 or all(" / " in line for line in lines)
    return are_enough and not _are_forms(lines, "/")


def _are_forms(lines: list[str], mark: str) -> bool:
    """Whether each line is one word with its forms, such as "alto/a" or "der Hund, -e"."""
    is_alone = len(lines) == 1 and lines[0].count(mark) == 1 and lines[0][0].islower()
    return is_alone or share([*map(FORMS.search, lines)]) > 0.6


def _comes_before_semicolons(separator: Separator, lines: list[str]) -> bool:
    """Whether the lines are like "delta - new land; a fan", with semicolons in the definitions."""
    halves = [separator.sign.split(line.partition(";")[0], 1) for line in lines]
    is_before = [len(each) == 2 and each[1].strip().count(" ") > 1 for each in halves]
    return share([len(each) == 2 for each in halves]) >= 0.9 and share(is_before) > 0.5


def _defines(separator: Separator, lines: list[str]) -> bool:
    """Whether enough of the words are followed by a definition. With hyphens, that is all."""
    splits = [separator.split(line, 2) for line in lines]
    meanings = [cells[1] for cells in splits if len(cells) > 1]
    enough = max(3, 0.8 * len(lines)) if separator == HYPHEN else max(2, len(lines) / 4)
    are_terms = not any(is_wordy(cells[0]) for cells in splits[2:])
    return len(meanings) >= enough and are_terms and usually_wordy(meanings)


def _usual_place(separator: Separator, lines: list[str]) -> int:
    places = sorted(found.start() for found in map(separator.sign.search, lines) if found)
    return places[len(places) // 2]


def _commas_separate(lines: list[str], coverage: float) -> bool:
    """Tell "Food, apple pie" and "apple, pear, plum, fig" from "Waste not, want not"."""
    if _are_forms(lines, ","):
        return False
    rows = [line.split(", ") for line in lines if ", " in line]
    is_run = coverage >= 0.5 and is_run_of_words(SPACED_COMMA, lines, under_headings=True)
    if not is_run and (coverage < 0.8 or len(rows) < min(2, len(lines))):
        return False
    return repetition([cells[0] for cells in rows]) >= 0.2 or share([*map(_runs_on, rows)]) < 0.5


def _runs_on(cells: list[str]) -> bool:
    """Whether the parts read as one sentence."""
    first, *rest = cells
    if " " not in first and usually_wordy([" ".join(rest)]):
        return False
    is_cased_so = first[:1].isupper() and rest[0][:1].islower()
    return (
        is_cased_so and len(rest) < 3 and (" " in first or len(rest) == 2 or rest[0][-1] in ".!?")
    )
