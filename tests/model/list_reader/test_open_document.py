"""What is particular to .ods and .odt. test_office.py reads them beside their Office twins."""

import contextlib
import random
import re
import zipfile

import pytest

from model.game import Refusal
from model.list_reader.formats import sheets_in_archive
from model.list_reader.limits import ReadingStage
from model.list_reader.sheet import RowLook
from tests.support.lists import SAMPLES, read, summary, zipped

BOLD = (
    '<style:style style:name="b" style:family="table-cell">'
    '<style:text-properties fo:font-weight="bold"/></style:style>'
)
COVERED = "<table:covered-table-cell><text:p>covered</text:p></table:covered-table-cell>"
KINDS = ["spreadsheet", "text"]


def cell(text="", attributes=""):
    return f"<table:table-cell {attributes}><text:p>{text}</text:p></table:table-cell>"


def row(*cells, attributes=""):
    return f"<table:table-row {attributes}>{''.join(cells)}</table:table-row>"


def across(count):
    return f'table:number-columns-repeated="{count}"'


def down(count):
    return f'table:number-rows-repeated="{count}"'


def content(kind, body):
    return zipped({"content.xml": f"<a>{BOLD}<office:{kind}>{body}</office:{kind}></a>"})


def table(kind, *rows):
    return content(kind, f"<table:table>{''.join(rows)}</table:table>")


def rows_of(data):
    return sheets_in_archive(data, ReadingStage(None))[0].rows


@pytest.mark.parametrize("kind", KINDS)
def test_repeated_and_merged_cells(kind):
    data = table(
        kind,
        row(cell("a", across(2)), cell("b"), attributes=down(2)),
        row(cell("c", 'table:number-rows-spanned="2"'), cell("", across(2)), cell("d")),
        "<table:table-row-group>",
        row(COVERED, cell("e"), COVERED, cell("f")),
        "</table:table-row-group>",
        row(cell(), cell("g")),
    )
    assert [(each.line, "|".join(each.cells)) for each in rows_of(data)] == [
        (1, "a|a|b|"),
        (2, "a|a|b|"),
        (3, "c|||d|"),
        (4, "c|e||f|"),
        (5, "|g|"),
    ]


@pytest.mark.parametrize("kind", KINDS)
def test_empty_repeats_cost_nothing(kind):
    empty = cell("", across(10**15))
    data = table(kind, row(cell("cat"), empty), row(empty, attributes=down(10**15)))
    assert summary(read(data)) == "CAT"


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize(
    ("text", "columns", "rows"),
    [("a", 1, 10**15), ("a", 60, 400_000), ("a" * 99_000, 60, 100)],
    ids=["rows", "cells", "text"],
)
def test_repeats_past_the_limits_are_refused(kind, text, columns, rows):
    with pytest.raises(Refusal, match=r"too long|unpacks to more"):
        read(table(kind, row(cell(text, across(columns)), attributes=down(rows))))


def test_text_past_the_last_column_is_refused():
    with pytest.raises(Refusal, match="unpacks to more"):
        read(table("spreadsheet", row(cell("a", across(10**15)))))


def test_filtered_and_hidden_rows_are_marked():
    states = ["visible", "filter", "collapse"]
    rows = [row(cell("a"), attributes=f'table:visibility="{each}"') for each in states]
    assert [each.hidden for each in rows_of(table("spreadsheet", *rows))] == [False, True, True]


def test_a_cell_is_bold_by_its_column_unless_it_has_a_style_of_its_own():
    column = '<table:table-column table:default-cell-style-name="b"/>'
    data = table("spreadsheet", column, row(cell("a")), row(cell("b", 'table:style-name="x"')))
    assert [each.look for each in rows_of(data)] == [RowLook.STRONG, RowLook.PLAIN]


def test_a_bare_value_and_a_formula_with_no_result():
    cells = [
        '<table:table-cell office:string-value="cat"/>',
        '<table:table-cell table:formula="=1"/>',
    ]
    reading = read(table("spreadsheet", *map(row, cells)))
    assert summary(reading) == "CAT"
    assert "Row 2 has a formula with no result" in str(reading.remarks[0])


def test_prompts_hidden_fields_hidden_sections_and_reading_aids():
    assert summary(read((SAMPLES / "libreoffice-fields.odt").read_bytes())) == "CAT / DOG / HEN"


def test_only_marked_spaces_tabs_and_breaks_count():
    text = '<text:p>a\n\t b<text:s text:c="2"/>c<text:tab/>d<text:line-break/>e</text:p>'
    assert [each.text for each in rows_of(content("text", text))] == ["a b  c\td", "e"]


def test_a_list_within_a_list():
    def items(*texts):
        inside = "".join(f"<text:list-item>{each}</text:list-item>" for each in texts)
        return f"<text:list>{inside}</text:list>"

    pets = "<text:p>Pets</text:p>" + items("<text:p><text:number>a)</text:number>cat</text:p>")
    food = "<text:p>Food</text:p>" + items("<text:p>egg</text:p>")
    assert summary(read(content("text", items(pets, food)))) == "Pets>CAT / Food>EGG"


@pytest.mark.parametrize(
    ("data", "advice"),
    [
        (content("presentation", "<text:p>cat</text:p>"), "slide show"),
        (content("drawing", "<text:p>cat</text:p>"), "neither a workbook nor a document"),
        (zipped({"content.xml": "x", "META-INF/manifest.xml": "<m:encryption-data/>"}), "password"),
        (content("text", "<text:p>"), "damaged"),
        (table("spreadsheet", row(cell("a", across("x")))), "damaged"),
    ],
    ids=["slides", "drawing", "password", "broken", "no number"],
)
def test_refusals(data, advice):
    with pytest.raises(Refusal, match=advice):
        read(data)


@pytest.mark.parametrize("name", ["libreoffice-shown.ods", "libreoffice.odt"])
def test_well_formed_nonsense_is_read_or_refused(name):
    dice = random.Random(name)
    with zipfile.ZipFile(SAMPLES / name) as archive:
        whole = archive.read("content.xml").decode()
    for _ in range(60):
        text = re.sub(
            r'(?<==")[^"]*(?=")',
            lambda old: (
                dice.choice(["", "-1", "0", "3", "9" * 30]) if dice.random() < 0.1 else old[0]
            ),
            whole,
        )
        tag = dice.choice(["table:table", "table:table-row", "table:table-cell", "text:p"])
        with contextlib.suppress(Refusal):
            reading = read(zipped({"content.xml": re.sub(rf"(</?){tag}(?=[ />])", r"\1x", text)}))
            assert reading.puzzles or reading.remarks
