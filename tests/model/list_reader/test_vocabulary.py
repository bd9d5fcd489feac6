"""Lists for language lessons: the samples, and each kind of layout as people vary it."""

import csv

import pytest

from model.list_reader.report import FLAGS
from tests.support.lists import LAND, SAMPLES, WEAR, check, column_choices, read, summary

FOLDER = SAMPLES / "vocabulary"
EXPECTED = {}
with (FOLDER / "expected.tsv").open(encoding="utf-8", newline="") as table:
    for row in csv.DictReader(table, delimiter="\t"):
        EXPECTED.setdefault((row["file"], row["options"]), []).append(row)
SHOW_NO_NEED = ("alternating.txt", "turkish.txt")

PAIRS = [("le phare", "lighthouse"), ("la marée", "tide"), ("le sable", "sand")]
PAIRS += [("la vague", "wave"), ("le rocher", "rock")]
FRENCH = " / ".join(f"{word.upper()}={clue}" for word, clue in PAIRS)
WORDS = ["otter", "heron", "badger", "newt", "vole"]
ANIMALS = " / ".join(WORDS).upper()


def pairs(form):
    return "\n".join(form.format(*pair) for pair in PAIRS)


def told(reading):
    return " ".join(map(str, reading.remarks))


@pytest.mark.parametrize(("file", "options"), EXPECTED)
def test_sample(file, options):
    data, rows = (FOLDER / file).read_bytes(), EXPECTED[file, options]
    flag, _, value = options.partition(" ")
    chosen = {option: value for option, each in FLAGS.items() if each == flag}
    puzzles = read(data, on_command_line=True, **chosen).puzzles
    assert [(each.phrase, each.clue) for each in puzzles] == [
        (row["phrase"], row["clue"]) for row in rows
    ]
    for puzzle, row in zip(puzzles, rows, strict=True):
        assert row["category"] in ("", puzzle.category)
    if options and file not in SHOW_NO_NEED:
        plain = read(data, alternatives=True)
        assert flag in told(plain) and value in told(plain)
        assert value in [each.value for each in plain.alternatives if FLAGS[each.option] == flag]


@pytest.mark.parametrize(
    "form",
    [
        *("{},{}", "{}, {}", "{};{}", "{}\t{}", "{} - {}", "{}: {}", "{} = {}", "{} / {}"),
        *('"{}","{}"', "{}   {}", "{},{},", "{}\t{}\n", "- **{}** – {}", "| {} | {} |"),
        *("{} ({})", "* {} [{}]", "1. {} ({})", "{}\u00a0({})"),
    ],
)
@pytest.mark.parametrize("top", ["", "At the seaside\n\n", "Class 5B, spring\nDue Friday\n\n"])
def test_five_pairs_are_word_and_clue(top, form):
    check(top + pairs(form), FRENCH)


def test_fewer_pairs_a_repeat_or_known_categories_keep_category_and_phrase():
    for text in (
        pairs("{},{}").rpartition("\n")[0],
        pairs("{},{}") + "\nle phare,beacon",
        "Place,Peru\nThing,cup\nAnimal,cat\nFood,pie\nRiver,Nile",
    ):
        assert read(text).columns == "category,phrase"


def test_a_long_list_may_give_the_odd_word_twice():
    text = "\n".join(f"mot{letter},word {letter}" for letter in "abcdefghijklmnop") + "\nmota,again"
    assert read(text).columns == "phrase,clue"


def test_tabs_on_the_command_line_stay_category_and_phrase_and_say_so():
    reading = read(pairs("{}\t{}"), on_command_line=True)
    assert reading.puzzles[0][:2] == ("LIGHTHOUSE", "le phare")
    assert "--columns phrase,clue" in told(reading)
    assert summary(read(pairs("{},{}"), on_command_line=True)) == FRENCH


@pytest.mark.parametrize(
    "top",
    ["Class 5B, spring term\nDue Friday\n\n", "Class 5B\nDue Friday\n", "Spelling list\nWeek 3\n"],
)
def test_two_title_lines(top):
    reading = read(top + "\n".join(WORDS))
    assert summary(reading) == ANIMALS
    assert [each.line for each in reading.remarks] == [1, 2]


def test_one_name_above_small_letters_is_no_title():
    check("New York\n" + "\n".join(WORDS), f"NEW YORK / {ANIMALS}")


@pytest.mark.parametrize("place", range(len(WORDS)))
@pytest.mark.parametrize("top", ["", "# Our words\n"])
def test_a_bold_word_is_no_heading(top, place):
    lines = [f"**{word}**" if at == place else word for at, word in enumerate(WORDS)]
    check(top + "\n".join(lines), ANIMALS)


