"""One reading from start to end: the steps in their order, and the account of them."""

from __future__ import annotations

from collections.abc import Callable

from model.game import Refusal
from model.list_reader.alternatives import ROWS_TRIED, OtherReadings, top_of
from model.list_reader.choice import (
    CATEGORY,
    CLUE,
    NO_SECTIONS,
    PHRASE,
    SECTIONS,
    ColumnChoice,
    choices_in,
    value_of,
)
from model.list_reader.formats import sheets_in_archive, sheets_in_text
from model.list_reader.formats.archive import is_archive
from model.list_reader.formats.code_pages import CodePage, code_pages_for
from model.list_reader.formats.encoding import check_encoding, decode, is_unicode
from model.list_reader.layout.arranging import Layout
from model.list_reader.layout.roles import Wishes
from model.list_reader.limits import ReadingStage, check_size
from model.list_reader.own_output import own_entries
from model.list_reader.report import ENCODING, Alternative, Reading, Remark, Remedy
from model.list_reader.sheet import Row, Sheet
from model.list_reader.sheets import Part, collect, lay_out
from model.puzzles.alphabets import alphabet_named

OWN_COLUMNS = (CATEGORY, PHRASE, CLUE)
MOST_FINDINGS = 6
NOTHING_TO_PLAY = "has no phrase to play: it needs a line with letters to guess, such as OTTER"


def read_list(
    data: bytes,
    name: str,
    columns: str = "",
    language: str | None = None,
    encoding: str = "",
    *,
    on_command_line: bool = False,
    as_term: bool = False,
    alternatives: bool = True,
    progress: Callable[[float], None] | None = None,
) -> Reading:
    """The puzzles in a file or on the clipboard, or a `Refusal` with advice.

    `name` is the category of puzzles that have none. `columns`, `language` and `encoding` are the
    teacher's choices, and what is not given is worked out. The language "" is the choice of none.

    `on_command_line`, where nobody can be asked, keeps two tab-separated columns as category and
    phrase. `as_term` says that several lists are expected, so that any categories are sections.
    Without `alternatives`, the reading has none, and no sides, which saves a little time.
    `progress` hears numbers from 0 to 1, and may raise to cancel the reading.
    """
    check_size(len(data))
    choices = choices_in(columns)
    wishes = Wishes(language and alphabet_named(language).code, on_command_line, as_term)
    if encoding:
        check_encoding(encoding)
    job = ReadingStage(progress)
    job.report(0)
    parts: list[Part] = []
    if is_archive(data):
        sheets, code_pages = sheets_in_archive(data, job.part(0, 0.5)), tuple[CodePage, ...]()
    else:
        text, code_pages = decode(data, encoding), code_pages_for(data)
        first = choices[0]
        is_as_is = first.switches <= {SECTIONS, NO_SECTIONS} and first.columns in ((), OWN_COLUMNS)
        parts = _as_written(text, first) if is_as_is and not first.separator else []
        sheets = [part.sheet for part in parts] or sheets_in_text(text, job.part(0, 0.5))
    in_use, choices = _in_use(sheets, choices)
    tops = [top_of(sheet) for sheet in in_use] if alternatives else []
    parts = parts or _lay_out_all(in_use, choices, wishes, job.part(0.5, 0.8))
    whole = collect(parts, name, wishes, job.part(0.8, 1))
    puzzles, sections, language = whole

    others_tried = OtherReadings(parts, tops, choices, wishes, name)
    remarks = _against(encoding, data) if encoding else _about_the_encoding(code_pages)
    remarks += others_tried.with_whole_remedies(sheets)
    if not puzzles:
        remarks.append(Remark(0, "The list", NOTHING_TO_PLAY))
    settled = others_tried.settled
    label = settled[0].label if len(set(settled)) == 1 else "Each sheet or table in its own way"
    findings = list(dict.fromkeys(finding for sheet in sheets for finding in sheet.findings))
    counted = [f"It has {len(sections):,} sections."] if len(sections) > 1 else []
    reading = Reading(
        puzzles=puzzles,
        sections=sections,
        remarks=tuple(remarks),
        layout=" ".join([f"{label}.", *findings[:MOST_FINDINGS], *counted]),
        guessed=any(sheet.guessed for sheet in sheets),
        columns=value_of(settled),
        label=label,
        title=sheets[0].title,
        language=language,
    )
    if alternatives:
        others = [
            Alternative(ENCODING, it.codec, it.label, (), it.line, it.fits) for it in code_pages
        ]
        reading = reading._replace(
            alternatives=(*others, *others_tried.alternatives(whole)), sides=others_tried.sides()
        )
    job.report(1)
    return reading


def _as_written(text: str, choice: ColumnChoice) -> list[Part]:
    """What this program wrote needs no laying out, and only its top for the alternatives."""
    entries, language = own_entries(text)
    if not entries:
        return []
    lines = text.split("\n", ROWS_TRIED)[:ROWS_TRIED]
    sheet = Sheet([Row(at, (line,)) for at, line in enumerate(lines, 1) if line], is_text=True)
    layout = Layout(OWN_COLUMNS, text_columns=(0, 1, 2), language=language)
    return [Part(sheet, layout, entries, choice.switches, is_exact=True)]


def _in_use(
    sheets: list[Sheet], choices: list[ColumnChoice]
) -> tuple[list[Sheet], list[ColumnChoice]]:
    """The sheets that have rows, and a choice for each."""
    in_use = [sheet for sheet in sheets if sheet.rows]
    if not in_use:
        raise Refusal(
            "No words were found in the file. Words in a picture or on a hidden sheet are not "
            "read: type or paste them, one phrase a line."
        )
    if len(choices) not in (1, len(in_use)):
        raise Refusal(
            f"Columns were given for {len(choices)} sheets, but the list has {len(in_use)}. "
            "Leave out the slashes to read every sheet alike."
        )
    return in_use, choices * (len(in_use) // len(choices))


def _lay_out_all(
    sheets: list[Sheet], choices: list[ColumnChoice], wishes: Wishes, progress: ReadingStage
) -> list[Part]:
    total, done, parts = sum(len(sheet.rows) for sheet in sheets), 0, []
    for sheet, choice in zip(sheets, choices, strict=True):
        stretch = progress.part(done / total, (done + len(sheet.rows)) / total)
        done += len(sheet.rows)
        parts.append(lay_out(sheet, choice, wishes, stretch))
    return parts


def _against(encoding: str, data: bytes) -> list[Remark]:
    if is_archive(data) or not is_unicode(data) or decode(data) == decode(data, encoding):
        return []
    remedy = Remedy("If its letters look wrong", "utf-8", ENCODING)
    return [Remark(0, "The file", f"is Unicode, yet was read as {encoding}", "", remedy)]


def _about_the_encoding(code_pages: tuple[CodePage, ...]) -> list[Remark]:
    if not code_pages:
        return []
    western, *others = code_pages
    names = [f"{each.codec} ({each.label})" for each in others if each.fits] or ["NAME"]
    value = " or ".join(filter(None, [", ".join(names[:-1]), names[-1]]))
    remedy = Remedy("If its letters look wrong", value, ENCODING)
    says = f"is not Unicode, so it was read as {western.label} (Windows-1252)"
    return [Remark(0, "The file", says, "", remedy)]
