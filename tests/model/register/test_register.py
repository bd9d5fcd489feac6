from pathlib import Path

import pytest

from model.game import Refusal
from model.register import read_register
from model.xlsx import xlsx_bytes
from tests.support.console import launch

CLASS = ("Ana López", "Ben O'Neil", "Chloe Wu")
UNGROUPED = tuple((name, ()) for name in CLASS)
SAMPLES = Path(__file__).with_name("samples")
THREE = ("Mira Quillon", "Tobin Varga", "Zoë Okonedo")
WITHOUT_GROUPS = ("attendance", "date-and-points", "roles", "teams", "brightspace", "blackboard")
WITHOUT_GROUPS += ("clever", "apple", "google-admin")


def pupils(text, **choice):
    return read_register(text.encode(), **choice).pupils


def names(text, **choice):
    return tuple(pupil.name for pupil in pupils(text, **choice))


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
    assert read_register("\r\n".join(CLASS).encode(encoding)).pupils == UNGROUPED


def test_a_workbook():
    rows = [["Register of 4B"], [], ["No.", "Last name", "First name", "Allergies"]]
    rows += [[n, *name.split()[::-1], "nuts"] for n, name in enumerate(CLASS)]
    assert read_register(xlsx_bytes(rows)) == (UNGROUPED, ())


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
    assert "column 1 and then 2" in read_register(text.encode()).remarks[0]
    assert names(text, surname_first=True) == CLASS
    assert names("Ana, López\nBen, O'Neil\nChloe, Wu", surname_first=False) == CLASS


def test_two_pupils_with_one_name_are_both_there():
    register = read_register(b"Name,Group\nSam,Red\nSam,Red\nSAM,Blue")
    assert register.pupils == (("Sam", ("Red",)), ("Sam", ("Red",)), ("SAM", ("Blue",)))
    assert "3 pupils are called Sam" in register.remarks[0]


def test_one_pupil_on_two_rows_is_in_both_groups():
    text = "Name,ID,Group\nSam,1,Red\nSam,2,Red\nSam,1,Owls"
    assert pupils(text) == (("Sam", ("Red", "Owls")), ("Sam", ("Red",)))


@pytest.mark.parametrize("path", sorted(SAMPLES.glob("*.csv")), ids=lambda path: path.stem)
def test_each_school_system_s_export_gives_the_same_three_pupils(path):
    groups = [()] * 3 if path.stem in WITHOUT_GROUPS else [("3A",), ("3A",), ("3B",)]
    assert read_register(path.read_bytes()).pupils == tuple(zip(THREE, groups, strict=True))


@pytest.mark.parametrize(
    "text",
    [
        "Red group\nAna\nBen\n\nBlue group\nChloe",
        "Red group:\nAna\nBen\nBlue group:\nChloe",
        "Red group\tBlue group\nAna\tChloe\nBen",
        "Pupil;Ethnic group;Spelling group\nAna;X;Red group\nBen;Y;Red group\nChloe;X;Blue group",
    ],
)
def test_groups_as_a_teacher_lays_them_out(text):
    red, blue = ("Red group",), ("Blue group",)
    assert pupils(text) == (("Ana", red), ("Ben", red), ("Chloe", blue))


def test_a_pupil_may_be_in_several_groups():
    assert pupils('Name,Class,Groups\nAna,4B,"Red, Owls"') == (("Ana", ("4B", "Red", "Owls")),)


@pytest.mark.parametrize(
    "text",
    [
        "Name,Known as\nAnastasia López,Ana\nBen O'Neil,\nChloe Wu,Chloe Wu",
        "Name,First name\nAna López,Ana\nBen O'Neil,Ben\nChloe Wu,Chloe",
        "Name,Surname\nAna,López\nBen,O'Neil\nChloe,Wu",
        "alopez\tAna\tLópez\nboneil\tBen\tO'Neil\ncwu\tChloe\tWu",
        "Mrs Hart\nAna López\nBen O'Neil\nMr Singh\nChloe Wu\nJo Park (TA)",
        "Mrs Ana López\nMr Ben O'Neil\nDr Chloe Wu",
    ],
)
def test_preferred_names_logins_and_staff(text):
    assert names(text) == CLASS


def test_surnames_of_two_words_beside_forenames():
    assert names("Nom;Prénom\nLe Gall;Anne\nDa Silva;Rui") == ("Anne Le Gall", "Rui Da Silva")


def test_a_login_is_no_surname():
    assert names("Name,First name\nalopez,Ana\nboneil,Ben") == ("Ana", "Ben")
    assert names("Ana\talopez\nBen\tboneil") == ("Ana", "Ben")


def test_whoever_is_left_out_is_named_with_the_reason():
    assert read_register((SAMPLES / "roles.csv").read_bytes()).remarks == (
        '"Imre Halloway" was left out: the register says "teacher".',
        '"Odile Quillon" was left out: the register says "guardian".',
    )


def test_initials_in_capitals_are_no_surname():
    assert names("DJ Okafor\nAna López\nYuki Date") == ("DJ Okafor", "Ana López", "Yuki Date")


def test_the_command_line_prints_names_and_groups():
    run = launch("--check-roster", SAMPLES / "points-row.csv")
    assert (run.status, run.out) == (0, "Mira Quillon\t3A\nTobin Varga\t3A\nZoë Okonedo\t3B\n")
    assert '"Test Student" was left out' in run.err
    run = launch("--check-roster", SAMPLES / "missing.csv")
    assert (run.status, run.out) == (2, "")
    assert "missing.csv" in run.err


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


def test_a_header_is_no_pupil_when_the_names_have_an_unknown_heading():
    assert pupils("Kid,Group\nAna López,Red\nBen O'Neil,Blue") == (
        ("Ana López", ("Red",)),
        ("Ben O'Neil", ("Blue",)),
    )
    assert names("Reg\nKlas\nAna") == ("Reg", "Klas", "Ana")


@pytest.mark.parametrize("text", ["Spelling group\nRed\nBlue", "SIS User ID,Section\n17,Red"])
def test_a_register_without_its_names_is_refused(text):
    with pytest.raises(Refusal, match="No names were found"):
        pupils(text)
