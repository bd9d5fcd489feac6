"""Handing a list from the window to the console version, which is another process.

It travels in a file in the temp folder, which any pupil can open. So it is enciphered with a key
that is used once and stands only on the console's command line, and it goes when it has been read.
"""

from __future__ import annotations

import hashlib
import json
import os
import tempfile
from contextlib import suppress
from pathlib import Path

from controller.storage import disk
from controller.storage.lists.kept import decode_list, encode_list
from model.game import Refusal
from model.puzzles.puzzle import PuzzleList

TICKET = "handed-over:"  # Then the key, a colon and the file. It stands in for a list's file.
PREFIX, ENDING = "lamegame-", ".handover"


def hand_over(puzzle_list: PuzzleList) -> str:
    """Returns the ticket with which `collect` gets the list."""
    key = os.urandom(16).hex()
    try:
        descriptor, name = tempfile.mkstemp(ENDING, PREFIX)
        with open(descriptor, "wb") as file:
            file.write(_ciphered(disk.pack(encode_list(*puzzle_list)), key))
    except OSError as error:
        raise Refusal(f"The list could not be handed over: {error.strerror}.") from error
    with suppress(OSError):  # Those of consoles that never started.
        now = os.stat(name).st_mtime
        for old in Path(name).parent.glob(f"{PREFIX}*{ENDING}"):
            if abs(now - old.stat().st_mtime) > disk.ABANDONED_AFTER_SECONDS:
                old.unlink()
    return f"{TICKET}{key}:{name}"


def collect(ticket: str) -> PuzzleList:
    key, _, name = ticket.removeprefix(TICKET).partition(":")
    try:
        payload = disk.payload_of(_ciphered(Path(name).read_bytes(), key))
    except (OSError, ValueError, disk.NewerVersion) as error:
        advice = "Open the console version from the window again."
        raise Refusal(f"The list that was handed over has gone. {advice}") from error
    with suppress(OSError):
        disk.remove(Path(name))
    return PuzzleList(*decode_list(json.loads(payload))[:2])


def _ciphered(data: bytes, key: str) -> bytes:
    """Doing it again with the same key undoes it."""
    size = len(data)
    stream = hashlib.shake_256(key.encode()).digest(size)
    return (int.from_bytes(data, "big") ^ int.from_bytes(stream, "big")).to_bytes(size, "big")
