"""What holds for any list: it reads back, nothing vanishes, and only a refusal is raised."""

import contextlib
import csv
import io
import json
import random
import re
import zipfile

import pytest

from model.game import Refusal
from model.list_reader import typed_puzzle
from model.list_reader.tidy import tidy
from model.list_reader.writing import as_csv, as_tsv
from model.puzzles.built_in import built_in_list
from model.puzzles.puzzle import Puzzle
from tests.support.lists import SAMPLES, column_choices, read, zipped

PIECES = [
    *("Category", "Phrase", "Clue", "WORD", "CLUE", "Topic", "otter", "Heron", "é", "ß", "ŉ", "ж"),
    *("one two three four five six", "Week 1", "sep=", "#separator:", "%PDF-", "PK", "<html>"),
    *("1", "2", "1. ", "a) ", "• ", "- ", "# ", "**", "`", "[", "]", "{", "}", "<b>", "\\"),
    *("&amp;", "&", "amp;", "&#10;", "&Lt;", "lt;", "\u0301", "\u200b", "\ufeff", "\0", "’", "“"),
    *("=", "+", "-", "@", "'", '"', ",", ", ", ";", ":", ": ", "|", " - ", " ", "  ", "\t", "\n"),
]
ROUNDS = 500


def nasty(dice, most=3):
    return "".join(dice.choices(PIECES, k=dice.randint(0, most)))


def nasty_list(dice):
    mark, width = dice.choice(["\t", ",", ", ", ";", ": ", " - ", "##"]), dice.randint(1, 4)
    rows = range(dice.randint(1, 8))
    return "\n".join(mark.join(nasty(dice) for _ in range(width)) for _ in rows)


def nasty_json(dice, depth=0):
    kind = dice.randrange(4) if depth < 4 else 0
    if kind < 2 and depth:
        return dice.choice([nasty(dice), nasty(dice), 1.5, None, True])
    if kind % 2:
        return [nasty_json(dice, depth + 1) for _ in range(dice.randrange(4))]
    return {nasty(dice, 1): nasty_json(dice, depth + 1) for _ in range(dice.randrange(4))}


def assert_reads_back(puzzles):
    assert read(as_csv(puzzles)).puzzles == puzzles
    printed = read(as_tsv(puzzles), on_command_line=True).puzzles
    in_capitals = {}
    for each in puzzles:
        in_capitals.setdefault((each.phrase, each.clue), each[:3])
    assert [each[:3] for each in printed] == list(in_capitals.values())


def read_every_way(data, alternatives):
    try:
        reading = read(data, alternatives=alternatives)
    except Refusal:
        return
    assert reading.puzzles or reading.remarks
    assert read(data, reading.columns).puzzles == reading.puzzles
    if reading.puzzles:
        assert_reads_back(reading.puzzles)
    for columns in column_choices(reading):
        read(data, columns)


def test_any_typed_puzzles_read_back():
    dice = random.Random(1)
    for _ in range(2 * ROUNDS):
        puzzles, has_clues = {}, dice.random() < 0.5
        for _ in range(dice.choice([1, 1, 2, 3, 6])):
            with contextlib.suppress(Refusal):
                puzzle = typed_puzzle(nasty(dice), nasty(dice), nasty(dice) * has_clues)
                puzzles[puzzle.phrase] = puzzle._replace(category=puzzle.category or "X")
        if puzzles:
            assert_reads_back(tuple(puzzles.values()))


@pytest.mark.parametrize(
    "puzzles",
    [
        built_in_list().puzzles,
        (Puzzle("PHRASE", "Category", "Clue"),),
        (Puzzle("PHRASE", "CATEGORY", "CLUE"), Puzzle("OTTER", "ANIMAL", "SWIMS")),
        (Puzzle("CAT", "1", "Pets"), Puzzle("DOG", "2", "Pets")),
        (Puzzle("1. FC KÖLN", "=Teams", "'-1"), Puzzle('"HI"', "+1", "@home;=1")),
    ],
)
def test_awkward_lists_read_back(puzzles):
    assert_reads_back(puzzles)


