"""The other readings that are offered, and the question about two columns."""

import re

import pytest

from model.list_reader import alternatives
from tests.support.lists import SAMPLES, column_choices, read, summary

PAIRS = (SAMPLES / "vocabulary" / "pairs.txt").read_text(encoding="utf-8")
DOZEN = "ant bat cat doe eel fox gnu hen jay kid owl pig".replace(" ", "\n")
GREEK = "cat;γάτα dog;σκύλος fox;αλεπού hen;κότα bee;μέλισσα goat;κατσίκα".replace(" ", "\n")
FILES = sorted({*SAMPLES.glob("*.*"), *SAMPLES.glob("vocabulary/*.*")})


def test_the_question_has_the_first_row_and_four_answers():
    sides = read("Seaside\n\n" + PAIRS, alternatives=True).sides
    assert (sides.is_guess, sides.first_row) == (True, ("le phare", "lighthouse"))
    assert [(each.value, each.sample[0][:3]) for each in sides.answers] == [
        ("phrase,clue", ("LE PHARE", "Untitled", "lighthouse")),
        ("phrase,category", ("LE PHARE", "lighthouse", "")),
        ("clue,phrase", ("LIGHTHOUSE", "Untitled", "le phare")),
        ("category,phrase", ("LIGHTHOUSE", "le phare", "")),
    ]
    assert (sides.current, sides.swapped.value) == (0, "clue,phrase")


def test_the_answers_allow_for_other_columns():
    sides = read("1,cat,gato\n2,dog,perro", alternatives=True).sides
    assert (sides.first_row, sides.answers[2].value) == (("cat", "gato"), "skip,clue,phrase")


@pytest.mark.parametrize(
    ("text", "columns"),
    [
        (PAIRS, "clue,phrase"),
        ("Word - Meaning\n" + PAIRS, ""),
        ("Place\tPeru\nThing\tcup", ""),
        ("Pets,cat\nPets,dog\nFood,egg\nFood,jam", ""),
    ],
)
def test_settled_sides_need_no_question_and_can_still_be_swapped(text, columns):
    reading = read(text, columns, alternatives=True)
    assert not reading.sides.is_guess and not reading.remarks
    swapped = read(text, reading.sides.swapped.value, alternatives=True)
    assert swapped.puzzles[0].word in (reading.puzzles[0].clue, reading.puzzles[0].category)
    assert read(text, swapped.sides.swapped.value).puzzles == reading.puzzles


def test_a_header_of_two_languages_asks_and_a_chosen_language_needs_no_remark():
    text = "French - English\n" + PAIRS
    assert read(text, alternatives=True).sides.is_guess
    assert not read(text, language="en").remarks


@pytest.mark.parametrize(
    "text",
    [
        "otter\nheron\nsea otter",
        "sea otter\n" + DOZEN,
        "Peru\n" + DOZEN + "\nChad",
        "French\nGerman\nGreek",
        "Fish:\npike\n\nOthers:\n" + DOZEN,
        "otter\nsea otter\nheron\nnewt\npike\nwater vole\nPeru\ncafé",
        "otter\n\nheron\n\nnewt\n\npike\n\nvole\n\neel\n\nmoth",
    ],
)
def test_one_column_has_no_sides_and_no_remark(text):
    reading = read(text, alternatives=True)
    assert (reading.sides, reading.remarks) == (None, ())


@pytest.mark.parametrize(
    "path", [each for each in FILES if each.stem != "expected"], ids=lambda path: path.name
)
def test_every_offer_gives_its_sample_and_every_remedy_is_offered(path):
    data = path.read_bytes()
    reading = read(data, alternatives=True)
    offered = [each for each in reading.alternatives if each.option == "columns"]
    for offer in offered:
        phrases = [each.phrase for each in read(data, offer.value).puzzles]
        assert "/" in reading.columns or all(each.phrase in phrases for each in offer.sample)
    named = re.findall(r"--columns (\S+)\.", " ".join(map(str, reading.remarks)))
    assert set(named) <= {each.value for each in offered}
    assert any("pairs" in each.value for each in offered)


