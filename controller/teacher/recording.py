"""Recording a lesson's words, one after another, with one key."""

from __future__ import annotations

from functools import partial

from controller.pages.controls import Command
from controller.pages.display import Microphone
from controller.pages.files import open_file
from controller.pages.page import Pages
from controller.storage.school.class_folder import ClassFolder
from controller.storage.school.media_import import read_recording
from controller.storage.school.media_saving import MediaSaver
from controller.teacher.class_voice import ClassVoicePage
from controller.teacher.pictures import PicturesPage
from controller.teacher.word_media import ABOUT_FOLDERS, WordMediaPage
from model.game import Refusal
from model.media.recordings import NothingHeard, meter_level, recording_from
from model.media.wav import LONGEST_SECONDS, RATE, plain_wav
from model.school.lesson import Lesson, LessonWord
from model.speech import UNKNOWN_LANGUAGE, Said

METER_SECONDS = 0.05
LATEST = 2 * round(RATE * METER_SECONDS)  # The bytes that the meter shows.
READY = "Press Space, say the word and any sentence, and press Space again."
SPEAK = "Recording. Press Space to stop."
ALL_DONE = "Every word has a recording. To do one again, go to it and press Space."
HEARD_NOTHING = (
    "Nothing was heard. Check that the microphone is not muted, and is the one chosen in the "
    "system's sound settings. Then try again."
)


def open_media(nav: Pages, folder: ClassFolder, lesson: Lesson) -> None:
    """For a lesson that has been saved."""
    if not lesson.words:
        raise Refusal("This lesson has no words to record.")
    nav.open(RecordingPage(nav, MediaSaver(folder, lesson)))


class RecordingPage(WordMediaPage):
    title = "Recordings"
    default = "record"
    help = (
        "Space starts and stops. You then hear the word, and the next one comes up. You need not "
        "wait for the sound to end.",
        "Say the word, its sentence if it has one, and the word again. Pupils hear just that.",
        "Silence is cut off, and all the words are made equally loud. Esc drops a recording that "
        f"has begun. One can last {LONGEST_SECONDS} seconds.",
        ABOUT_FOLDERS,
    )

    def __init__(self, nav: Pages, saver: MediaSaver) -> None:
        super().__init__(nav, saver, "Recording")
        self.level = 0.0
        self.note = ALL_DONE if self.done == len(self.words) else READY
        self._microphone: Microphone | None = None
        self._row = 0  # Of the word in hand.

    @property
    def status(self) -> str:  # type: ignore[override]
        return f"{self.saver.lesson.full_title}: {self.done:,} of {len(self.words):,} recorded"

    @property
    def is_recording(self) -> bool:
        return self._microphone is not None

    @property
    def back_label(self) -> str:  # type: ignore[override]
        return "Cancel" if self._microphone else "Done"

    def state_of(self, word: LessonWord) -> str:
        return word.sound and "Recorded"

    def commands(self) -> list[Command]:
        word, nav = self.word, self.nav
        none = "" if word.sound else "This word has no recording yet."
        others = [
            Command("hear", "Hear it", lambda: self._play(self.word), "H", none, hint=True),
            Command("remove", "Remove", self._remove, "Delete", none),
            Command("file", "Add a WAV file", self._choose_file, "A"),
            *super().commands(),
            Command("pictures", "Pictures", lambda: nav.open(PicturesPage(nav, self.saver)), "P"),
            Command("region", "Computer's voice", self._choose_voice, "V"),
        ]
        if self._microphone:
            stop = Command("record", "Stop", self._stop, "Space", hint=True, once=True)
            return [stop, *(one._replace(blocked="Stop the recording first.") for one in others)]
        label = "Record again" if word.sound else "Record"
        return [Command("record", label, self._start, "Space", hint=True, once=True), *others]

    def back(self) -> None:
        if self._microphone:
            self._close_microphone()
        else:
            super().back()

    def leave(self) -> None:
        self._close_microphone()
        self.nav.display.narrator.end_dictation()
        super().leave()

    def _start(self) -> None:
        self.nav.display.narrator.hush()
        self.nav.display.narrator.end_dictation()
        self._microphone, self._row = self.nav.display.microphone(), self.listing.cursor
        self.note = "One moment."
        self._listen()

    def _heard(self) -> bytes:
        try:
            return self._microphone.heard() if self._microphone else b""
        except Refusal:
            self._close_microphone()
            raise

    def _listen(self) -> None:
        heard = self._heard()
        self.listing.move_to(self._row)
        self.level = meter_level(heard[-LATEST:])
        if len(heard) >= 2 * RATE * LONGEST_SECONDS:
            self._stop()
        else:
            self.note = SPEAK if heard else self.note
            self.later(METER_SECONDS, self._listen)

    def _stop(self) -> None:
        heard = self._heard()
        self._close_microphone()
        self.listing.move_to(self._row)
        try:
            self._take(recording_from(plain_wav(heard)))
        except NothingHeard:
            self.note = HEARD_NOTHING
            self.nav.display.say(self.note)

    def _close_microphone(self) -> None:
        if self._microphone:
            self.call_off()
            self._microphone.stop()
            self._microphone, self.level, self.note = None, 0, READY

    def _take(self, kept: bytes) -> None:
        word, row = self.word._replace(sound=self.media.add(kept)), self.listing.cursor
        was_recorded = bool(self.word.sound)
        self.keep(word)
        self._play(word)
        if was_recorded:  # She may be doing the whole list again.
            self.listing.move_to(row + 1)
        else:
            self.move_on(row)
        self.note = ALL_DONE if self.done == len(self.words) else READY
        news = self.word.spelling if self.listing.cursor != row else self.note
        say = partial(self.nav.display.say, news)
        self.call_off = self.nav.later(METER_SECONDS, say, patient=True)

    def _play(self, word: LessonWord) -> None:
        said = Said("", UNKNOWN_LANGUAGE, recording=partial(self.media.read, word.sound))
        self.nav.display.narrator.dictate([said], self.nav.notify)

    def _remove(self) -> None:
        self.remove("recording", self.word._replace(sound=""))

    def _choose_file(self) -> None:
        chosen = partial(self.from_file, read_recording, self._take)
        open_file(self.nav, chosen, f"A recording of {self.word.spelling}", ".wav")

    def _choose_voice(self) -> None:
        self.nav.open(ClassVoicePage(self.nav, self.saver.folder, self.word))