def test_the_exports_are_plain():
    puzzles = [Puzzle("=A, B", "Math", "-1"), Puzzle("PIÑATA", "Fiesta")]
    assert as_tsv(puzzles) == "Math\t=A, B\t-1\nFiesta\tPIÑATA\t\n"
    assert list(csv.reader(io.StringIO(as_csv(puzzles).decode("utf-8-sig")))) == [
        ["Category", "Phrase", "Clue"],
        ["Math", "'=A, B", "'-1"],
        ["Fiesta", "PIÑATA", ""],
    ]


def test_tidy_text_stays_as_it_is():
    dice = random.Random(2)
    for _ in range(10 * ROUNDS):
        text = tidy(nasty(dice, 8))
        assert tidy(text) == text


def test_any_text_is_read_or_refused():
    dice = random.Random(3)
    for count in range(ROUNDS):
        read_every_way(nasty_list(dice), alternatives=count % 10 == 0)


def test_any_json_is_read_or_refused():
    dice = random.Random(4)
    for count in range(ROUNDS):
        read_every_way(json.dumps(nasty_json(dice)), alternatives=count % 10 == 0)


def test_no_line_vanishes_without_a_remark():
    dice = random.Random(5)
    for _ in range(ROUNDS):
        lines = [
            dice.choice(["", "", "1. ", "# ", "  ", "Food: ", "Food\t"])
            + f"Tag{letter}x"
            + dice.choice(["", "", ":", "\tmore", ", more", " - one two three four five six"])
            for letter in "abcdefgh"[: dice.randint(1, 8)]
        ]
        reading = read("\n".join(lines))
        kept = str(reading.puzzles).lower()
        told = {each.line for each in reading.remarks}
        told |= set(map(int, re.findall(r"Line (\d+) names", reading.layout)))
        for number, line in enumerate(lines, 1):
            tag = re.search("Tag.x", line)[0].lower()
            assert tag in kept or number in told or 0 in told, lines


@pytest.mark.parametrize("path", sorted(SAMPLES.glob("*.*")), ids=lambda path: path.name)
def test_damaged_bytes_are_read_or_refused(path):
    dice = random.Random(path.name)
    whole = path.read_bytes()
    outcomes = set()
    for _ in range(ROUNDS // 25):
        data = bytearray(whole)
        for _ in range(dice.randint(1, 3)):
            at = dice.randrange(len(data))
            data[at : at + dice.randint(0, 2)] = dice.randbytes(dice.randint(1, 2))
        try:
            outcomes.add(read(bytes(data)).puzzles)
        except Refusal as refusal:
            outcomes.add(str(refusal))
    assert outcomes != {read(whole).puzzles}


@pytest.mark.parametrize("name", ["libreoffice.xlsx", "libreoffice.docx"])
def test_well_formed_nonsense_in_an_office_file_is_read_or_refused(name):
    dice = random.Random(name)
    with zipfile.ZipFile(SAMPLES / name) as archive:
        parts = {part: archive.read(part).decode() for part in archive.namelist()}
    main = [
        part for part in parts if re.search("sheet2.xml$|workbook.xml|document.xml$|xl/sty", part)
    ]
    for _ in range(ROUNDS // 8):
        part = dice.choice(main)
        text = parts[part]
        for _ in range(4):
            found = dice.choice(list(re.finditer(r'(?<==")[^"]*(?=")|(?<=>)[^<]+(?=</)', text)))
            value = dice.choice(["", "-1", "x", "1e999", "9" * 30, "ZZZZ1", "A9:A1", "s", "0"])
            text = text[: found.start()] + value + text[found.end() :]
        tag = dice.choice(["w:tbl", "w:tr", "w:tc", "w:p", "row", "c", "font", "none"])
        text = re.sub(rf"(</?){tag}\b", r"\1other", text)
        with contextlib.suppress(Refusal):
            reading = read(zipped({**parts, part: text}))
            assert reading.puzzles or reading.remarks
