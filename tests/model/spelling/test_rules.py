"""Rounds, played through the console's own loop and saved as any game is."""

import json
import re
import sys
from types import SimpleNamespace

import pytest

from controller import catalog
from controller.options import Options
from controller.prompts.dialogue import Dialogue
from controller.room import Room
from controller.sitting import sit
from controller.storage.lab import Lab
from controller.storage.store import WRONG_SHAPE
from controller.table import new_table, resumed_table
from model.game import Answered, Move, Refusal, Score
from model.history import replay
from model.luck import SeededLuck
from model.puzzles.puzzle import PuzzleList, make_puzzle
from model.spelling.rounds import build_round, plan_round
from model.spelling.rules import CHANGE_WAY, COMMANDS, SKIP
from model.spelling.words import Word, words_of
from model.ways_to_ask import MOST_IN_A_TEST

SEASIDE = ("le phare=lighthouse", "la marée=tide", "sable")
NEXT = Move("next")


def plan(*lines, **choices):
    rows = (line.partition("=") for line in lines)
    puzzles = tuple(make_puzzle(word, "", clue) for word, _, clue in rows)
    words = words_of([PuzzleList("Week 12", puzzles)])
    return plan_round(words if choices.get("is_test") else words[:20], words, **choices)


def played(setup, *moves):
    return replay(build_round(setup, SeededLuck("otter")), [moves]).game


@pytest.fixture
def room(lamegame_home, monkeypatch):
    kind = catalog.Kind("spell", "bare_spelling", "Spell it", "")
    monkeypatch.setattr(catalog, "KINDS", (kind,))
    module = SimpleNamespace(build=build_round)
    monkeypatch.setitem(sys.modules, "controller.games.bare_spelling", module)
    room = Room(Options(seed="otter"), lamegame_home, Lab(), {})
    yield room
    room.close()


def table_for(room, setup):
    return new_table(sit(room), catalog.kind_named("spell"), lambda room, luck: setup)


def converse(table, transcript):
    """Type what follows each question, and expect every line. Any jumble of sable will do."""
    typed, lines = iter(re.findall("(?:Type the word|Copy it): (.*)", transcript)), []

    def ask(question):
        answer = next(typed)
        lines.append(f"{question} {answer}")
        return answer

    terminal = SimpleNamespace(say=lambda *said: lines.extend(said), warn=lambda *_: None, ask=ask)
    Dialogue(table, terminal).run()
    jumble = r"Letters: (?!s a b l e)([sable]) (?!\1)[sable]( [sable]){3}"
    assert re.sub(jumble, "Letters: ?", "\n".join(lines)) == transcript.strip()
    return [event.answered for event in table.history.events if event.answered]


PRACTICE = """
Word 1 of 3
Clue: lighthouse
Type the word: Le phare
Right!
Word 2 of 3
Clue: tide
Type the word: la maree
Nearly: check the accents. It is spelled: la marée
Copy it: la marée
Word 3 of 3
Letters: ?
Type the word: sabel
Not quite. It is spelled: sable
Copy it: sable
Once more
Clue: tide
Type the word: la marée
Right!
Once more
Letters: ?
Type the word: sable
Right!
1 of 3 right first time.
"""
HARD_WORD = """
Word 1 of 1
Clue: tide
Type the word: \t
Type the word, or skip to move on.
Type the word: Skip
Skipped. It is spelled: la marée
Copy it: la mare
Not quite. It is spelled: la marée
Copy it: skip
Once more
Clue: tide
Type the word: mer
Not quite. It is spelled: la marée
Copy it: skip
Once more
Clue: tide
Type the word: mer
Not quite. It is spelled: la marée
Copy it: LA MARÉE
0 of 1 right first time.
"""
TEST = """
Word 1 of 3
Clue: lighthouse
Type the word: le phare
Noted.
Word 2 of 3
Clue: tide
Type the word: la maree
Noted.
Word 3 of 3
Letters: ?
Type the word: skip
Noted.
1. le phare: right
2. la marée: you typed la maree
3. sable: skipped
1 of 3 right first time.
"""


def test_practice(room):
    table = table_for(room, plan(*SEASIDE))
    answers = converse(table, PRACTICE)
    assert answers[1] == Answered("Week 12", "la marée", "la maree", False, way="clue")
    assert [answer.right for answer in answers] == [True, False, False, True, True]
    assert table.game.marks == ("right", "missed", "missed")
    assert table.game.scores() == (Score("", 1, "of 3", ("la marée", "sable")),)


def test_a_missed_word_comes_back_twice_and_copying_is_no_answer(room):
    answers = converse(table_for(room, plan("la marée=tide")), HARD_WORD)
    assert [answer.typed for answer in answers] == ["", "mer", "mer"]


