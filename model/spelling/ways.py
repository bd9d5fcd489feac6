"""The ways of asking for a word without showing how it is spelled."""

from __future__ import annotations

import re
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from model.game import Refusal
from model.language import N_, _, in_force
from model.luck import Luck
from model.marking import mark
from model.marking.forms import longest_form, shortest_form, small
from model.marking.scheme import Scheme
from model.puzzles.letters import essence, tiles_of
from model.puzzles.scripts import language_of_script, main_script
from model.puzzles.spoilers import SHORTEST_INSIDE, SMALL_WORDS, gives_away
from model.speech import UNKNOWN_LANGUAGE, Said, Voiced
from model.spelling.wording import spelled
from model.spelling.words import Word
from model.ways_to_ask import ALOUD as ALOUD
from model.ways_to_ask import RECORDED as RECORDED
from model.ways_to_ask import TEST_WAYS as TEST_WAYS
from model.ways_to_ask import WAYS as WAYS

GAP = "_____"  # Always as long, so that it does not count the letters.
NO_VOICE_FOR_CLUE = N_("It is on the screen, and there is no voice for its language.")
LISTEN_TO_THE_TEACHER = N_("Listen to your teacher.")
STRESS = "\u0301"
SHUFFLES = 8
SHORTEST_WITH_AN_ENDING = 3


class Question(NamedTuple):
    """All that the pupil is given. Only `look` is never in `lines`, since it has to be covered."""

    way: str
    clue: str = ""
    look: str = ""
    jumble: tuple[tuple[str, ...], ...] = ()  # The tiles of each word of a phrase.
    has_spare_letter: bool = False
    speech: tuple[Said, ...] = ()  # To be spoken and never printed.
    clue_said_in: str = ""
    first_letter: str = ""  # Given once another word has been typed that fits as well.
    picture: str = ""  # Its name in the lesson's file.
    picture_text: str = ""

    @property
    def lines(self) -> tuple[str, ...]:
        letters = _("Letters: {letters}").format(letters="   ".join(map(" ".join, self.jumble)))
        jumbled = spelled(" ".join(map("".join, self.jumble)))
        lines = (
            _(LISTEN_TO_THE_TEACHER) if self.way == ALOUD else "",
            _("Look at the word. It is covered when you start to type.") if self.look else "",
            _("Listen. Press Enter to hear it again.") if self.speech else "",
            _("Picture: {description}").format(description=self.picture_text)
            if self.picture_text
            else "",
            Voiced(_("Clue: {clue}").format(clue=self.clue), *self._clue_aloud)
            if self.clue
            else "",
            Voiced(letters, _("Letters: {letters}.").format(letters=jumbled))
            if self.jumble
            else "",
            _("One of these letters is not needed.") if self.has_spare_letter else "",
            self.hint,
        )
        return tuple(filter(None, lines))

    @property
    def hint(self) -> str:
        said = _("First letter: {letter}.").format(letter=spelled(self.first_letter))
        return self.first_letter and Voiced(
            _("First letter: {letter}").format(letter=self.first_letter), said
        )

    @property
    def _clue_aloud(self) -> tuple[Said, ...]:
        """Nothing where it follows the word, in `speech`."""
        is_ours = self.clue_said_in in ("", in_force().code)
        gap = _("blank") if is_ours else "…"
        clue = re.sub("__+", lambda _unused: gap, self.clue)
        said = Said(clue) if is_ours else Said(clue, self.clue_said_in, _(NO_VOICE_FOR_CLUE))
        return () if self.speech[1:] else (Said(_("Clue:")), said)


def way_named(typed: str, in_window: bool = True) -> str:
    """The way that was asked for. With none, that is the clue."""
    way = typed.strip().lower() or "clue"
    if way not in WAYS:
        raise Refusal("That is not a way to ask the words. Use clue, look, listen or jumble.")
    if way == "look" and not in_window:
        raise Refusal("The console cannot cover a word. Use clue, listen or jumble.")
    return way


def default_test_way(words: Iterable[Word]) -> str:
    unrecorded = [word for word in words if not word.sound]
    return ("clue" if all(map(has_a_clue, unrecorded)) else ALOUD) if unrecorded else "listen"


def has_a_clue(word: Word, in_window: bool = True) -> bool:
    """A picture is one too. The console can only give its description."""
    return bool(safe_clue(word) or (word.picture and in_window) or _description(word))


def way_for(word: Word, way: str, in_window: bool, is_set_test: bool = False) -> str:
    """A word with no clue is looked at, or else jumbled. In a lesson's test it is read aloud."""
    if way == RECORDED:
        way = "listen" if word.sound else "clue"
    if way == "clue" and not has_a_clue(word, in_window):
        is_heard = word.picture or (word.sound and is_set_test)
        way = "listen" if is_heard else ALOUD if is_set_test else "look"
    return "jumble" if way == "look" and not in_window else way


