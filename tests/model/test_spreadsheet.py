import csv
import io
import random

import pytest

from model.spreadsheet import Number, csv_bytes, unguarded


def cells(data, delimiter=","):
    return list(csv.reader(io.StringIO(data.decode("utf-8-sig"), newline=""), delimiter=delimiter))


def test_excel_gets_its_mark_line_ends_and_quotes():
    data = csv_bytes([["Käse", 'say "hi", Bo'], ["x", 3]])
    assert data == '\ufeffKäse,"say ""hi"", Bo"\r\nx,3\r\n'.encode()


@pytest.mark.parametrize("text", ["=1+1", "+1", "-1", "@SUM(A1)", " =1", "\tx", "＝1"])
def test_text_is_never_a_formula(text):
    assert cells(csv_bytes([[text]])) == [["'" + text]]


def test_nor_is_it_where_excel_splits_at_semicolons():
    assert cells(csv_bytes([["Bo;=1+1"]]), ";") == [["Bo", "'=1+1"]]


def test_numbers_stay_numbers():
    assert cells(csv_bytes([[-5, Number("-12.50")]])) == [["-5", "-12.50"]]


def test_the_guard_can_always_be_undone():
    dice = random.Random(1)
    for _ in range(3000):
        text = "".join(dice.choices("'''=-@; \"\t\na", k=dice.randint(1, 6)))
        assert unguarded(cells(csv_bytes([[text]]))[0][0]) == text
