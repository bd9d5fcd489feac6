"""Lists, registers and results on the command line: checking, remarking on and exporting them."""

from __future__ import annotations

import sys
from collections.abc import Iterable, Iterator
from pathlib import Path

from controller.library import LibraryList
from controller.options import ReadOptions
from controller.prompts.pins import lock_in_force
from controller.prompts.questions import ask_pin
from controller.prompts.terminal import Terminal
from controller.room import Room
from controller.sitting import sit
from controller.storage.disk import naming
from controller.storage.exports import write_table
from controller.storage.lists.list_files import NO_PUZZLES, bytes_of, name_of, read_as
from model.game import Refusal
from model.list_reader import ENCODING, FLAGS, Reading, as_tsv
from model.puzzles.editing import in_a_line
from model.register import Register, read_register
from model.results import results_table
from model.wording import counted


def check_puzzles(file: str, options: ReadOptions) -> None:
    path = Path(file)
    with naming(path.name or path):
        reading = read_as(options, bytes_of(path), name_of(path))
        sys.stderr.writelines(f"{line}\n" for line in _account(reading, options, name_of(path)))
        if not reading.puzzles:
            raise Refusal(NO_PUZZLES)
    sys.stdout.write(as_tsv(reading.puzzles))
    sys.stdout.flush()


def _account(reading: Reading, options: ReadOptions, name: str) -> Iterator[str]:
    """The remarks, and the options that would change whatever was a guess."""
    yield from map(str, reading.remarks)
    encodings = [each for each in reading.alternatives if each.option == ENCODING]
    for other in () if options.encoding else encodings:
        if other.is_usable:
            line = "".join(each if each.isprintable() else " " for each in other.line)
            yield f"  --encoding {other.value}: {other.label}. A line reads: {line}"
    if len(reading.sections) > 1:
        yield f"The list has {len(reading.sections):,} sections:"
        for title, puzzles in reading.sections:
            yield f"  {title}: {counted(len(puzzles), 'puzzle')}"
    if reading.guessed:
        yield f"{reading.layout} If that is wrong, try one of these:"
        for other in reading.alternatives:
            if other.sample:
                first = in_a_line(other.sample[0], name)
                yield f"  {FLAGS[other.option]} {other.value}: {other.label}. It gives: {first}"
    elif reading.language and options.language is None:
        yield f"{reading.layout} To choose another language, use --list-language CODE."


def tell_remarks(terminal: Terminal, lists: Iterable[LibraryList], masked: bool = False) -> None:
    """On how each was read. If `masked`, they give no word away."""
    for one in lists:
        if one.has_remarks:
            terminal.warn(*(f"{one.name}: {line}" for line in one.remarks(masked)))


def open_register(file: str) -> Register:
    """Its guesses go to standard error."""
    path = Path(file)
    with naming(path.name or path):
        register = read_register(bytes_of(path))
    sys.stderr.writelines(f"{path.name}: {remark}\n" for remark in register.remarks)
    return register


def check_roster(file: str) -> None:
    for name, groups in open_register(file).pupils:
        print(name, ", ".join(groups), sep="\t")
    sys.stdout.flush()


def export_results(room: Room, file: str, terminal: Terminal) -> None:
    results = room.results.load(days=None)
    terminal.warn(*room.lab.mistakes, *room.take_notices())
    if any(row.missed for row in results) and not _may_read_answers(room, terminal):
        results = [row._replace(missed=("(hidden)",) * len(row.missed)) for row in results]
        terminal.warn("Without the teacher's PIN, the puzzles missed are hidden.")
    write_table(Path(file), results_table(results))
    print(f"Results written to {file}: {len(results):,}", flush=True)


def _may_read_answers(room: Room, terminal: Terminal) -> bool:
    if not (lock := lock_in_force(sit(room))).has_pin:
        return True
    try:
        typed = ask_pin(terminal)
    except EOFError:
        terminal.say("")
        return False
    if typed.strip():
        lock.check_pin(typed)
    return bool(typed.strip())
