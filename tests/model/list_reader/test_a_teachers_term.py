"""A term's spreadsheet as a teacher keeps it, with more in it than the words."""

import json
from datetime import date

import pytest

from model.list_reader import read_list
from model.register import read_register
from model.school.lesson import Lesson
from model.school.term import Calendar
from model.school.term_holidays import holidays_before, weeks_after_holidays
from model.school.term_lists import read_by_group, weekly_lists

GROUPS = ("Red", "Blue")
ONE, TWO = '"rain, tail, paid","edge, badge, hedge"', '"boat, road, coat","knee, knot, knit"'
DOWN = "1,rain\n1,tail\n1,paid\n2,boat\n2,road\n2,coat\n"
RED = [("Week 1", "rain tail paid"), ("Week 2", "boat road coat")]
BLUE = [("Week 1", "edge badge hedge"), ("Week 2", "knee knot knit")]


def read(text, columns=""):
    return read_by_group(
        text.encode(), GROUPS, lambda data: read_list(data, "Term", columns, as_term=True)
    )


def weeks(text, *groups, columns=""):
    lists = weekly_lists(read(text, columns).sections, GROUPS)
    own = (one for one in lists if one.groups == groups)
    return [(one.title, " ".join(puzzle.word for puzzle in one.puzzles)) for one in own]


@pytest.mark.parametrize(
    "text",
    [
        f"Week,Red,Blue\n1,{ONE}\nHalf term,,\n2,{TWO}\nTotal,6,6",
        f"Week,Red,Blue\n1,{ONE}\n,HALF TERM,\n2,{TWO}\nTotal,6 words,6 words",
        f"Week,Red,Blue\n1,{ONE}\n2,{TWO}\n3,Easter holidays,Easter holidays\nTotal,,",
        f"Week,Red,Blue\n,Mrs Hill,Mr Lee\n1,{ONE}\n2,{TWO}",
        f"Date,Week,Focus,Red,Blue\n4 Jan,1,ai,{ONE}\n11 Jan,2,oa,{TWO}",
        f"Focus,,Red,Blue\nai,Week 1,{ONE}\nai,Week 2,{TWO}",
    ],
)
def test_each_group_gets_only_its_words_in_their_weeks(text):
    assert (weeks(text, "Red"), weeks(text, "Blue")) == (RED, BLUE)


@pytest.mark.parametrize(
    "text",
    [
        "Week 1,Week 2\nrain,boat\ntail,road\npaid,coat\nTotal: 3,Total: 3",
        "Week 1\nrain\ntail\npaid\n\nHalf term\n\nWeek 2\nboat\nroad\ncoat",
        f"Week,Word\n{DOWN}Total,6",
        f"Week,Word\n{DOWN[1:]}",
        f"Week,Word\n?{DOWN[1:]}",
    ],
)
def test_nothing_but_the_weeks_becomes_a_word_or_a_lesson(text):
    assert weeks(text) == RED


def test_total_and_holidays_can_still_be_spelled():
    text = "Week 1\ntotal\nsummer holidays\nEaster\nWeek 2\nTotal\nHoliday\nhalf"
    assert weeks(text) == [
        ("Week 1", "total summer holidays Easter"),
        ("Week 2", "Total Holiday half"),
    ]


def test_a_holiday_that_is_left_out_is_remarked_on():
    (remark,) = read("Week 1\nrain\ntail\nHalf term\nWeek 2\nboat\nroad").remarks
    assert "it is a holiday" in remark.says


@pytest.mark.parametrize("heading", ["{}\n", "{}:\n"])
def test_two_groups_can_share_a_word_in_one_week(heading):
    red, blue = map(heading.format, GROUPS)
    text = f"Week 1\n{red}rain\nsaid\nrain\n{blue}edge\nsaid\n\nWeek 2\n{red}boat\n{blue}knee\nboat"
    assert weeks(text, "Red") == [("Week 1", "rain said"), ("Week 2", "boat")]
    assert weeks(text, "Blue") == [("Week 1", "edge said"), ("Week 2", "knee boat")]


def test_the_name_of_the_class_is_no_group_beside_real_ones():
    register = read_register(b"Name,Reg Group,Spelling Group\nAna,4B,Red\nBen,4B,Blue")
    assert [pupil.groups for pupil in register.pupils] == [("Red",), ("Blue",)]


