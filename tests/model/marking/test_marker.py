import itertools
import random
import unicodedata

import pytest

from model.marking import Scheme, mark
from model.marking.forms import small
from model.puzzles.alphabets import ALPHABETS, TABLE
from model.spelling.wording import differences
from view.voice.ear import as_sentences

ACCENTS = Scheme("accents")
# A language, a word, and then its right, nearly right and wrong answers.
CASES = [
    (
        "",
        "la marée",
        "La Marée|  la   marée |LA MARÉE|la mare\u0301e",
        "la maree|la marèe",
        "marée",
    ),
    ("", "ice cream", "ice\u00a0cream|ice\tcream\u200b", "", "icecream|ice-cream|ice cre.am"),
    ("", "don’t", "don't|DONʼT|don´t", "", "dont|do'nt"),
    ("", "half\u2011life", "half-life", "", "half life|halflife"),
    ("", "(to) run", "run|to run|(to) run|To Run", "", "to|torun|to to run|()"),
    ("", "colo(u)r", "color|colour", "", "colo r|colouur"),
    ("", "pick (it) up", "pick up|pick it up", "", "pickup|pick it|pick itup"),
    ("", "go [away]!", "go!|go away!|go", "", "away"),
    ("", "a (b (c)) d", "a d|a b d|a b c d", "", "a c d|ad"),
    ("", "smile :)", "smile :)", "", "smile :|smile"),
    ("", "sofa / couch", "sofa|couch|sofa / couch|sofa/couch", "", "sofa couch|/|sofacouch"),
    ("", "big; large;huge", "big|large|huge", "", "bigger|;"),
    ("", "(a) sofa / (a) couch", "a sofa|couch|a couch", "", "a"),
    ("es", "(el / la) artista", "el artista|la artista|artista", "", "el|el la artista"),
    ("", "and/or", "and/or|AND/OR", "", "and|or"),
    ("es", "el año", "EL AÑO", "el ano", "el anno"),
    ("de", "Straße", "straße|STRASSE|STRAẞE", "", "strasse|Strase"),
    ("de", "STRASSE", "Straße|strasse", "", "strase"),
    ("de", "die Masse", "DIE MASSE", "", "die Maße"),
    ("fr", "la sœur", "la soeur|LA SŒUR", "", "la seur"),
    ("fr", "ÉTÉ", "été", "ete|ETE", ""),
    ("pl", "łódź", "ŁÓDŹ", "lodz", ""),
    ("ro", "țară", "ţară|ȚARĂ", "tara", ""),
    ("tr", "ılık", "ILIK|Ilık", "ilik|İLİK", ""),
    ("tr", "İzmir", "izmir|İZMİR|I\u0307zmir", "Izmir|IZMIR", ""),
    ("tr", "IRMAK", "ırmak", "irmak", ""),
    ("", "Işık", "ışık|IŞIK", "isik", ""),
    ("", "India", "india|INDIA", "ındia", ""),
    ("el", "φάρος", "ΦΑΡΟΣ|ΦΆΡΟΣ|Φάρος", "φαρος|φαρός", "φάροσ"),
    ("el", "Ήλιος", "ήλιος|ΗΛΙΟΣ", "Ηλιος|ηλιος", ""),
    ("el", "ΦΑΡΟΣ", "φάρος|φαρος", "", "φάρο"),
    ("el", "Τι κάνεις;", "τι κάνεις;", "", "τι"),
    ("ru", "ёж", "ЁЖ", "еж", "ёш"),
]


@pytest.mark.parametrize(("language", "word", "right", "nearly", "wrong"), CASES)
def test_marking(language, word, right, nearly, wrong):
    groups = {"right": f"{word}|{right}", "nearly": nearly, "wrong": wrong}
    wanted = {each: how for how, group in groups.items() for each in group.split("|") if each}
    assert {
        each: mark(word, each, ALPHABETS[language], ACCENTS).verdict for each in wanted
    } == wanted


@pytest.mark.parametrize("alphabet", TABLE, ids=lambda alphabet: alphabet.code)
def test_capitals_and_composing_make_no_difference_in_any_alphabet(alphabet):
    word = small(alphabet.letters, alphabet)
    assert mark(word, alphabet.letters, alphabet).right
    assert mark(alphabet.letters, unicodedata.normalize("NFD", word), alphabet, ACCENTS).right
    assert not mark(word, word[1] + word[1:], alphabet).right


def test_brackets_take_just_the_forms_that_a_full_list_of_them_has():
    chance = random.Random(1)
    answers = ["".join(each) for n in range(1, 5) for each in itertools.product("ab ", repeat=n)]
    answers = [answer for answer in answers if answer == " ".join(answer.split())]
    for _ in range(60):
        parts = chance.choices(["a", "b", " ", " ", "(a)", "(b)", "(a b)"], k=5)
        choices = [("", part[1:-1]) if "(" in part else (part,) for part in parts]
        forms = {" ".join("".join(each).split()) for each in itertools.product(*choices)}
        taken = {answer for answer in answers if mark("".join(parts), answer).right}
        assert taken == forms.intersection(answers), parts


def drawn(word, answer):
    shapes = {"same": "{0}", "wrong": "[{1}>{0}]", "missing": "[+{0}]", "extra": "[-{1}]"}
    return "".join(
        shapes[state].format(*pair) for state, *pair in mark(word, answer, scheme=ACCENTS).letters
    )


@pytest.mark.parametrize(
    ("word", "answer", "letters"),
    [
        ("la marée", "La maree", "la mar[e>é]e"),
        ("Straße", "strase", "Stra[s>ß]e"),
        ("island", "iland", "i[+s]land"),
        ("until", "untile", "until[-e]"),
        ("sable", "sabel", "sab[e>l][l>e]"),
        ("sofa / couch", "coach", "co[a>u]ch"),
        ("(to) run", "ron", "r[o>u]n"),
        ("(to) run", "to ron", "to r[o>u]n"),
        ("ice cream", "icecream", "ice[+ ]cream"),
    ],
)
def test_a_miss_is_set_against_the_nearest_right_answer(word, answer, letters):
    assert drawn(word, answer) == letters


@pytest.mark.parametrize(
    ("word", "answer", "heard"),
    [
        ("thé", "the", "Letter 3 is E, with acute, not E. Letter by letter: T, H, E, with acute."),
        ("knit", "nit", "Letter 1 is K, which was left out. Letter by letter: K, N, I, T."),
        ("I'm", "im", "After letter 1 comes an apostrophe, which was left out. Letter by"),
        ("rap", "wrap", "At the start, take out W. Letter by"),
        ("Fuß", "fus", "Letter 3 is sharp S, not S. Letter by"),
        ("owl", "eagles", "Letter by letter: O, W, L."),
    ],
)
def test_the_differences_in_words(word, answer, heard):
    assert as_sentences(differences(mark(word, answer, scheme=ACCENTS).letters)).startswith(heard)


def test_a_million_forms_and_a_key_held_down_are_marked_like_any_other():
    word = "(a)(b)" * 20
    assert mark(word, "ab" * 11).right and not mark(word, "ab" * 21).right
    assert "".join(letter.typed for letter in mark(word, "x" * 2000).letters) == "x" * 2000
