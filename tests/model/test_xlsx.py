"""Our workbooks, as other programs read them."""

import contextlib
import io
import random
from datetime import datetime

import openpyxl
import pytest
from openpyxl.utils.escape import unescape

from model.game import Refusal
from model.list_reader import as_workbook, read_list, read_sheets, typed_puzzle
from model.puzzles.built_in import built_in_list
from model.spreadsheet import Heading, Number, When
from model.xlsx import xlsx_bytes

TEXTS = ["=1+1", "+1", "007", "1/2", "1e5", "TRUE", "#N/A", "'x", " a <b> & ", "Ж😀", "_x0041_"]
FIGURES = [When("2026-03-09 14:05"), -5, Number("-12.50"), Number("31.25%"), Number("1.5625")]


def sheet_of(rows):
    return openpyxl.load_workbook(io.BytesIO(xlsx_bytes(rows))).active


def test_numbers_and_dates_are_real_and_show_as_they_were_written():
    assert [(cell.value, cell.number_format) for cell in sheet_of([FIGURES])[1]] == [
        (datetime(2026, 3, 9, 14, 5), r"yyyy\-mm\-dd\ hh:mm"),
        (-5, "0"),
        (-12.5, "0.00"),
        (0.3125, "0.00%"),
        (1.5625, "0.0000"),
    ]


def test_text_stays_text_even_when_its_cell_is_edited():
    cells = sheet_of([TEXTS])[1]
    assert [cell.value for cell in cells] == TEXTS
    assert {(cell.data_type, cell.number_format) for cell in cells} == {("s", "@")}


def test_what_xml_cannot_hold_does_not_spoil_the_file():
    assert unescape(sheet_of([["a\0\r\x1b\uffff\ud800"]])["A1"].value) == "a\0\r\x1b\uffff?"


@pytest.mark.parametrize("when", ["", "some day", "1601-01-01 00:00"])
def test_a_time_that_excel_has_no_date_for_is_text(when):
    assert (sheet_of([[When(when), 1]])["A1"].value or "") == when


def test_headings_are_bold_and_stay_in_view_above_columns_that_fit():
    sheet = sheet_of([[Heading("When"), Heading("Score")], FIGURES[:2]])
    assert (sheet["A1"].font.b, sheet["A2"].font.b, sheet.freeze_panes) == (True, False, "A2")
    assert sheet.column_dimensions["A"].width > len(FIGURES[0])


def test_a_table_may_be_empty_ragged_or_wide():
    assert list(sheet_of([]).values) == []
    sheet = sheet_of([["title"], [], range(30)])
    assert (sheet["A1"].value, sheet["AD3"].value) == ("title", 29)


@pytest.mark.parametrize("rows", [[["x" * 32_768]], [[]] * 1_048_577], ids=["cell", "rows"])
def test_what_excel_would_cut_short_is_refused(rows):
    with pytest.raises(Refusal, match="Save it as CSV"):
        xlsx_bytes(rows)


def test_a_workbook_holds_the_words_as_typed_under_their_language():
    puzzles = [
        typed_puzzle("die Straße", "Town", "street", "de"),
        typed_puzzle("=A", "1", "", "de"),
    ]
    [sheet] = read_sheets(as_workbook(puzzles))
    assert [row.cells[:3] for row in sheet.rows] == [
        ("Category", "German", "Clue"),
        ("Town", "die Straße", "street"),
        ("1", "=A", ""),
    ]


def test_a_list_reads_back_the_same():
    awkward = [("=A, B", "Math", "-1"), ("007 Bond", "1/2", "a;=b"), ("piñata", "'x", "_x0041_")]
    for puzzles in (built_in_list().puzzles, tuple(typed_puzzle(*each) for each in awkward)):
        assert read_list(as_workbook(puzzles), "other").puzzles == puzzles


def test_no_list_is_written_that_would_read_back_changed():
    dice, written = random.Random(1), 0
    for _ in range(100):
        starts = dice.choices(["", "", "", "", "1. ", "- ", "="], k=2)
        puzzles = tuple(
            typed_puzzle(start + word, dice.choice(["Food", "food.", "Pets"]))
            for start, word in zip(starts, ("otter", "heron"), strict=True)
        )
        with contextlib.suppress(Refusal):
            assert read_list(as_workbook(puzzles), "other").puzzles == puzzles
            written += 1
    assert written > 20
