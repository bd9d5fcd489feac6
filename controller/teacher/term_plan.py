"""A term before it is set: its weeks and holidays, whose each list is, and the checks of words."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Collection, Sequence
from datetime import date, timedelta
from functools import partial
from itertools import cycle

from controller.pages.controls import Choice, Command
from controller.pages.date_field import DateField, form_hints
from controller.pages.dialogs import ask_form, closing
from controller.pages.page import FieldRefusal, Page, read_field
from controller.storage.school.lesson_writing import set_term
from controller.teacher import word_checks
from controller.teacher.audience import AudiencePage, GroupsAndPupils
from controller.teacher.instructions import tell_the_class
from controller.teacher.lesson_choices import LessonChoices
from controller.teacher.new_lesson import drafted
from controller.teacher.term_grid import TermGrid, is_numbered
from controller.teacher.visit import Visit
from model.dates import show_date
from model.puzzles.puzzle import PuzzleList
from model.school import term
from model.school.lesson import SPELL, Lesson, LessonWord
from model.school.term_holidays import holidays_before
from model.school.term_lists import weekly_lists
from model.wording import counted, some_of

AS_NAMED, IN_TURN, EVERYONE = "named", "in turn", "everyone"
UNTIL_FRIDAY = timedelta(days=4)


class TermPlanPage(Page):
    title = "The term's weeks"
    default = "set"
    keeps_pin = True
    help = (
        "Each list begins a week after the last, and has its test as many days later as the first.",
        "Go to a week and press H to make it a holiday, or to have lessons in it again.",
        "For whom gives all the lists to one group, or deals them to the groups in turn. Give to "
        "does so for the list that you are on.",
        "Nothing is written until you choose Set the term. Afterwards any lesson can be changed.",
    )

    def __init__(
        self, visit: Visit, sections: Sequence[PuzzleList], after_holidays: Collection[int]
    ) -> None:
        """`after_holidays` has the number of each week that the file puts after a holiday."""
        super().__init__(visit.nav)
        self._visit, self._school, today = visit, visit.school, visit.today
        self.pins, groups = visit.pins, self._school.all_groups
        self._lessons = term.lessons_from(self._school, weekly_lists(sections, groups))
        self._named = [lesson.groups for lesson in self._lessons]
        last = drafted(self._school, sections[:1])
        self._how = LessonChoices(last, visit.room.allows).applied_to(last)
        self._holidays, self._is_checked = term.holidays_of(self._school), False
        self._after_holidays = set(after_holidays)
        self._start = self._suggested = term.next_free_week(self._school, self._groups, today)
        self._times_asked = Counter[str]()  # For a sentence, by the word's id.
        self._until_test = UNTIL_FRIDAY  # From the first Monday.
        start, friday, none = self._start, self._start + UNTIL_FRIDAY, "The lessons have no test."
        self.first_day = DateField("first day", "First day", today, start, self._take_first_day)
        self.test_day = DateField("test", "First test", today, friday, self._take_test_day, none)
        self.test_day.visited = True  # Enter need not stop at it.
        options = {AS_NAMED: "As the lists say"} if any(self._named) else {}
        options |= {EVERYONE: "The whole class", **{str(at): it for at, it in enumerate(groups)}}
        options |= {IN_TURN: "Each group in turn"} if len(groups) > 1 else {}
        self.whom = Choice("for whom", "For whom", options, next(iter(options)), self._give_all)
        self.grid = TermGrid(today, _note_on, lambda: True)
        self.focus = self.first_day.name
        self._take_words(self._words)

    def describe(self) -> tuple[str, ...]:
        return tuple(filter(None, (self.status, self.caution)))

    def hints(self) -> list[tuple[str, str]]:
        return form_hints(self.focus, self.first_day, self.test_day)

    def commands(self) -> list[Command]:
        holiday = "Not a holiday" if self.grid.is_on_holiday else "Holiday"
        no_list = "" if self.grid.lesson else "Go to a list first."
        the_last = "A term needs one list at least." if len(self._lessons) == 1 else no_list
        is_writing = "The term is being written." if self.job else ""
        answers = partial(self._check_answers, "Use these answers", lambda: None)
        all_and_whether = (
            (Command("set", "Set the term", self._set, blocked=is_writing, once=True), True),
            (Command("holiday", holiday, self._turn_holiday, "H", hint=True), True),
            (Command("give", "Give to", self._give_one, "G", no_list), self._school.present),
            (Command("leave", "Leave out", self._leave_out, "Delete", the_last), True),
            (Command("how", "Games and marking", self._ask_how, "Ctrl+M"), True),
            (Command("answers", "Check the answers", answers, "Ctrl+K"), self._with_choices),
            (Command("sentences", "Type sentences", self._type, "Ctrl+T"), self._sound_alike),
        )
        return [command for command, applies in all_and_whether if applies]

    @property
    def _groups(self) -> set[str]:
        return {group for lesson in self._lessons for group in lesson.groups}

    @property
    def _words(self) -> Lesson:
        """Each of the term's words once, for the checks."""
        words = {word.id: word for lesson in self._lessons for word in lesson.words}
        return Lesson("", tuple(words.values()))

    @property
    def _place(self) -> int:
        return next(at for at, it in enumerate(self._planned) if it is self.grid.lesson)

    def _plan(self) -> None:
        test_day = self.test_day.day if SPELL in self._how.activities else None
        skipped = [monday + timedelta(self._start.weekday()) for monday in self._holidays]
        calendar = term.Calendar(self._start, test_day, skipped)
        lessons = [
            self._how.following(it.title)._replace(
                words=it.words, groups=it.groups, pupils=it.pupils
            )
            for it in self._lessons
        ]
        named = holidays_before(self._after_holidays, lessons, calendar)
        self._named_holidays = {term.monday_of(day): number for day, number in named.items()}
        calendar = calendar._replace(holidays=[*skipped, *named])
        school, planned = self._school, term.week_by_week(lessons, calendar)
        planned = self._planned = term.as_updates(school, planned)
        self.grid.lay_out(school, planned, [term.monday_of(self._start)], self._holidays)
        weeks = counted(len(set(map(term.week_of, planned))), "week")
        self.status = f"{counted(len(planned), 'lesson')} in {weeks}, for {school.name}."
        alike = some_of([word.spelling for word in self._sound_alike], 4)
        sharing = len(term.sharing_a_week(school, planned))
        cautions = (
            alike and f"These sound like other words: {alike}.",
            f"{sharing:,} would share a week with a lesson that is set already." if sharing else "",
        )
        self.caution = " ".join(filter(None, cautions))

    def _take_first_day(self) -> None:
        """The test keeps its day of the week."""
        if day := self.first_day.day:
            self._start, test_day = day, term.monday_of(day) + self._until_test
            if self.test_day.day:
                self.test_day.text = show_date(test_day + term.WEEK * (test_day < day))
            self._plan()
            self.grid.move_to(0, 0)

    def _take_test_day(self) -> None:
        if day := self.test_day.day:
            self._until_test = day - term.monday_of(self._start)
        self._plan()

    def _turn_holiday(self) -> None:
        if number := self._named_holidays.get(self.grid.monday):
            self._after_holidays.remove(number)
        else:
            self._holidays ^= {self.grid.monday}
        self._plan()
        self.nav.focus(self.grid.name)

    def _give_all(self, to: str) -> None:
        each: list[tuple[str, ...]] = [(group,) for group in self._school.all_groups]
        turns = {AS_NAMED: self._named, IN_TURN: each} | {
            str(at): [it] for at, it in enumerate(each)
        }
        pairs = zip(self._lessons, cycle(turns.get(to, [()])))
        self._lessons = [lesson._replace(groups=groups, pupils=()) for lesson, groups in pairs]
        if self._start == self._suggested:
            self._suggested = term.next_free_week(self._school, self._groups, self._visit.today)
            self.first_day.set_day(self._suggested)
        self._plan()

    def _give_one(self) -> None:
        def give(chosen: GroupsAndPupils) -> None:
            self._lessons[place] = lesson._replace(groups=chosen[0], pupils=chosen[1])
            self._plan()
            self.grid.go_to(lambda it: it is self._planned[place])

        lesson = self._lessons[place := self._place]
        self.nav.open(AudiencePage(self.nav, self._school, (lesson.groups, lesson.pupils), give))

    def _leave_out(self) -> None:
        self._named.pop(place := self._place)
        self.nav.notify(f"{self._lessons.pop(place).title} is left out.")
        self._take_words(self._words)

    def _ask_how(self) -> None:
        def take() -> None:
            self._how = choices.applied_to(self._how)
            closing(self.nav, self._plan)()

        choices = LessonChoices(self._how, self._visit.room.allows)
        choices.test_way.options[""] = "Automatic"
        offered = (choices.spell, choices.test_way, choices.marking, choices.words)
        fields = [choice for choice in offered if choices.applies(choice, has_words=True)]
        ask_form(self.nav, "Games and marking", "For every lesson of the term.", fields, take)

    def _take_words(self, checked: Lesson) -> None:
        now = {word.id: word for word in (*self._words.words, *checked.words)}

        def as_checked(word: LessonWord) -> LessonWord:
            return word._replace(clue=now[word.id].clue, takes=now[word.id].takes)

        self._lessons = [
            it._replace(words=tuple(map(as_checked, it.words))) for it in self._lessons
        ]
        self._with_choices = word_checks.with_choices([*now.values()])
        self._sound_alike = word_checks.needing_a_sentence([*now.values()])
        self._plan()

    def _type(self) -> None:
        """A few words at a time. Any that she passes over come again after the rest."""
        waiting = sorted(self._sound_alike, key=lambda word: self._times_asked[word.id])
        asked = tuple(waiting[: word_checks.MOST_SENTENCES_AT_ONCE])
        self._times_asked.update(word.id for word in asked)
        word_checks.ask_for_sentences(self.nav, Lesson("", asked), self._take_words)

    def _check_answers(self, button: str, then: Callable[[], object]) -> None:
        def take(checked: Lesson) -> None:
            self._is_checked = True
            self._take_words(checked)
            then()

        self.nav.open(word_checks.AnswersPage(self.nav, self._words, button, take))

    def _set(self) -> None:
        first_day = read_field(self.first_day, self.first_day.read)
        if (self.test_day.checked() or date.max) < first_day:
            raise FieldRefusal(self.test_day, "The first test comes before the first day.")
        if self._with_choices and not self._is_checked and SPELL in self._how.activities:
            self._check_answers("Set the term", self._set)
        else:
            write = partial(set_term, self._visit.folder, self._school, self._planned)
            self._visit.change("Writing the term.", write, self._show_it)

    def _show_it(self, lessons: list[Lesson]) -> None:
        visit, first = self._visit, min(lessons, key=lambda lesson: lesson.first_day)
        visit.room.classes.teach(visit.folder.path)
        visit.last_saved = first.id
        visit.show_tab("Term")
        if self._school.lessons:
            self.nav.notify(f"The term is set: {self.status}", stays=True)
        else:
            tell_the_class(visit, first, what="The term")


def _note_on(lesson: Lesson, _group: str) -> str:
    count = counted(len(lesson.words), "word")
    count += ", in place of the one set" if lesson.id else ""
    return f"{lesson.title}: {count}" if is_numbered(lesson) else count
