"""The words in a school's register that are not pupils' names."""

from __future__ import annotations

import re

from model.school.pupils import name_key

FORENAME, SURNAME, WHOLE, SURNAME_FIRST = "forename", "surname", "whole", "reversed"
HEADINGS = {
    FORENAME: "forename, forenames, first name, first names, first, given name, given names, "
    "christian name, prénom, prenom, vorname, rufname, voornaam, förnamn, fornavn, imię, "
    "имя, όνομα",
    SURNAME: "surname, last name, last, family name, nom de famille, nachname, familienname, "
    "apellido, apellidos, cognome, achternaam, efternamn, efternavn, etternavn, nazwisko, "
    "sobrenome, apelido, soyad, soyadı, фамилия, прізвище, επώνυμο",
    WHOLE: "name, names, full name, display name, pupil, pupils, student, students, child, "
    "children, learner, forename surname, first name last name, nom, élève, schüler, nombre, "
    "alumno, nome, naam, namn, navn",
    SURNAME_FIRST: "surname forename, last name first name, last first, name last first",
}
MEANINGS = {
    name_key(word).replace(" ", ""): meaning
    for meaning, words in HEADINGS.items()
    for word in words.split(", ")
}
WHOSE = re.compile(r"\b(?:pupil|student|child|learner|legal|preferred|of|the|s)\b")
HONORIFIC = re.compile(r"^(?:Mr|Mrs|Ms|Mx|Miss|Master)\b\.?\s+")
# A title or a total. Such a word with more letters, as in Classen, may be a name.
NO_PUPIL = re.compile(
    r"(?:class|year|grade|form|group|room|period|teacher|total|printed|page|classe|klasse)"
    r"(?:\s*[\d:]|\s+(?:list|of|on|pupils|students)\b)|(?:total|class)$"
    r"|.*\b(?:register|roster|class list|school|academy)\b",
    re.IGNORECASE,
)


def meaning_of(heading: str) -> str:
    """Which part of a name the column under this heading holds, if any."""
    words = re.sub(r"[\W_]+", " ", name_key(heading[:60])).strip()
    for candidate in (words, WHOSE.sub("", words)):
        if meaning := MEANINGS.get(candidate.replace(" ", "")):
            return meaning
    return ""
