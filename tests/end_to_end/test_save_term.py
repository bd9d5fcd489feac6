"""`--save-term`: a file of several lists becomes a lesson for each."""

import pytest

from model.xlsx import workbook_bytes
from tests.support.classroom import findings_in, make_class, on_day
from tests.support.console import console, launch
from tests.support.media import tone, wav_of

WEEKS = "Week,Word\n1,rain\n1,train\n2,boat\n2,coach\n3,night\n3,rain"
PUPILS = {"Ana": "Red", "Ben": "Blue"}
RED, BLUE = ("Red",), ("Blue",)
LISTS = {
    (1, "Red"): ["rain", "tail", "edge"],
    (1, "Blue"): ["badge", "hedge", "edge"],
    (2, "Red"): ["boat", "coach", "road"],
    (2, "Blue"): ["knee", "knock", "gnaw"],
}


@pytest.fixture
def folder(tmp_path):
    return make_class(tmp_path / "4B", PUPILS).path


def save(folder, lists, *options, status=0):
    file = folder.parent / "Spring.csv"
    file.write_bytes(lists if isinstance(lists, bytes) else lists.encode())
    run = launch("--save-term", folder, "--puzzles", file, "--from", "2027-01-11", *options)
    assert run.status == status, run.err
    return run


def lessons_in(folder):
    return findings_in(folder).school.lessons


def timetable(folder):
    return sorted(
        (it.first_day[5:], it.groups, it.title, " ".join(word.spelling for word in it.words))
        for it in lessons_in(folder)
    )


def test_each_list_is_a_lesson_a_week_after_the_last_and_holidays_are_left_out(folder):
    run = save(folder, WEEKS, "--test-on", "2027-01-15", "--skip", "2027-01-20,2027-02-07")
    assert run.out == "2027-01-11\tWeek 1\t2\n2027-01-25\tWeek 2\t2\n2027-02-08\tWeek 3\t2\n"
    first, _, last = lessons = lessons_in(folder)
    assert [it.test_day for it in lessons] == ["2027-01-15", "2027-01-29", "2027-02-12"]
    assert last.words[1].id == first.words[0].id  # A word that returns is the same word.


def test_a_test_that_would_fall_in_the_holidays_waits(folder):
    save(folder, WEEKS, "--test-on", "2027-01-18", "--skip", "2027-01-25")
    assert [it.test_day[5:] for it in lessons_in(folder)] == ["01-18", "02-01", "02-08"]


def test_two_groups_have_lessons_of_one_title_and_each_pupil_gets_their_own(folder):
    save(folder, "Week 1\nrain - wet\n\nWeek 2\nboat - it floats", "--group", "red")
    save(folder, "Week 1\nbadge - a pin\n\nWeek 2\nknee - a joint", "--group", "Blue")
    with on_day("2027-01-19"):
        assert "Clue: it floats" in console(folder, "--name", "Ana").out
        assert "Clue: a joint" in console(folder, "--name", "Ben").out


LAYOUTS = {
    "a column of groups": "Week,Group,Word\n"
    + "".join(f"{week},{it},{word}\n" for (week, it), words in LISTS.items() for word in words),
    "a cell of words": 'Group,Week,Words\nRed,1,"rain, tail, edge"\n,2,"boat, coach, road"\n'
    'Blue,1,"badge, hedge, edge"\n,2,"knee, knock, gnaw"',
    "a row of words": "Week;Group;Word 1;Word 2;Word 3\n1;Red;rain;tail;edge\n"
    ";Blue;badge;hedge;edge\n2;Red;boat;coach;road\n;Blue;knee;knock;gnaw",
    "groups across": 'Week,Red,Blue\n1,"rain, tail, edge","badge, hedge, edge"\n'
    '2,"boat, coach, road","knee, knock, gnaw"',
    "groups across, words down": "Spring\n\tRed group\tBlue group\nWeek 1\train\tbadge\n"
    "\ttail\thedge\n\tedge\tedge\nWeek 2\tboat\tknee\n\tcoach\tknock\n\troad\tgnaw",
    "weeks across": "Group,Week 1,Week 2\nRed,rain,boat\n,tail,coach\n,edge,road\n"
    "Blue,badge,knee\n,hedge,knock\n,edge,gnaw",
    "both across": "Red week 1,Blue week 1,Week 2 Red,Week 2 (Blue)\n"
    + "\n".join(map(",".join, zip(*LISTS.values(), strict=True))),
    "a sheet for each": workbook_bytes(
        {
            it: [["Week 1", "Week 2"], *zip(LISTS[1, it], LISTS[2, it], strict=True)]
            for it in ("Red", "Blue")
        }
    ),
}


@pytest.mark.parametrize("layout", LAYOUTS)
def test_one_file_may_have_a_list_for_each_group_and_week(folder, layout):
    save(folder, LAYOUTS[layout])
    assert timetable(folder) == [
        ("01-11", BLUE, "Week 1", "badge hedge edge"),
        ("01-11", RED, "Week 1", "rain tail edge"),
        ("01-18", BLUE, "Week 2", "knee knock gnaw"),
        ("01-18", RED, "Week 2", "boat coach road"),
    ]
    assert not {word.category for it in lessons_in(folder) for word in it.words} & {"Red", "Blue"}


