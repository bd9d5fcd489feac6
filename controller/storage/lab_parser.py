"""Reads lamegame.ini as a person writes it and as Notepad saves it.

Each line stands alone, so a mistake costs only its own line. Names and values are compared by
their letters and digits only: `Text-Size`, `text size` and `text_size` are one name.
"""

from __future__ import annotations

import json
import os
import re
import sys
from pathlib import Path
from typing import Any

from controller.languages import Languages
from controller.storage.lab import FILE_NAMES, Lab
from controller.storage.personal.settings import SETTINGS, check_value
from model.game import Refusal
from model.wording import listed

LARGEST_FILE = 200_000
MOST_MISTAKES = 10
QUOTES = "\"'“”„‘’"
FOLDERS = ("puzzles", "results")

OTHER_NAMES = {
    "games": "game, menu",
    "betting": "bets, bet, allow betting, wagers, gambling",
    "puzzles": "puzzle, lists, puzzle lists, word lists",
    "results": "result, shared results",
    "pin": "teacher pin, teacher's pin, pin code, password",
    "text_size": "font size",
    "voice": "speak, speech",
    "voice_rate": "voice speed, speech rate",
    "screen_reader": "screen readers, nvda, jaws, narrator",
    "spin_speed": "wheel speed",
    "reduced_motion": "reduce motion",
    "sounds": "sound",
    "letter_keys": "letter shortcuts, shortcuts",
    "scanning": "scan, switches, switch access",
    "scan_speed": "scanning speed, scan rate",
    "till": "currency",
    "language": "lang, interface language, locale",
}
OTHER_VALUES = {
    "on": "yes, y, true, 1, enable, enabled, allowed",
    "off": "no, n, false, 0, disable, disabled, none",
    "one": "1, one switch",
    "two": "2, two switches",
    "eur": "euro",
    "gbp": "pounds",
}
NOTHING = ("nothing", "never", "null", "nil", "n/a", "-", "not set", "no pin", "no folder")
WITHOUT = {
    "pin": "is taken to mean that there is no PIN. Remove the line to say so.",
    "puzzles": "is taken to mean that the lab has no folder of lists. Remove the line to say so.",
    "results": "is taken to mean that the lab has no shared folder, so each user's results stay "
    "in their own. Remove the line to say so.",
    "games": "would leave nothing to play, so all are on the menu. Name the ones that you want.",
}


def read_lab(folder: Path, known_games: dict[str, str]) -> Lab:
    """What the folder's lamegame.ini says. `known_games` gives each game's title by its key."""
    found = (folder / name for name in FILE_NAMES if os.path.isfile(folder / name))
    return next((_parse(path, known_games) for path in found), Lab())


def _parse(path: Path, known_games: dict[str, str]) -> Lab:
    try:
        lines = re.split("\r\n|\r|\n", _read_text(path))
    except Refusal as refusal:
        return Lab(mistakes=(f"{path.name} was not used. {refusal}",))

    values: dict[str, Any] = {}
    set_on_line: dict[str, int] = {}
    mistakes: list[str] = []
    for number, line in enumerate(lines, 1):
        problems: list[str] = []
        try:
            key, text = _split(line)
            if text:
                _refuse_a_switch(key, text, problems)
                value = _value(key, text, path.parent, known_games, problems)
                if values.get(key, value) != value:
                    problems.append(f"{key} is also set on line {set_on_line[key]}. This one wins.")
                values[key], set_on_line[key] = value, number
        except Refusal as refusal:
            problems.append(str(refusal))
        mistakes += [f"{path.name}, line {number}: {problem}" for problem in problems]

    if len(mistakes) > MOST_MISTAKES + 1:
        mistakes[MOST_MISTAKES:] = [f"{path.name} has {len(mistakes) - MOST_MISTAKES} more."]
    settings = {
        setting.key: values.pop(setting.key) for setting in SETTINGS if setting.key in values
    }
    return Lab(**values, settings=settings, mistakes=tuple(mistakes))


def _read_text(path: Path) -> str:
    try:
        with open(path, "rb") as file:
            raw = file.read(LARGEST_FILE + 1)
    except OSError as error:
        raise Refusal(f"It could not be opened: {error.strerror}.") from error
    if len(raw) > LARGEST_FILE or raw.startswith((b"{\\rtf", b"PK\x03\x04", b"\xd0\xcf")):
        raise Refusal("It is not a short file of plain text. Write it in Notepad.")
    try:
        return raw.decode(json.detect_encoding(raw))
    except UnicodeDecodeError:
        # Notepad's "ANSI" is whichever code page Windows is set to.
        return raw.decode("mbcs" if sys.platform == "win32" else "cp1252", "replace")


def _split(line: str) -> tuple[str, str]:
    """A line's key, and its text without a comment. Both are empty if the line sets nothing."""
    line = re.sub("[\ufeff\u200b-\u200f\u202a-\u202e\x1a\0]", "", line)  # Pasted in unseen.
    line = re.sub(r"^\s*\[[^\]]*\]", "", line).strip()
    if not line or line.startswith(("#", ";", "//")):
        return "", ""
    parts = re.split("[=:]", line, maxsplit=1)
    if len(parts) < 2:
        # The line is not quoted back, since it may hold the PIN.
        raise Refusal("Write a name, an equals sign and a value, such as betting = off.")
    key, text = _key(parts[0].strip()), parts[1].strip()
    if quoted := re.fullmatch(rf"[{QUOTES}](.*?)[{QUOTES}]\s*(?:[;#].*)?", text):
        return key, _expand_variables(quoted[1].strip())
    # "Room #4" can be a folder and "#4" a PIN, so there a comment needs a space after its mark.
    comment = r"(?:^|\s)(?:;|#(?:\s|$)).*" if key in (*FOLDERS, "pin") else r"(?:^|\s)[;#].*"
    return key, _expand_variables(re.sub(comment, "", text).strip())


