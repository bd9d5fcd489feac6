import base64
import json
import tracemalloc
import zlib

import pytest

from model.game import Refusal
from model.school.editing import entries_of, with_words
from model.school.formats import lesson_bytes, read_lesson
from model.school.lesson import Lesson
from model.school.pupils import Pupil
from model.school.sealing import MOST_BYTES, seal
from tests.support.classroom import word_list

ID = "0123456789abcdef"
LESSON = with_words(
    Lesson(
        "Week 12",
        activities=("spell", "practice"),
        way="jumble",
        level="3",
        groups=("Red",),
        first_day="2027-01-11",
        test_started=True,
        names=(Pupil(ID, "Finn", ("Red",), {"theme": "light"}),),
        pin="90210",
        id=ID,
        set_at=5,
    ),
    entries_of([word_list("la marée", "Straße"), word_list("sable", name="More")]),
)
RAW = lesson_bytes(LESSON)


def with_data(**changes):
    data = json.loads(zlib.decompress(base64.b64decode(RAW.partition(b"\n")[2])))
    return seal("lesson", 2, data | changes)


def test_a_lesson_comes_back_whole_and_hides_its_secrets():
    assert read_lesson(RAW) == LESSON
    assert RAW.startswith(b"Lame Game lesson, version 2,")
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
        (b"Lame Game lesson, version 3\nanything", "newer Lame Game"),
        (RAW + b" " * MOST_BYTES, "16 MB"),
        (b"otter\nbadger\n", "not a Lame Game lesson"),
        (seal("hand-in", 1, {}), "a hand-in, and not a lesson"),
        (seal("lesson", 1, [[[]]]), "damaged"),
        (seal("lesson", 2, [[[]]]), "damaged"),
        (with_data(names=[{"id": ID, "name": "P"}] * 2001), "damaged"),
        (with_data(names=[{"id": "../P", "name": "P"}]), "damaged"),
        (with_data(first_day="soon"), "damaged"),
        (with_data(id="../../elsewhere"), "damaged"),
        (with_data(title="\x1b[2J"), "damaged"),
        (with_data(title=7), "damaged"),
        (with_data(activities=["os.system"]), "offers one or more"),
        (with_data(activities=["numbers"]), "offers one or more"),
        (with_data(words=[]), "list of words"),
        (with_data(words=[{"id": ID, "spelling": "a", "language": "xx"}]), "language"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_wrong_file_is_refused_with_its_cause(raw, cause):
    with pytest.raises(Refusal, match=cause):
        read_lesson(raw)


def test_a_bomb_is_not_unpacked():
    body = base64.b64encode(zlib.compress(bytes(10 * MOST_BYTES), 1))
    tracemalloc.start()
    with pytest.raises(Refusal, match="16 MB"):
        read_lesson(b"Lame Game lesson, version 1, %d characters\n" % len(body) + body)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < 4 * MOST_BYTES


def test_what_could_not_be_read_is_not_written():
    with pytest.raises(Refusal, match="control character"):
        lesson_bytes(LESSON._replace(title="Week\x07"))


def test_a_field_from_a_later_release_and_a_zip_after_the_text_are_passed_over():
    assert read_lesson(with_data(colour="red") + b"PK\x03\x04 anything") == LESSON


def test_next_week_keeps_the_pupils_and_choices_but_is_never_a_test():
    following = LESSON.following("Week 13")
    assert (following.groups, following.way, following.level) == (("Red",), "jumble", "3")
    assert not (following.id or following.words or following.has_test or following.first_day)
