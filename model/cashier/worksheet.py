"""A round of sales as a page to print, with the answer key on a page of its own."""

from __future__ import annotations

from model.cashier import wording
from model.cashier.levels import Level
from model.cashier.pieces import in_words
from model.cashier.sales import Sale, count_up
from model.columns import Column, DataTable
from model.language import _, pgettext
from model.money import show_money
from model.sheets.kit import Html, byline, document, joined, name_and_date, page, table, tag
from model.tills.till import Piece, Till

STYLE = """
.sheet table { table-layout: fixed; }
.sheet tbody tr { height: 19mm; }
.sheet td { font-size: 10pt; line-height: 1.15; }
.sheet .piece { text-align: center; padding: 1mm 0; }
.piece span { display: inline-block; min-width: 8mm; line-height: 7.5mm;
              font-size: 8pt; border: 1px solid #000; border-radius: 4mm; }
.piece .note { border-radius: 0; line-height: 5mm; }
.sale div { display: flex; justify-content: space-between; gap: 3mm; white-space: nowrap; }
.sale { width: 44mm; }
.money { width: 19mm; }
.key td { padding: 2mm; }
.key .amount { white-space: nowrap; }
"""


def worksheet(sales: tuple[Sale, ...], level: Level, till: Till, code: str) -> str:
    """The HTML. `code` is the class code, if any, that gives these same sales on screen."""
    about = byline(level.name, till.name, code=code)
    first_step = _("Look at the change.") if level.shows_change else _("Work out the change.")
    then = _("Then write how many of each piece you hand over, using as few pieces as you can.")
    task = f"{first_step} {then} {till.rounding_note}"
    questions = _questions(sales, level, till)
    pages = [
        page(_("Be the cashier"), about, name_and_date(), tag("p", task), questions, style="sheet"),
        page(_("Answer key"), about, _answers(sales, till), style="key"),
    ]
    return document(
        _("Be the cashier: worksheet for level {number}").format(number=level.number), pages, STYLE
    )


def _questions(sales: tuple[Sale, ...], level: Level, till: Till) -> Html:
    def bought(at: int) -> Html:
        # What was paid comes last, and has a column of its own.
        *lines, _unused = wording.receipt(sales[at], level._replace(shows_change=False), till)
        return joined(
            tag("div", tag("span", _(name)), " ", tag("span", cost)) for name, cost in lines
        )

    def change(at: int) -> str:
        return show_money(sales[at].change, till.currency) if level.shows_change else ""

    pieces = [piece for piece in till.pieces if piece.cents <= max(sale.change for sale in sales)]
    columns: list[Column[int]] = [
        # Translators: short for "number", over a narrow column.
        Column(_("No."), lambda at: at + 1, style="count"),
        Column(_("Sale"), bought, style="sale"),
        Column(_("Paid"), lambda at: show_money(sales[at].paid, till.currency), style="money"),
        Column(pgettext("money", "Change"), change, style="money"),
        *(Column(_drawn(piece), lambda _unused: "", style="piece") for piece in pieces),
    ]
    return table(DataTable(columns, range(len(sales))))


def _drawn(piece: Piece) -> Html:
    return tag("span.note" if piece.is_note else "span.coin", piece.face)


def _answers(sales: tuple[Sale, ...], till: Till) -> Html:
    def money(cents: int) -> str:
        return show_money(cents, till.currency)

    def sale(at: int) -> str:
        # Translators: a price, and what the customer paid it with.
        return _("{price} out of {paid}").format(
            price=money(sales[at].total), paid=money(sales[at].paid)
        )

    def counting_up(at: int) -> str:
        stops = (sales[at].owed, *(hop.end for hop in count_up(sales[at], till)))
        return " → ".join(map(money, stops))

    columns: list[Column[int]] = [
        Column(_("No."), lambda at: at + 1, style="count"),
        Column(_("Sale"), sale, style="amount"),
        Column(
            pgettext("money", "Change"),
            lambda at: tag("b", money(sales[at].change)),
            style="amount",
        ),
        Column(_("Fewest pieces"), lambda at: in_words(till.fewest_pieces(sales[at].change))),
        Column(_("Counting up"), counting_up),
    ]
    return table(DataTable(columns, range(len(sales))))
