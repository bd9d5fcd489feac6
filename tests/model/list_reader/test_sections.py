"""A file with several lists, such as the weeks of a term."""

import json

import pytest

from model.game import Refusal
from model.list_reader import MOST_SECTIONS, as_csv, as_workbook
from tests.support.lists import NAME, SAMPLES, column_choices, read, summary

WEEKS = [["rain", "train", "paint"], ["boat", "coach", "road"], ["night", "rain", "light"]]
TWO_WEEKS = "Week 1: rain, train / Week 2: boat, rain"
WITH_CLUES = "Week 1: rain=wet, train=long / Week 2: boat=floats, rain=wet"


def sections(source, columns="", **options):
    reading = read(source, columns, **options)
    assert read(source, reading.columns, **options).sections == reading.sections
    return " / ".join(
        f"{name}: " + ", ".join(it.word + (it.clue and f"={it.clue}") for it in puzzles)
        for name, puzzles in reading.sections
    )


@pytest.mark.parametrize("path", sorted((SAMPLES / "terms").iterdir()), ids=lambda path: path.name)
def test_a_term_gives_its_weeks_and_a_word_may_return(path):
    reading = read(path.read_bytes())
    assert [[each.word for each in week.puzzles] for week in reading.sections] == WEEKS
    kind = {"key-value.csv": "set", "unit-last.csv": "Unit "}.get(path.name, "Week ")
    assert [week.name for week in reading.sections] == [f"{kind}{number}" for number in "123"]
    assert [each.word for each in reading.puzzles].count("rain") == 1


@pytest.mark.parametrize(
    "text",
    [
        "Week 1\nrain\ntrain\nWeek 2\nboat\nrain",
        "Week 1\nrain\nChallenge:\ntrain\nWeek 2\nboat\nChallenge:\nrain",
        "Week 1,Week 2\nrain,boat\ntrain,rain",
        ",Week 1,Week 2\n1,rain,boat\n2,train,rain",
        "Week,Word\n1,rain\n2,boat\n1,train\n2,rain",
        "Week,Word\n1,rain\n,train\n2,boat\n,rain",
        "Week no.,Topic,Word\n1,Sky,rain\n1,Land,train\n2,Sea,boat\n2,Sky,rain",
        "Week,Word\nWeek 1,rain\nWeek 1,train\nWeek 2,boat\nWeek 2,rain",
        "Weeks\tSpellings\nWeek 1\train\n\ttrain\nWeek 2\tboat\n\train",
        "Word;Week\nrain;Week 1\ntrain;Week 1\nboat;Week 2\nrain;Week 2",
        "Week 1\train\nWeek 1\ttrain\nWeek 2\tboat\nWeek 2\train",
        '{"weeks": {"1": ["rain", "train"], "2": ["boat", "rain"]}}',
        '{"weeks": [{"words": ["rain", "train"], "tags": ["ai"]}, {"words": ["boat", "rain"]}]}',
    ],
)
def test_the_layout_does_not_matter(text):
    assert sections(text) == TWO_WEEKS


@pytest.mark.parametrize(
    "text",
    [
        "Week 1\nrain - wet\ntrain - long\nWeek 2\nboat - floats\nrain - wet",
        "Word,Clue\nWeek 1,\nrain,wet\ntrain,long\nWeek 2,\nboat,floats\nrain,wet",
        "Week 1,Clue,Week 2,Clue\nrain,wet,boat,floats\ntrain,long,rain,wet",
        "Week 1,,Week 2,\nWord,Clue,Word,Clue\nrain,wet,boat,floats\ntrain,long,rain,wet",
        "Word,Clue,Week\nrain,wet,1\ntrain,long,1\nboat,floats,2\nrain,wet,2",
        '{"Week 1": {"rain": "wet", "train": "long"}, "Week 2": {"boat": "floats", "rain": "wet"}}',
    ],
)
def test_sections_keep_their_clues(text):
    assert sections(text) == WITH_CLUES


@pytest.mark.parametrize(
    "text",
    [
        "Week 1,rain,train,paint\nWeek 2,boat,coach,road",
        "Week,Word 1,Word 2,Word 3\n1,rain,train,paint\n2,boat,coach,road",
        "Week,Focus,Words\n1,long a,rain train paint\n2,long o,boat coach road",
        "Week 1\nrain train paint\nWeek 2\nboat coach road",
        "Week 1\nFocus: ai\nWords: rain, train, paint\nWeek 2\nFocus: oa\nWords: boat, coach, road",
    ],
)
def test_a_week_may_have_its_words_in_one_row(text):
    assert sections(text) == "Week 1: rain, train, paint / Week 2: boat, coach, road"


