"""Guesses which answers an entry takes: `le / la prof` takes `le prof` and `la prof`.

No rule can know what every teacher means, so she is shown the guesses and can change them.
"""

from __future__ import annotations

import itertools
import math
import re
from collections.abc import Sequence
from functools import lru_cache

from model.marking.endings import with_ending
from model.marking.forms import IN_BRACKETS, shortest_form, tidy
from model.marking.punctuation import ends_a_sentence

SHORTEST_CHOICE = 3  # In letters, beside a slash with no spaces. So and/or is one word.
MOST_ANSWERS = 24
CHOICE_MARK = re.compile(r"[/;,]| [-–¨]")
COMMA = re.compile(r"(?<!\d),|,(?!\d)")
# What a dictionary adds for a plural or a gender: "der Hund, -e" or "bonus, -a, -um".
ADDED_ENDINGS = re.compile(r'(?:, ?(?:[-–¨"=~]+\w*|[mfn]\b)| [-–¨]+\w+)+(?= \(\S*$|$)')
GERMAN_PLURAL = re.compile(r"(?:der|die|das) \w+(?=, ?(?:e|n|en|er|s|se|nen)$)")
ARTICLES = frozenset(
    re.findall(
        r"\w+",
        "a an the to le la les l un une des du el los las una unos unas il lo gli uno o os as "
        "um uma der die das den dem ein eine einen de het een en ett att ο η το",
    )
)
# Words that only lead into a phrase, and so are never an answer beside it.
LEADING_WORDS = ARTICLES.union(
    re.findall(
        r"\w+",
        "i you he she it we they my his her its our their this that in on at by for is are "
        "je j tu elle on nous vous ils elles mon ma mes ton ta son sa ce cet cette se s au aux à "
        "yo tú él ella ellos ellas mi su este esta ese esa al del io lui lei mio mia ele ela "
        "ich er sie es wir ihr mein meine dein deine sein seine sich im am zum zur он она мой моя",
    )
)
# While an entry is being split, the marks and spaces inside its brackets are these characters.
MARKS, HIDDEN_MARKS = " /;,", "\x01\x02\x03\x04"


def guessed_answers(spelling: str) -> tuple[str, ...]:
    """The answers that an entry with a choice mark takes. A plain entry gives none."""
    return _guessed(tidy(spelling)) if CHOICE_MARK.search(spelling) else ()


def answers_to(spelling: str, takes: Sequence[str] = ()) -> tuple[str, ...]:
    """The teacher's own answers, or else the guessed ones, or else the entry itself."""
    return tuple(filter(None, map(tidy, takes))) or guessed_answers(spelling) or (tidy(spelling),)


@lru_cache(maxsize=4096)
def _guessed(entry: str) -> tuple[str, ...]:
    if ends_a_sentence(IN_BRACKETS.sub("", entry)):
        return ()
    hide, show = str.maketrans(MARKS, HIDDEN_MARKS), str.maketrans(HIDDEN_MARKS, MARKS)
    hidden = IN_BRACKETS.sub(lambda bracket: bracket[0].translate(hide), entry)
    found = [
        answer.translate(show)
        for part in _parts(";", hidden)
        for listed in _by_commas(part)
        for phrase in _by_slashes(listed)
        for answer in _by_words(phrase)
    ]
    answers = tuple(dict.fromkeys(found))
    return () if answers == (entry,) else answers


def _parts(separator: str | re.Pattern[str], text: str) -> list[str]:
    parts = [part.strip() for part in re.split(separator, text)]
    return [part for part in parts if any(map(str.isalnum, part))] or [text]


def _by_commas(text: str) -> list[str]:
    if " / " in text and all(map(COMMA.search, text.split(" / "))):
        return [answer for part in _parts(" / ", text) for answer in _by_commas(part)]
    if (added := ADDED_ENDINGS.search(text)) and added.start():
        word = text[: added.start()]
        is_feminine = word.endswith("o") and added[0].strip(", -–") == "a"
        return [word, word[:-1] + "a"] if is_feminine else [word]
    if noun := GERMAN_PLURAL.match(text):
        return [noun[0]]
    parts = _parts(COMMA, text)
    if len(parts) != 2:
        return [text]
    first, second = parts
    if second in ARTICLES and not _leads(first):  # As an index has it: "Hund, der".
        return [f"{second} {first}", first]
    if first.startswith("to ") and len(_words(first)) == 2 and len(_words(second)) == 1:
        return [first, f"(to) {second}"]
    return parts


