"""Numbers, bullets and the marks of a heading: taken off the text, and kept as level and look."""

from __future__ import annotations

import re
from itertools import pairwise

from model.list_reader.header_words import meaning
from model.list_reader.limits import MOST_ROWS, ReadingStage, check_count
from model.list_reader.section_names import TABLE_MARK, is_section_name
from model.list_reader.sheet import CARDS, Row, RowLook, Sheet, is_wordy, share
from model.list_reader.tidy import without_emphasis

# Word's Symbol and Wingdings bullets arrive as private characters.
BULLETS = "•◦▪▫■□●○‣⁃∙·➢➤►▶→✓✔☐☑❖◆★①-⑳\uf000-\uf0ff"
MARKER = re.compile(
    rf"(?:[{BULLETS}]\s*|[-–—*+>]\s+(?:\[[ xX]\]\s+)?|[o§Ø]\t|\(?[a-z]\)\s+|\[\d{{1,6}}\]\s+"
    r"|\(?\d{1,6}(?:\.\)|\.-|\)|\.(?![\d.]))\s*(?![,;|\s])|#\d{1,6}[.:)]?\s+)(?=\S)"
)
# These may as well begin a phrase (7 wonders, E. coli), so they count only where they count up.
DOUBTFUL_MARKER = re.compile(
    r"(?:(\d{1,6})(?: *[-–—:] +|[-:](?=[^\W\d])| +(?![|;,]))|\d{1,3}\.(\d{1,3})\.?\s+"
    r"|\(?([A-Za-z]|[ivxIVX]{2,5})[.)]\s+)(?=\S)"
)
TICK = re.compile(rf"\w [{BULLETS}]")  # As in "rhythm ✓", at the end of a line.
TIGHT_BULLET = re.compile(r"[-–*](?=[^\W\d_])(?!.*\*$)")
FIRST_TWO = (["1", "2"], ["a", "b"], ["i", "ii"])
BOLD_TERM = re.compile(r"\*\*([^*\t]{0,200}[^*\t:])\*\* +(?=[\w`*(])")  # **delta** new land
NUMBER_IN_A_LINE = re.compile(r"(?<!\S)\(?(\d{1,6})[.)](?!\d)")
HEADING = re.compile(
    r"#{1,6} +(?P<strong>.+?)[ #]*|\[(?P<bracketed>[^\[\]]+)\]"
    r"|[-=*~]{2,} *(?P<ruled>\w.*?) *[-=*~]{2,}"
)
NAMED_CATEGORY = re.compile(r"(\w+) ?: +([^:]+)")
LONGEST_HEADING = 200
SAMPLE_SIZE = 500


def without_marker(text: str) -> str:
    marker = MARKER.match(text)
    return text[marker.end() :] if marker else text


def take_numbering(sheet: Sheet, progress: ReadingStage) -> list[Row]:
    rows = sheet.rows
    sample = [row.cells[0].strip() for row in rows[:SAMPLE_SIZE]]
    patterns = [MARKER]
    if _counts_up(sample):
        patterns.append(DOUBTFUL_MARKER)
    if len(sample) > 1 and share([TIGHT_BULLET.match(text) for text in sample]) > 0.6:
        patterns.append(TIGHT_BULLET)
    # Where tabs separate cells, a tab in front is an empty cell and no indent.
    has_cells = any("\t" in without_marker(text) for text in sample)
    bold_terms = share([BOLD_TERM.match(without_marker(text)) for text in sample]) > 0.6
    sheet.shape = CARDS if bold_terms else sheet.shape
    result: list[Row] = []
    for row in progress.over(rows):
        if row.look is RowLook.HEADER:
            result.append(row)
            continue
        items = _numbered_items(row.cells[0])
        if len(items) > 1:
            sheet.remark(row.line, "was split at its numbers", row.text)
        for line in items:
            card = BOLD_TERM.sub(r"\1\t", line, 1) if bold_terms else line
            result.append(_unmarked(row, card, patterns, has_cells))
    check_count(len(result), MOST_ROWS)
    return result


def _unmarked(row: Row, line: str, patterns: list[re.Pattern[str]], has_cells: bool) -> Row:
    text, level, look = line.lstrip(), row.level, row.look
    indent = len(line[: len(line) - len(text)].expandtabs(4)) // 2 if text != line else 0
    for pattern in patterns:
        marker = pattern.match(text)
        if marker:
            is_quoted = text[0] == ">"  # Markdown sets it further in than a bullet.
            text, level = text[marker.end() :], level or 1 + indent + is_quoted
            break
    else:
        if has_cells:
            text = line
        else:
            level = level or indent
    if not text.isascii() and TICK.fullmatch(text.rstrip()[-3:]):
        text = text.rstrip()[:-2]
    if len(text) < LONGEST_HEADING:
        text, look = _as_heading(text, look, is_listed=level > 0)
    text = without_emphasis(text)
    if text is row.cells[0] and level == row.level and look is row.look:
        return row
    return Row(row.line, (text,), look, level)


def _as_heading(line: str, look: RowLook, is_listed: bool) -> tuple[str, RowLook]:
    text = line.strip()
    if text[:1].isalpha() and ":" not in text and not text[-1].isdigit():
        return line, look
    if heading := HEADING.fullmatch(text):
        is_only_stressed = is_listed or (text[0] == "*" and text.islower())
        if not heading["strong"] and (is_only_stressed or TABLE_MARK.search(text)):
            return line, look
        text, look = heading["strong"] or heading["bracketed"] or heading["ruled"], RowLook.STRONG
        line = text
    if TABLE_MARK.search(text):
        return line, look
    plain = without_emphasis(text)
    if plain.endswith(":") and plain.strip(": "):
        return plain.rstrip(": "), RowLook.ASIDE if is_wordy(plain) else RowLook.LABEL
    named = NAMED_CATEGORY.fullmatch(plain)
    if named and meaning(named[1]).names_a_category:
        return plain, RowLook.LABEL
    if look is RowLook.PLAIN and not is_listed and is_section_name(plain):
        return plain, RowLook.STRONG
    return line, look


def _counts_up(texts: list[str]) -> bool:
    markers = filter(None, map(DOUBTFUL_MARKER.match, texts))
    labels = [(marker[1] or marker[2] or marker[3]).lower().lstrip("0") for marker in markers]
    steps = [b == a + 1 for a, b in pairwise(map(int, filter(str.isdecimal, labels)))]
    counts_on = len(steps) >= 4 and share(steps) >= 0.6
    return len(labels) >= len(texts) / 2 and (labels[:2] in FIRST_TWO or counts_on)


def _numbered_items(line: str) -> list[str]:
    """The items of "1. otter 2. heron", or of a worksheet's two columns side by side."""
    indent = len(line) - len(line.lstrip())
    first = NUMBER_IN_A_LINE.match(line, indent) if "." in line or ")" in line else None
    if not first:
        return [line]
    starts, last_number = [0], int(first[1])
    for found in NUMBER_IN_A_LINE.finditer(line, first.end()):
        number, start = int(found[1]), found.start()
        apart = line[start - 1] == "\t" or line[start - 2 : start].isspace()
        counts_on = number == last_number + 1 or (apart and number > last_number)
        if counts_on and found.end() < len(line) - 1:
            starts.append(start)
            last_number = number
    if len(starts) == 1:
        return [line]
    return [line[start:end].strip().rstrip(",;") for start, end in pairwise([*starts, len(line)])]
