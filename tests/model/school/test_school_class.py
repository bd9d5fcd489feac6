"""Who is in a class, what they are called, and which lessons are theirs."""

import pytest

from model.game import Refusal
from model.names import MOST_PUPILS
from model.register import RegisterEntry
from model.school.enrolment import enrolled, groups_named, with_groups, with_newcomer
from model.school.lesson import Lesson
from model.school.school_class import SchoolClass

TODAY = "2027-01-27"


def entries(*pupils):
    """Each is `Name` or `Name:Group`."""
    return [
        RegisterEntry(name, tuple(groups)) for name, *groups in (it.split(":") for it in pupils)
    ]


def class_with(*pupils):
    return enrolled(SchoolClass(name="4B"), entries(*pupils), TODAY).school


def with_weeks(school):
    return school.with_lessons(
        Lesson(f"{group} {week}", id=f"{group}{week}", groups=(group,), first_day=day)
        for week, day in enumerate(("2027-01-11", "2027-01-18", "2027-01-25", "2027-02-01"), 1)
        for group in ("Red", "Blue")
    )


def labels(school):
    return [school.label(pupil) for pupil in school.pupils]


def set_for(school, name):
    pupil = school.pupil_named(name)
    return [it.title for it in school.lessons if school.was_set(pupil, it) and it.has_begun(TODAY)]


@pytest.mark.parametrize(
    ("typed", "name"),
    [(" aNA ", "Ana"), ("ZOE\u0308", "Zoë"), ("İPEK IŞIK", "İpek Işık"), ("ΜΑΡΙΑ", "Μαρία")],
)
def test_a_name_is_matched_whatever_its_capitals(typed, name):
    assert class_with("Ben", name).pupil_named(typed).name == name


def test_a_name_must_be_in_the_class_if_it_lists_any():
    lesson = Lesson("Week 1")
    assert SchoolClass().pupil_named(" Zed ", lesson).name == "Zed"
    with pytest.raises(Refusal, match="Zed is not among the names for Week 1"):
        class_with("Ana").pupil_named("Zed", lesson)


def test_namesakes_are_told_apart_by_their_groups_or_else_by_a_number():
    assert labels(class_with("Sam:Red", "Sam:Blue", "Ana:Red")) == [
        "Sam (Red)",
        "Sam (Blue)",
        "Ana",
    ]
    assert labels(class_with("Sam:Red", "Sam:Red")) == ["Sam", "Sam (2)"]


def test_a_shared_name_is_refused_unless_the_lesson_tells_whose_it_is():
    school = class_with("Sam:Red", "Sam:Blue")
    with pytest.raises(Refusal, match=r"Type Sam \(Red\) or Sam \(Blue\)"):
        school.pupil_named("Sam")
    assert school.pupil_named("Sam", Lesson("", groups=("Blue",))).groups == ("Blue",)
    assert school.pupil_named("sam (red)").groups == ("Red",)


def test_the_register_again_adds_and_regroups_and_removes_nobody():
    school = class_with("Ana:Red", "Ben:Red", "Sam:Red", "Sam:Blue")
    again = enrolled(school, entries("Sam:Blue", "Sam:Red", "ana:blue", "Cy:Red"), TODAY)
    assert [[it.name for it in each] for each in again[2:]] == [["Cy"], ["Ana"], ["Ben"]]
    assert again.school.pupil_named("Ana") == school.pupil_named("Ana")._replace(groups=("Blue",))
    assert enrolled(school, entries("Ana", "Ben"), TODAY).school == school


def test_the_register_still_knows_a_pupil_who_was_renamed():
    school = class_with("Samuel")
    school = school.with_pupil(school.pupil_named("Samuel")._replace(name="Sam"))
    assert labels(enrolled(school, entries("Samuel"), TODAY).school) == ["Sam"]
    assert labels(enrolled(school, entries("Samuel", "Sam"), TODAY).school) == ["Sam", "Samuel"]


def test_a_newcomer_with_a_leavers_name_is_somebody_else():
    school = class_with("Ana", "Ben")
    leaver = school.pupil_named("Ana")
    school = with_newcomer(school.with_pupil(leaver._replace(has_left=True)), "Ana", (), TODAY)
    assert school.pupil_named("Ana").id != leaver.id
    assert labels(school) == ["Ana (left)", "Ben", "Ana"]


def test_the_current_lesson_is_the_latest_of_theirs_that_has_begun():
    school = with_weeks(class_with("Ana:Red", "Ben:Blue"))
    titles = [lesson.title for lesson in school.lessons_of(school.pupil_named("Ben"), TODAY)]
    assert titles == ["Blue 3", "Blue 2", "Blue 1"]


def test_a_pupil_who_changes_group_or_joins_late_gains_no_absences():
    school = with_weeks(class_with("Ana:Red", "Ben:Blue"))
    school = with_groups(school, [school.pupil_named("Ana")], ["Blue"], TODAY)
    school = with_newcomer(school, "Cy", ["Red"], TODAY)
    assert set_for(school, "Ana") == ["Red 1", "Red 2", "Blue 3"]
    assert set_for(school, "Cy") == ["Red 3"]


def test_a_group_is_named_as_the_class_spells_it():
    assert groups_named(class_with("Ana:Red"), ["red", "RED"]) == ("Red",)
    with pytest.raises(Refusal, match=r"group called Rde\. Its groups are Red"):
        groups_named(class_with("Ana:Red"), ["Rde"])


def test_a_class_has_a_limit():
    with pytest.raises(Refusal, match="2,000"):
        class_with(*(f"P{number}" for number in range(MOST_PUPILS + 1)))


def test_the_lab_bounds_what_is_offered():
    lesson = Lesson("Week 1", activities=("spell", "words"))
    assert lesson.offered(lambda key: key != "words") == ("spell",)
    with pytest.raises(Refusal, match=r"only Spell it and Word Wheel, which this lab's"):
        lesson.offered(lambda key: key == "cards")