@pytest.mark.parametrize(
    ("text", "words", "expected"),
    [
        ("otter heron badger newt\nvole pike eel moth", "words,space", "OTTER / HERON"),
        ("cat-gato\ndog-perro\nrat-rata", "phrase,clue,dash", "CAT=gato"),
        ("cat_gato\ndog_perro\nrat_rata", "phrase,clue", "CAT=gato"),
        ("cat = gato\ndog = perro\nrat = rata\nbee\nfox\nowl\nant", "phrase,clue", "CAT=gato"),
        ("French - English\n" + PAIRS, "clue,phrase", "LIGHTHOUSE=le phare"),
        ("greek,english\nγάτα,cat\nσκύλος,dog", "phrase,clue", "ΓΑΤΑ=cat"),
        ('[{"pl": "kot", "en": "cat"}, {"pl": "pies", "en": "dog"}]', "clue,phrase", "CAT=kot"),
        (
            "cat,gato,new\ndog,perro,new\nrat,rata,old\nbee,abeja,old\nfox,zorro,old",
            "phrase,clue,skip",
            "CAT=gato",
        ),
        ("see also:\nfolder/sheet2\n\n" + DOZEN, "intro", "ANT / BAT"),
        ("Beasts\n" + DOZEN, "title", "ANT / BAT"),
        ("set 4b\n" + DOZEN, "title", "ANT / BAT"),
        ("learn these by heart\n" + DOZEN, "title", "ANT / BAT"),
        ("ours;theirs\n" + GREEK, "title", "CAT=γάτα"),
        (GREEK.replace(";", " - noun;"), "phrase,clue,dash", "CAT=noun"),
        ("cat=gato\ndog=perro\nrat=rata\nbee (abeja)\nfox\nowl\nant", "phrase,clue", "CAT=gato"),
        ("ant,bat,cat\ndoe,eel,fox\ngnu,hen,jay", "words", "ANT / BAT / CAT / DOE"),
        ("otter*\ngrade A*\nheron**\nnewt", "no-stars", "OTTER / GRADE A* / HERON / NEWT"),
        ("Pets\n1. cat\n2. dog", "no-title", "PETS / CAT"),
        ("Ann\ncat\ndog\n\nBo\negg\nfig", "no-headings", "ANN / CAT"),
        ("answer,respuesta\ncat,gato", "no-header", "answer>RESPUESTA"),
        ("Fruit,Pets,Jobs\nfig,cat,vet", "phrase,clue", "FRUIT=Pets"),
    ],
)
def test_a_doubt_names_the_choice_that_changes_it(text, words, expected):
    reading = read(text, alternatives=True)
    assert f"use --columns {words}." in " ".join(each.masked for each in reading.remarks)
    assert words in column_choices(reading)
    assert summary(read(text, words)).startswith(expected)


@pytest.mark.parametrize(
    ("text", "words", "expected"),
    [
        ("cat gato\ndog perro\nrat rata\nbee la abeja\nfox zorro", "phrase,clue,space", "CAT=gato"),
        ("cat\nel gato\ndog\nel perro\nrat\nla rata", "pairs", "CAT=el gato"),
        ("Hund\ndog\nKatze\ncat\nMaus\nmouse", "pairs", "HUND=dog"),
        ("cat\ngato\n\ndog\nperro\n\nrat\nrata", "pairs", "CAT=gato"),
        ("- cat\n> gato\n> minino\n- dog\n> perro\n- rat\n> rata", "pairs", "CAT=gato minino"),
        ("cat\n  gato\ndog\n  perro\n  can\nrat\n  rata", "pairs", "CAT=gato / DOG=perro can /"),
        ("english\ncat\ndog", "title", "CAT / DOG"),
        ("Deutsch\nHund\nKatze", "title", "HUND / KATZE"),
        ("ant 31\nbat 7\ncat 12\ndoe 90\neel 4", "phrase,clue,space", "ANT=31"),
    ],
)
def test_a_layout_that_cannot_be_told_from_a_plain_list_is_a_choice(text, words, expected):
    assert words in column_choices(read(text, alternatives=True))
    assert summary(read(text, words)).startswith(expected)


def test_tables_side_by_side_have_choices_too():
    reading = read("Word,Clue,Word,Clue\ncat,purrs,dog,barks", alternatives=True)
    assert summary(reading) == "CAT=purrs / DOG=barks" and "words" in column_choices(reading)


def test_a_language_above_one_column_is_its_header():
    reading = read("Polish\nkot\nżółw")
    assert (summary(reading), reading.language) == ("KOT / ŻÓŁW", "pl")
    assert "use --columns no-header." in str(reading.remarks[0])
    assert summary(read("polish\nshine")) == "POLISH / SHINE"


