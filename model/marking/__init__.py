"""Whether what was typed is the word. Spell it, Word Wheel and the teacher's marks all ask here."""

from model.marking.choices import guessed_answers
from model.marking.marker import Marking, mark
from model.marking.scheme import DEFAULT_COUNTS, Scheme, read_counts, scheme_for

__all__ = [
    "DEFAULT_COUNTS",
    "Marking",
    "Scheme",
    "guessed_answers",
    "mark",
    "read_counts",
    "scheme_for",
]
