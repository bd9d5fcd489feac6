"""Dealing a round of Spell it, from the sitting's words and what the pupil has answered before."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Iterable
from functools import partial
from typing import NamedTuple

from controller.catalog import LIST, SPELL, SUMMARY, Setup, kind_named
from controller.games.room_page import GamePages
from controller.games.starting import page_of
from controller.pages.page import Page
from controller.sitting import Sitting
from controller.storage.places import today
from controller.table import new_table
from model.language import N_, _, ngettext
from model.luck import Luck
from model.puzzles.puzzle import PuzzleList
from model.school.answers import Answer, WordKey
from model.school.learning import Learning, learning_from, next_round
from model.school.lesson import Lesson, LessonWord
from model.school.progress import LessonProgress
from model.school.school_class import VOICES
from model.school.week import asked_on
from model.speech import Said
from model.spelling.lesson_words import words_to_ask
from model.spelling.rounds import plan_round
from model.spelling.ways import TEST_WAYS, dictation
from model.spelling.words import Word, identity, words_of

FETCHING = N_("Finding your words.")


class Study(NamedTuple):
    """The words to spell, and how each stands for this pupil."""

    name: str
    words: list[Word]
    learning: Callable[[Word], Learning]

    @property
    def learned(self) -> int:
        return sum(self.learning(word).is_learned for word in self.words)

    @property
    def tally(self) -> str:
        """How many are learned or, in place of a zero, how many there are."""
        count = len(self.words)
        if self.learned:
            return _("{learned} of {count} learned.").format(learned=self.learned, count=count)
        told = ngettext("{count} word to learn.", "{count} words to learn.", count)
        return told.format(count=count)


def study_of(sitting: Sitting, as_shown: bool = False) -> Study:
    """This blocks, since the answers may lie on a slow share and a list be long."""
    library = sitting.library
    if sitting.lesson:
        words = words_to_ask(sitting.lesson, sitting.words)
    else:
        whole = [PuzzleList(one.name, one.puzzles) for one in library.chosen_lists]
        left_out = library.categories_left_out
        wanted = [
            PuzzleList(title, tuple(each for each in puzzles if each.category not in left_out))
            for title, puzzles in whole
        ]
        words = words_of(wanted) or words_of(whole)
    return Study(library.chosen_name, words, learning_of(sitting, as_shown))


def learning_of(sitting: Sitting, as_shown: bool = False) -> Callable[[Word], Learning]:
    """A lesson's word goes by its id, and any other by its spelling.

    `as_shown` leaves out a lesson's test, whose marks the stars would give away.
    """
    progress, lesson = sitting.work.progress, sitting.lesson
    spelled: dict[str, list[Answer]] = defaultdict(list)
    for answer in () if lesson else sitting.work.answers:
        if answer.game == SPELL:
            spelled[identity(answer.item)].append(answer)

    def in_a_lesson(word: Word) -> Learning:
        asked = WordKey.from_key(word.key) if word.key else WordKey("")
        origin = progress.school.lesson(asked.lesson) or lesson
        if not origin:
            return Learning()
        return progress.on(origin).learning(asked.word, word.text, with_test=not as_shown)

    def in_own_practice(word: Word) -> Learning:
        answers = spelled.get(identity(word.text), [])
        learning = learning_from(answers)
        # A learned word is asked once in a new list too.
        is_new_here = all(answer.list_name != word.list_name for answer in answers)
        return learning._replace(rests_for=0) if is_new_here else learning

    return in_a_lesson if lesson else in_own_practice


def set_up(sitting: Sitting, luck: Luck) -> Setup:
    return _plan(sitting, sitting.options.spelling_way, sitting.options.test)


def start_round(nav: GamePages, sitting: Sitting, way: str, is_test: bool) -> None:
    """The teacher may have started the test, or corrected a word, since the last round."""

    def plan(_progress: object) -> tuple[Sitting, Setup]:
        now = sitting.as_it_is_now()
        now.check_may_play(SPELL)
        return now, _plan(now, way, is_test)

    def start(planned: tuple[Sitting, Setup]) -> None:
        if planned[0].test_is_due:  # It has begun since, and the pupil is asked for their name.
            nav.lobby.play(SPELL)
            return
        table = new_table(planned[0], kind_named(SPELL), lambda *_unused: planned[1])
        give_way_to(nav, page_of(nav, table))

    nav.in_background(_(FETCHING), plan, start)


def speech_for(sitting: Sitting, word: Word) -> tuple[Said, ...]:
    """With a lesson's recording of it, and in the class's choice of voice."""
    if not (file := sitting.file):
        return dictation(word)
    regions = file.school.settings.get(VOICES, "")
    first, *rest = (part._replace(regions=regions) for part in dictation(word))
    if word.sound:
        first = first._replace(recording=partial(file.folder.media.read, word.sound))
    return (first, *rest)


def give_way_to(nav: GamePages, page: Page) -> None:
    """Open a page in the front one's place, so that one Esc always leaves the game."""
    nav.open_alone(*nav.pages[1:-1], page)


def _plan(sitting: Sitting, way: str, is_test: bool) -> Setup:
    study, work = study_of(sitting), sitting.progress
    if work and sitting.test_is_due:
        plan = _plan_test(work)
    elif work:
        review, their_lists = _to_review(sitting, work.lesson)
        words = next_round(study.words, study.learning, today())
        words = (_left_today(work, words) if sitting.is_guarded else words) + review
        whole = words_to_ask(work.lesson, work.lesson.words) + their_lists
        plan = plan_round(words, whole, way, counts=work.lesson.marking)
    else:
        words = study.words if is_test else next_round(study.words, study.learning, today())
        plan = plan_round(words, study.words, way, is_test)
    return plan | {LIST: study.name, SUMMARY: ", ".join(filter(None, (sitting.pupil, study.name)))}


def _left_today(work: LessonProgress, words: list[Word]) -> list[Word]:
    """A round that was cut off goes on, at any computer, with the words that it did not reach."""
    asked = asked_on(work, today())
    return [word for word in words if WordKey.from_key(word.key).word not in asked] or words


def _plan_test(work: LessonProgress) -> Setup:
    """It asks each word once, at however many sittings."""
    lesson, test = work.lesson, work.test
    left = [word for word in work.words if word.id not in test.answers]
    return plan_round(
        words_to_ask(lesson, left, test.attempt, len(work.words)),
        words_to_ask(lesson, lesson.words),
        work.pupil.way if work.pupil.way in TEST_WAYS else lesson.test_way,
        counts=lesson.marking,
        is_set_test=True,
        out_of=len(work.words),
    )


def _to_review(sitting: Sitting, lesson: Lesson) -> tuple[list[Word], list[Word]]:
    """The words, and all of their lessons' words, which marking has to know."""

    def earlier(origin: Lesson, chosen: Iterable[LessonWord]) -> list[Word]:
        return [word._replace(is_review=True) for word in words_to_ask(origin, chosen)]

    due = sitting.work.progress.to_review(lesson, today())
    origins = {origin.id: origin for origin, _word in due}.values()
    return (
        [asked for origin, word in due for asked in earlier(origin, [word])],
        [word for origin in origins for word in earlier(origin, origin.words)],
    )