def test_a_test_asks_each_word_once_and_marks_at_the_end(room):
    answers = converse(table_for(room, plan(*SEASIDE, is_test=True)), TEST)
    assert [answer.right for answer in answers] == [True, False, False]


@pytest.mark.parametrize("word", ["skip", *COMMANDS])
def test_a_word_that_is_also_a_command_can_be_spelled(room, word):
    table = table_for(room, plan(f"(to) {word}=a verb"))
    lines = f"Word 1 of 1\nClue: a verb\nType the word: {word}\nRight!\n1 of 1 right first time."
    converse(table, lines)
    assert set(Dialogue(table, None).commands) <= set(COMMANDS)


def test_a_round_is_continued_from_a_save_that_shows_no_word_to_come(room, lamegame_home):
    table = table_for(room, plan(*SEASIDE))
    converse(table, PRACTICE.partition("Copy it:")[0] + "Copy it: quit")
    room.close()
    stored = b"".join(path.read_bytes() for path in lamegame_home.rglob("*.json"))
    assert stored and b"phare" not in stored and b"sable" not in stored
    later = Room(Options(), lamegame_home, Lab(), {})
    resumed = resumed_table(sit(later), *later.saves.unfinished())
    assert resumed.game == table.game
    assert resumed.game.describe() == tuple(PRACTICE.splitlines()[n] for n in (5, 8))
    converse(resumed, PRACTICE[PRACTICE.index("Copy it:") :])
    later.close()


def test_nothing_in_a_test_tells_a_right_answer_from_a_wrong_one_until_the_end():
    def on_show(typed):
        game, events = played(plan(*SEASIDE, is_test=True), NEXT).play(Move("answer", typed))
        told = [(event.kind, event.sentence, event.what) for event in events]
        return told, game.marks, game.marking, game.describe(), game.offers(), game.test_marks()

    assert on_show("le phare") == on_show("le far")


def test_a_test_has_the_whole_list_in_order_and_each_word_once():
    lines = [f"word {number}" for number in range(MOST_IN_A_TEST)]
    assert [word.text for word in played(plan(*lines, "word 1", is_test=True)).words] == lines
    with pytest.raises(Refusal, match="this list has 501"):
        plan(*lines, "one more", is_test=True)
    with pytest.raises(Refusal, match="no words"):
        plan()


FITS = """
Word 1 of 3
Clue: groß
Type the word: large
That fits too, but I mean another word.
Word 1 of 3
Clue: groß
First letter: b
Type the word: big
Right!
Word 2 of 3
Clue: groß
Type the word: big
That fits too, but I mean another word.
Word 2 of 3
Clue: groß
First letter: l
Type the word: big
Not quite. It is spelled: large
Copy it: large
Word 3 of 3
Clue: Mittwoch
Type the word: wednesday
Nearly: check the capitals. It is spelled: Wednesday
Copy it: quit
"""
READ_ALOUD = """
Word 1 of 3
Listen to your teacher.
Type the word: back
This is the first word.
Type the word: wensday
Noted.
Word 2 of 3
Listen to your teacher.
Type the word: back
Word 1 of 3
Listen to your teacher.
Type the word: board
Word 1 of 3
Listen to your teacher.
You typed: wensday
Type the word: Wednesday
Noted.
Word 2 of 3
Listen to your teacher.
Type the word: skip
Noted.
Word 3 of 3
Listen to your teacher.
Type the word: back
Noted.
1. Wednesday: right
2. owl: skipped
3. back: right
2 of 3 right first time.
"""


def test_another_word_with_the_same_clue_is_no_miss_the_first_time(room):
    answers = converse(table_for(room, plan("big=groß", "large=groß", "Wednesday=Mittwoch")), FITS)
    assert [answer.typed for answer in answers] == ["big", "big", "wednesday"]


@pytest.mark.parametrize(
    ("way", "lines", "kind"),
    [
        ("jumble", ("from", "form"), "fits"),
        ("clue", ("from", "form"), "fits"),  # The console jumbles a word that has no clue.
        ("clue", ("from=A from it", "form=A ___ it."), "fits"),
        ("clue", ("from=von", "form=Form"), "noted"),
        ("listen", ("from=von", "form=von"), "noted"),
    ],
)
def test_another_word_fits_only_the_question_that_was_put(way, lines, kind):
    _, events = played(plan(*lines, way=way, is_test=True), NEXT).play(Move("answer", "form"))
    assert (events[0].kind, bool(events[0].answered)) == (kind, kind == "noted")


def test_a_test_of_bare_words_is_read_aloud(room):
    setup = plan("Wednesday", "owl=a bird", "back", is_set_test=True)
    answers = converse(table_for(room, setup), READ_ALOUD)
    assert [answer.typed for answer in answers] == ["wensday", "Wednesday", "", "back"]
    assert {(answer.way, answer.in_test) for answer in answers} == {("aloud", True)}