def test_a_bold_word_among_capitals_is_no_heading():
    check("Otter\n**Heron**\nBadger\nNewt\nVole", ANIMALS)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (
            "мост bridge\nулица high street\nрека river",
            "BRIDGE=мост / HIGH STREET=улица / RIVER=река",
        ),
        (
            "sea θάλασσα\nsun ήλιος, φως\nboat η βάρκα",
            "SEA=θάλασσα / SUN=ήλιος, φως / BOAT=η βάρκα",
        ),
        ("cat 猫\ndog 犬\nhot dog ホットドッグ", "CAT=猫 / DOG=犬 / HOT DOG=ホットドッグ"),
        ("cat\nкошка\ndog\nсобака\nrat\nкрыса", "CAT=кошка / DOG=собака / RAT=крыса"),
        ("otter, and/or, heron, he/she, vole", "OTTER / AND/OR / HERON / HE/SHE / VOLE"),
        ("and/or\nhe/she\nhis/her\notter", "AND/OR / HE/SHE / HIS/HER / OTTER"),
        ("otter, heron, vole ✅ newt, pike", "OTTER / HERON / VOLE ✅ NEWT / PIKE"),
        ("otter/heron/badger/newt/vole", ANIMALS),
        ("Word,Clue\nhe/she,il/elle\nhis/her,son/sa", "HE/SHE=il/elle / HIS/HER=son/sa"),
        ("otter\tlearned\nheron\t\nbadger\tlearned\nnewt\nvole\tLearned", ANIMALS),
        ("Pets,cat,ok\nPets,dog,\nFood,egg,ok", "Pets>CAT / Pets>DOG / Food>EGG"),
    ],
)
def test_layouts(text, expected):
    check(text, expected)


@pytest.mark.parametrize("mark", ["\t", " - ", ": ", ",", ", ", ";", "; "])
@pytest.mark.parametrize("inner", ["; ", ";"])
def test_a_semicolon_inside_a_definition(mark, inner):
    wear = WEAR.replace(",", "")
    cards = {"delta": f"{LAND}{inner}a fan", "erosion": f"{wear}{inner}wear", "bank": LAND}
    cards |= {"ford": WEAR.partition(",")[0]} if mark == ";" else {}
    text = "\n".join(word + mark + clue for word, clue in cards.items())
    if (mark, inner) != (";", ";"):
        check(text, " / ".join(f"{word.upper()}={clue}" for word, clue in cards.items()))
    else:  # Half the lines have three cells, so that may be what is meant.
        assert read(text).remarks


def test_a_rare_semicolon_in_a_definition_stays_in_it():
    text = f"delta;{LAND};a fan\nbank;{LAND}\nford;{LAND}"
    assert read(text).puzzles[0].clue == f"{LAND};a fan"


@pytest.mark.parametrize(
    ("top", "end"), [("", ""), ("#separator:tab\n#html:true\n", "\t"), ("", "\tan extra")]
)
def test_cloze_cards(top, end):
    cards = ["A {{c1::delta}}: sand, not {{c2::rock::hard}}.", "The {{c1::<b>bank</b>}} is wet."]
    reading = read(top + "\n".join(card + end for card in cards))
    assert [(each.word, each.clue) for each in reading.puzzles] == [
        ("delta", "A ____: sand, not rock."),
        ("rock", "A delta: sand, not ____."),
        ("bank", "The ____ is wet."),
    ]
    assert told(reading).count("cloze card") == 2
    assert ("an extra" in told(reading)) == ("extra" in end)


def test_a_cloze_card_among_plain_ones():
    text = "#separator:tab\n#html:true\ncat\tgato\nA {{c1::dog}} barks.\t\nrat\trata"
    check(text, "CAT=gato / DOG=A ____ barks. / RAT=rata")
    check("otter\nheron\nA {{c1::vole}} digs.\nnewt", "OTTER / HERON / VOLE=A ____ digs. / NEWT")


def test_a_definition_over_two_lines_gets_a_remark_and_can_be_joined():
    data = (FOLDER / "two-line-cards.txt").read_bytes()
    reading, joined = read(data, on_command_line=True), read(data, "join")
    assert {2, 5} <= {each.line for each in reading.remarks}
    assert "--columns join" in told(reading)
    assert len(joined.puzzles) == 6
    assert joined.puzzles[0].clue == "land at a river's mouth shaped like a fan"
    assert 'Line 5 ("often a spring") was joined to line 4.' in told(joined)


