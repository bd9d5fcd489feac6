import unicodedata
from pathlib import Path

import pytest

from model.game import Refusal
from model.list_reader.language import alphabet_of_phrases
from model.puzzles.alphabets import (
    A_TO_Z,
    ALPHABETS,
    NO_LANGUAGE,
    TABLE,
    alphabet_named,
    find_alphabet,
)
from model.puzzles.letters import essence, masked, single_letter
from model.puzzles.puzzle import Puzzle, make_puzzle
from model.puzzles.scripts import (
    foreign_letters,
    language_of_script,
    likeliest_alphabet,
    main_script,
    script_not_for_tiles,
    script_of,
)
from tests.support.lists import read, summary


def apart(text):
    return unicodedata.normalize("NFD", text)


@pytest.mark.parametrize("alphabet", TABLE, ids=lambda alphabet: alphabet.code)
def test_every_row_is_sound(alphabet):
    letters = alphabet.letters
    assert sorted(alphabet.vowels + alphabet.consonants) == sorted(set(letters)) == sorted(letters)
    assert sorted(alphabet.commonest_first) == sorted(letters)
    # A Latin A in a Greek row would look right, and be a letter that nobody can type.
    [script] = set(map(script_of, letters))
    assert script != "LATIN" or set(A_TO_Z) <= set(letters)
    assert not foreign_letters(alphabet.small_words + alphabet.own_name, alphabet)
    for name in (alphabet.code, alphabet.name, alphabet.own_name, *alphabet.other_names.split()):
        assert find_alphabet(name) is alphabet
    for letter in letters:
        assert single_letter(letter, alphabet) == single_letter(apart(letter), alphabet) == letter
        assert masked(letters, letter, alphabet).replace("_", "") == letter


@pytest.mark.parametrize(
    ("codes", "more", "vowels"),
    [
        ("en it nl pt", "", "AEIOU"),
        ("fr", "", "AEIOUY"),
        ("es", "Ñ", "AEIOU"),
        ("de", "ÄÖÜ", "AEIOUÄÖÜ"),
        ("sv", "ÅÄÖ", "AEIOUYÅÄÖ"),
        ("da no", "ÆØÅ", "AEIOUYÆØÅ"),
        ("pl", "ĄĆĘŁŃÓŚŹŻ", "AĄEĘIOÓUY"),
        ("tr", "ÇĞİÖŞÜ", "AEIİOÖUÜ"),
    ],
)
def test_the_latin_alphabets(codes, more, vowels):
    for alphabet in map(alphabet_named, codes.split()):
        assert (set(alphabet.letters), alphabet.vowels) == (set(A_TO_Z + more), vowels)


def test_the_other_alphabets_have_all_their_letters():
    sizes = {"el": 24, "ru": 33, "uk": 33, "be": 32, "bg": 30, "sr": 30, "mk": 31}
    assert {code: len(ALPHABETS[code].letters) for code in sizes} == sizes


def test_a_language_is_found_however_it_is_written():
    names = (" DE ", "de_AT", "es-419", "ESPANOL", "ΕΛΛΗΝΙΚΑ", "TÜRKÇE", "sr-latn", "nb")
    codes = ["de", "de", "es", "es", "el", "tr", "sr-Latn", "no"]
    assert [alphabet_named(name).code for name in names] == codes
    assert not any(map(find_alphabet, ("", "cat", "de-luxe", "Klingon", "Angles")))
    with pytest.raises(Refusal, match="Use one of be, bg, "):
        alphabet_named("xx")


@pytest.mark.parametrize(
    ("header", "languages"),
    [
        ("angličtina;čeština", "en cs"),
        ("Cymraeg;Saesneg", "cy en"),
        ("Gaeilge;Béarla", "ga en"),
        ("język polski;język angielski", "pl en"),
        ("Limba română;Limba engleză", "ro en"),
        ("eesti keel;inglise keel", "et en"),
        ("anglų kalba;lietuvių kalba", "en lt"),
        ("English;latviešu valoda", "en lv"),
        ("český jazyk;anglický jazyk", "cs en"),
    ],
)
def test_a_header_may_name_its_languages_as_their_speakers_do(header, languages):
    text = f"{header}\nalpha;one\nbravo;two"
    assert summary(read(text)) == "ALPHA=one / BRAVO=two"
    assert [read(text).language, read(text, "clue,phrase").language] == languages.split()


def test_the_word_for_language_is_no_language():
    assert find_alphabet("русский язык") is ALPHABETS["ru"]
    assert [find_alphabet(name) for name in ("keel", "no keel", "język obcy")] == [None] * 3


