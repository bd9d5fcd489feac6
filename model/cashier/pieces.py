"""Notes and coins in words: as a pupil types them, and as the game lists them."""

from __future__ import annotations

import re
from collections.abc import Iterable

from model.game import Refusal
from model.tills.till import Change, Piece, Till, count_line
from model.wording import listed


def read_pieces(typed: str, till: Till) -> tuple[Piece, ...]:
    """The pieces in `25 25 10`, `$1 5c`, `3x25` or `2 quarters and 1 dime`."""
    names = {name.lower(): piece for piece in till.pieces for name in _names(piece)}
    values = {value: piece for piece in till.pieces for value in _values(piece, till)}
    one_kind = re.compile(
        rf"(?:(?:([0-9]{{1,3}}) ?[x×*]? ?)?({_any_of(names)})"
        rf"|(?:([0-9]{{1,3}}) ?[x×*] ?)?({_any_of(values)}))(?: |$)"
    )
    text = " ".join(word for word in re.findall(r"[^\s,+]+", typed.lower()) if word != "and")
    pieces: list[Piece] = []
    position = 0
    while match := one_kind.match(text, position):
        piece = names[match[2]] if match[2] else values[match[4]]
        pieces += [piece] * int(match[1] or match[3] or 1)
        position = match.end()
    if position < len(text) or not pieces:
        unknown = text[position:].partition(" ")[0][:20]
        cause = f"The till has no “{unknown}”." if unknown else "Name at least one piece."
        labels = ", ".join(piece.label for piece in till.pieces)
        raise Refusal(f"{cause} It holds {labels}. Type them like {example(till)}.")
    return tuple(pieces)


def example(till: Till) -> str:
    """Some of the till's pieces, as they may be typed."""
    return " ".join(piece.label.replace("¢", "c") for piece in till.pieces[-3:])


def tally(pieces: tuple[Piece, ...]) -> Change:
    """Each kind with its count, largest first."""
    return tuple((piece, pieces.count(piece)) for piece in sorted(set(pieces), reverse=True))


def in_words(change: Change) -> str:
    """`2 quarters, 1 dime and 3 pennies`."""
    return listed(count_line(piece, count) for piece, count in change)


def _names(piece: Piece) -> set[str]:
    """In English, so that a move reads the same in every language."""
    return {name.format(value=piece.label) for name in (piece.singular, piece.plural)}


def _values(piece: Piece, till: Till) -> set[str]:
    decimal = f"{piece.cents // 100}.{piece.cents % 100:02}"
    in_cents = {f"{piece.cents}{mark}" for mark in ("", *till.currency.cent_marks)}
    return {piece.label, decimal, decimal.lstrip("0"), till.currency.symbol + decimal, *in_cents}


def _any_of(spellings: Iterable[str]) -> str:
    return "|".join(map(re.escape, sorted(spellings, key=len, reverse=True)))