@pytest.mark.parametrize(
    "text",
    [
        pairs("{}\n{}"),
        pairs("{}\n{}\n"),
        pairs("{}\n\n{}\n"),
        pairs("- {}\n  {}"),
        pairs("**{}**\n{}"),
        "Seaside\n" + pairs("{}\n{}"),
        "# Seaside\n\nLearn these by Friday.\n\n" + pairs("{}\n{}"),
    ],
)
def test_pairs(text):
    def without_categories(reading):
        return " / ".join(f"{each.phrase}={each.clue}" for each in reading.puzzles)

    assert without_categories(read(text, "pairs")) == FRENCH
    assert read(text, "clue,phrase,pairs").puzzles[0].phrase == "LIGHTHOUSE"
    assert "pairs" in column_choices(read(text, alternatives=True))


def test_pairs_under_headings_and_on_one_line():
    text = "Pets:\ncat\ngato\nFood:\negg\nhuevo\njam\nmermelada\nfig"
    reading = read(text, "pairs")
    assert summary(reading) == "Pets>CAT=gato / Food>EGG=huevo / Food>JAM=mermelada / Food>FIG"
    assert [each.line for each in reading.remarks if each.line] == [9]
    one_line = read(f"delta;{LAND};erosion;{WEAR}", "pairs,semicolon")
    assert summary(one_line) == f"DELTA={LAND} / EROSION={WEAR}"


@pytest.mark.parametrize(
    ("text", "line"),
    [
        ('Word,Clue\ncat,"it purrs\nand naps"\ndog,barks', 3),
        ("1. otter 2. heron\n3. vole", 1),
        ("cat\ndog\nrat\tsqueaks\nbat", 3),
        ("cat,gato;dog,perro", 1),
        ("Food\tpie\notter\nFood\tjam", 2),
        ("otter, heron, badger", 0),
        ("Q: it purrs\nA: cat\nQ: it barks\nA: dog", 0),
        (f"delta\n{LAND}\n\nerosion\n{WEAR}", 0),
    ],
)
def test_a_line_that_is_joined_or_split_gets_a_remark(text, line):
    assert line in [each.line for each in read(text).remarks]


@pytest.mark.parametrize(
    ("top", "form"),
    [
        ("English,Translation,New,Right", "{},{},0,1"),
        ("Value,Key,Remarks", "{1},{0},x"),
        ("# Made: today\n# Source: Room 4\nFrench,English", "{},{}"),
        ("fr,en,Sentence translation", "{0},{1},I see the {1}."),
        ("Side1,Side2,Score", "{},{},1"),
        ("Ranska,Englanti", "{},{}"),
        ("| Ranska | Englanti |\n|---|---|", "| {} | {} |"),
        ("Fransızca;Ses;English", "{0};/{0}/;{1}"),
        ("# Seaside", "* **{}** `{}`"),
        ("# Made by us.\n# Each line below has one word.\n", "{} = {}"),
    ],
)
def test_what_stands_above_pairs(top, form):
    check(f"{top}\n{pairs(form)}", FRENCH)


def test_notes_between_pairs_are_left_out():
    note = "Learn every one of these by Friday."
    text = f"Sea\n{note}\n{pairs('{} = {}')}\n\nLand\n{note}\nle pré = meadow\n{note}"
    reading = read(text)
    assert [each.category for each in reading.puzzles] == ["Sea"] * 5 + ["Land"]
    assert told(reading).count(note) == 3


def test_three_columns_stay_category_phrase_and_clue():
    assert read(pairs("{0},{1},{0}: " + LAND)).columns == "category,phrase,clue"


def test_a_stray_third_cell_does_not_make_three_columns():
    reading = read(pairs("{};{}") + ";stone", alternatives=True)
    assert summary(reading) == FRENCH and reading.sides.is_guess
    assert "stone" in told(reading)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (
            "set,en,de\nset1,sun,die Sonne\nset1,sea,das Meer",
            "set1>SUN=die Sonne / set1>SEA=das Meer",
        ),
        (
            "# Ours\nWrite each as word - meaning.\n## Pets:\n- cat - gato\n- dog - perro",
            "Pets>CAT=gato / Pets>DOG=perro",
        ),
        (
            "(to) be (essere)\nfaro (a (sea) light)\nonda (wave) - plural onde",
            "(TO) BE=essere / FARO=a (sea) light / ONDA=(wave) - plural onde",
        ),
        (
            "Pets\n    1. cat\n    2. dog\n\n2. Food\n    1. egg\n    2. jam",
            "Pets>CAT / Pets>DOG / Food>EGG / Food>JAM",
        ),
    ],
)
def test_untidy_lists(text, expected):
    check(text, expected)


def test_a_gloss_in_another_alphabet_loses_its_brackets():
    check("кот (cat)\nпёс (dog)\nлиса (fox)", "CAT=кот / DOG=пёс / FOX=лиса")
    check("cat кот (м)\ndog пёс (м)\nfox лиса (ж)", "CAT=кот (м) / DOG=пёс (м) / FOX=лиса (ж)")
