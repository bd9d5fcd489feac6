from datetime import date, timedelta

import pytest

from model.dates import read_date, show_date
from model.game import Refusal

TODAY = date(2026, 12, 30)  # A Wednesday.


@pytest.mark.parametrize(
    "typed",
    [
        *("2027-01-11", "2027/1/11", "20270111", "2027-01-11 00:00:00", "２０２７-０１-１１"),
        *("11 Jan", " 11JAN ", "11-Jan-27", "Jan. 11", "January 11th, 2027", "2027 Jan 11"),
        *("the 11th of January", "Monday 11 January", "Mon 11 Jan 27", "11.1.27", "11. 1."),
        "in 12 days",
    ],
)
def test_a_date_as_people_write_it(typed):
    assert read_date(typed, TODAY) == date(2027, 1, 11)


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("today", "2026-12-30"),
        ("Tomorrow", "2026-12-31"),
        ("wednesday", "2026-12-30"),
        ("monday", "2027-01-04"),
        ("this fri", "2027-01-01"),
        ("next friday", "2027-01-08"),
        ("next monday", "2027-01-04"),
        ("last wednesday", "2026-12-23"),
        ("in 2 weeks", "2027-01-13"),
        ("25/12", "2026-12-25"),
        ("12/25", "2026-12-25"),
        ("4/4", "2027-04-04"),
        ("Tue 12/1/27", "2027-01-12"),
        ("2 Nov", "2026-11-02"),
        ("20 July", "2027-07-20"),
        ("6 Sept", "2027-09-06"),
        ("29 Feb 2028", "2028-02-29"),
    ],
)
def test_what_is_left_unsaid_goes_by_today(typed, meant):
    assert read_date(typed, TODAY) == date.fromisoformat(meant)


@pytest.mark.parametrize(
    ("typed", "reason"),
    [
        ("03/04", "03/04 could be 4 March or 3 April"),
        ("3-4-27", "could be 4 March or 3 April"),
        ("Tuesday 11 January", "11 January 2027 is a Monday"),
        *((typed, "is not a day") for typed in ("31 April", "13/13", "0/1", "11 Jan 202")),
        *((typed, "is not a date") for typed in ("soon", "11", "Jan 2027", "Jan Feb", "mon tue 1")),
        *((typed, "Type a date") for typed in ("", "?", "1" * 5000, "1 1 " + "9" * 50)),
    ],
)
def test_what_is_no_one_date_is_refused_with_the_reason(typed, reason):
    with pytest.raises(Refusal, match=reason):
        read_date(typed, TODAY)


def test_a_date_is_shown_with_its_month_s_name_and_the_year_when_needed():
    day = date(2027, 1, 11)
    assert show_date(day, TODAY) == "11 January"
    assert show_date(day, TODAY, short=True, weekday=True) == "Mon 11 Jan"
    assert show_date(day, weekday=True) == "Monday 11 January 2027"
    assert show_date(date(2026, 1, 11), TODAY) == "11 January 2026"


def test_a_date_shown_in_full_reads_back():
    for days in range(-400, 800):
        day = TODAY + timedelta(days)
        assert read_date(show_date(day, short=days % 2, weekday=days % 3), TODAY) == day
