"""A pupil's week: their lesson, how far they have come, and Start."""

from __future__ import annotations

from contextlib import suppress
from functools import partial

from controller.catalog import CASHIER, SPELL, WORDS, kind_named
from controller.pages.controls import Command
from controller.pages.files import save_file
from controller.shell.earlier import EarlierWeeksPage
from controller.shell.home import HomePage, Shell
from controller.sitting import sit
from controller.storage.places import today
from controller.storage.school.classes import LessonFile
from controller.storage.school.pupil_work import PupilWork
from model.language import N_, _, ngettext
from model.school.learning import DAYS_TO_LEARN
from model.school.progress import LessonProgress
from model.school.week import SALES_IN_A_ROUND, Day, days_of, round_is_done, sales_on, steps_of

# Translators: a day of the week, in three letters or so.
DAYS = (N_("Mon"), N_("Tue"), N_("Wed"), N_("Thu"), N_("Fri"), N_("Sat"), N_("Sun"))
WATCH_SECONDS = 2
LOOKS_FOR_A_RULING = 3  # Sit again changes no folder's date, so it is asked for every few looks.


class WeekPage(HomePage):
    which = "week"
    default = "start"
    help = (
        N_("Press Enter to start."),
        N_("The wheel has a slice for each word. Spell a word right on three days to fill it."),
        N_("If this is not your name, press F12."),
    )

    def __init__(self, nav: Shell) -> None:
        super().__init__(nav)
        self._name = self.room.pupil
        self.focus = "start"
        self._picked = ""  # The id of an earlier lesson.
        self._seen: object = None
        self._looks = 0

    @property
    def title(self) -> str:  # type: ignore[override]
        return _("Hello, {name}").format(name=self._name)

    @property
    def way_back(self) -> str:
        return _("My week")

    @property
    def file(self) -> LessonFile | None:
        lessons = self.room.lessons
        picked = (file for file in lessons if file.lesson.id == self._picked)
        return next(picked, lessons[0] if lessons else None)

    @property
    def heading(self) -> str:
        return self.file.lesson.title if self.file else _("No lesson yet")

    @property
    def games(self) -> list[str]:
        """Start leads to the first."""
        games = filter(self.room.allows, self.file.lesson.activities) if self.file else ()
        return sorted(games, key=lambda key: key != SPELL)

    @property
    def steps(self) -> tuple[int, ...]:
        return steps_of(work) if (work := self._progress) and SPELL in self.games else ()

    @property
    def shares(self) -> tuple[float, ...]:
        """How full each slice of the wheel is. With nothing to spell, today's sales fill it."""
        if self.games[:1] == [CASHIER]:
            sales = sales_on(work, today()) if (work := self._progress) else 0
            return tuple(float(sale < sales) for sale in range(SALES_IN_A_ROUND))
        return tuple(steps / DAYS_TO_LEARN for steps in self.steps)

    @property
    def days(self) -> list[tuple[str, Day]]:
        days = days_of(self._progress, today()) if self._progress else []
        return [(_("Test") if day.is_test else _(DAYS[day.weekday]), day) for day in days]

    @property
    def test_is_due(self) -> bool:
        return bool(self._progress and self._progress.test_is_due(today()))

    @property
    def note(self) -> str:
        if self.file and not self.games:
            return _("This lesson's games are turned off here. Tell your teacher.")
        return _("Hand in gives your answers to your teacher.") if self._must_hand_in else ""

    def describe(self) -> tuple[str, ...]:
        return tuple(filter(None, (f"{self.heading}.", self._in_words, self.note)))

    def commands(self) -> list[Command]:
        commands = self._lessons_own(self.file) if self.file else []
        if other := self._other_test:
            label = _("Test: {lesson}").format(lesson=other.lesson.title)
            commands.append(Command("test", label, partial(self.play_lesson, other)))
        if self._picked:
            commands.append(Command("now", _("This week"), partial(self._pick, None), "Esc"))
        if len(self.room.lessons) > 1:
            commands.append(Command("lessons", _("Earlier weeks"), self._choose_lesson, "L"))
        if self._may_play_freely:
            commands.append(Command("games", _("Game room"), self._open_game_room, "G"))
        return [*commands, *super().commands()]

    def start_at_once(self, key: str) -> None:
        self.play(key)

    def play(self, key: str, then: str = "") -> None:
        if (file := self.nav.sitting.file or self.file) and not then:
            self.play_lesson(file, key)
        else:
            super().play(key, then)

    def enter(self) -> None:
        super().enter()
        self._seen = None
        self._watch()

    def _lessons_own(self, file: LessonFile) -> list[Command]:
        label = _("Start the test") if self.test_is_due else _("Start")
        start = Command("start", label, partial(self.play_lesson, file), once=True)
        commands = [start] if self.games else []
        commands += [
            Command(key, _(kind_named(key).title), partial(self.play_lesson, file, key))
            for key in self.games[1:]
            if not (key == WORDS and self.test_is_due)
        ]
        if SPELL in self.games and not self.test_is_due:
            commands.append(Command("mine", _("My words"), partial(self._show_words, file), "M"))
        if self._must_hand_in:
            commands.append(Command("hand in", _("Hand in"), partial(self._hand_in, file), "H"))
        return commands

    @property
    def _work(self) -> PupilWork | None:
        file, name = self.file, self.room.pupil
        is_theirs = file and file.school.pupil_called(name, file.lesson)
        return self.room.work_of(name, file) if is_theirs else None

    @property
    def _progress(self) -> LessonProgress | None:
        file, work = self.file, self._work
        return work.progress.on(file.lesson) if file and work else None

    @property
    def _other_test(self) -> LessonFile | None:
        """Last week's may be taken once this week's lesson has begun."""
        work = self._work
        for file in self.room.lessons[:2] if work and self.room.allows(SPELL) else ():
            if work and file != self.file and work.progress.on(file.lesson).test_is_due(today()):
                return file
        return None

    @property
    def _in_words(self) -> str:
        """What the wheel shows."""
        if self.test_is_due:
            return _("It is time for your test.")
        if learned := self.steps.count(DAYS_TO_LEARN):
            told = ngettext("You know {count} word.", "You know {count} words.", learned)
            return told.format(count=learned)
        stars = sum(self.steps)
        told = ngettext("You have {count} star.", "You have {count} stars.", stars)
        return told.format(count=stars) if stars else ""

    @property
    def _must_hand_in(self) -> bool:
        """A lesson that is away from its class is a copy, in a folder that no teacher sees."""
        file, work, progress = self.file, self._work, self._progress
        if not (file and work and progress and progress.answers):
            return False
        may_be_a_copy = file.lesson.class_id or file.folder.path not in self.room.lesson_folders
        return work.is_waiting or bool(may_be_a_copy and not file.school.id)

    @property
    def _may_play_freely(self) -> bool:
        rules, work = {school.game_room for school in self.lessons.schools}, self._work
        if "after" not in rules or not work:
            return any(rules)
        return round_is_done(work.progress.on(self.room.lessons[0].lesson), today())

    def _watch(self, after: float = 0) -> None:
        """Every computer does this, so the class is read again only when something has changed."""
        file, work, seen = self.file, self._work, self._seen
        paths = (file.folder.path, file.path) if file else self.lessons.paths
        self._looks += 1
        has_sat = bool(self._progress and self._progress.test.answers)
        asks_for_rulings = has_sat and self._looks % LOOKS_FOR_A_RULING == 0

        def look(_progress: object) -> object:
            now: list[object] = [today(), work]
            with suppress(OSError):
                now += [path.stat().st_mtime_ns for path in paths]
            if work and (now != seen or work.is_waiting or asks_for_rulings):
                work.fetch()
            return now

        def looked(now: object) -> None:
            if now != seen:
                self._seen = now
                (self.lessons.arrange if work else self.lessons.look)()
            if self.test_is_due and not was_due:
                self.nav.display.say(self._in_words)
            self._watch(WATCH_SECONDS)

        was_due = self.test_is_due
        self.watch(look, looked, after)

    def _pick(self, file: LessonFile | None) -> None:
        self._picked = file.lesson.id if file and file != self.room.lessons[0] else ""
        self.nav.focus("start")
        self.nav.display.say(*self.describe())

    def _choose_lesson(self) -> None:
        self.nav.open(EarlierWeeksPage(self.nav, self._pick))

    def _show_words(self, file: LessonFile) -> None:
        from controller.games.spelling.words import SpellingWordsPage

        self.nav.sitting = sit(self.room, file)
        self.nav.open(SpellingWordsPage(self.nav))

    def _hand_in(self, file: LessonFile) -> None:
        work, lesson = self.room.work_of(self.room.pupil, file), file.lesson
        name, contents = work.hand_in_name(lesson), partial(work.as_hand_in, lesson)
        save_file(self.nav, _("Hand in"), name, contents)

    def _open_game_room(self) -> None:
        self.lessons.wants_game_room = True
