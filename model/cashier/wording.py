"""What is said about a sale. The window, the console, the voice and the worksheet share it."""

from __future__ import annotations

from model.cashier.levels import Level
from model.cashier.pieces import in_words, tally
from model.cashier.sales import Hop, Sale
from model.language import ENGLISH, N_, _, speaking
from model.money import show_money
from model.tills.till import Piece, Till, count_line

# Translators: lines of a receipt. Each is followed by an amount.
PAID, CHANGE_DUE = N_("Paid"), N_("Change due")


def receipt(sale: Sale, level: Level, till: Till) -> tuple[tuple[str, str], ...]:
    """The lines of the sale that this level shows, each with its amount. Pass each name to `_`."""
    lines = [(item.name, item.cents) for item in sale.items]
    if level.shows_totals and len(sale.items) > 1:
        lines.append((N_("Total"), sale.total))
    if level.shows_totals and sale.owed != sale.total:
        lines.append((N_("Rounded to"), sale.owed))
    lines.append((PAID, sale.paid))
    if level.shows_change:
        lines.append((CHANGE_DUE, sale.change))
    return tuple((name, show_money(cents, till.currency)) for name, cents in lines)


def in_brief(sale: Sale, till: Till) -> str:
    """`$3.16 out of $5.00`."""
    return f"{for_the_record(sale.total, till)} out of {for_the_record(sale.paid, till)}"


def for_the_record(cents: int, till: Till) -> str:
    """Written one way, so that a report matches the window's answers with the console's."""
    with speaking(ENGLISH):
        return show_money(cents, till.currency._replace(small_in_cents=False))


def answer(sale: Sale, till: Till) -> str:
    """`The change is $0.35: 1 quarter and 1 dime.`"""
    pieces = in_words(till.fewest_pieces(sale.change))
    return _("The change is {amount}: {pieces}.").format(
        amount=show_money(sale.change, till.currency), pieces=pieces
    )


def hint(hop: Hop, till: Till) -> str:
    start, end = show_money(hop.start, till.currency), show_money(hop.end, till.currency)
    # Translators: counting up is how a clerk gives change, from the price to what was paid.
    # {pieces} is such as "2 dimes".
    return _("Count up from {start}: add {pieces} to make {end}.").format(
        start=start, pieces=count_line(hop.piece, hop.pieces), end=end
    )


def counting_up(hops: tuple[Hop, ...], till: Till) -> str:
    """As a clerk says it, a piece at a time: `Count up from 38p: 40p, 50p.`"""
    stops = ", ".join(show_money(hop.end, till.currency) for hop in hops)
    start = show_money(hops[0].start, till.currency) if hops else ""
    return start and _("Count up from {start}: {stops}.").format(start=start, stops=stops)


def wrong_amount(sale: Sale, given: int, till: Till) -> str:
    """Shows the check that a clerk makes: price and change must add up to the payment."""
    owed, change, reached, paid = (
        show_money(cents, till.currency)
        for cents in (sale.owed, given, sale.owed + given, sale.paid)
    )
    verdict = _("Too much.") if given > sale.change else _("Too little.")
    check = _("{owed} and your {change} make {reached}, but the customer paid {paid}.").format(
        owed=owed, change=change, reached=reached, paid=paid
    )
    return f"{verdict} {check}"


def right_amount(sale: Sale, given: tuple[Piece, ...], till: Till) -> str:
    fewest = till.fewest_pieces(sale.change)
    needed = sum(count for _unused, count in fewest)
    change = show_money(sale.change, till.currency)
    if len(given) == needed:
        return _("Right! {change} in the fewest pieces: {pieces}.").format(
            change=change, pieces=in_words(tally(given))
        )
    return _(
        "Right, {change}, but it can be done with fewer pieces. You used {used}, and {needed} "
        "will do: {pieces}."
    ).format(change=change, used=len(given), needed=needed, pieces=in_words(fewest))
