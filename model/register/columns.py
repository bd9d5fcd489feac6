"""Which columns of a register hold what: by their headings or, with none, by their cells."""

from __future__ import annotations

from collections import defaultdict

from model.list_reader import repetition, share
from model.register.headings import Holds, meaning_of
from model.register.people import NUMBERING, TITLE_OR_TOTAL, is_name
from model.register.tables import TextTable

Columns = dict[Holds, list[int]]


def headed_columns(header: list[str], rows: TextTable) -> Columns:
    columns: Columns = defaultdict(list)
    for at, heading in enumerate(header):
        if holds := meaning_of(heading):
            columns[holds].append(at)
    wholes = columns.pop(Holds.WHOLE_NAME, [])
    has_forenames = columns[Holds.FORENAME] or columns[Holds.PREFERRED_FORENAME]
    if columns[Holds.SURNAME]:
        # With no forenames, the pair is Name and Surname, or Nombre and Apellidos.
        columns[Holds.FORENAME] += [] if has_forenames else wholes
        columns[Holds.SURNAME_THEN_FORENAME] = []
    elif has_forenames and wholes:
        # Beside Vorname or Prénom, a Name or Nom is the surname, unless it has the forename too.
        cells = [row[wholes[0]] for row in rows]
        first = has_forenames[0]
        repeats = [row[first] in row[wholes[0]].replace(",", " ").split() for row in rows]
        is_whole = share(repeats) > 0.5 or (
            not columns[Holds.FORENAME] and share([" " in cell for cell in cells]) > 0.5
        )
        if not _are_logins(cells):
            columns[Holds.WHOLE_NAME if is_whole else Holds.SURNAME] = wholes
    else:
        columns[Holds.WHOLE_NAME] = wholes
    return columns


def likely_columns(
    rows: TextTable, header: list[str], surname_first: bool, remarks: list[str]
) -> Columns:
    """The first column of names, and the next if each holds only a part of one."""
    rows = [row for row in rows if not TITLE_OR_TOTAL.match(next(filter(None, row)))]
    columns = [[NUMBERING.sub("", cell) for cell in column] for column in zip(*rows, strict=True)]
    likely = [at for at, cells in enumerate(columns) if share([*map(is_name, cells)]) > 0.5]
    known = {at for at, heading in enumerate(header) if meaning_of(heading)}
    likely = [at for at in likely if at not in known]
    if header and not likely:
        return {}
    likely = [at for at in likely if not any(map(str.isdigit, "".join(columns[at])))] or likely
    likely = [at for at in likely if not _are_logins(columns[at])] or likely
    likely = [at for at in likely if repetition(columns[at]) < 0.5] or likely
    chosen = likely[:1] or [0]
    is_part = likely and share([" " in cell for cell in columns[likely[0]]]) <= 0.5
    if is_part and likely[1:2] == [likely[0] + 1]:
        chosen = likely[1::-1] if surname_first else likely[:2]
    if sum(map(any, columns)) > 1:
        numbers = " and then ".join(str(at + 1) for at in chosen)
        lack = "No column is headed Name" if header else "There is no header"
        remarks.append(f"{lack}, so the names were taken from column {numbers}.")
    if sum(map(any, columns)) > len(chosen) and not header:
        remarks.append("To keep groups too, add a first row with the headings Name and Group.")
    if len(chosen) == 1:
        return {Holds.WHOLE_NAME: chosen}
    return {Holds.FORENAME: chosen[:1], Holds.SURNAME: chosen[1:]}


def _are_logins(cells: list[str]) -> bool:
    """Such as mquillon or Quillon27."""
    words = [cell for cell in cells if " " not in cell]
    logins = [word for word in words if word.islower() or any(map(str.isdigit, word))]
    return len(logins) > len(cells) / 2