@pytest.mark.parametrize(
    ("text", "titles"),
    [
        ("Lektion;Wort\n1;Hund\n1;Maus\n2;Haus\n2;Baum", ["Lektion 1", "Lektion 2"]),
        ("Unit,Word\nPets,cat\nPets,dog\nFood,pie\nFood,jam", ["Pets", "Food"]),
        ("WEEK ONE\ncat\ndog\nWEEK TWO\npie\njam", ["WEEK ONE", "WEEK TWO"]),
        ("Week 1: short a\ncat\nhat\nWeek 2: o\ndog\nlog", ["Week 1: short a", "Week 2: o"]),
        ("9 Sep,16 Sep,23 Sep\ncat,pie,hen\ndog,jam,fox", ["9 Sep", "16 Sep", "23 Sep"]),
        ("box1,cat\nbox1,dog\nbox1,hen\nbox2,pie\nbox2,jam\nbox2,bun", ["box1", "box2"]),
        (
            '{"week1": ["cat", "dog"], "extra": ["hen"], "hard": ["yak"]}',
            ["week1", "extra", "hard"],
        ),
        (
            '{"meta": {"by": "me"}, "lists": [{"Pets": ["cat"]}, {"Food": ["jam"]}]}',
            ["Pets", "Food"],
        ),
        ("1,cat\n1,dog\n1,hen\n2,pie\n2,jam\n2,bun", ["List 1", "List 2"]),
        (
            "Set A,Set B\nan,at\nas,am\nSet C,Set D\nin,it\nif,is",
            ["Set A", "Set B", "Set C", "Set D"],
        ),
        ("Week 1\ncat\nWeek 2\ndog\nWeek 1\nhen", ["Week 1", "Week 2", "Week 1 (2)"]),
        (
            "# Week 1\ncat\ndog\n# Revision\ncat\nhen\n# Week 3\nfox",
            ["Week 1", "Revision", "Week 3"],
        ),
        (
            "Term,Week,Word\n1,1,an\n1,1,at\n1,2,in\n1,2,it\n2,1,on\n2,1,or",
            ["Term 1, Week 1", "Term 1, Week 2", "Term 2, Week 1"],
        ),
    ],
)
def test_a_section_is_titled_as_the_list_has_it(text, titles):
    assert [each.name for each in read(text).sections] == titles


@pytest.mark.parametrize(
    "text",
    [
        "otter\nheron\n\nvole",
        "week\tWoche\nday\tTag\nyear\tJahr\nset\tSatz\nlist\tListe",
        "Food,pie\nFood,jam\nTop 10,cat\nTop 10,dog",
        "Animals:\notter\nvole\nColors:\nteal\nplum",
        "Lesson,Word,Clue\n1,cat,purrs\n2,dog,barks\n3,hen,clucks",
        "Word,Points\ncat,1\ndog,1\nhen,1\nhorse,2\nsheep,2\ngoose,2",
    ],
)
def test_any_other_list_is_its_own_one_section(text):
    reading = read(text)
    assert reading.sections == ((NAME, reading.puzzles),)


@pytest.mark.parametrize(
    ("text", "choice"),
    [
        ("Long a:\nrain\ntrain\npaint\nLong o:\nboat\ncoach\nrain", "sections"),
        ("rain\ntrain\npaint\n\nboat\ncoach\nrain", "sections"),
        ("1,rain,train,paint\n2,boat,coach,rain", "sections"),
        (
            "Word,Box\nrain,red\ntrain,red\npaint,red\nboat,tan\ncoach,tan\nrain,tan",
            "phrase,section",
        ),
    ],
)
def test_where_sections_are_in_doubt_they_are_a_choice(text, choice):
    reading = read(text, alternatives=True)
    assert len(reading.sections) == 1 and choice in column_choices(reading)
    weeks = [[each.word for each in week.puzzles] for week in read(text, choice).sections]
    assert weeks == [["rain", "train", "paint"], ["boat", "coach", "rain"]]


@pytest.mark.parametrize("export", [as_csv, as_workbook])
@pytest.mark.parametrize("path", sorted((SAMPLES / "terms").iterdir()), ids=lambda path: path.name)
def test_an_export_keeps_the_sections(path, export):
    reading = read(path.read_bytes())
    assert read(export(reading.puzzles, reading.sections)).sections == reading.sections


def test_a_header_of_two_languages_asks_which_is_spelled():
    text = "Unit,French,English\n1,chat,cat\n1,chien,dog\n2,lait,milk\n2,pain,bread"
    sides = read(text, alternatives=True).sides
    assert sides.is_guess and sides.swapped.sample[0].language == "en"
    assert sections(text, sides.swapped.value).startswith("Unit 1: cat=chat, dog=chien / Unit 2")


def test_in_a_term_any_headings_are_sections():
    text = "Long a:\nrain\ntrain\nLong o:\nboat\nrain"
    assert sections(text, as_term=True) == "Long a: rain, train / Long o: boat, rain"


def test_sections_can_be_turned_off():
    text = "Week 1\nrain\ntrain\nWeek 2\nboat\nrain"
    assert "no-sections" in column_choices(read(text, alternatives=True))
    assert sections(text, "no-sections", as_term=True) == f"{NAME}: rain, train, boat"


def test_a_repeat_within_a_section_is_left_out():
    reading = read("Week 1\nrain\ntrain\nWeek 2\nrain\nrain")
    assert summary(reading) == "Week 1>RAIN / Week 1>TRAIN"
    assert [each.masked for each in reading.remarks] == [
        "Line 5 repeats line 2, so it counts only in its own section.",
        "Line 6 was left out: it repeats line 2.",
    ]


