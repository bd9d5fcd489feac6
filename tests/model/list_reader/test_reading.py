"""The sample lists, encodings, tidying, remarks, the teacher's overrides and progress."""

import csv
import unicodedata

import pytest

from model.game import Refusal
from model.list_reader import as_csv, as_tsv, check_columns, read_list, typed_puzzle
from tests.support.lists import NAME, SAMPLES, column_choices, read, summary

with (SAMPLES / "expected.tsv").open(encoding="utf-8", newline="") as table:
    EXPECTED = list(csv.DictReader(table, delimiter="\t"))


@pytest.mark.parametrize("file", sorted({row["file"] for row in EXPECTED}))
def test_sample(file):
    assert sorted(each[:3] for each in read((SAMPLES / file).read_bytes()).puzzles) == sorted(
        (row["phrase"], row["category"] or NAME, row["clue"])
        for row in EXPECTED
        if row["file"] == file
    )


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r", "\r\r\n", "\u2028"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"])
def test_encodings_and_line_ends(encoding, line_end):
    text = unicodedata.normalize("NFD", f"Café\tcrème{line_end}Café\tœuf{line_end}")
    assert summary(read(text.encode(encoding))) == "Café>CRÈME / Café>OEUF"


def test_windows_1252_is_read_and_owned_up_to_even_beside_utf_8():
    reading = read("piñata\n".encode() + "don’t\ncafé".encode("cp1252"))
    assert summary(reading) == "PIÑATA / DON'T / CAFÉ"
    assert "Windows-1252" in str(reading.remarks[0])


@pytest.mark.parametrize(
    ("text", "phrase"),
    [
        ("“well” – it’s…", '"WELL" - IT\'S...'),
        ("ice\u00a0 \u2003cream\u200b", "ICE CREAM"),
        ("pho\u00adto ﬁlm", "PHOTO FILM"),
        ("caf&eacute; &amp;amp; t&#233; &#x41;", "CAFÉ & TÉ A"),
        ("R&D; a<b", "R&D; A<B"),
        ("<b>big</b><br>**cat**\0", "BIG CAT"),
        ("ｃａｔ", "CAT"),
    ],
)
def test_tidying(text, phrase):
    assert typed_puzzle(text, "", "").phrase == phrase
    assert read(f"Test\t{text}").puzzles == (typed_puzzle(text, "Test"),)


@pytest.mark.parametrize(
    ("phrase", "clue", "cause"),
    [
        (" ", "", "Type a phrase"),
        ("123", "", "no letter"),
        ("ß" * 61, "", "122 characters"),
        ("a", "b" * 2001, "clue"),
    ],
)
def test_a_typed_puzzle_is_refused_with_the_cause(phrase, clue, cause):
    with pytest.raises(Refusal, match=cause):
        typed_puzzle(phrase, "Test", clue)


def test_each_line_left_out_has_its_number_and_reason():
    reading = read(f"Pets\n1. cat\n\n2. cat\n3. 1234\n4. {'a' * 121}\n5. {'a' * 120}\n6. #N/A")
    assert summary(reading) == f"CAT / {'A' * 120}"
    assert [each.line for each in reading.remarks] == [1, 4, 5, 6, 8]
    assert [each.masked for each in reading.remarks] == [
        "Line 1 was left out: it looks like a title or a note. To keep it, use --columns no-title.",
        "Line 4 was left out: it repeats line 2.",
        "Line 5 was left out: it has no letter from A to Z to guess.",
        "Line 6 was left out: it has 121 characters, and the board holds 120.",
        "Line 8 was left out: it is a spreadsheet's error message.",
    ]
    assert str(reading.remarks[1]) == 'Line 4 ("cat") was left out: it repeats line 2.'


@pytest.mark.parametrize(
    "words",
    [
        ["Sie", "sie", "Polish", "polish", "Maße", "Masse"],
        [
            "schnell, rasch",
            "big/large",
            "alto/a",
            "der Hund, -e",
            "le / la prof",
            "Tengo un perro.",
        ],
        ["der Hund, -e", "die Katze, -n", "das Haus, ¨-er", "der Tisch, -e", "das Kind, -er"],
        ["alto/a", "bajo/a", "guapo/a", "rubio/a", "profesor/ra"],
        ["le / la prof", "le / la dentiste", "un / une élève", "le / la juge", "un / une artiste"],
        ["молоко́", "вода́", "хлеб", "сыр", "ма́сло"],
    ],
)
@pytest.mark.parametrize("line", ["{}", "{}\tclue {}", "{} - clue {}"])
def test_words_arrive_as_they_were_typed(words, line):
    text = "\n".join(map(line.format, words, ["one", "two", "three", "four", "five", "six"]))
    assert [
        each.word for each in read(text, language="ru" if "сыр" in words else None).puzzles
    ] == words


@pytest.mark.parametrize("word", ["schnell, rasch", "der Hund, -e", "gray / grey", "big/large"])
def test_a_lone_word_in_two_forms_stays_whole(word):
    assert [each.word for each in read(word).puzzles] == [word]


