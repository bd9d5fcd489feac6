"""The sheets are read back from their HTML, as a pupil would find them."""

import re
from html import unescape
from random import Random

import pytest

from model.game import Refusal
from model.puzzles.alphabets import ALPHABETS
from model.puzzles.puzzle import PuzzleList, make_puzzle
from model.sheets.word_sheets import SHEET_KINDS, word_sheets
from model.sheets.words import WordSheet
from model.spelling.on_paper import sheet_of, sheet_word
from model.spelling.words import Word

SEASIDE = {"la marée": "tide", "(to) run": "go fast", "big / large": "huge", "sable": "sand"}
IN_GRIDS = ["BIG", "LAMARÉE", "RUN", "SABLE"]


def sheet(clues, language=""):
    puzzles = tuple(make_puzzle(word, "", clue, language) for word, clue in clues.items())
    return sheet_of("Week 12", [PuzzleList("Week 12", puzzles)])


def pages_of(html):
    return re.findall("<section.*?</section>", html, re.DOTALL)


def pages(kind, clues, language="", seed="owl"):
    return pages_of(word_sheets(kind, [sheet(clues, language)], seed))


def text_of(html):
    return " ".join(unescape(re.sub("<.*?>", " ", html)).split())


def cells_of(page):
    rows = re.findall("<tr>(.*?)</tr>", page)
    return [[*map(text_of, re.findall("<t[dh][^>]*>(.*?)</t[dh]>", row))] for row in rows]


def lines_of(page):
    """A grid's rows, and then its columns, with a space for each empty cell."""
    rows = [[cell[-1:] or " " for cell in row] for row in cells_of(page)]
    return ["".join(line) for line in (*rows, *zip(*rows, strict=True))]


def made_up_words(chance, count):
    lengths = (chance.randint(4, 11) for _ in range(count))
    return {"".join(chance.choices("aeioubcdlmnprstz", k=length)): "?" for length in lengths}


def test_the_practice_sheet_has_the_word_its_clue_and_three_empty_columns():
    practice, key = pages("practice", SEASIDE)
    assert cells_of(practice)[1:] == [[*pair, "", "", ""] for pair in SEASIDE.items()]
    assert "Answer key" in key


def test_the_test_has_only_numbers_and_the_reader_has_each_word_in_its_sentence():
    test, key = pages("test", {"(to) run": "I can ___ fast.", "river": "Rivers flow."})
    assert text_of(test) == "Spelling test Week 12 Name: Date: 1. 2. Mark: ________ out of 2"
    assert cells_of(key)[1:] == [
        ["1", "(to) run", "I can run fast."],
        ["2", "river", "Rivers flow."],
    ]


def test_a_word_search_hides_each_first_answer_once_and_its_key_is_the_same_grid():
    for seed in range(20):
        puzzle, key = pages("search", SEASIDE, "fr", str(seed))
        assert {len(cell) for row in cells_of(puzzle) for cell in row} == {1}
        assert [" ".join(lines_of(puzzle)).count(word) for word in IN_GRIDS] == [1, 1, 1, 1]
        assert (cells_of(key), key.count('"ring"')) == (cells_of(puzzle), 4)
        assert "found" not in puzzle


def test_the_filler_is_in_the_list_s_alphabet():
    puzzle, _ = pages("search", {"θάλασσα": "", "φάρος": ""}, "el")
    letters = set("".join(lines_of(puzzle)))
    assert set("ΘΑΛΣΦΡΟ") < letters <= set(ALPHABETS["el"].letters)


def test_the_filler_spells_nothing_rude():
    for seed in range(20):
        puzzle, _ = pages("search", {"sash": "", "stats": ""}, seed=str(seed))
        assert "ASS" not in " ".join(lines_of(puzzle))


@pytest.mark.parametrize("count", [1, 5, 20, 60])
def test_no_word_is_left_out_and_a_crossword_spells_nothing_else(count):
    words = made_up_words(Random(count), count)
    wanted = sorted(word.upper() for word in words)
    keys = [page for page in pages("crossword", words) if "Answer key" in page]
    runs = [run for key in keys for line in lines_of(key) for run in line.split() if len(run) > 1]
    assert sorted(runs) == wanted
    searched = " ".join(line for page in pages("search", words) for line in lines_of(page))
    assert all(word in searched for word in wanted)