def _by_slashes(text: str) -> list[str]:
    if re.search(" /|/ ", text):
        return _sharing_the_rest(_parts(" /|/ ", text))
    parts = _parts("/", text)
    are_phrases = all(len(_words(part)) > 1 and _leads(part) for part in parts)
    return _sharing_the_rest(parts) if are_phrases else [text]


def _sharing_the_rest(parts: list[str]) -> list[str]:
    """Each part as a whole answer, with any words that it borrows from the first or the last."""
    first, last = _words(parts[0]), _words(parts[-1])
    if len(last) > 1 and all(len(_words(part)) == 1 for part in parts[:-1]):
        whole = [each for part in parts[:-1] for each in _before(part, last)]
        return [*whole, parts[-1]]
    if len(parts) == 2 and _is_in_the_middle(first, last):
        return [" ".join((*first, *last[1:])), " ".join((*first[:-1], *last))]
    return [parts[0], *(each for part in parts[1:] for each in _after(first, part))]


def _is_in_the_middle(first: list[str], last: list[str]) -> bool:
    """As in "my mum / dad is tall", where only the first part begins as a phrase does."""
    is_a_short_verb = first[0] == "to" and len(first) <= 3
    are_apart = is_a_short_verb or set(first) & set(last) or min(len(first), len(last)) < 2
    return _leads(first[0]) and not _leads(last[0]) and not are_apart


def _before(word: str, phrase: list[str]) -> list[str]:
    """What `word / phrase` means by the word."""
    shared = " ".join((word, *phrase[1:]))
    if _is_leading(word):
        return [shared]
    stands_alone = word in phrase or _leads(phrase[0]) or _leads(word)
    # Nothing tells "big / large house" from "hello / good morning".
    return [word] if stands_alone else [word, shared]


def _after(phrase: list[str], part: str) -> list[str]:
    """What `phrase / part` means by the part."""
    words = _words(part)
    if len(words) > 1 and words[0] in phrase[1:-1]:  # "to go by bus / by train"
        return [" ".join((*phrase[: phrase.index(words[0], 1)], part))]
    if len(phrase) == 1 and phrase[0].startswith("(to) ") and len(part.split()) == 1:
        return [f"(to) {part}"]
    if len(words) > 1 or len(phrase) == 1 or part in phrase or _leads(part) > _is_leading(part):
        return [part]
    shared = " ".join((*phrase[:-1], part))
    # Nothing tells "play football / tennis" from "living room / lounge".
    is_plain = not (_leads(phrase[0]) or any(map(_is_leading, (phrase[-2], part))))
    return [part, shared] if is_plain or _is_leading(phrase[-1]) > _is_leading(part) else [shared]


def _by_words(phrase: str) -> list[str]:
    words = phrase.split()
    choices = [_choices_in(word, in_a_phrase=len(words) > 1) for word in words]
    counts = [len(each) for each in choices if len(each) > 1]
    has_endings = any(
        each not in word for word, own in zip(words, choices, strict=True) for each in own
    )
    if has_endings and len(set(counts)) == 1:  # They agree: "el/la profesor/a".
        return [" ".join(own[at % len(own)] for own in choices) for at in range(counts[0])]
    if math.prod(counts) > MOST_ANSWERS:
        return [phrase]
    return [" ".join(each) for each in itertools.product(*choices)]


def _choices_in(word: str, in_a_phrase: bool) -> list[str]:
    first, *others = word.split("/")
    if not others or (in_a_phrase and all(map(_is_leading, (first, *others)))):
        return [first, *others]
    if not _is_long_enough(first):
        return [word]
    whole = [with_ending(first, each) or (each if _is_long_enough(each) else "") for each in others]
    return [first, *whole] if all(whole) else [word]


def _is_long_enough(word: str) -> bool:
    return sum(map(str.isalpha, word)) >= SHORTEST_CHOICE and not word.startswith("-")


def _words(text: str) -> list[str]:
    """A bracket that stands by itself goes with the word beside it."""
    bracket = r"[(\[]\S*[)\]]"
    return re.findall(rf"(?:{bracket} )*\S+(?: {bracket}(?!\S))*", text)


def _is_leading(word: str) -> bool:
    return shortest_form(word).lower().rstrip("'’") in LEADING_WORDS


def _leads(text: str) -> bool:
    """Whether it starts with an article or the like, as "la mer" and "l'eau" do."""
    return re.split("[ '’]", text.lower())[0] in LEADING_WORDS
