"""Making a worksheet, for the window, the console's menu and `--worksheet`."""

from __future__ import annotations

from pathlib import Path

from controller.dealer import Dealer
from controller.games.cashier.dealing import ask_level, chosen_level
from controller.prompts.pins import lock_in_force, need_pin
from controller.prompts.questions import ask_new_file
from controller.prompts.terminal import Terminal
from controller.sitting import Sitting
from controller.storage.exports import page_bytes, write_file
from model.cashier.levels import Level
from model.cashier.sales import draw_sales
from model.cashier.worksheet import worksheet
from model.game import Refusal
from model.language import ENGLISH, N_, _, speaking
from model.luck import SeededLuck
from model.tills.catalog import till_named

OPEN_IT = N_("Open it in a web browser to print it.")


def file_name(level: Level) -> str:
    return _("Worksheet level {number}.html").format(number=level.number)


def worksheet_bytes(sitting: Sitting, level: Level, in_window: bool = False) -> bytes:
    """Under a class code, the sales of that code's first round. Otherwise fresh ones."""
    code, till = sitting.dealer.code, till_named(sitting.settings["till"])
    till = till.for_children() if in_window or level.wordless else till
    # A dealer of its own, so that this computer's rounds stay in step with the class's.
    luck = SeededLuck(Dealer(sitting.store, code).next_seed("practice"))
    return page_bytes(worksheet(draw_sales(luck, level, till), level, till, code))


def ask_for_worksheet(sitting: Sitting, terminal: Terminal) -> None:
    need_pin(sitting, terminal)
    level = ask_level(sitting, terminal)
    terminal.say(_write(sitting, level, ask_new_file(terminal, file_name(level))))


def worksheet_errand(sitting: Sitting, file: str) -> None:
    if lock_in_force(sitting).has_pin:
        raise Refusal(
            "--worksheet: this lab keeps answers behind the teacher's PIN. "
            "Make the worksheet in the window, or type worksheet at the console's menu."
        )
    print(_write(sitting, chosen_level(sitting), file))


def _write(sitting: Sitting, level: Level, file: str) -> str:
    """Returns what to tell the teacher."""
    languages = sitting.room.languages
    with speaking(languages.first_of(languages.asked) if languages.asked else ENGLISH):
        data = worksheet_bytes(sitting, level)
    write_file(Path(file), data)
    return f"The worksheet is in {file}. {OPEN_IT}"