@pytest.mark.parametrize(
    ("text", "after"),
    [
        (f"Week,Red,Blue\n1,{ONE}\nHalf term,,\n2,{TWO}", {2}),
        (f"Date,Week,Red,Blue\n4 Jan,1,{ONE}\n11 Jan,2,Half term,Half term\n18 Jan,3,{TWO}", {3}),
        ("Week 1\nrain\n\nHalf term\n\nWeek 2\nboat", {2}),
        ("Week 1,Half term,Week 2\nrain,,boat", {2}),
        (",Week 1,Week 2,Week 3\n1,rain,Half term,boat\n2,tail,,road", set()),
        ("Week 1\nsummer holidays\nWeek 2\nboat", set()),
    ],
)
def test_the_weeks_that_follow_a_holiday_are_known(text, after):
    assert weeks_after_holidays(text.encode()) == after


@pytest.mark.parametrize(
    ("numbers", "known", "added"),
    [
        ((1, 2, 3), [], [date(2027, 1, 11)]),
        ((1, 2, 3), [date(2027, 1, 11)], []),  # The class has this holiday already.
        ((1, 2, 1, 2), [], []),  # It could be either Week 2.
        ((2, 3), [], []),
    ],
)
def test_a_named_holiday_is_added_once_and_only_where_it_is_sure(numbers, known, added):
    lessons = [Lesson(f"Week {number}") for number in numbers]
    assert [*holidays_before({2}, lessons, Calendar(date(2027, 1, 4), None, known))] == added


def lists_in(text):
    sections = read_list(text.encode(), "Term", as_term=True).sections
    return [(name, " ".join(puzzle.word for puzzle in puzzles)) for name, puzzles in sections]


@pytest.mark.parametrize(
    "days",
    [
        ("11 January", "18 January"),
        ("w/c 11th Jan", "w/c 18th Jan"),
        ("Jan 11", "Jan 18"),
        ("11.01.2027", "18.01.2027"),
        ("2027-01-11", "2027-01-18"),
        ("2027/01/11", "2027/01/18"),
    ],
)
@pytest.mark.parametrize(
    "layout",
    [
        "{0}\nrain\ntail\npaid\n{1}\nboat\nroad\ncoat",
        'Week beginning,Words\n{0},"rain, tail, paid"\n{1},"boat, road, coat"',
        "Date\tWords\n{0}\train\ttail\tpaid\n{1}\tboat\troad\tcoat",
        "Word;Taught\nrain;{0}\ntail;{0}\npaid;{0}\nboat;{1}\nroad;{1}\ncoat;{1}",
    ],
)
def test_a_date_names_a_week(layout, days):
    assert lists_in(layout.format(*days)) == [(days[0], RED[0][1]), (days[1], RED[1][1])]


def test_a_date_among_a_weeks_words_is_no_heading():
    text = "Week 1\nrain\ntail\npaid\nMay 3\nsail\nWeek 2\nboat\nJune 4\nroad"
    assert lists_in(text) == [
        ("Week 1", "rain tail paid May 3 sail"),
        ("Week 2", "boat June 4 road"),
    ]


@pytest.mark.parametrize(
    "text",
    [
        "Week,Words,,\n1,rain,tail,paid\n2,boat,road,coat",
        "Word,foil1,foil2,foil3,week\n"
        + "".join(
            f"{word},{word}e,{word}h,{word}y,{title[-1]}\n"
            for title, words in RED
            for word in words.split()
        ),
        '{"meta": {"levels": ["low", "high"]}, "Week 1": ["rain", "tail", "paid"],'
        ' "Week 2": ["boat", "road", "coat"]}',
        "# Week 1\n|Word|Clue|\n|rain|wet|\n|tail|end|\n|paid|settled|\n"
        "# Week 2\n|Word|Clue|Done|\n|boat|ship|x|\n|road|street||\n|coat|jacket|x|",
        "# Week 1\n# Nouns\nrain\ntail\n\n# Verbs\npaid\n\n"
        "# Week 2\n# Travel\nboat\nroad\n\n# Clothes\ncoat",
        "# Week 1\nThe long a sound\n1. rain\n2. tail\n3. paid\n\n"
        "# Week 2\n\nThe long o sound in the middle of\nshort words\n\n1. boat\n2. road\n3. coat",
    ],
    ids=["one name over all", "unknown columns", "meta", "a wider table", "topics", "a long note"],
)
def test_what_stands_around_the_weeks_makes_no_week_and_no_word(text):
    assert lists_in(text) == RED


def test_named_lists_stay_apart_though_each_word_has_a_category():
    lists = [("Long a", "rain day"), ("Long o", "boat snow")]
    records = [
        {
            "label": name,
            "tags": ["new"],
            "words": [{"word": it, "group": it[-2:]} for it in words.split()],
        }
        for name, words in lists
    ]
    assert lists_in(json.dumps(records)) == lists
