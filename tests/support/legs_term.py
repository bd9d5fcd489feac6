"""The tour's leg through a class's pupils and its term, and a term's files for other tests."""

from __future__ import annotations

from collections.abc import Iterator
from datetime import date, timedelta
from pathlib import Path

from controller.storage.school.class_folder import ClassFolder
from controller.storage.school.lesson_writing import add_term
from model.school.term import WEEK, Calendar, lessons_from, monday_of, week_by_week
from model.school.term_lists import WeeklyList
from tests.support.classroom import computer, make_class, spell, word_list, work_of
from tests.support.driver import Driver
from tests.support.legs_marks import open_class
from tests.support.legs_teacher import PIN, arrive

FORENAMES = (
    "Amir Bella Chloe Dev Elif Finn Grace Hugo Isla Jack Kemi Leo Maya Noah Olga Priya Quinn Rosa "
    "Sami Tariq Una Viktor Wanda Xavi Yusuf Zoë Ada Bruno"
)
SURNAMES = ("Okafor", "Silva", "Walsh", "Novak", "Haddad")
GROUPS = ("Red", "Blue", "Green")
PUPILS = {f"{name} {SURNAMES[at % 5]}": GROUPS[at % 3] for at, name in enumerate(FORENAMES.split())}
REGISTER = "Surname,Forename,Date of birth,Group\n" + "".join(
    f"{','.join(name.split()[::-1])},2019-03-04,{group}\n" for name, group in PUPILS.items()
)
# A line for each week, with the words of each group.
WEEKS = """rain train paint | badge edge bridge | island answer listen
boat coach goat | knee knock gnaw | caught naughty daughter
night light high | wrong wrap wrist | eighty neighbour freight
coin join soil | table apple little | measure treasure pleasure
farm park start | camel tunnel towel | station fiction motion
girl bird shirt | metal pedal animal | famous jealous enormous
cloud mouth sound | pencil fossil nostril | league tongue antique
book foot cook | giant magic giraffe | science crescent scissors
moon food spoon | city circus fancy | machine brochure chef
tree green sleep | copied replied hurried | chorus chemist echo
day play stay | running hopping sitting | myth pyramid mystery
lunch chip much | hopeful careless sadness | double trouble country"""
LISTS = [
    {group: words.split() for group, words in zip(GROUPS, week.split("|"), strict=True)}
    for week in WEEKS.splitlines()
]
SPREADSHEET = [
    ["Week", *GROUPS],
    *([str(number), *map(", ".join, week.values())] for number, week in enumerate(LISTS, 1)),
]
PASTED = "\n".join(map("\t".join, SPREADSHEET))


def term_under_way(path: Path) -> ClassFolder:
    """In its second week, with a holiday to come. Some of each group have worked."""
    folder, first = make_class(path, PUPILS, PIN), monday_of(date.today()) - WEEK
    lists = [
        WeeklyList(f"Week {number}", word_list(*words, clue="", language="").puzzles, (group,))
        for number, week in enumerate(LISTS, 1)
        for group, words in week.items()
    ]
    calendar = Calendar(first, first + timedelta(4), [first + 4 * WEEK])
    lessons = add_term(folder, week_by_week(lessons_from(folder.found.school, lists), calendar))
    with computer() as classes:
        for place, name in enumerate(list(PUPILS)[:20]):
            work, (test, practice) = work_of(classes, path, name), lessons[place % 3 : 6 : 3]
            tries = [
                (it.spelling, it.spelling[(place + at) % 7 == 0 :])
                for at, it in enumerate(test.words)
            ]
            spell(work, test, *tries, in_test=True)
            spell(work, practice, practice.words[0].spelling)
    return folder


def a_term(app: Driver) -> Iterator[str]:
    path = make_class(app.room.store.folder / "Class 2", (), PIN).path
    open_class(app, path)
    app.press("2")
    yield "pupils-empty"
    app.copy(REGISTER)
    app.press("Ctrl+V", "Enter", "Space", "Down", "Space", "g")
    yield "groups"
    app.press("Esc", "s")
    yield "pupil-settings"
    app.press("5", "Enter")
    yield "pupils"
    app.copy(REGISTER.replace("Bella", "Bea").replace("Red", "Blue", 1))
    app.press("Ctrl+V")
    yield "register-again"
    app.press("Esc", "a")
    yield "add-a-pupil"
    app.press("Esc", "c")
    yield "class-settings"
    app.press("Esc")
    app.choose("group")
    yield "rename-a-group"
    app.press("Esc", "3")
    yield "term-empty"
    app.copy(PASTED.replace("light", "their").replace("goat", "gray/grey"))
    app.press("Ctrl+V")
    yield "term-lists"
    app.press("Enter")
    app.type(str(monday_of(date.today()) - WEEK))
    app.go_to("grid")
    app.press("Down", "Down", "Down", "h")
    yield "term-plan"
    app.press("Ctrl+M")
    yield "term-games"
    app.press("Esc", "Enter", "Enter")
    arrive(app, "is set")
    app.press("Esc", "Down")
    yield "term"
    app.press("v")
    yield "move-a-lesson"
    app.press("Esc", "s")
    yield "skip-a-week"
    app.press("Esc", "y")
    yield "years-end"
    app.press("Esc", "Esc")
    app.room.classes.teach(path, is_kept=False)
