"""A list's language, the side that is guessed, and the teacher's own spelling."""

import pytest

from model.game import Refusal
from model.list_reader import typed_puzzle
from model.list_reader.writing import as_csv, as_tsv
from tests.support.lists import read, summary

BRIDGES = "bridge,мост\nriver,река\nschool,школа\ngarden,сад\nstreet,улица"
REVERSED = "\n".join(",".join(line.split(",")[::-1]) for line in BRIDGES.split("\n"))


@pytest.mark.parametrize(
    ("header", "language", "swapped"),
    [
        ("Deutsch;English", "de", "en"),
        ("GERMAN ; ENGLISH", "de", "en"),
        ("de;en", "de", "en"),
        ("DE;en-GB", "de", "en"),
        ("allemand;français", "de", "fr"),
        ("German word;Translation", "de", ""),
        ("Word (de);Meaning (en)", "de", "en"),
        ("Our list\n\nDeutsch;Japanese", "de", ""),
        ("German;Tagalog", "de", ""),
        ("key;value", "", ""),
        ("Key;Value", "", ""),
    ],
)
def test_a_header_names_the_language_of_the_side_that_is_guessed(header, language, swapped):
    text = f"{header}\ndie Tür;door\nder Käse;cheese"
    reading = read(text)
    assert summary(reading) == "DIE TÜR=door / DER KÄSE=cheese"
    assert {reading.language} == {each.language for each in reading.puzzles} == {language}
    assert read(text, "clue,phrase").language == swapped


@pytest.mark.parametrize("first", ["Deutsch;German", "cat;gato", "no;nein"])
def test_a_card_is_not_taken_for_such_a_header(first):
    reading = read(f"{first}\ndie Tür;door\nder Käse;cheese\ndas Ei;egg\nder Hut;hat")
    assert (len(reading.puzzles), reading.language) == (5, "")


def test_a_school_subject_is_not_taken_for_one():
    assert summary(read("English\tHamlet\nMaths\tAlgebra")) == "English>HAMLET / Maths>ALGEBRA"


def test_the_choice_overrules_the_header_and_takes_its_column():
    text = "English,Svenska\nbowl,skål"
    assert summary(read(text, language="Swedish")) == "SKÅL=bowl"
    assert summary(read(text, "phrase,clue", language="sv")) == "BOWL=skål"
    assert read(text, language="").puzzles[0].language == ""
    with pytest.raises(Refusal, match="not a language"):
        read(text, language="elvish")


@pytest.mark.parametrize("text", [BRIDGES, REVERSED, "Front,Back\n" + REVERSED])
def test_the_latin_side_is_the_word_until_the_other_is_chosen(text):
    assert read(text).puzzles[0][:4] == ("BRIDGE", "Untitled", "мост", "")
    assert read(text, language="ru").puzzles[0][:4] == ("МОСТ", "Untitled", "bridge", "ru")
    swapped = read(text, read(text, alternatives=True).sides.swapped.value)
    assert swapped.puzzles == read(text, language="ru").puzzles


@pytest.mark.parametrize(
    ("text", "language"),
    [
        ("κύμα\nνησί", "el"),
        ("поле\nнебо\nсыр\nOK", "ru"),
        ("поле\nнебо\n" * 3000 + "їжак", "uk"),
        ("Word,Meaning\nполе,field", "ru"),
        ("поле,田\nнебо,空", "ru"),
        ("otter\nheron\nкошка", ""),
        ("el año\nżaba", ""),
    ],
    ids=lambda value: value[:12],
)
def test_a_script_that_leaves_no_doubt(text, language):
    assert read(text).language == language


def test_a_list_in_two_scripts_offers_the_other_language():
    reading = read("otter\nheron\nvole\nполе\nнебо", alternatives=True)
    assert "--list-language ru" in str(reading.remarks[0])
    [offer] = [each for each in reading.alternatives if each.option == "language"]
    assert (offer.value, offer.sample[0].phrase) == ("ru", "ПОЛЕ")


@pytest.mark.parametrize(
    ("text", "language", "says"),
    [
        ("otter\nقطة", None, "cannot show Arabic writing"),
        ("otter\n고양이", None, "cannot show Korean writing"),
        ("otter\nthe π day", None, "show from the start"),
        ("κύμα\nβιταμίνη C", "el", "show from the start"),
        ("κύμα\notter", "el", "no Greek letter"),
    ],
)
def test_remarks_on_letters(text, language, says):
    [remark] = [each for each in read(text, language=language).remarks if each.line]
    assert remark.line == 2 and says in remark.says


def test_a_script_that_tiles_cannot_show_is_the_clue():
    assert summary(read("Word,Meaning\n猫,cat\n犬,dog")) == "CAT=猫 / DOG=犬"


def test_capitals_go_by_the_alphabet():
    assert summary(read("sık\nsik", language="tr")) == "SIK / SİK"
    assert summary(read("sık\nsik")) == "SIK / SIK"
    assert summary(read("sær\nsaer", language="da")) == "SÆR / SAER"


def test_the_spelling_is_kept():
    reading = read("1. die Straße\n2. **l’œuf**\n3. NATO\n4. ice_cream")
    assert [each.word for each in reading.puzzles] == ["die Straße", "l'œuf", "NATO", "ice cream"]
    assert reading.puzzles[0] == typed_puzzle("die Straße", "Untitled")
    assert typed_puzzle("iğne", "", "", "tr")[::3] == ("İĞNE", "tr")


@pytest.mark.parametrize("language", ["", "de", "tr", "da"])
@pytest.mark.parametrize("mark", [b",", b";", b"\t"])
def test_an_export_reads_back_with_its_spelling_and_language(language, mark):
    puzzles = read("die Straße\n=iğne\nsær\nNATO", language=language).puzzles
    assert read(as_csv(puzzles).replace(b",", mark)).puzzles == puzzles


def test_a_phrase_changed_in_the_export_wins_over_its_old_spelling():
    data = as_csv(read("die Straße\nder Weg", language="de").puzzles)
    changed = read(data.replace(b"DER WEG", b"der Pfad") + b",,,,\r\n,die Gasse\r\n")
    assert [each.word for each in changed.puzzles] == ["die Straße", "der Pfad", "die Gasse"]
    assert changed.language == "de"


def test_what_is_printed_has_only_the_capitals():
    assert as_tsv(read("sær", language="da").puzzles) == "Untitled\tSÆR\t\n"


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Еда\tпирог\nМесто\tполе", "Еда>ПИРОГ / Место>ПОЛЕ"),
        ("Food,ψωμί\nPlace,νησί", "Food>ΨΩΜΙ / Place>ΝΗΣΙ"),
        ("Pets,γάτα\nPets,σκύλος\nSea,κύμα", "Pets>ΓΑΤΑ / Pets>ΣΚΥΛΟΣ / Sea>ΚΥΜΑ"),
    ],
)
def test_categories_stay_categories_in_any_script(text, expected):
    assert summary(read(text)) == expected
