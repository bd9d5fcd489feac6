import pytest

from model.game import Refusal
from model.luck import SeededLuck
from model.puzzles.alphabets import ALPHABETS
from model.puzzles.puzzle import PuzzleList, make_puzzle
from model.speech import UNKNOWN_LANGUAGE, Said
from model.spelling.keys import keys_for, tiles_used
from model.spelling.ways import ask, dictation, safe_clue, way_named
from model.spelling.words import Word, words_of


def words(*lines, language=""):
    rows = (line.partition("=") for line in lines)
    puzzles = tuple(make_puzzle(word, "", clue, language) for word, _, clue in rows)
    return words_of([PuzzleList("Week 12", puzzles)])


def asked(word, way="jumble", in_window=False, seed=0):
    return ask(word, way, in_window, SeededLuck(str(seed)), "jumble 0")


@pytest.mark.parametrize(
    ("word", "clue", "shown"),
    [
        ("le phare", "lighthouse", "lighthouse"),
        ("delta", "A river ends in a Delta.", "A river ends in a _____."),
        ("delta", "A river ends in a ___.", "A river ends in a ___."),
        ("river", "Rivers run to the sea.", "_____s run to the sea."),
        ("(to) run", "She was running late.", "She was _____ning late."),
        ("cat", "A cat in a catalogue", "A _____ in a catalogue"),
        ("a", "I saw a bat and a cat", "I saw _____ bat and _____ cat"),
        ("don't", "We don’t mind.", "We _____ mind."),
        ("colo(u)r", "Red is a colour.", "Red is a _____."),
        ("sofa / couch", "Sit on the couch.", "Sit on the _____."),
        ("le phare", "Un grand phare brille.", "Un grand _____ brille."),
        ("water cycle", "How water moves", "How water moves"),
        ("θάλασσα", "Η Θάλασσα είναι μπλε.", "Η _____ είναι μπλε."),
        ("make", "I am making tea.", ""),
        ("le train", "the train", ""),
        ("la télévision", "television", ""),
        ("ice cream", "Icecream is cold.", "_____ is cold."),
        ("necessary", "The opposite of unnecessary", "The opposite of un_____"),
        ("necessary", "unnecessary", ""),
        ("rain", "Wear a raincoat.", "Wear a _____coat."),
        ("der Hund", "Die Hunde bellen.", "Die _____e bellen."),
        ("der Hund, -e", "Ein Hund bellt.", "Ein _____ bellt."),
        ("дом", "Домик у реки", "Домик у реки"),
        ("вода́", "Холодная вода", "Холодная _____"),
        ("café", "Eat in the cafeteria.", ""),
        ("baby", "two babies", ""),
    ],
)
def test_a_clue_never_gives_the_word_away(word, clue, shown):
    assert safe_clue(Word(word, clue)) == shown


@pytest.mark.parametrize(
    ("way", "clue", "window", "console"),
    [
        ("", "sand", "clue", "clue"),
        ("", "", "look", "jumble"),
        ("clue", "Sable", "look", "jumble"),
        ("look", "sand", "look", "jumble"),  # A round from the window, continued in the console.
        ("jumble", "sand", "jumble", "jumble"),
        (" Listen", "", "listen", "listen"),
    ],
)
def test_the_way_that_each_front_end_gets_and_none_prints_the_word(way, clue, window, console):
    questions = [asked(Word("sable", clue), way_named(way), each) for each in (True, False)]
    assert [question.way for question in questions] == [window, console]
    assert questions[0].look == ("sable" if window == "look" else "")
    assert all(each.lines and "sable" not in " ".join(each.lines).lower() for each in questions)


def test_a_way_that_cannot_be_is_refused():
    with pytest.raises(Refusal, match="Use clue, look, listen or jumble"):
        way_named("guess")
    with pytest.raises(Refusal, match="The console cannot cover a word"):
        way_named("look", in_window=False)


