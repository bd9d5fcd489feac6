import json

import pytest

from model.game import Refusal
from tests.support.lists import read, summary

PETS = "Pets>CAT / Pets>DOG"
CLUES = "CAT=it purrs / DOG=it barks"


@pytest.mark.parametrize(
    ("value", "expected"),
    [
        (["cat", "rock, paper, scissors"], "CAT / ROCK, PAPER, SCISSORS"),
        ({"words": ["cat", "dog"]}, "CAT / DOG"),
        ({"version": 2, "title": "Mine", "data": {"items": ["cat", "dog"]}}, "CAT / DOG"),
        ({"Pets": ["cat", "dog"], "Food": ["egg"]}, f"{PETS} / Food>EGG"),
        ({"Phrase": ["break a leg"], "Place": ["Peru"]}, "Phrase>BREAK A LEG / Place>PERU"),
        ({"category": "Pets", "words": ["cat", "dog"]}, PETS),
        ([{"category": "Pets", "phrases": ["cat", "dog"]}], PETS),
        ({"categories": [{"name": "Pets", "words": ["cat", "dog"]}]}, PETS),
        ({"categories": {"Pets": {"words": ["cat", "dog"]}}}, PETS),
        ([{"word": "cat", "topic": "Pets"}, {"topic": "Pets", "word": "dog", "id": 2}], PETS),
        ({"puzzles": [{"puzzle": "cat", "category": "Pets"}]}, "Pets>CAT"),
        ({"phrase": "cat", "category": "Pets", "clue": None}, "Pets>CAT"),
        ([{"a": "Pets", "b": "cat"}, {"a": "Pets", "b": "dog"}], PETS),
        ([["Pets", "cat"], ["Pets", "dog"]], PETS),
        ([["Word", "Topic"], ["cat", "Pets"], ["dog", "Pets"]], PETS),
        ([["Pets", ["cat", "dog"]]], PETS),
        ({"cat": "Pets", "dog": "Pets"}, PETS),
        ({"Pets": [{"answer": "cat", "hints": ["purrs", "naps"]}]}, "Pets>CAT=purrs, naps"),
        ({"cat": "it purrs", "dog": "it barks"}, CLUES),
        ([{"cat": "it purrs"}, {"dog": "it barks"}], CLUES),
        ({"cat": "it purrs"}, "CAT=it purrs"),
        ({"Pets": {"cat": "it purrs"}}, "Pets>CAT=it purrs"),
        ({"cat": {"hint": "it purrs"}, "dog": {"hint": "it barks"}}, CLUES),
        ({"1": {"term": "cat", "def": "it purrs"}, "2": {"term": "dog", "def": "it barks"}}, CLUES),
        ({"words": ["cat", "dog"], "clues": ["it purrs", "it barks"]}, CLUES),
        ({"cards": [{"front": "cat", "back": "it purrs"}]}, "CAT=it purrs"),
        ([{"question": "it purrs", "choices": ["cat", "dog"], "answer": "cat"}], "CAT=it purrs"),
        ([{"name": "cat", "description": "it purrs", "tags": ["Pets"]}], "Pets>CAT=it purrs"),
        (["cat", {"word": "dog", "hint": "it barks"}, 7, None], "CAT / DOG=it barks"),
        ([{"word": "cat"}, {"answer": "dog"}], "CAT / DOG"),
    ],
)
def test_shapes(value, expected):
    text = json.dumps(value, indent=1)
    assert summary(read(text)) == expected
    assert summary(read(text, read(text).columns)) == expected


def test_one_value_a_line():
    assert summary(read('{"word": "cat"}\n{"word": "dog"}\n')) == "CAT / DOG"


def test_pasted_with_its_code_fence_and_a_comment():
    assert summary(read('```json\n// pets\n["cat", "dog"]\n```')) == "CAT / DOG"


def test_a_key_that_comes_twice_loses_nothing():
    assert summary(read('{"Pets": ["cat"], "Pets": ["dog"]}')) == PETS


def test_an_item_left_out_is_reported_by_its_number():
    assert [str(each) for each in read('["cat", 12, "cat"]').remarks] == [
        'Item 2 ("12") was left out: it has no letter from A to Z to guess.',
        'Item 3 ("cat") was left out: it repeats item 1.',
    ]


def test_half_a_surrogate_pair_can_still_be_written():
    assert read('["a\\ud800b"]').puzzles[0].phrase == "A\ufffdB"


def test_damage_is_refused_with_its_place():
    with pytest.raises(Refusal, match="line 3, column 1"):
        read('[\n"cat"\n"dog"]')


def test_brackets_alone_do_not_make_json():
    assert summary(read("[1] cat\n[2] dog")) == "CAT / DOG"
