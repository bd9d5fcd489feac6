"""Reading the command line. A start with no options never imports this, or argparse."""

from __future__ import annotations

import argparse
import os
from collections.abc import Callable
from datetime import date
from typing import NoReturn

from controller.catalog import KINDS
from controller.options import Options
from controller.storage.disk import naming
from controller.storage.school.endings import LESSON
from controller.version import VERSION
from model.cashier.levels import level_named
from model.game import Refusal
from model.list_reader import check_columns, check_encoding
from model.marking import read_counts
from model.puzzles.alphabets import alphabet_named
from model.spelling.ways import TEST_WAYS, WAYS
from model.tills.catalog import TILLS, till_named
from model.word_wheel.rulebook import RULES
from model.word_wheel.seats import read_players, read_rounds

# Named here, so that reading the options need not load the sheets.
SHEETS = ("practice", "search", "crossword", "test")
ABOUT_A_LESSON = {
    "--group": "groups",
    "--from": "first_day",
    "--test-on": "test_day",
    "--test-way": "test_way",
    "--marking": "marking",
}


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise Refusal(f"{' '.join(message.split())} (--help lists the options)")


def read_options(arguments: list[str]) -> Options:
    """The options, or a refusal that names the wrong one. `--help` and `--version` exit."""
    given = vars(_parser().parse_args(arguments))
    files = given.pop("files")
    lessons = [*given.pop("lessons", ()), *(f for f in files if f.lower().endswith(LESSON))]
    if len(lessons) > 1:
        raise Refusal("Open one lesson at a time, or put them all beside the program.")
    given["lesson"] = next(iter(lessons), None)
    folders = [f for f in files if f not in lessons and os.path.isdir(f)]
    if len(classes := [*given.pop("classes", ()), *folders]) + len(lessons) > 1:
        raise Refusal("Open one class or one lesson at a time.")
    given["class_folder"] = next(iter(classes), None)
    given["puzzles"] = (
        *given.get("puzzles", ()),
        *(f for f in files if f not in lessons + folders),
    )
    given["groups"] = tuple(given.get("groups", ()))
    given["skip"] = tuple(given.get("skip", ()))
    if "list_language" in given:
        given["list_language"] = _language_code(given["list_language"])
    options = Options(**given)
    if options.check_puzzles is not None and options.puzzles:
        raise Refusal("--check-puzzles takes one file. Run it once for each.")
    _check_values(options)
    _check_lesson_options(options)
    if options.encoding and options.check_puzzles is None and not options.puzzles:
        raise Refusal("--encoding describes a list's file. Name one with --puzzles FILE.")
    return options


def _parser() -> argparse.ArgumentParser:
    parser = _Parser(
        prog="lamegame",
        description="Lame Game: an offline game room for school computer labs.",
        epilog="LAMEGAME_HOME names the folder for settings, saves and results.",
        argument_default=argparse.SUPPRESS,
        allow_abbrev=False,  # An abbreviation would stop working when an option is added.
    )
    add = parser.add_argument
    add(
        "files",
        nargs="*",
        default=(),
        metavar="FILE",
        help="a class's folder, a lesson, or the same as --puzzles FILE",
    )
    add("--version", action="version", version=f"Lame Game {VERSION}")
    add("--text", action="store_true", help="play in the console")
    add("--game", choices=[kind.key for kind in KINDS], help="go straight to a game")
    add("--resume", action="store_true", help="continue the last unfinished game")
    add("--seed", metavar="TEXT", help="the class code: the same text gives the same luck")
    add("--language", metavar="CODE", help="of the window and of sheets: en, de, es, fr or uk")
    add("--speak", action="store_true", help="turn the voice on")
    add("--screen-reader", action="store_true", help="let a screen reader on Windows read it")
    add("--till", help=f"{', '.join(TILLS)}, or values in cents such as 1,10,25,100")

    add = parser.add_argument_group("Word Wheel").add_argument
    add("--puzzles", action="append", metavar="FILE", help="draw phrases from this list")
    add("--columns", metavar="ROLES", help="the list's layout, such as phrase,clue or pairs")
    add("--list-language", metavar="CODE", help="the list's alphabet, such as es, de, el or none")
    add("--encoding", metavar="NAME", help="for a list that is not Unicode, such as cp1250")
    add("--players", metavar="NAMES", help='1 to 6, such as "Owls,Foxes,Robot:hard"')
    add("--rounds", metavar="N", help="1 to 10, or as many as the list has phrases")
    add(
        "--rules",
        choices=list(RULES),
        help="under friendly or prize, a miss costs no money; under junior, nothing does",
    )

    add = parser.add_argument_group("Spell it").add_argument
    add("--sheet", choices=SHEETS, help="with --worksheet: what to make of the words")
    add("--way", dest="spelling_way", choices=[*WAYS], help="how each word is asked")
    add("--test", action="store_true", help="each word once, and marks only at the end")

    add = parser.add_argument_group("Be the cashier, and The odds").add_argument
    add("--level", metavar="N", help="0 to 5, for --game practice and --worksheet")
    add("--explore", action="store_true", help="with --text --game odds: trials and payouts too")

    add = parser.add_argument_group("classes and lessons").add_argument
    add("--class", action="append", dest="classes", metavar="FOLDER", help="open this class")
    add("--lesson", action="append", dest="lessons", metavar="FILE", help="open this lesson")
    add("--name", help="who is playing")
    add("--roster", metavar="FILE", help="the register, for a class, a lesson or a term")
    add("--group", action="append", dest="groups", metavar="NAME", help="whom a lesson is for")
    add("--from", dest="first_day", type=_day, metavar="DATE", help="its first day, as 2027-01-11")
    add("--test-on", dest="test_day", type=_day, metavar="DATE", help="its test day, or none")
    add("--media", metavar="FOLDER", help="recordings and pictures, each named after its word")
    add("--skip", action="extend", type=_days, metavar="DATES", help="weeks that a term leaves out")
    add("--test-way", choices=TEST_WAYS, help="how its test asks each word")
    add(
        "--marking",
        type=_read_with(read_counts),
        metavar="WHAT",
        help="what counts: any of accents,capitals,punctuation, or none",
    )

    add = parser.add_argument_group("without playing").add_mutually_exclusive_group().add_argument
    add("--check-puzzles", metavar="FILE", help="print the puzzles that a list gives")
    add("--check-roster", metavar="FILE", help="print the pupils that a register gives")
    add("--export-results", metavar="FILE", help="write all results as CSV, or as .xlsx")
    add("--worksheet", metavar="FILE", help="write sales, or a --sheet, with the answers as HTML")
    add("--save-class", metavar="FOLDER", help="add the pupils of --roster to a class")
    add("--save-lesson", metavar="FILE", help="write a lesson from the other options given")
    add("--save-term", metavar="FOLDER", help="write a lesson for each list, a week apart")
    add("--export-report", metavar="FILE", help="write a lesson's report as CSV, or as .xlsx")
    add("--export-marks", metavar="FILE", help="write a class's mark book as CSV, or as .xlsx")
    add("--hand-in", metavar="FILE", help="write the answers that --name gave to a lesson")
    return parser