def test_a_remedy_keeps_what_was_chosen_and_a_choice_can_be_taken_back():
    text = "Farm\n\n" + PAIRS
    assert "--columns clue,phrase,no-title." in str(read(text, "clue,phrase").remarks[0])
    assert "clue,phrase" in column_choices(read(text, "clue,phrase,no-title", alternatives=True))


def test_a_sample_starts_where_the_reading_changes():
    reading = read((SAMPLES / "vocabulary" / "two-line-cards.txt").read_bytes(), alternatives=True)
    [offer] = [each for each in reading.alternatives if each.value == "join"]
    assert offer.sample[0].clue.endswith("shaped like a fan")
    late = read("cat\ndog\nrat\nbat\nknee (silent k)", alternatives=True).alternatives[0]
    assert (late.value, late.sample[0].word) == ("lines", "knee (silent k)")


def test_hidden_rows_are_always_spoken_of():
    data = (SAMPLES / "vocabulary" / "filtered.xlsx").read_bytes()
    assert "3 hidden or filtered rows" in str(read(data).remarks[0])
    assert [each.line for each in read(data, "visible").remarks] == [2, 3, 4]
    assert read(data, alternatives=True).alternatives[0].sample[0].phrase == "NEWT"


def test_the_encodings_stay_on_offer_once_one_is_chosen():
    data = (SAMPLES / "vocabulary" / "ukrainian-1251.txt").read_bytes()
    reading = read(data, encoding="cp1251", alternatives=True)
    lines = {each.label: each.line for each in reading.alternatives if each.option == "encoding"}
    assert len(lines) == 6 and lines["Cyrillic"] in [each.word for each in reading.puzzles]
    assert (reading.remarks, reading.language) == ((), "uk")


def test_offers_are_tried_on_the_top_of_a_long_list_only(monkeypatch):
    sizes, lay_out = [], alternatives.lay_out

    def counting(sheet, *others):
        sizes.append(len(sheet.rows))
        return lay_out(sheet, *others)

    monkeypatch.setattr(alternatives, "lay_out", counting)
    read("\n".join(f"word {number} x,mot {number} y" for number in range(3000)), alternatives=True)
    assert 0 < sum(sizes) < 1500


def test_lines_with_only_one_part_can_be_left_out():
    text = "| Word | Clue |\n| cat | purrs |\n| dog | barks |\n| owl | hoots |\nsee page two"
    reading = read(text, alternatives=True)
    assert "1 line with only one part. To leave such lines out, use --columns complete." in str(
        reading.remarks[0]
    )
    assert summary(read(text, "complete")) == "CAT=purrs / DOG=barks / OWL=hoots"
    assert [each.line for each in read(text, "complete").remarks] == [5]
    assert summary(read("cat\ndog", "complete")) == "CAT / DOG"


@pytest.mark.parametrize("top", ["Column1,Column2", "Unnamed: 0,Unnamed: 1", "SPALTE 1,SPALTE 2"])
def test_stand_in_names_of_columns_are_left_out(top):
    rows = GREEK.replace(";", ",")
    assert read(f"{top}\n{rows}").puzzles == read(rows).puzzles
    assert read(f"Our pets\n\n{top}\n{rows}").puzzles == read(rows).puzzles
    assert summary(read(f"{top}\nClue,Word\npurrs,cat")) == "CAT=purrs"
    assert "only numbers the columns" in " ".join(map(str, read(f"{top}\n{rows}").remarks))


def test_stand_in_names_beside_a_name_of_the_teachers():
    rows = "le phare,lighthouse,\nla plage,beach,hard\nla mer,sea,\nle sable,sand,\nle port,harbor,"
    assert summary(read(f"Column1,Column2,Remarks\n{rows}")).startswith("LE PHARE=lighthouse")
    assert summary(read("Unnamed: 0,Unnamed: 1,Word\nx,y,cat\nz,w,dog")).endswith("DOG")


def test_a_column_of_articles_is_neither_category_nor_clue():
    text = "cat,die,Katze,pets\ndog,der,Hund,pets\ntame,,zahm,pets\n"
    text += "jam,die,Marmelade,food\ncake,der,Kuchen,food\nsweet,,süß,food"
    assert summary(read(text)).startswith("pets>CAT=Katze / pets>DOG=Hund / pets>TAME=zahm")
