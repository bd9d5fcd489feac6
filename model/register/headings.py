"""What the headings of a register's columns mean. A column with any other heading is never read."""

from __future__ import annotations

import re
from enum import Enum, auto

from model.names import name_key, without_accents


class Holds(Enum):
    FORENAME = auto()
    SURNAME = auto()
    PREFERRED_FORENAME = auto()
    PREFERRED_SURNAME = auto()
    WHOLE_NAME = auto()
    SURNAME_THEN_FORENAME = auto()
    PARTICLE = auto()  # The "van der" of a Dutch surname.
    GROUP = auto()
    ROLE = auto()  # Or a status: whatever may say that the row is not one of today's pupils.
    IDENTITY = auto()  # It tells one pupil on two rows from two pupils of one name.


NOT_NAMES = (Holds.PARTICLE, Holds.GROUP, Holds.ROLE, Holds.IDENTITY)
HEADINGS = {
    Holds.FORENAME: "forename, forenames, first name, first names, first, given name, given names, "
    "christian name, prénom, vorname, voornaam, förnamn, fornavn, imię, имя, όνομα",
    Holds.SURNAME: "surname, last name, last, family name, long name, nom de famille, nachname, "
    "familienname, langname, apellido, apellidos, cognome, achternaam, efternamn, efternavn, "
    "etternavn, nazwisko, sobrenome, apelido, soyad, soyadı, фамилия, прізвище, επώνυμο",
    Holds.PREFERRED_FORENAME: "preferred forename, preferred first name, preferred given name, "
    "preferred name, preferred, chosen name, chosen forename, known as, goes by, nickname, "
    "prénom d'usage, rufname, roepnaam",
    Holds.PREFERRED_SURNAME: "preferred surname, preferred last name, preferred family name, "
    "chosen surname, nom d'usage",
    Holds.WHOLE_NAME: "name, names, full name, display name, pupil, pupils, student, students, "
    "child, children, learner, forename surname, first name last name, name original name, "
    "nom, élève, élèves, schüler, nombre, alumno, nome, naam, namn, navn",
    Holds.SURNAME_THEN_FORENAME: "surname forename, last name first name, last first, "
    "name last first, sortable name, nom prénom",
    Holds.PARTICLE: "tussenvoegsel, tussenvoegsels, voorvoegsel",
    Holds.GROUP: "group, groups, group name, spelling group, spelling set, phonics group, "
    "reading group, set, class, classes, class name, section, sections, section name, period, "
    "homeroom, form, reg, reg group, registration group, registration form, tutor group, "
    "form tutor group, roll group, classe, libellé classe, groupe, groupes, klasse, klasse name, "
    "gruppe, klas, stamklas, groep, clase, grupo, gruppo, turma, klass, klasa",
    Holds.ROLE: "role, roles, user type, status, enrollment status, enrolment status, "
    "org unit path, rôle, rolle, rol",
    Holds.IDENTITY: "id, sourced id, person id, user id, sis user id, id number, upn, "
    "admission number, username, login, email, email address",
}
# Words that a heading may have or lack, as in "Student's Legal First Name [Required]".
EXTRA_WORDS = re.compile(r"\b(?:pupil|student|child|learner|legal|required|of|the|s|eleve|de l)\b")
INNER_CAPITAL = re.compile(r"(?<=[a-z])(?=[A-Z])")


def _plain(heading: str) -> str:
    spaced = INNER_CAPITAL.sub(" ", heading[:60]).replace("[READ ONLY]", "")
    return re.sub(r"[\W_]+", " ", without_accents(name_key(spaced)))


MEANINGS = {
    _plain(heading).replace(" ", ""): holds
    for holds, headings in HEADINGS.items()
    for heading in headings.split(", ")
}


def meaning_of(heading: str) -> Holds | None:
    words = _plain(heading)
    shorter = EXTRA_WORDS.sub("", words)
    return MEANINGS.get(words.replace(" ", "")) or MEANINGS.get(shorter.replace(" ", ""))


def heads_names(heading: str) -> bool:
    return meaning_of(heading) not in (None, *NOT_NAMES)


def is_headed_otherwise(row: list[str]) -> bool:
    """As in "Kid, Group". A first cell of one word, such as Reg or Klas, may be a forename."""
    return any(meaning_of(cell) for at, cell in enumerate(row) if at or " " in cell)
