"""Money and other numbers in words. Left to themselves, engines drop signs and misread cents."""

from __future__ import annotations

import re

# One and many of the whole unit, then one and many of its hundredth.
CURRENCIES = {
    "$": ("dollar", "dollars", "cent", "cents"),
    "€": ("euro", "euros", "cent", "cents"),
    "£": ("pound", "pounds", "penny", "pence"),
}
WHOLE = r"[0-9]{1,3}(?:,[0-9]{3})+(?![0-9])|[0-9]+"
MONEY = re.compile(rf"([$€£]) ?(?=\.?[0-9])({WHOLE})?(?:\.([0-9]+))?")
CENTS = re.compile(r"(?<![\w.])([0-9]+)([¢cp])(?!\w)")
PIECE = re.compile(r" (?:bill|note|coin|piece|wedge)s?\b")

# In order. A dash is a minus only where it starts a word, so "4-10" and "$5-$10" have none.
SIGNS = (
    (r"(?<![\w%])[-−–](?=[$€£]?\.?[0-9])", "minus "),
    (r"(?<![\w%])\+(?=[$€£]?\.?[0-9])", "plus "),
    (r"(?<=[0-9])[-–](?=[$€£][0-9])", " to "),
    (r"(?<![\w/.])([0-9]+)[/⁄]([0-9]+)(?![\w/])", r"\1 over \2"),
    (r"(?<=[0-9]) ?%", " percent"),
    (r" ?× ?", " times "),
)


def spoken_amounts(text: str) -> str:
    for pattern, words in SIGNS:
        text = re.sub(pattern, words, text)
    text = CENTS.sub(_cents, MONEY.sub(_money, text))
    return re.sub("[$€£]", lambda symbol: f" {CURRENCIES[symbol[0]][1]}", text)


def _money(match: re.Match[str]) -> str:
    unit, units, cent, cents = CURRENCIES[match[1]]
    whole, decimals = match[2] or "0", (match[3] or "").rstrip("0")
    if len(decimals) > 2:
        return f"{whole} point {' '.join(decimals)} {units}"
    if PIECE.match(match.string, match.end()):
        units = unit  # "A 5 dollar bill".
    hundredths = int(decimals.ljust(2, "0"))
    parts = [_counted(whole, unit, units)] if whole != "0" or not hundredths else []
    if hundredths:
        parts.append(_counted(str(hundredths), cent, cents))
    return " and ".join(parts)


def _cents(match: re.Match[str]) -> str:
    _, _, cent, cents = CURRENCIES["£" if match[2] == "p" else "$"]
    return _counted(match[1], cent, cents)


def _counted(number: str, one: str, many: str) -> str:
    return f"{number} {one if number == '1' else many}"