@pytest.mark.parametrize(
    ("word", "parts"),
    [
        ("at", ["at"]),
        ("Anna", ["anna"]),
        ("EYE", ["EYE"]),
        ("la marée", ["la", "marée"]),
        ("(to) run", ["run"]),
        ("tea / eat", ["tea"]),
    ],
)
def test_a_jumble_has_each_words_letters_and_is_never_an_answer(word, parts):
    for seed in range(40):
        jumble = ["".join(tiles) for tiles in asked(Word(word), seed=seed).jumble]
        assert list(map(sorted, jumble)) == list(map(sorted, parts))
        assert not set(jumble) & {*parts, "eat"}


@pytest.mark.parametrize("word", ["a", "I", "aa", "Mm", "я", "ab / ba"])
def test_a_word_with_no_other_order_gets_a_spare_letter(word):
    for seed in range(10):
        question = asked(Word(word, language="ru" if word == "я" else ""), seed=seed)
        [tiles], own = question.jumble, word.split()[0].lower()
        assert sorted(tile.lower() for tile in tiles if tile.lower() in own) == sorted(own)
        assert len(tiles) == len(own) + 1
        assert question.lines[-1] == "One of these letters is not needed."


@pytest.mark.parametrize(
    ("line", "language", "speech"),
    [
        ("LE PHARE=lighthouse", "fr", [("le phare", "fr"), ("lighthouse", "")]),
        ("(se) laver / nettoyer", "fr", [("laver", "fr")]),
        ("mer=La mer est calme.", "fr", [("mer", "fr"), ("La mer est calme.", "fr")]),
        ("their=It is ___ dog.", "", [("their", "en"), ("It is their dog.", "en")]),
        ("κύμα=νερό που κινείται", "el", [("κύμα", "el"), ("νερό που κινείται", "el")]),
        ("bridge=мост", "", [("bridge", "en"), ("мост", "ru")]),
        ("bridge=جسر", "", [("bridge", "en"), ("جسر", UNKNOWN_LANGUAGE)]),
        ("tide=la marée", "en", [("tide", "en"), ("la marée", UNKNOWN_LANGUAGE)]),
        ("le phare=lighthouse", "", [("le phare", UNKNOWN_LANGUAGE), ("lighthouse", "")]),
    ],
)
def test_the_word_and_its_clue_are_each_said_in_their_own_language(line, language, speech):
    assert dictation(*words(line, language=language)) == tuple(Said(*part) for part in speech)


def test_a_list_with_no_language_is_english_unless_much_of_it_looks_foreign():
    assert {word.said_in for word in words("café", "lane", "diet", "ill", "undo")} == {"en"}
    assert {word.said_in for word in words("sable", "l'eau", "marée")} == {UNKNOWN_LANGUAGE}


def keys(*lines, language=""):
    return keys_for(ALPHABETS[language], tiles_used(words(*lines, language=language))[language])


def test_the_keys_are_the_alphabet_and_whatever_else_the_list_needs():
    english = keys("Don’t", "(to) run / jog", "X-ray")
    assert "".join(english.letters) == "abcdefghijklmnopqrstuvwxyz"
    assert english.extras == ("'", "-")
    assert "".join(keys("ILIK", language="tr").letters[10:12]) == "ıi"
    german, greek = keys("Haus", language="de"), keys("ΦΑΡΟΣ", language="el")
    assert {*german.letters, *german.extras} - set(english.letters) == set("äöüß")
    assert set("σςά") < {*greek.letters, *greek.extras}
    assert "œ" in keys("sœur", language="fr").extras


def test_the_keys_do_not_tell_which_accent_a_word_has():
    assert keys("marée", language="fr") == keys("père", language="fr")
    assert keys("marée").extras == keys("père").extras == ("è", "é", "ê")
    assert keys("dŵr", language="cy") == keys("mẁg", language="cy")
    assert keys("lingüista", language="gl") == keys("saïamos", language="gl")
    assert keys("università", language="mt") == keys("kafè", language="mt")
