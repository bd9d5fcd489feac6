"""Joins a lesson's words to their recordings, their pictures and the class's choice of voice."""

from __future__ import annotations

from functools import partial

from controller.sitting import Sitting
from model.school.school_class import VOICES
from model.speech import Said
from model.spelling.ways import dictation
from model.spelling.words import Word


def speech_for(sitting: Sitting, word: Word) -> tuple[Said, ...]:
    if not (file := sitting.file):
        return dictation(word)
    regions = file.school.settings.get(VOICES, "")
    first, *rest = (part._replace(regions=regions) for part in dictation(word))
    if word.sound:
        first = first._replace(recording=partial(file.folder.media.read, word.sound))
    return (first, *rest)
