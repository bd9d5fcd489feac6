"""Reading a register that the command line names, and printing what it gives."""

from __future__ import annotations

import sys
from pathlib import Path

from controller.storage.disk import naming
from controller.storage.lists.list_files import bytes_of
from model.register import Register, read_register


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
