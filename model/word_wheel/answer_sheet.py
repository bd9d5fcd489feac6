"""A match's answers in playing order, for a host who has only the screen that the class sees."""

from __future__ import annotations

from model.columns import Column, DataTable
from model.language import ENGLISH, speaking
from model.sheets.kit import byline, document, page, table
from model.word_wheel.match import Match
from model.wording import counted

TITLE = "Word Wheel: answers"
STYLE = """
td { padding: 2mm; overflow-wrap: anywhere; unicode-bidi: plaintext; }
.answer { font-weight: bold; }
"""


@speaking(ENGLISH)
def answer_sheet(match: Match, list_name: str = "", code: str = "") -> str:
    """The HTML. A column that would be empty is left out."""
    puzzles, has_turns = match.puzzles, len(match.seats) > 1
    columns: list[Column[int]] = [
        Column("Round", lambda at: at + 1),
        Column("Answer", lambda at: puzzles[at].phrase, style="answer"),
        Column("Category", lambda at: puzzles[at].category),
        Column("Clue", lambda at: puzzles[at].clue),
        Column("First turn", lambda at: match.name(match.opener(at)) if has_turns else ""),
    ]
    answers = table(DataTable(columns, range(len(puzzles))).without_empty_columns())
    rounds, rules = counted(len(puzzles), "round"), f"{match.rules.label} rules"
    about = byline(list_name, rounds, rules, code=code)
    return document(TITLE, [page(TITLE, about, answers)], STYLE)