def test_a_lessons_test_is_by_clue_if_it_can_be_and_its_way_stays():
    assert plan("baby=two babies", is_set_test=True)["way"] == "aloud"
    game = played(plan("baby=a small child", is_set_test=True), NEXT)
    assert (game.way, game.other_ways(in_window=True)) == ("clue", ())
    with pytest.raises(Refusal, match="teacher has chosen"):
        game.play(Move(CHANGE_WAY, "jumble"))


def test_a_test_that_goes_on_keeps_its_numbers_and_the_teachers_answers():
    words = [Word("gray", "a colour", key="k4", number=4, also=("grey",))]
    setup = json.loads(json.dumps(plan_round(words, words, is_set_test=True, out_of=10)))
    game = played(setup, NEXT)
    assert game.progress() == "Word 4 of 10"
    game, events = game.play(Move("answer", "grey"))
    assert events[0].answered == Answered("", "gray", "grey", True, "k4", "clue", True)
    assert game.describe() == (
        "4. gray: right",
        "1 of these 1 right. You did the rest of the test earlier.",
    )


def test_a_review_word_says_where_it_is_from():
    words = [Word("owl", "a bird", is_review=True)]
    assert played(plan_round(words, words), NEXT).describe()[0] == "From an earlier lesson"


def test_words_that_differ_in_clue_or_capitals_are_all_asked():
    lines = ("bat=animal", "bat=club", "Sie=you", "sie=she", "Maße", "Masse")
    assert len(plan(*lines, "bat=club")["words"]) == len(lines)


def test_each_list_of_a_round_has_its_own_rule_for_capitals():
    words = [Word("OWL", list_name="Birds"), Word("cat", list_name="Pets")]
    assert played(plan_round(words, words), NEXT, Move("answer", "owl")).marks[0] == "right"


def test_a_save_with_no_scheme_replays_as_it_was_marked():
    words = [[text, "", "", "", "en", ""] for text in ("Monday", "le / la prof", "Ja.", "alto/a")]
    setup = {"words": words, "way": "clue", "test": False, "tiles": {"": []}}
    moves = [Move("answer", "monday"), NEXT, Move("answer", "le"), NEXT, Move("answer", "ja")]
    moves += [Move("copy", "ja."), NEXT, Move("answer", "alta"), SKIP]
    assert played(setup, NEXT, *moves).marks == ("right", "right", "missed", "missed")


def test_the_skip_button_is_a_miss_even_when_the_word_is_skip():
    game = played(plan("skip"), NEXT, SKIP)
    assert (game.marks, game.stage) == (("missed",), "copying")
    with pytest.raises(Refusal):
        played(plan("skip"), SKIP)


def test_the_way_can_change_in_the_middle_of_a_word():
    game = played(plan(*SEASIDE, way="listen"), NEXT)
    assert game.question().speech[0].text == "le phare"
    assert game.other_ways(in_window=False) == ("clue", "jumble")
    assert played(plan("owl", way="listen")).other_ways(in_window=True) == ("look", "jumble")
    test = played({**plan("owl", "hen=a bird", way="listen"), "test": True})
    assert test.other_ways(in_window=True) == ("jumble",)  # A word with no clue would be shown.
    game, events = game.play(Move(CHANGE_WAY, "clue"))
    assert [event.sentence for event in events] == ["Word 1 of 3", "Clue: lighthouse"]
    assert (game.question().speech, game.marks) == ((), ("now", "to come", "to come"))


def test_the_keys_are_the_whole_lists_though_the_round_has_only_some_words():
    game = played(plan(*(f"word{'s' * number}" for number in range(20)), "garçon"), NEXT)
    assert len(game.words) == 20 and game.keys.extras == ("ç",)


def test_a_key_that_was_held_down_is_a_miss_that_is_recorded_in_brief():
    _, [event] = played(plan("owl"), NEXT).play(Move("answer", "\ud800" + "o" * 2000))
    assert (event.kind, event.answered.typed) == ("miss", "o" * 240)


@pytest.mark.parametrize(
    "damage",
    [
        {"words": []},
        {"words": [[7]]},
        {"words": [[" "]]},
        {"words": [["owl", "", "xx"]]},
        {"tiles": {"": [""]}},
        {"way": "guess"},
        {"way": "aloud"},
        {"schemes": {"Week 12": [7]}},
        {"rivals": [[7]]},
    ],
)
def test_a_damaged_plan_fails_at_once(damage):
    with pytest.raises((Refusal, *WRONG_SHAPE)):
        played(json.loads(json.dumps(plan("owl") | damage)))
