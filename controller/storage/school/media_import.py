"""Takes recordings and pictures from users' files: one, or a folder named by word. This blocks."""

from __future__ import annotations

import unicodedata
from collections import defaultdict
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NamedTuple

from controller.storage.converting import convert
from controller.storage.school.endings import file_name_for
from controller.storage.school.media_files import MediaFiles
from controller.storage.school.sealed_files import reading, unread
from model.game import Refusal
from model.marking.choices import answers_to
from model.marking.forms import LOOK_ALIKES, longest_form, shortest_form
from model.media.formats import MOST_FILE_BYTES, PICTURE_ENDINGS, SOUND_ENDINGS
from model.media.pictures import picture_from
from model.media.recordings import recording_from
from model.school.lesson import LessonWord
from model.wording import counted


class AddedMedia(NamedTuple):
    words: tuple[LessonWord, ...]
    summary: str
    problems: list[str]  # One for each file that was not used.


def read_recording(path: Path) -> bytes:
    return _read(path, recording_from)


def read_picture(path: Path) -> bytes:
    return _read(path, lambda data: picture_from(data, convert))


def add_folder(
    folder: Path,
    words: Sequence[LessonWord],
    media: MediaFiles,
    progress: Callable[[float], object] = lambda _: None,
) -> AddedMedia:
    """Refuses if none of its files can be used."""
    if not words:
        raise Refusal("This lesson has no words for recordings or pictures to go with.")
    files, named = _files_in(folder), _words_by_name(words)
    changed, problems = {word.id: word for word in words}, []
    sounds: set[str] = set()
    pictures: set[str] = set()
    # Where two files fit one word, the one that is named more exactly comes first.
    fits = {path: _fit(path, named) for path in files}
    for number, path in enumerate(sorted(files, key=lambda each: fits[each][0])):
        progress(number / len(files))
        is_sound, ids = path.suffix.lower() in SOUND_ENDINGS, fits[path][1]
        given = sounds if is_sound else pictures
        try:
            _check_fit(path, ids, given, is_sound)
            name = media.add(read_recording(path) if is_sound else read_picture(path))
        except Refusal as refusal:
            problems.append(str(refusal))
            continue
        for id in ids - given:
            word = changed[id]
            changed[id] = word._replace(sound=name) if is_sound else word._replace(picture=name)
        given |= ids
    if not (sounds or pictures):
        advice = (
            f"Name each file after its word, such as {file_name_for(words[0].spelling, '.wav')}"
        )
        raise Refusal(
            " ".join([f"Nothing in {folder} could be added.", *(problems[:3] or [advice])])
        )
    counts = counted(len(sounds), "recording"), counted(len(pictures), "picture")
    return AddedMedia(tuple(changed.values()), "Added {} and {}.".format(*counts), problems)


def _read(path: Path, keep: Callable[[bytes], bytes]) -> bytes:
    with reading(path):
        if path.stat().st_size > MOST_FILE_BYTES:
            raise Refusal(f"This file is too large: it can have {MOST_FILE_BYTES // 10**6} MB.")
        if not path.is_file():
            raise Refusal("This is not a file.")
        return keep(path.read_bytes())


def _files_in(folder: Path) -> list[Path]:
    try:
        found = sorted(folder.iterdir())
    except NotADirectoryError as error:
        raise Refusal(f"{folder} is a file. Give the folder that it is in.") from error
    except OSError as error:
        raise Refusal(unread(folder, error)) from error
    endings = (*SOUND_ENDINGS, *PICTURE_ENDINGS)
    return [path for path in found if path.suffix.lower() in endings and path.name[0] != "."]


def _keys(text: str) -> tuple[str, str]:
    """The text as a file's name would have it, and the same in small letters."""
    plain = unicodedata.normalize("NFC", text).translate(LOOK_ALIKES).replace("_", " ")
    key = file_name_for(plain, "")
    return key, key.casefold()


def _words_by_name(words: Sequence[LessonWord]) -> list[dict[str, set[str]]]:
    """Their ids by each name that would mean them, from the most exact kind to the loosest."""
    named: list[dict[str, set[str]]] = [defaultdict(set) for _ in range(3)]
    for word in words:
        exact, loose = _keys(word.spelling)
        named[0][exact].add(word.id)
        named[1][loose].add(word.id)
        for answer in answers_to(word.spelling, word.takes):
            for form in (shortest_form(answer), longest_form(answer)):
                named[2][_keys(form)[1]].add(word.id)
    return named


def _fit(path: Path, named: list[dict[str, set[str]]]) -> tuple[int, set[str]]:
    """How loosely the file's name fits, from 0, and the ids of the words that it fits."""
    # Windows hides endings, so a file is easily named cat.wav.wav.
    stem = path.stem.removesuffix(path.suffix)
    exact, loose = _keys(stem)
    tried = enumerate(zip((exact, loose, loose), named, strict=True))
    return next(((rank, ids[key]) for rank, (key, ids) in tried if key in ids), (len(named), set()))


def _check_fit(path: Path, ids: set[str], given: set[str], is_sound: bool) -> None:
    if not ids:
        raise Refusal(f"{path.name}: No word of the list has this name.")
    if ids <= given:
        raise Refusal(f"{path.name}: Another file was used for this word.")
    if len(ids) > 1 and not is_sound:
        raise Refusal(f"{path.name}: Several words have this name. Add it to its word by itself.")
