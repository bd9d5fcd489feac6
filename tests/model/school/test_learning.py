from datetime import date, timedelta

import pytest

from model.school.answers import Answer
from model.school.learning import learning_from, next_round


def day(number):
    return (date(2026, 3, 1) + timedelta(number)).isoformat()


def learning(story, start=1):
    """`3` is right at the first try on day 3, `3x` is a miss, and `3r` is right at a later try."""
    answers = []
    for order, each in enumerate(story.split(), start):
        right, first_try, when = "x" not in each, "r" not in each, day(int(each.rstrip("xr")))
        answers.append(Answer(f"r-{order}", "", "", "", "owl", "", right, first_try, when, order))
    return learning_from(answers)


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
    assert learning(story).is_learned == learned
    assert [n for n in range(100) if learning(story).days_until_due(day(n))] == list(rests)


def test_a_round_has_twenty_due_words_the_most_missed_first_and_a_long_list_takes_turns():
    stories = dict.fromkeys(range(20), "0") | {0: "0 1 2", 4: "0x 0r", 7: "0x 0x 0r"}
    chosen = next_round(range(30), lambda n: learning(stories.get(n, ""), 10 * n + 1), day(3))
    assert chosen == [7, 4, *range(20, 30), 1, 2, 3, 5, 6, 8, 9, 10]


def test_when_nothing_is_due_a_round_has_any_of_the_words():
    assert next_round(["owl"], lambda _: learning("0 1 2"), day(3)) == ["owl"]
