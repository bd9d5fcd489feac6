"""Spell it in the console, where a word to listen to is spoken and never printed."""

from __future__ import annotations

from controller.catalog import kind_named
from controller.games.spelling.dealing import speech_for
from controller.prompts.dialogue import Dialogue
from controller.prompts.terminal import Terminal
from controller.sitting import Sitting
from controller.storage.places import today
from controller.table import Table, new_table
from model.game import Move
from model.school.lesson import SPELL
from model.spelling.rules import CHANGE_WAY, TO_CONSOLE, Spelling
from model.spelling.ways import way_named
from model.spelling.wording import TELL_THE_TEACHER

ANOTHER_WAY = "another way"  # Not just "way", which is how a pupil may spell "weigh".
CONSOLE_HELP = (
    "You can also type skip (move on), board (ask the word again), spell (say it for the ear) or "
    f"quit (leave this round; it is saved). If you cannot hear a word, type {ANOTHER_WAY}. "
    "In a test that your teacher reads aloud, back goes to the word before."
)


def converse(sitting: Sitting, terminal: Terminal) -> None:
    if not sitting.lesson:  # A lesson's words to look at are jumbled here, so nobody is shut out.
        way_named(sitting.options.spelling_way, in_window=False)
    table = new_table(sitting, kind_named(SPELL))
    if sitting.lesson and sitting.lesson.test_has_begun(today()) and not table.setup["test"]:
        terminal.say("You have done the test. This round is practice.")
    Dialogue(table, terminal).run()


def ask(table: Table[Spelling], terminal: Terminal, question: str) -> str:
    """What is typed. A word to listen to is spoken first, and again at each empty line."""
    if table.game.in_window:
        table.carry_on(TO_CONSOLE)
    while table.game.stage == "asking" and table.game.question().speech:
        if problem := terminal.dictate(speech_for(table.sitting, table.game.word)):
            terminal.say(problem)
        elif (typed := terminal.ask(question)).strip().lower() != ANOTHER_WAY:
            if typed.strip():
                return typed
            continue
        elif _is_the_word(table, typed):
            return typed
        if table.game.is_set_test:
            terminal.say(TELL_THE_TEACHER)
            typed = terminal.ask("Press Enter to listen again, or type quit:").strip().lower()
        else:
            typed = _change_way(table, terminal)
        if typed == "quit" and not table.game.offers()[0].any_text:
            return "quit"
    word, may_hear = table.game.word, table.game.stage != "waiting" and not table.game.is_test
    while not (typed := terminal.ask(question)).strip() and word.sound and may_hear:
        if problem := terminal.dictate(speech_for(table.sitting, word)):
            terminal.say(problem)
    return typed


def _is_the_word(table: Table[Spelling], typed: str) -> bool:
    return table.game.marked(table.game.word, typed).right


def _change_way(table: Table[Spelling], terminal: Terminal) -> str:
    """Gives what was typed. Anything but a way leads to one more try at listening."""
    ways = table.game.other_ways(in_window=False)
    typed = terminal.ask(f"Choose another way ({', '.join(ways)}):").strip().lower()
    if typed in ways:
        terminal.say(*(event.sentence for event in table.act(Move(CHANGE_WAY, typed))))
    return typed
