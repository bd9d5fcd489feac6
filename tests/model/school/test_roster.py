import pytest

from model.game import Refusal
from model.school.roster import read_roster
from model.xlsx import xlsx_bytes

CLASS = ("Ana López", "Ben O'Neil", "Chloe Wu")


def names(text, **choice):
    return read_roster(text.encode(), **choice).names


@pytest.mark.parametrize(
    "text",
    [
        "Ana López\n\n Ben O'Neil \r\nChloe Wu",
        "Ana López, Ben O'Neil, Chloe Wu",
        "López, Ana\nO'Neil, Ben\nWu, Chloe",
        '"López, Ana"\n"O\'Neil, Ben"\n"Wu, Chloe"',
        "1. Ana López\n2. Master Ben O'Neil\n3) Miss Chloe Wu",
        "Class 4B\nTeacher: Mrs Hart\nAna López\nBen O'Neil\nChloe Wu\nTotal: 3",
        "Mrs Hart's otters\nLópez, Ana,\nO'Neil, Ben,\n,,\nWu, Chloe,",
        "Name\nLópez, Ana\nO'Neil, Ben\nWu, Chloe",
        "Surname, Forename\nLópez, Ana\nO'Neil, Ben\nWu, Chloe",
        "Surname Forename\tReg\nLópez Ana\t4B\nO'Neil Ben\t4B\nWu Chloe\t4B",
        'ID,Student Name,DOB\n1,"López, Ana",1/2/2017\n2,"O\'Neil, Ben",\n3,"Wu, Chloe",',
        "Pupils\n\nParent name;LEGAL SURNAME;first_name;SEN\nEva;López;Ana;K\n;;;\n"
        "Tom;O'Neil;Ben;\nParent name;LEGAL SURNAME;first_name;SEN\nLi;Wu;Chloe;E",
        "Name;Vorname\nLópez;Ana\nO'Neil;Ben\nWu;Chloe",
        "17\tAna\tLópez\tGirl\n18\tBen\tO'Neil\tBoy\n19\tChloe\tWu\tGirl",
        "Ana López\tAsthma\nBen O'Neil\tDyslexia\nChloe Wu\tNone",
        "Ana López,4B\nBen O'Neil,4B\nChloe Wu,4B",
        "1,Ana López\n2,Ben O'Neil\n3,Chloe Wu",
        "Ana López,a@school.example\nBen O'Neil,b@school.example\nChloe Wu,c@school.example",
    ],
)
def test_a_register_gives_the_names_and_nothing_else(text):
    assert names(text) == CLASS


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_as_windows_saves_it(encoding):
    assert read_roster("\r\n".join(CLASS).encode(encoding)).names == CLASS


def test_a_workbook():
    rows = [["Register of 4B"], [], ["No.", "Last name", "First name", "Allergies"]]
    rows += [[n, *name.split()[::-1], "nuts"] for n, name in enumerate(CLASS)]
    assert read_roster(xlsx_bytes(rows)) == (CLASS, ())


def test_names_that_look_like_something_else():
    assert names("Page\nClassen\nPupil 7\n李明\nMissy") == (
        "Page",
        "Classen",
        "Pupil 7",
        "李明",
        "Missy",
    )


def test_a_guess_is_told_and_can_be_overruled():
    text = "López\tAna\nO'Neil\tBen\nWu\tChloe"
    assert "column 1 and then 2" in read_roster(text.encode()).remarks[0]
    assert names(text, surname_first=True) == CLASS
    assert names("Ana, López\nBen, O'Neil\nChloe, Wu", surname_first=False) == CLASS


def test_two_pupils_with_one_name_are_both_there():
    roster = read_roster(b"Sam\nSam (2)\nSAM\nsam")
    assert roster.names == ("Sam", "Sam (2)", "SAM (3)", "sam (4)")
    assert "listed as SAM (3)" in roster.remarks[0]


def test_a_long_name_is_shortened_and_not_lost():
    assert names("Maria Fernanda de los Santos Rodriguez") == ("Maria Fernanda de Rodriguez",)


def test_the_limit():
    assert len(names("Name\n" + "Sam\n" * 2000)) == 2000
    for count in (2001, 100_000):
        with pytest.raises(Refusal, match="2,000"):
            names("Sam\n" * count)


@pytest.mark.parametrize("text", ["", "Name\n", "1\n2\n3"])
def test_no_names(text):
    with pytest.raises(Refusal, match="No names"):
        names(text)
