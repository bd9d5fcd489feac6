"""Lessons and rounds for tests, with no game to play."""

from model.game import Answered, Event
from model.history import History, Step
from model.puzzles.puzzle import PuzzleList, make_puzzle
from model.school.lesson import Lesson

SEASIDE = ("le phare", "la marée", "sable")


def word_list(*words, name="Week 12"):
    return PuzzleList(name, tuple(make_puzzle(word, name, "a clue", "fr") for word in words))


def seaside(**choices):
    return Lesson("Week 12", (word_list(*SEASIDE),), roster=("Ana", "Ben", "Finn"))._replace(
        **choices
    )


def spelled(*tries, list_name="Week 12"):
    """The history of a round. A try is a word that was right, or a word and what was typed."""
    pairs = [(each, each) if isinstance(each, str) else each for each in tries]
    events = [
        Event("", "", answered=Answered(list_name, w, typed, w == typed)) for w, typed in pairs
    ]
    return History((Step(None, events=tuple(events)),))