@pytest.mark.parametrize(
    ("language", "typed", "phrase"),
    [
        ("", "die Straße", "DIE STRASSE"),
        ("de", "die Größe", "DIE GRÖSSE"),
        ("", "blåbær", "BLÅBAER"),
        ("da", "blåbær", "BLÅBÆR"),
        ("fr", "l'œuf", "L'OEUF"),
        ("", "ılık içecek", "ILIK IÇECEK"),
        ("tr", "ılık içecek", "ILIK İÇECEK"),
        ("el", "Ένας καφές", "ΕΝΑΣ ΚΑΦΕΣ"),
        ("el", "ταΐζω", "ΤΑΪΖΩ"),
        ("ru", "мой ёж", "МОЙ ЁЖ"),
        ("ro", "ţară", "ȚARĂ"),
    ],
)
def test_a_puzzle_keeps_the_typed_word_beside_its_capitals(language, typed, phrase):
    for text in (typed, f" {apart(typed)} "):
        puzzle = make_puzzle(text, "Words", "", language)
        assert (puzzle.phrase, puzzle.word, puzzle.alphabet.code) == (phrase, typed, language)
    assert make_puzzle(phrase, "Words", "", language) == Puzzle(phrase, "Words", "", language)


@pytest.mark.parametrize(
    ("language", "typed", "letters"),
    [
        ("", "ñäłøßı", ["N", "A", "L", "O", "", ""]),
        ("es", "ñéüж", ["Ñ", "E", "U", ""]),
        ("de", "äéßñ", ["Ä", "E", "", "N"]),
        ("da", "æǿöł", ["Æ", "Ø", "O", "L"]),
        ("tr", "iıIİîâ", ["İ", "I", "I", "İ", "İ", "A"]),
        ("el", "ςάΐϋἄa", ["Σ", "Α", "Ι", "Υ", "Α", ""]),
        ("ru", "йёѐїe", ["Й", "Ё", "Е", "", ""]),
        ("uk", "їіґы", ["Ї", "І", "Ґ", ""]),
    ],
)
def test_own_letters_stay_and_other_accents_fold(language, typed, letters):
    for form in (str, apart):
        assert [single_letter(form(each), ALPHABETS[language]) for each in typed] == letters


@pytest.mark.parametrize("alphabet", ALPHABETS.values(), ids=lambda alphabet: alphabet.code)
def test_any_character_folds_to_a_letter_of_the_alphabet_or_to_none(alphabet):
    text = "".join(map(chr, (*range(0x530), *range(0x1E00, 0x2200))))
    assert {single_letter(each, alphabet) for each in text} == {"", *alphabet.letters}
    assert essence(text, alphabet)


@pytest.mark.parametrize(
    ("text", "language"),
    [
        ("η θάλασσα, το DVD", "el"),
        ("молоко́ и хлеб", "ru"),
        (apart("мой ёж"), "ru"),
        ("кіт", "uk"),
        (apart("їжак"), "uk"),
        ("воўк", "be"),
        ("кућа", "sr"),
        ("куќа", "mk"),
        ("қазақ тілі", ""),
        ("їжак, сыр", ""),
        ("el año", ""),
        ("the α particle", ""),
        ("שלום", ""),
        ("12", ""),
    ],
)
def test_the_language_that_a_script_leaves_no_doubt_of(text, language):
    assert language_of_script(text) == language


@pytest.mark.parametrize(("words", "code"), [("ябълка\nкотка", "bg"), ("подъезд\nкошка", "ru")])
def test_the_hard_sign_tells_bulgarian_from_russian(words, code):
    assert language_of_script(words) == alphabet_of_phrases(words.split())[0].code == code


def test_a_doubtful_script_still_has_a_likeliest_alphabet():
    assert likeliest_alphabet("їжак, кіт, сыр") == (ALPHABETS["uk"], False)
    assert [main_script(text) for text in ("кот cats", "кошка cat", "1º")] == [
        *("LATIN", "CYRILLIC", "")
    ]


def test_letters_that_show_from_the_start():
    assert foreign_letters("το dvd, 2 ευρώ", ALPHABETS["el"]) == "DV"
    assert foreign_letters("Straße, cœur, α, 1º", NO_LANGUAGE) == "Α"
    assert foreign_letters("м'ясо́, мʼясо", ALPHABETS["uk"]) == ""


def test_scripts_that_tiles_cannot_show():
    words = ("كتاب", "ספר", "किताब", "书", "ほん", "책", "книга", "book")
    names = ["Arabic", "Hebrew", "Devanagari", "Chinese or Japanese", "Japanese", "Korean", "", ""]
    assert [script_not_for_tiles(word) for word in words] == names


def test_the_manual_lists_every_language():
    page = (Path(__file__).parents[3] / "docs" / "languages.md").read_text(encoding="utf-8")
    assert [each.code for each in TABLE if f"{each.name} `{each.code}`" not in page] == []