def _key(name: str) -> str:
    labels = {key: key for key in OTHER_NAMES} | {each.key: each.label for each in SETTINGS}
    spellings = _spellings(labels, OTHER_NAMES)
    for key in [key for key in spellings if spellings[key] in FOLDERS]:
        spellings |= {key + end: spellings[key] for end in ("folder", "dir", "directory", "path")}
    if _plain(name) not in spellings:
        advice = _did_you_mean(name, spellings) or f"The settings are {listed(labels)}."
        raise Refusal(f'There is no setting called "{name[:40]}". {advice}')
    return spellings[_plain(name)]


def _expand_variables(text: str) -> str:
    variables = {name.upper(): value for name, value in os.environ.items()}

    def value_of(match: re.Match[str]) -> str:
        if match[1].upper() not in variables:
            raise Refusal(f"The variable {match[0]} is not set on this computer.")
        return variables[match[1].upper()]

    return re.sub(r"%([A-Za-z_][\w()]*)%", value_of, text)


def _refuse_a_switch(key: str, text: str, problems: list[str]) -> None:
    """A word such as "off", where a folder, a PIN or some games belong, is not meant as a name."""
    word = text.casefold()
    is_off, is_on = (word in (one, *OTHER_VALUES[one].split(", ")) for one in ("off", "on"))
    is_off = is_off or word in NOTHING
    if key in WITHOUT and is_off and not (key == "pin" and word.isdigit()):
        literal = f" For a folder of that name, write ./{text} instead." if key in FOLDERS else ""
        raise Refusal(f"{key} = {text} {WITHOUT[key]}{literal}")
    if key in FOLDERS and is_on:
        raise Refusal(f"Which folder? Name one, such as {key} = {key.title()}.")
    if key == "pin" and is_on and not word.isdigit():
        # It stays the PIN, since whoever wrote it wants the lab locked.
        problems.append("This line sets the PIN itself. Choose your own, such as pin = 0427.")


def _value(key: str, text: str, beside: Path, games: dict[str, str], problems: list[str]) -> object:
    if key == "pin":
        return text
    if key == "language":
        return Languages(beside).code_for(text)
    if key == "games":
        return _games(text, games, problems)
    if key in FOLDERS:
        return _folder(text, beside, must_exist=key == "puzzles")
    if key == "betting":
        return _option(key, text, {"on": "On", "off": "Off"}) == "on"
    return _option(key, text, next(each.options for each in SETTINGS if each.key == key))


def _option(key: str, text: str, options: dict[str, str]) -> str:
    spellings = _spellings(options, OTHER_VALUES)
    if _plain(text) in spellings:
        return spellings[_plain(text)]
    if key == "till" and re.search("[0-9]", text):
        check_value(key, text)
        return text
    advice = _did_you_mean(text, spellings) or f"It can be {listed(options, 'or')}."
    raise Refusal(f'{key} cannot be "{text[:40]}". {advice}')


def _games(text: str, known: dict[str, str], problems: list[str]) -> tuple[str, ...]:
    """The games that are named. A name that is not known is noted, and the others still count."""
    spellings = _spellings(known, {key: key.removesuffix("s") for key in known})
    games: list[str] = []
    for name in re.split(r"[,;|/&+]|\band\b", text.lower()):
        words = [name] if _plain(name) in spellings else [*filter(_plain, name.split())]
        if all(_plain(word) in spellings for word in words):
            games += [spellings[_plain(word)] for word in words]
        elif _plain(name) == "all":
            games += known
        else:
            advice = _did_you_mean(name, spellings) or f"The games are {listed(known)}."
            problems.append(f'There is no game called "{name.strip()[:40]}". {advice}')
    return tuple(dict.fromkeys(games))


def _folder(text: str, beside: Path, must_exist: bool) -> Path:
    if re.match(r"\w\w+://", text):
        raise Refusal("That is a web address. Give a folder on a drive or a network share.")
    if sys.platform != "win32":
        if re.match(r"[A-Za-z]:[\\/]|\\\\", text):
            raise Refusal(f"{text} is a Windows folder, which this computer cannot reach.")
        text = text.replace("\\", "/")
    folder = Path(os.path.abspath(beside / os.path.expanduser(text)))
    # Only the program's own drive is looked at: a server that is down would hold up the start.
    if must_exist and folder.anchor == beside.absolute().anchor and not os.path.exists(folder):
        raise Refusal(f"There is no folder {folder}.")
    return folder


def _spellings(labels: dict[str, str], others: dict[str, str]) -> dict[str, str]:
    """Each key of `labels`, by every way to write it."""
    return {
        _plain(spelling): key
        for key, label in labels.items()
        for spelling in (key, label, *others.get(key, key).split(","))
    }


def _plain(text: str) -> str:
    return "".join(ch for ch in text.casefold() if ch.isalnum())


def _did_you_mean(text: str, spellings: dict[str, str]) -> str:
    from difflib import get_close_matches  # Slow to import, and only a mistake needs it.

    close = get_close_matches(_plain(text)[:40], spellings, n=1, cutoff=0.7)
    return f"Did you mean {spellings[close[0]]}?" if close else ""