def test_a_word_comes_twice_if_it_has_two_clues():
    text = "bat\tit flies\nbat\thits a ball\ncat\tit purrs\nox\tlows\nhen\tclucks\nbat\tit flies"
    reading = read(text)
    assert (
        summary(reading) == "BAT=it flies / BAT=hits a ball / CAT=it purrs / OX=lows / HEN=clucks"
    )
    assert read(as_csv(reading.puzzles)).puzzles == reading.puzzles
    assert as_tsv(reading.puzzles).endswith("HEN\tclucks\n")


def test_words_that_differ_by_an_accent_or_apostrophe_are_no_repeats():
    assert summary(read("its\nit's\nel\nél")) == "ITS / IT'S / EL / ÉL"


def test_cells_that_are_not_used_are_reported():
    reading = read("Word,Page\ncat,1\ndog,2,stray\nrat,3")
    assert list(map(str, reading.remarks)) == [
        'Column 2 ("Page") was not used.',
        'Line 3 ("stray") has a further cell that was not used.',
    ]


def test_a_huge_clue_is_reported_and_its_phrase_kept():
    reading = read("Word\tClue\ncat\t" + "purr " * 500)
    assert summary(reading) == "CAT"
    assert "over 2,000 characters" in str(reading.remarks[0])


def test_a_list_with_nothing_to_play_says_so():
    reading = read("Category,Phrase\n")
    assert reading.puzzles == ()
    assert "no phrase to play" in str(reading.remarks[-1])


def test_only_a_guess_is_called_one():
    assert not read("cat\ndog").guessed
    assert not read("Word\tTopic\ncat\tPets").guessed
    assert read("cat\tPets").guessed
    assert read("Pets\n1. cat\n2. dog").guessed


@pytest.mark.parametrize(
    ("text", "columns", "expected"),
    [
        ("cat\tgato\ndog\tperro", "phrase,clue", "CAT=gato / DOG=perro"),
        ("cat\tgato\ndog\tperro", " Skip, Phrase ", "GATO / PERRO"),
        ("a,cat,Pets\nb,dog,Dogs", "skip,phrase,category", "Pets>CAT / Dogs>DOG"),
        ("Pets,Food\nCat,Egg", "categories", "Pets>CAT / Food>EGG"),
        ("Pets,Cat,Dog\nFood,Egg,Jam", "rows", "Pets>CAT / Pets>DOG / Food>EGG / Food>JAM"),
        ("cat,dog,rat\negg,jam,fig", "words", "CAT / DOG / RAT / EGG / JAM / FIG"),
        ("Oslo, Norway\nRome, Italy", "lines", "OSLO, NORWAY / ROME, ITALY"),
        ("cat dog rat", "words,space", "CAT / DOG / RAT"),
        ("cat: a - b\ndog: c - d", "clue,phrase,dash", "B=cat: a / D=dog: c"),
        ("dog: barks\ncat\nrat", "phrase,clue", "DOG=barks / CAT / RAT"),
        ("Pets\ncat\ndog", "title", "CAT / DOG"),
        ("Pets\n1. cat\n2. dog", "no-title", "PETS / CAT / DOG"),
        ("Aa\tBb\nPets\tcat", "header", "Pets>CAT"),
        ("Topic\tWord\nPets\tcat", "no-header", "Topic>WORD / Pets>CAT"),
        ("Word\tClue\ncat\tgato", "clue,phrase", "GATO=cat"),
        ("Ann\ncat\ndog\n\nBo\negg\nfig", "no-headings", "ANN / CAT / DOG / BO / EGG / FIG"),
    ],
)
def test_the_teacher_overrules_the_guess(text, columns, expected):
    assert summary(read(text)) != expected
    assert summary(read(text, columns)) == expected


def test_the_alternatives_start_with_this_reading_and_show_no_answer():
    reading = read("Farm\ncat\tgato\ndog\tperro", alternatives=True)
    assert next(iter(column_choices(reading))) == reading.columns == "category,phrase"
    assert column_choices(reading)["phrase,clue"] == "Guess column 1, with column 2 as the clue"
    assert {"lines", "categories", "no-title"} <= set(column_choices(reading))
    assert "gato" not in f"{reading.layout} {column_choices(reading)}".lower()


@pytest.mark.parametrize(
    ("columns", "cause"),
    [
        ("phrase,colour", '"colour"'),
        ("category,clue", "has to be the phrase"),
        ("phrase,clue,clue", "one clue"),
        ("lines,phrase", "without the others"),
        ("title,no-title", "not both"),
        ("tab,comma", "one separator"),
    ],
)
def test_senseless_columns_are_refused(columns, cause):
    with pytest.raises(Refusal, match=cause):
        check_columns(columns)


@pytest.mark.parametrize(
    "data",
    [b"word\n" * 4500, b'{"word":"cat"}' * 4500, (SAMPLES / "openpyxl.xlsx").read_bytes()],
    ids=["text", "json", "workbook"],
)
def test_progress_rises_from_0_to_1_and_can_cancel_at_any_point(data):
    heard = []
    read_list(data, NAME, progress=heard.append)
    assert heard == sorted(heard)
    assert (heard[0], heard[-1]) == (0, 1)
    assert len(set(heard)) > 8

    for point in (0.01, 0.3, 0.9):

        def cancel(done, point=point):
            if done > point:
                raise ValueError("cancelled")

        with pytest.raises(ValueError, match="cancelled"):
            read_list(data, NAME, progress=cancel)
