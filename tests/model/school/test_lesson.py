import base64
import json
import tracemalloc
import zlib

import pytest

from model.game import Refusal
from model.school.lesson import lesson_bytes, read_lesson
from model.school.sealing import MOST_BYTES, seal
from model.spelling.ways import WAYS
from tests.support.classroom import seaside, word_list

LESSON = seaside(
    lists=(word_list("la marée", "Straße"), word_list("sable", name="More")),
    activities=("spell", "practice"),
    way="jumble",
    test=True,
    rules="friendly",
    level="3",
    till="gbp",
    code="OTTER",
    pin="90210",
    id="0123456789abcdef",
    set_at=5,
)
RAW = lesson_bytes(LESSON)


def with_data(**changes):
    data = json.loads(zlib.decompress(base64.b64decode(RAW.partition(b"\n")[2])))
    return seal("lesson", data | changes)


def test_a_lesson_comes_back_whole_and_hides_its_secrets():
    assert read_lesson(RAW) == LESSON
    assert RAW.startswith(b"Lame Game lesson, version 1,")
    assert not any(secret in RAW for secret in (b"sable", b"SABLE", b"90210", b"Finn"))


def test_notepad_may_save_it_unchanged():
    assert read_lesson(b"\xef\xbb\xbf" + RAW.replace(b"\n", b"\r\n") + b"\r\n") == LESSON


def test_wherever_it_is_cut_it_says_so():
    for length in range(len(RAW) - 1):
        with pytest.raises(Refusal, match="cut short"):
            read_lesson(RAW[:length])


def test_no_edited_character_gives_another_lesson():
    for at in range(RAW.index(b"\n") + 1, len(RAW) - 6):
        with pytest.raises(Refusal, match="edited by hand"):
            read_lesson(RAW[:at] + (b"g" if RAW[at] != ord("g") else b"Z") + RAW[at + 1 :])


@pytest.mark.parametrize(
    ("raw", "cause"),
    [
        (RAW + b"otter\n", "edited by hand"),
        (RAW.decode().encode("utf-16"), "edited by hand"),
        (b"Lame Game lesson, version 2\nanything", "newer Lame Game"),
        (RAW + b" " * MOST_BYTES, "5 MB"),
        (b"otter\nbadger\n", "not a Lame Game lesson"),
        (seal("hand-in", {}), "a hand-in, and not a lesson"),
        (seal("lesson", [[[]]]), "damaged"),
        (with_data(roster=[f"P{n}" for n in range(2001)]), "2,000"),
        (with_data(roster=["Ana", "ANA"]), "name of their own"),
        (with_data(id="../../elsewhere"), "damaged"),
        (with_data(title="\x1b[2J"), "damaged"),
        (with_data(title=7), "damaged"),
        (with_data(activities=["os.system"]), "offers one or more"),
        (with_data(activities=["numbers"]), "offers one or more"),
        (with_data(till="C:/till"), "A till is"),
        (with_data(level="9"), "level"),
        (with_data(lists=[]), "list of words"),
        (with_data(lists=[{"name": "", "puzzles": [["a", "", "", "xx"]]}]), "language"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_wrong_file_is_refused_with_its_cause(raw, cause):
    with pytest.raises(Refusal, match=cause):
        read_lesson(raw)


def test_a_bomb_is_not_unpacked():
    body = base64.b64encode(zlib.compress(bytes(60_000_000), 1))
    tracemalloc.start()
    with pytest.raises(Refusal, match="5 MB"):
        read_lesson(b"Lame Game lesson, version 1, %d characters\n" % len(body) + body)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < 4 * MOST_BYTES


def test_what_could_not_be_read_is_not_written():
    with pytest.raises(Refusal, match="control character"):
        lesson_bytes(LESSON._replace(title="Week\x07"))


def test_next_week_keeps_the_names_and_choices_but_is_another_lesson():
    following = LESSON.following("Week 13", [word_list("la vague")])
    assert (following.roster, following.pin, following.way) == (LESSON.roster, "90210", "jumble")
    assert (following.id, following.lists[0].puzzles[0].word) == ("", "la vague")


def test_the_lab_bounds_what_is_offered():
    assert LESSON.offered(lambda key: key != "words") == ("spell", "practice")
    with pytest.raises(Refusal, match=r"only Spell it, which this lab's lamegame\.ini"):
        seaside().offered(lambda key: key == "cards")


@pytest.mark.parametrize(
    ("typed", "name"),
    [(" aNA ", "Ana"), ("ZOE\u0308", "Zoë"), ("İPEK IŞIK", "İpek Işık"), ("ΜΑΡΙΑ", "Μαρία")],
)
def test_a_name_is_matched_whatever_its_capitals(typed, name):
    assert seaside(roster=("Ben", name)).pupil_named(typed) == name


def test_a_name_must_be_on_the_roster_if_there_is_one():
    assert seaside(roster=()).pupil_named(" Zed ") == "Zed"
    with pytest.raises(Refusal, match="Zed is not among"):
        seaside().pupil_named("Zed")


@pytest.mark.parametrize("way", WAYS)
def test_every_way_of_spelling_can_be_set(way):
    assert read_lesson(lesson_bytes(LESSON._replace(way=way))).way == way