def test_a_term_with_too_many_sections_is_refused_and_can_still_be_played():
    text = json.dumps({f"Week {at}": [f"a{at}", "rain"] for at in range(MOST_SECTIONS + 1)})
    with pytest.raises(Refusal, match="too many sections: it can have up to 2,000"):
        read(text, as_term=True)
    reading = read(text)
    assert len(reading.sections) == 1 and len(reading.puzzles) == MOST_SECTIONS + 2


def words(text, columns=""):
    lists = read(text, columns, as_term=True).sections
    return " / ".join(" ".join(it.word for it in each.puzzles) for each in lists)


@pytest.mark.parametrize(
    "text",
    [
        "Week 1\nLong a\nrain\ntrain\npaint\nWeek 2\nLong o\nboat\ncoach\nroad",
        "Week 1\nrain\ntrain\npaint\n(and two more)\nWeek 2\nboat\ncoach\nroad",
        "(Week 1)\n\nrain  train  paint\n\n(Week 2)\n\nboat  coach  road",
        "Week of May 5:\nWords: rain, train, paint\nWeek of May 12:\nWords: boat, coach, road",
        "Week 1 - a\nEasy - rain, train, paint\n-\nWeek 2 - o, oa, ow\nEasy - boat, coach, road",
        "Week 1\tWeek 2\nFocus: ai\tFocus: oa\nrain\tboat\ntrain\tcoach\npaint\troad",
        "Week 1\tWeek 2\n5 May\t12 May\nrain\tboat\ntrain\tcoach\npaint\troad",
        "Week 1,Week 2,Remarks\nrain,boat,checked\ntrain,coach,hard\npaint,road,new",
        "Week,Word\n1.0,rain\n1.0,train\n1.0,paint\n2.0,boat\n2.0,coach\n2.0,road",
    ],
)
def test_what_a_school_writes_around_its_words_is_left_out(text):
    assert words(text) == "rain train paint / boat coach road"


def test_a_note_on_a_section_has_a_remark_and_can_be_kept():
    text = "Week 1\nrain\ntrain\npaint\n(two more)\nWeek 2\nboat\ncoach\nroad"
    assert "looks like a note on its section" in str(read(text).remarks[0])
    assert "(two more)" in words(text, "no-title")


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Week 1\nice cream\npie\njam\nWeek 2\nsea lion\neel\ncod", "ice cream pie jam / sea"),
        ("Week 1\nIce cream\nPie\nJam\nWeek 2\nSea lion\nEel\nCod", "Ice cream Pie Jam / Sea"),
        ("Week 1\ncity\ntown\nWeek 2\nNew York\nroad\nlane", "city town / New York road"),
        ("1. an, at, as, am\n2. in, it, is, if\n3. on, or, of, ox", "an at as am / in it is if /"),
    ],
)
def test_a_first_word_is_no_note_and_no_title(text, expected):
    assert words(text).startswith(expected)


def test_a_gap_that_spaces_hide_is_pointed_out():
    text = (
        "Week 1   Week 2   Week 3\nrain   boat   night\ntrain          light\npaint   road   sigh"
    )
    assert '("train light") has too few words' in " ".join(map(str, read(text).remarks))


@pytest.mark.parametrize(
    ("written", "taught"), [([1, 10, 2], [1, 2, 10]), ([3, 2, 1], [1, 2, 3]), ([51, 52, 1],) * 2]
)
def test_a_term_is_in_the_order_of_its_numbers(written, taught):
    text = json.dumps({f"Week {number}": ["rain"] for number in written})
    assert [each.name for each in read(text, as_term=True).sections] == [
        f"Week {number}" for number in taught
    ]


def test_the_levels_in_each_week_can_become_sections():
    text = "Week 1\nEasy: an, at, as\nHard: rain, train, paint\n"
    text += "Week 2\nEasy: in, it, is\nHard: boat, coach, road"
    assert "sections" in column_choices(read(text, alternatives=True))
    assert words(text, "sections") == "an at as / rain train paint / in it is / boat coach road"


def test_a_choice_of_spellings_stays_one_entry_among_commas():
    text = 'Week,Words\n1,"boat, coach, gray / grey"\n2,rain / train / paint'
    assert sections(text) == "Week 1: boat, coach, gray / grey / Week 2: rain, train, paint"
    assert len(read(text).puzzles) == 6


def test_a_label_among_the_words_is_no_part_of_them():
    text = "Lesson 1:\nan, at, as, ax,\nam, ah, ad. Bonus words: ant, ask\n"
    text += "Lesson 2:\nin, it, is, if,\non, or, of, ox"
    assert words(text) == "an at as ax am ah ad ant ask / in it is if on or of ox"


def test_too_many_headings_are_refused_before_the_work():
    heard = []
    text = "".join(f"Week {at}\nrain\n" for at in range(MOST_SECTIONS + 1))
    with pytest.raises(Refusal, match="too many sections"):
        read(text, as_term=True, progress=heard.append)
    assert max(heard) <= 0.5
