"""Accepting an answer, and letting a test be sat again. She is first told what will change."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial

from controller.pages.dialogs import Option, choose, confirm
from controller.pages.tables import PickPage
from controller.storage.disk import new_id
from controller.storage.school.lesson_writing import change_lesson
from controller.teacher.visit import Visit
from model.game import Refusal
from model.reports import rulings, wording
from model.reports.report import AskedItem, Report, changes_between
from model.school.answers import Ruling
from model.school.lesson import LessonWord
from model.school.progress import LessonProgress
from model.wording import counted

ExplainedOption = tuple[
    str, str, Callable[[], object]
]  # A button's label, what it will do, and that.


def ask_to_accept(visit: Visit, report: Report, work: LessonProgress, question: AskedItem) -> None:
    """Offer to accept this pupil's wrong answer or, with none, those of the others."""
    word, texts = question.word, report.typed(work, question)
    if word and not texts:
        texts = [*(typed for typed, _ in report.wrong_spellings(question)), *word.also]
    if not (word and texts):
        raise Refusal(f"Nobody has typed anything else for {question.text}.")

    def picked(place: int) -> None:
        _ask_for_whom(visit, report, work, question, word, texts[place])

    if len(texts) == 1:
        picked(0)
        return
    rows = [(wording.as_typed(work, question, typed),) for typed in texts]
    status = f"Choose what was typed for {question.text}."
    visit.nav.open(PickPage(visit.nav, "Which answer?", status, {"Typed": 1}, rows, picked))


def ask_to_sit_again(visit: Visit, report: Report, work: LessonProgress) -> None:
    name, offers = report.label(work), list[ExplainedOption]()

    def offer(label: str, works: Sequence[LessonProgress], is_again: bool, whom: str) -> None:
        rule = rulings.sitting_again if is_again else rulings.not_sitting_again
        made = [rule(new_id(), each) for each in works]
        marks = counted(len(works), "mark")
        if len(works) == 1:
            marked = works[0] if is_again else works[0].after(report.lesson, made)
            marks = f"{report.label(works[0])}'s mark ({wording.mark_of(marked, visit.today)})"
        effect = f"{marks} will be set aside." if is_again else f"{marks} will count again."
        news = f"{whom} can take the test again." if is_again else "The earlier test counts again."
        offers.append((label, effect, partial(_rule, visit, made, news)))

    sat = [each for each in report.rows if each.test.answers]
    if work in sat:
        offer(f"{name} sits again", [work], True, name)
    if any(each is not work for each in sat):
        offer("Everybody sits again", sat, True, "Everybody")
    if work in sat and len(report.rows) > 1:
        effect = f"choose the pupil who really took {name}'s test."
        offers.append(("Give it to another pupil", effect, partial(_give, visit, report, work)))
    if work.test.attempt:
        offer(f"Take it back for {name}", [work], False, name)
    waiting = [each for each in report.rows if each.test.attempt and not each.test.answers]
    if any(each is not work for each in waiting):
        offer("Take it back for all who have not sat again", waiting, False, "Everybody")
    if not offers:
        raise Refusal(f"{name} has not taken the test.")
    _offer(visit, "Sit the test again?", offers)


def _ask_for_whom(
    visit: Visit,
    report: Report,
    work: LessonProgress,
    question: AskedItem,
    word: LessonWord,
    typed: str,
) -> None:
    lesson, name, offers = report.lesson, report.label(work), list[ExplainedOption]()
    is_for_one = (word.id, typed) in work.accepted
    if typed not in word.also and work.has_accepted(word, typed) and not is_for_one:
        typed = next(it for it in word.also if work.has_accepted(word._replace(also=(it,)), typed))
    is_for_all = typed in word.also

    def label_and_news(whom: str, is_accepted: bool) -> tuple[str, str]:
        label = f"Accept for {whom}" if is_accepted else f"Take it back for {whom}"
        return label, f"{typed} is {'' if is_accepted else 'no longer '}accepted for {whom}."

    if not is_for_all and typed in report.typed(work, question):
        made = [rulings.accepting(new_id(), work, word, typed, not is_for_one)]
        label, news = label_and_news(name, not is_for_one)
        changes = changes_between([(work, work.after(lesson, made))])
        offers.append((label, changes.in_words.lower(), partial(_rule, visit, made, news)))

    # To take it back for everybody is to take it back for those who had it by name too.
    by_name = [each for each in report.rows if is_for_all and (word.id, typed) in each.accepted]
    made = [rulings.accepting(new_id(), each, word, typed, False) for each in by_name]
    edit = partial(rulings.accepting_for_all, word=word, typed=typed, is_accepted=not is_for_all)
    label, news = label_and_news("everybody", not is_for_all)
    after = edit(lesson)
    changes = changes_between((each, each.after(after, made)) for each in report.started)

    def store() -> None:
        visit.work.add(made)
        change_lesson(visit.folder, lesson, edit)

    offers.append((label, changes.in_words.lower(), partial(visit.change_and_tell, store, news)))
    _offer(visit, f"{typed} for {word.spelling}", offers)


def _give(visit: Visit, report: Report, work: LessonProgress) -> None:
    name, sitting = report.label(work), rulings.sitting_of(work)
    suspects = {it.pupil.id for rows in report.shared_sittings if work in rows for it in rows}
    others = [each for each in report.rows if each is not work]
    others.sort(key=lambda each: (each.pupil.id not in suspects, bool(each.test.answers)))

    def picked(place: int) -> None:
        other, to = others[place], report.label(others[place])

        def store() -> None:
            visit.work.add(rulings.handed_over(new_id(), sitting, other))
            visit.work.erase([answer.id for answer in sitting])

        own = wording.mark_of(other, visit.today)
        instead = f", in place of {own}" if other.test.answers else ""
        left = "has a second sitting, which will count" * work.test.has_other_sitting
        text = (
            f"{to} gets this test ({wording.mark_of(work, visit.today)}){instead}. "
            f"{name} {left or 'can then take the test'}."
        )
        give = partial(visit.change_and_tell, store, f"The test is now {to}'s.")
        confirm(visit.nav, f"Give it to {to}?", text, "Give it", give)

    rows = [(report.label(each), wording.mark_of(each, visit.today)) for each in others]
    status = f"Choose the pupil who took the test as {name}."
    columns = {"Pupil": 1, "Own test": 1}
    visit.nav.open(PickPage(visit.nav, "Whose test is it?", status, columns, rows, picked))


def _offer(visit: Visit, title: str, offers: Sequence[ExplainedOption]) -> None:
    options: list[Option] = [(label, act) for label, _, act in offers]
    text = "\n".join(f"{label}: {effect}" for label, effect, _ in offers)
    choose(visit.nav, title, text, options)


def _rule(visit: Visit, made: Sequence[Ruling], news: str) -> None:
    visit.change_and_tell(partial(visit.work.add, made), news)