def first_letter(word: Word) -> str:
    tiles = tiles_of(shortest_form(word.answers[0]))
    return next((tile for tile in tiles if tile[0].isalnum()), "")


def ask(word: Word, way: str, in_window: bool, luck: Luck, label: str) -> Question:
    way = way_for(word, way, in_window)
    if way == ALOUD:
        return Question(way)
    if way in ("listen", "clue"):
        return Question(
            way,
            safe_clue(word),
            speech=dictation(word) if way == "listen" else (),
            clue_said_in=_language_of_clue(word),
            picture=word.picture,
            picture_text=_description(word),
        )
    if way == "look":
        return Question("look", look=word.text)
    return _jumbled(word, luck, label)


@lru_cache(maxsize=8)  # The window asks at every key press.
def safe_clue(word: Word) -> str:
    """The clue with the word blanked, or "" if it would still give the word away or say nothing."""
    forms = sorted(
        {form(each) for each in word.answers for form in (longest_form, shortest_form)},
        key=_longest_first,
    )
    forms = [each for form in forms for each in dict.fromkeys((form.replace(STRESS, ""), form))]
    clue = word.clue
    for form in forms:
        if gives_away(clue, form, word.alphabet):
            clue = _blanked(clue, form)
        if gives_away(clue, form, word.alphabet):  # Its words may stand apart.
            for part in _main_words(form):
                clue = _blanked(clue, part)
    says_nothing = clue != word.clue and not _main_words(re.sub(rf"\w*{GAP}\w*", " ", clue))
    spoils = any(gives_away(clue, form, word.alphabet) for form in forms)
    return "" if says_nothing or spoils else clue


def _description(word: Word) -> str:
    return word.picture and word.picture_text and safe_clue(word._replace(clue=word.picture_text))


def _longest_first(form: str) -> tuple[int, str]:
    return -len(form), form


def _main_words(text: str) -> list[str]:
    return [each for each in re.findall(r"[^\W_]+", text) if essence(each) not in SMALL_WORDS]


def _blanked(clue: str, form: str) -> str:
    """An ending stays, so that "rivers" still asks for "river", and so does a beginning."""
    pattern = "['’]".join(map(re.escape, re.split("['’]", form)))
    if len(form) >= SHORTEST_INSIDE:
        return re.sub("(?i)" + pattern.replace(r"\ ", "[ -]?"), GAP, clue)
    ending = r"(?:e?s|\w?ed|d|\w?ing)?" if len(form) >= SHORTEST_WITH_AN_ENDING else ""
    return re.sub(rf"(?i)(?<!\w){pattern}(?={ending}(?!\w))", GAP, clue)


def dictation(word: Word) -> tuple[Said, ...]:
    """The word, and then its clue. A sentence with the word in it is read whole.

    A recording stands for both, so it has only the word, in case it cannot be played.
    """
    form = small(shortest_form(word.answers[0]), word.alphabet)  # A voice spells out capitals.
    clue = "" if word.sound else safe_clue(word)
    whole = re.sub("__+", lambda _unused: form, word.clue) if "__" in clue else clue
    said = Said(whole, _language_of_clue(word))
    return (Said(form, word.said_in), said) if clue else (Said(form, word.said_in),)


def _language_of_clue(word: Word) -> str:
    script = main_script(word.clue)
    if "__" in safe_clue(word):
        return word.said_in
    if script in ("", "LATIN"):
        return word.clue_said_in
    if script == main_script(word.text):
        return word.said_in
    return language_of_script(word.clue) or UNKNOWN_LANGUAGE


def _jumbled(word: Word, luck: Luck, label: str) -> Question:
    form = shortest_form(word.answers[0])
    # A lone capital would tell which letter comes first.
    parts = [
        tiles_of(part) for part in (form if form.isupper() else small(form, word.alphabet)).split()
    ]
    for attempt in range(SHUFFLES):
        jumble = tuple(
            _shuffled(part, luck, f"{label}.{attempt}.{number}")
            for number, part in enumerate(parts)
        )
        if not mark(
            word.text, " ".join(map("".join, jumble)), word.alphabet, Scheme("accents")
        ).right:
            return Question("jumble", jumble=jumble)
    # "I" and "aa" have no other order, so they hide beside one more letter.
    unused = [each for each in word.alphabet.letters if each not in word.alphabet.capitals(form)]
    spare = (unused or ["?"])[luck.pick(f"{label} spare", len(unused) or 1)]
    last = [*parts[-1], spare if form.isupper() else small(spare, word.alphabet)]
    jumble = (*map(tuple, parts[:-1]), _shuffled(last, luck, label))
    return Question("jumble", jumble=jumble, has_spare_letter=True)


def _shuffled(tiles: list[str], luck: Luck, label: str) -> tuple[str, ...]:
    """In another order, unless they are all alike."""
    left = tiles.copy()
    drawn = [left.pop(luck.pick(f"{label}.{place}", len(left))) for place in range(len(tiles))]
    return tuple(drawn if drawn != tiles else [*tiles[1:], tiles[0]])
