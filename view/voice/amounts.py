"""Money and other numbers in words. Left to themselves, engines drop signs and misread cents."""

from __future__ import annotations

import re
from functools import partial

from model.language import N_, NN_, _, ngettext
from model.money import euro_cent_mark
from model.wording import listed, number_marks
from view.voice.engine import own_language

# Translators: the voice says these in place of an amount such as $3.16.
CENT = NN_("{count} cent", "{count} cents")
CURRENCIES = {  # The whole unit, and its hundredth.
    "$": (NN_("{count} dollar", "{count} dollars"), CENT),
    "€": (NN_("{count} euro", "{count} euros"), CENT),
    "£": (NN_("{count} pound", "{count} pounds"), NN_("{count} penny", "{count} pence")),
}
WHOLE = r"[0-9]{1,3}(?:,[0-9]{3})+(?![0-9])|[0-9]+"
MONEY = re.compile(rf"([$€£]) ?(?=\.?[0-9])({WHOLE})?(?:\.([0-9]+))?")
CENTS = re.compile(r"(?<![\w.])([0-9]+)([¢cp])(?!\w)")
PIECE = re.compile(r" (?:bill|note|coin|piece|wedge)s?\b")

# In order. A dash is a minus only where it starts a word, so "4-10" and "$5-$10" have none.
SIGNS = (
    (r"(?<![\w%])[-−–](?=[$€£]?\.?[0-9])", N_("minus")),
    (r"(?<![\w%])\+(?=[$€£]?\.?[0-9])", N_("plus")),
    # Translators: this and the next three are said for $5-$10, 1/2, 5% and 2×3.
    (r"(?<=[0-9])[-–](?=[$€£][0-9])", N_("to")),
    (r"(?<![\w/.])([0-9]+)[/⁄](?=[0-9]+(?![\w/]))", N_("over")),
    (r"(?<=[0-9])\s?%", N_("percent")),
    (r" ?× ?", N_("times")),
)


def spoken_amounts(text: str) -> str:
    if own_language():
        text = _in_english_notation(text)
    for pattern, word in SIGNS:
        text = re.sub(pattern, partial(_sign, _(word)), text)
    text = CENTS.sub(_cents, MONEY.sub(_money, text))
    return re.sub("[$€£]", lambda symbol: _counted("", CURRENCIES[symbol[0]][0], 5), text)


def _in_english_notation(text: str) -> str:
    """`€1,250.50` for `1.250,50 €`, and `50c` for `50 c`."""
    thousands, decimals = number_marks()
    thousands = " " if thousands.isspace() else thousands  # By now, all spaces are plain ones.
    number = rf"[0-9]+(?:{re.escape(thousands)}[0-9]{{3}})*(?:{re.escape(decimals)}[0-9]+)?"

    def amount(match: re.Match[str]) -> str:
        figure = (match[1] or match[4]).replace(thousands, "").replace(decimals, ".")
        return f"{match[2] or match[3]}{figure}"

    text = re.sub(rf"({number})\s?([$€£])|([$€£])\s?({number})", amount, text)
    text = re.sub(rf"(?<=[0-9])\s?{re.escape(euro_cent_mark())}(?![\w'’])", "c", text)
    return re.sub(r"(?<=[0-9])\s(?=[¢cp](?![\w'’]))", "", text)


def _sign(word: str, match: re.Match[str]) -> str:
    before = match.string[: match.start()]
    space = " " if match.groups() or before[-1:].isalnum() or match[0][0] == " " else ""
    return f"{''.join(match.groups())}{space}{word}{'' if match[0][-1] == '%' else ' '}"


def _money(match: re.Match[str]) -> str:
    unit, cent = CURRENCIES[match[1]]
    whole, decimals = match[2] or "0", (match[3] or "").rstrip("0")
    if len(decimals) > 2:
        return _counted(" ".join([whole, _("point"), *decimals]), unit, 5)
    is_a_piece = PIECE.match(match.string, match.end()) and not own_language()  # "5 dollar bill".
    hundredths = int(decimals.ljust(2, "0"))
    units = _counted(whole, unit, 1 if is_a_piece else None)
    parts = [units] if whole != "0" or not hundredths else []
    return listed([*parts, _counted(str(hundredths), cent)] if hundredths else parts)


def _cents(match: re.Match[str]) -> str:
    return _counted(match[1], CURRENCIES["£" if match[2] == "p" else "$"][1])


def _counted(number: str, forms: tuple[str, str], count: int | None = None) -> str:
    """The form goes by the number, unless a `count` is given."""
    count = int(number.replace(",", "")[-9:]) if count is None else count
    return ngettext(*forms, count).format(count=number)
