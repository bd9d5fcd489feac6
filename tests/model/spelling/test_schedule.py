from datetime import date, timedelta

import pytest
from model.spelling.schedule import Schedule

from model.school.answers import Answer
from model.spelling.words import Word

OWL = Word("owl", list_name="Birds")


def day(number):
    return (date(2026, 3, 1) + timedelta(number)).isoformat()


def answers(story, item="owl", start=0):
    """`3` is right at the first try on day 3, `3x` is a miss, and `3r` is right at a later try."""
    made = []
    for order, each in enumerate(story.split(), start):
        right, first_try, when = "x" not in each, "r" not in each, day(int(each.rstrip("xr")))
        made.append(
            Answer(f"r-{order}", "Ana", "", "Birds", item, "", right, first_try, when, order)
        )
    return made


@pytest.mark.parametrize(
    ("story", "learned", "rests"),
    [
        ("", False, ()),
        ("0 0 0 1", False, ()),
        ("0 1 2", True, range(2, 9)),
        ("0 1 2x 2r 3 4", False, ()),
        ("0x 0r 1 2", False, ()),
        ("0x 0 1 2", True, range(2, 9)),
        ("0 1 2 5", True, range(2, 9)),
        ("0 1 2 9", True, range(9, 37)),
        ("0 1 2 9 40", True, range(40, 68)),
        ("0 1 2 9 10x", False, ()),
        ("0 1 2 9 10x 11 12 13", True, range(13, 20)),
        ("0 1 365", True, ()),  # The clock was a year ahead.
        ("0 1 365 3", True, range(3, 10)),
        ("0 1 2 -9000", True, ()),
    ],
)
def test_when_a_word_is_learned_and_when_it_rests(story, learned, rests):
    given = answers(story)[::-1] * 2
    assert Schedule(given, day(0)).learned([OWL]) == [OWL] * learned
    assert [n for n in range(100) if not Schedule(given, day(n)).is_due(OWL)] == list(rests)


def test_other_games_and_unreadable_days_teach_nothing_and_capitals_do_not_matter():
    one, two, three = answers("0 1 2", "OWL")
    assert Schedule([one, two, three], day(3)).learned([OWL])
    for odd in (three._replace(game="words"), three._replace(day="soon")):
        assert not Schedule([one, two, odd], day(3)).learned([OWL])


def test_a_learned_word_stays_learned_in_a_new_list_and_is_asked_there_once():
    moved, given = OWL._replace(list_name="Week 2"), answers("0 1 2 3")
    assert Schedule(given, day(3)).learned([moved]) and Schedule(given, day(3)).is_due(moved)
    given[-1] = given[-1]._replace(list_name="Week 2")
    assert not Schedule(given, day(3)).is_due(moved)


def test_a_round_has_twenty_due_words_the_most_missed_first_and_a_long_list_takes_turns():
    words = [Word(f"w{number}", list_name="Birds") for number in range(30)]
    assert Schedule([], day(0)).next_round(words) == words[:20]
    stories = {0: "0 1 2", 4: "0x 0r", 7: "0x 0x 0r"}
    given = [a for n in range(20) for a in answers(stories.get(n, "0"), f"w{n}", start=10 * n)]
    chosen = [int(word.text[1:]) for word in Schedule(given, day(3)).next_round(words)]
    assert chosen == [7, 4, *range(20, 30), 1, 2, 3, 5, 6, 8, 9, 10]


def test_when_nothing_is_due_a_round_has_any_of_the_words():
    assert Schedule(answers("0 1 2"), day(3)).next_round([OWL]) == [OWL]