@pytest.mark.parametrize("form", ["{}\n{}\n{}\n{}\n", "{}: {}, {}, {}\n"])
def test_a_group_may_be_a_heading_within_a_week(folder, form):
    first = form.format("Red", "owl", "wren", "gull") + form.format("Blue", "eel", "cod", "carp")
    second = form.format("Red", *LISTS[2, "Red"]) + form.format("Blue", *LISTS[2, "Blue"])
    save(folder, f"Week 1\n{first}\nWeek 2\n{second}")
    assert timetable(folder)[2:] == [
        ("01-18", BLUE, "Week 2", "knee knock gnaw"),
        ("01-18", RED, "Week 2", "boat coach road"),
    ]


@pytest.mark.parametrize(
    "lists",
    [
        "Week 1,Week 2\nred,boat\nblue,coach\npink,road",
        "Week 1,red,blue,pink\nWeek 2,boat,coach,road",
        "Week 1\nred\nblue\npink\n\nWeek 2\nboat\ncoach\nroad",
    ],
)
def test_a_week_about_colours_is_for_the_whole_class(folder, lists):
    save(folder, lists)
    assert timetable(folder) == [
        ("01-11", (), "Week 1", "red blue pink"),
        ("01-18", (), "Week 2", "boat coach road"),
    ]


def test_a_group_that_lacks_a_week_keeps_in_step_and_a_list_of_no_group_is_everybodys(folder):
    names = ["Red, Week 1", "Red, Week 3", "Blue, Week 1", "Blue, Week 2", "Blue, Week 3", "Week 4"]
    save(folder, "\n".join(f"## {name}\notter\nheron\n" for name in names))
    assert [row[:3] for row in timetable(folder)][-3:] == [
        ("01-25", BLUE, "Week 3"),
        ("01-25", RED, "Week 3"),
        ("02-01", (), "Week 4"),
    ]


def test_a_register_makes_the_class_and_the_term_stays_open_to_newcomers(tmp_path):
    (register := tmp_path / "names.csv").write_text("Name,Group\nAna,Red\nBen,Blue")
    save(tmp_path / "New", WEEKS, "--roster", register)
    school = findings_in(tmp_path / "New").school
    assert len(school.present) == 2 and not any(it.pupils for it in school.lessons)


def test_the_same_term_again_corrects_its_lessons_and_keeps_their_answers(folder):
    save(folder, WEEKS.replace("train", "trane"))
    with on_day("2027-01-11"):
        console(folder, "--name", "Ana", typed=["rain"])
    before = lessons_in(folder)
    run = save(folder, WEEKS + "\n4,coin\n4,join")
    assert "updated and not added: 3 lessons" in run.err
    findings = findings_in(folder)
    assert [it.id for it in findings.school.lessons[:3]] == [it.id for it in before]
    assert [row[3] for row in timetable(folder)][::3] == ["rain train", "coin join"]
    ana = findings.pupils[findings.school.pupil_named("Ana").id]
    assert len(ana.on(findings.school.lessons[0]).answers) == 1


def test_a_recording_goes_to_its_word_in_every_week(folder, tmp_path):
    (media := tmp_path / "sounds").mkdir()
    (media / "rain.wav").write_bytes(wav_of(tone(440)))
    save(folder, WEEKS, "--media", media)
    recorded = [[word.spelling for word in it.words if word.sound] for it in lessons_in(folder)]
    assert recorded == [["rain"], [], ["rain"]]


@pytest.mark.parametrize(
    ("lists", "options", "cause"),
    [
        (WEEKS, ["--group", "Gold"], "Its groups are Red, Blue."),
        (WEEKS, ["--test-on", "2027-01-04"], "The test day comes before"),
        (WEEKS, ["--skip", "03/04"], "03/04 is not a date"),
        (WEEKS, ["--from", "9999-12-27"], "must be in the years"),
        (WEEKS, ["--media", "nowhere"], "nowhere"),
        (
            "Week,Word\n" + "".join(f"{n},otter\n{n},eel\n" for n in range(1, 2002)),
            [],
            "up to 2,000",
        ),
    ],
    ids=lambda value: str(value)[:20],
)
def test_what_is_refused_writes_nothing(folder, lists, options, cause):
    before = sorted(folder.rglob("*"))
    run = save(folder, lists, *options, status=2)
    assert cause in run.err and not run.out
    assert sorted(folder.rglob("*")) == before


def test_a_term_of_too_many_words_is_refused(folder, monkeypatch):
    monkeypatch.setattr("model.school.term_lists.MOST_WORDS", 5)
    assert "up to 5 words, and these lists have 6." in save(folder, WEEKS, status=2).err


def test_a_term_needs_its_lists_and_its_first_day(folder):
    assert "--puzzles" in launch("--save-term", folder, "--from", "2027-01-11").err
    assert "--from" in launch("--save-term", folder, "--puzzles", __file__).err
    assert "--save-term" in launch("--text", "--skip", "2027-01-11").err