def _check_lesson_options(options: Options) -> None:
    is_term, has_lesson = options.save_term is not None, options.lesson is not None
    saving = options.save_lesson is not None or is_term
    if is_term and (has_lesson or options.class_folder is not None or not options.puzzles):
        raise Refusal("--save-term makes its lessons from lists. Name one with --puzzles FILE.")
    if is_term and not options.first_day:
        raise Refusal("--save-term needs the term's first day. Add one such as --from 2027-01-11.")
    if options.skip and not is_term:
        raise Refusal("--skip leaves weeks out of a term. Add --save-term FOLDER.")
    if options.roster is not None and not saving and options.save_class is None:
        raise Refusal("--roster gives a class its names. Add --save-class or --save-lesson.")
    if options.save_class is not None and options.roster is None:
        raise Refusal("--save-class needs a register. Name one with --roster FILE.")
    for option, key in ABOUT_A_LESSON.items():
        if not saving and getattr(options, key) != Options._field_defaults[key]:
            raise Refusal(f"{option} describes a lesson. Add --save-lesson FILE.")
    if options.class_folder is not None and (saving or options.puzzles):
        raise Refusal("A class has its own lessons. To add one, use --save-lesson FOLDER/TITLE.")
    if options.export_report is not None and not has_lesson:
        raise Refusal("--export-report needs a lesson. Name one with --lesson FILE.")
    if options.export_marks is not None and not has_lesson and options.class_folder is None:
        raise Refusal("--export-marks needs a class or a lesson. Name one with --class FOLDER.")
    if options.hand_in is not None and not (has_lesson and options.name):
        raise Refusal("--hand-in needs a lesson and a pupil: add --lesson FILE and --name NAME.")
    if options.media is not None and not (saving or options.sheet):
        raise Refusal("--media is for a lesson or a sheet. Add --save-lesson FILE, or --sheet.")
    if options.sheet and options.worksheet is None:
        raise Refusal("--sheet needs a file to write. Add --worksheet FILE.")
    if options.sheet and not (has_lesson or options.puzzles):
        raise Refusal("--sheet needs words. Add --puzzles FILE, or --lesson FILE.")
    if has_lesson and saving:
        raise Refusal("--save-lesson makes a lesson from lists, and not from another lesson.")
    if has_lesson and (options.puzzles or options.check_puzzles is not None):
        raise Refusal("A lesson has its own lists. Name either a lesson or a list.")


def _day(typed: str) -> str:
    try:
        return "" if typed.lower() == "none" else date.fromisoformat(typed.strip()).isoformat()
    except ValueError:
        raise argparse.ArgumentTypeError(f"{typed} is not a date such as 2027-01-11") from None


def _days(typed: str) -> list[date]:
    days = (_day(each.strip()) for each in typed.split(",") if each.strip())
    return [date.fromisoformat(day) for day in days if day]


def _read_with(read: Callable[[str], str]) -> Callable[[str], str]:
    def checked(typed: str) -> str:
        try:
            return read(typed)
        except Refusal as refusal:
            raise argparse.ArgumentTypeError(str(refusal)) from None

    return checked


def _language_code(name: str) -> str:
    with naming("--list-language"):
        return "" if name.lower() == "none" else alphabet_named(name).code


def _check_values(options: Options) -> None:
    """Refuse a wrong value now, and not when its game is chosen."""
    if options.players is not None or options.rounds != "1":
        with naming("--rounds"):
            read_rounds(options.rounds, None)
        with naming("--players"):
            read_players(options.players or "")
    checks: tuple[tuple[str, str | None, Callable[[str], object]], ...] = (
        ("--till", options.till, till_named),
        ("--level", options.level, level_named),
        ("--columns", options.columns or None, check_columns),
        ("--encoding", options.encoding, check_encoding),
    )
    for option, value, check in checks:
        if value is not None:
            with naming(option):
                check(value)
