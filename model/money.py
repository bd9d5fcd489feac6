"""Amounts of money, as typed and as shown. Money is whole cents; no float ever holds it."""

from __future__ import annotations

import re
from typing import NamedTuple

from model.game import Refusal
from model.language import ENGLISH, N_, _, pgettext, speaking
from model.wording import in_own_marks, ungrouped

MOST_CENTS = 1_000_000 * 100

# Thousands are grouped in threes by one mark, and the other mark starts the decimals.
SPELLINGS = (
    r"([0-9]*)(?:\.([0-9]*))?",
    r"([1-9][0-9]{0,2}(?:,[0-9]{3})+)(?:\.([0-9]*))?",
    r"([0-9]*),([0-9]*)",
    r"([1-9][0-9]{0,2}(?: [0-9]{3})+)(?:[.,]([0-9]*))?",
    r"([1-9][0-9]{0,2}(?:\.[0-9]{3})+)(?:,([0-9]*))?",
)


class Currency(NamedTuple):
    symbol: str
    cent_marks: tuple[str, ...]  # What may follow a number of cents. The first is the one shown.
    name: str
    unit: str  # Of a score, as results store it.
    small_in_cents: bool = False  # Whether to write 38p, as children meet it, for £0.38.


# Translators: as in "Type whole dollars".
DOLLARS = Currency("$", ("¢", "c"), N_("dollars"), "cents")
EUROS = Currency("€", ("c", "¢"), N_("euros"), "euro cents")
POUNDS = Currency("£", ("p",), N_("pounds"), "pence")
CURRENCIES = {currency.unit: currency for currency in (DOLLARS, EUROS, POUNDS)}
CYRILLIC_LOOKALIKES = str.maketrans("\u0441\u0440", "cp")  # For 91c on a Ukrainian keyboard.


def show_money(cents: int, currency: Currency = DOLLARS) -> str:
    """`$1,250.00`, or `-$0.05`."""
    whole, part = divmod(abs(cents), 100)
    if currency.small_in_cents and not whole:
        return show_cents(cents, currency.cent_marks[0])
    return "-" * (cents < 0) + with_symbol(f"{whole:,}.{part:02}", currency.symbol)


def show_short(cents: int, currency: Currency = DOLLARS) -> str:
    """`$1,250`, but `$20.50`."""
    whole, part = divmod(abs(cents), 100)
    if part or (currency.small_in_cents and not whole):
        return show_money(cents, currency)
    return "-" * (cents < 0) + with_symbol(f"{whole:,}", currency.symbol)


def with_symbol(figure: str, symbol: str) -> str:
    """The figure is given in the English way."""
    # Translators: where $, € or £ goes. Any space should be a no-break space.
    pattern = pgettext("money", "{symbol}{number}")
    return pattern.format(symbol=symbol, number=in_own_marks(figure)).strip()


def euro_cent_mark() -> str:
    # Translators: what follows a number of euro cents, as in 50c. German has ct.
    return pgettext("euro cents", "c")


def show_cents(cents: int, mark: str) -> str:
    mark = euro_cent_mark() if mark == "c" else mark
    # Translators: an amount in cents, such as 50c. The mark is c, ¢ or p. It goes on small coins.
    return pgettext("money", "{number}{mark}").format(number=cents, mark=mark)


def show_dollars(dollars: int, currency: Currency = DOLLARS) -> str:
    """Whole dollars, or whole euros or pounds: `$1,150`, or `-£100`."""
    return show_short(dollars * 100, currency)


def show_bare(cents: int) -> str:
    """`1250` or `20.50`, which reads the same in every currency."""
    with speaking(ENGLISH):
        return show_short(cents).replace("$", "").replace(",", "")


def read_amount(typed: str, currency: Currency = DOLLARS) -> int:
    """The cents that a person means by `typed`, or a refusal that says what is wrong."""
    text = " ".join(typed.lower().split()).translate(CYRILLIC_LOOKALIKES)
    if not text:
        # Translators: in each example of an amount, use your own decimal mark.
        raise Refusal(_("Type an amount, such as 3.16 or 20."))
    if re.match(r"\D? ?[-−–] ?\D?[.,]?[0-9]", text):
        raise Refusal(_("An amount cannot be negative. Type one such as 3.16 or 20."))

    text = text.replace(euro_cent_mark(), "c")
    in_cents = text.endswith(currency.cent_marks)
    if in_cents:
        number = text[:-1]
    elif text.startswith(currency.symbol):
        number = text.removeprefix(currency.symbol)
    else:
        number = text.removesuffix(currency.symbol)
    whole, decimals = _split_number(ungrouped(number.strip()), currency)

    if in_cents and decimals:
        raise Refusal(
            _("Cents are whole numbers, such as 91{mark}.").format(mark=currency.cent_marks[0])
        )
    if len(decimals) > 2:
        raise Refusal(_("An amount has at most two decimals, such as 3.16 or 20."))
    digits = (whole if in_cents else whole + decimals.ljust(2, "0")).lstrip("0") or "0"
    # The length is checked first because int() raises on thousands of digits.
    if len(digits) > len(str(MOST_CENTS)) or int(digits) > MOST_CENTS:
        most = show_short(MOST_CENTS, currency)
        raise Refusal(
            _("That is over {amount}. Type a smaller amount, such as 3.16 or 20.").format(
                amount=most
            )
        )
    return int(digits)


def _split_number(number: str, currency: Currency) -> tuple[str, str]:
    """The digits before the decimal mark, and those after it."""
    for spelling in SPELLINGS:
        match = re.fullmatch(spelling, number)
        if match and (match[1] or match[2]):
            return re.sub("[., ]", "", match[1]), match[2] or ""
    if re.fullmatch("[0-9., ]*[0-9][0-9., ]*", number[:50]):
        raise Refusal(_("The commas, points or spaces are out of place. Type it like 1,250.00."))
    raise Refusal(
        _("That is not an amount in {symbol}. Use digits, such as 3.16 or 20.").format(
            symbol=currency.symbol
        )
    )
