"""A lesson's words, as Spell it asks them."""

from __future__ import annotations

from collections.abc import Iterable

from model.school.answers import WordKey
from model.school.lesson import Lesson, LessonWord, lists_of
from model.spelling.words import Word, words_in


def words_to_ask(
    lesson: Lesson, chosen: Iterable[LessonWord], attempt: int = 0, out_of: int = 0
) -> list[Word]:
    """Each with its number in the lesson, and the key by which its answers come back."""
    plain = {each.name: iter(words_in(each)) for each in lists_of(lesson.words)}
    words = {
        word.id: next(plain[word.list_name])._replace(
            key=WordKey(lesson.id, word.id, word.edition, attempt, out_of).key,
            number=number,
            takes=word.takes,
            also=word.also,
            sound=word.sound,
            picture=word.picture,
            picture_text=word.picture_text,
        )
        for number, word in enumerate(lesson.words, 1)
    }
    return [words[word.id] for word in chosen]