def test_a_crossword_s_numbers_lead_from_each_clue_to_its_word():
    puzzle, key = pages("crossword", SEASIDE, "fr")
    assert not any(cell.strip("0123456789") for row in cells_of(puzzle) for cell in row)
    rows = cells_of(key)
    answers = dict(zip(SEASIDE.values(), ["LAMARÉE", "RUN", "BIG", "SABLE"], strict=True))
    across, down = text_of(puzzle).split("Down")
    for clues, lines in ((across, rows), (down, zip(*rows, strict=True))):
        written = "|".join("".join(cell or "." for cell in line) for line in lines)
        for number, clue in re.findall(r"(\d+) ([a-z ]+) \(", clues):
            assert re.search(f"{number} " + r"(\d+ )?".join(answers.pop(clue)), written)
    assert not answers


def test_words_that_will_not_cross_and_whole_sentences_are_still_there():
    sentence = "Il était une fois une petite fille au bord de la forêt."
    words = {"xyz": "one", "bbq": "two", sentence: "three"}
    rows = lines_of(pages("crossword", words, "fr")[1])
    assert {"XYZ", "BBQ", "ÉTAIT", "FORÊT"} <= set(" ".join(rows).split())
    assert "FORÊT" in " ".join(lines_of(pages("search", words, "fr")[0]))


def test_a_clue_never_shows_the_word_and_a_word_with_none_is_jumbled():
    puzzle, _ = pages("crossword", {"river": "Rivers run to the sea", "cat": "", "aa": ""})
    for clue in ("_____s run to the sea (5)", "Unjumble: A C T (3)", "Ask your teacher"):
        assert clue in text_of(puzzle)


@pytest.mark.parametrize("kind", SHEET_KINDS)
def test_a_picture_is_on_the_pupil_s_page_and_its_description_keeps_the_secret(kind):
    word = sheet_word(Word("otter"), b"GIF89a", "An otter in a stream")
    puzzle, _ = pages_of(word_sheets(kind, [WordSheet("Week 1", (word,))], "owl"))
    assert '<img src="data:image/gif;base64,R0lGODlh" alt="An _____ in a stream">' in puzzle


def test_a_damaged_picture_gives_way_to_its_description():
    word = sheet_word(Word("otter"), b"", "An otter in a stream")
    assert "An _____ in a stream (5)" in text_of(
        word_sheets("crossword", [WordSheet("", (word,))], "")
    )


def test_each_pupil_has_a_page_and_those_with_the_same_words_share_a_key():
    red, blue = sheet(SEASIDE), sheet({"cat": ""})
    sheets = [red._replace(pupil="Ana"), blue._replace(pupil="Ben"), red._replace(pupil="Finn")]
    ana, ben, finn, red_key, blue_key = pages_of(word_sheets("search", sheets, "owl"))
    assert "Name: Ben" in text_of(ben) and "Ana, Finn" in red_key
    assert cells_of(ana) == cells_of(finn) == cells_of(red_key)
    assert cells_of(ben) == cells_of(blue_key)
    assert len(pages_of(word_sheets("practice", sheets, "owl", with_keys=False))) == 3


@pytest.mark.parametrize("kind", SHEET_KINDS)
def test_text_stays_text_and_nothing_is_fetched(kind):
    marked = sheet({"R&D <b>": "<script>", "a" * 120: ""})._replace(heading="<u>", pupil="<i>")
    assert not re.search(r"<script|<u>|<i>|<link|src=|href=|url\(", word_sheets(kind, [marked], ""))


@pytest.mark.parametrize(("count", "reason"), [(0, "no words"), (501, "up to 500 words")])
def test_the_limits(count, reason):
    with pytest.raises(Refusal, match=reason):
        sheet({f"word {number}": "" for number in range(count)})
