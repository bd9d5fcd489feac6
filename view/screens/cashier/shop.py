"""The shop: a customer at the desk, with the goods, their prices and the money that was paid."""

from __future__ import annotations

from collections.abc import Sequence

from controller.games.cashier.round import RoundPage
from model.cashier.levels import MOST_STARS, Reward
from model.cashier.wording import CHANGE_DUE, PAID, receipt
from model.language import _
from model.tills.till import Piece
from view.layout.box import Box
from view.pictures.customers import Mood, customer
from view.pictures.figures import Figure, block, draw_figure, draw_stars, layer, oval, stroke
from view.pictures.goods import GOODS, ORANGE, RED
from view.pictures.lines import CROSS, TICK, draw_mark
from view.pictures.money import draw_piece, size_of
from view.pictures.picture import Picture
from view.pictures.shapes import Point
from view.pictures.smooth import disc
from view.style.theme import GOLD, WHITE

WALL, DESK, DESK_TOP, RIGHT = "#fdf0d5", "#8a5429", "#c98d4f", "#15793f"
STRIPES = 15
SMALLEST_LABELLED = 16  # Pixels across.
CUSTOMER_SHARE = 0.27  # Of the width.
TROPHY: Figure = [
    layer(ORANGE, block(44, 50, 56, 84), block(28, 82, 72, 96)),
    layer(
        ORANGE, stroke(6, 26, 18, 10, 18, 14, 38, 30, 48), stroke(6, 74, 18, 90, 18, 86, 38, 70, 48)
    ),
    layer(GOLD, oval(50, 8, 29, 56, 90, 270)),
]


class Shop(Picture):
    def __init__(self, box: Box, page: RoundPage) -> None:
        look = box.look
        self._page = page
        self._small_line = look.line_height(look.font("small"))
        super().__init__(
            box, 2 * look.line_height(look.font("news")) + self._small_line + look.px(130)
        )
        self.configure(background=WALL)
        self.background = WALL
        self.follow(lambda: (page.shown.turn, self._mood, page.reward))

    @property
    def _mood(self) -> Mood:
        verdict = "hit" if self._page.reward else self._page.verdict
        return "happy" if verdict == "hit" else "puzzled" if verdict == "miss" else "waiting"

    def draw(self) -> None:
        look, game = self.look, self._page.shown
        self._top = self._draw_awning()
        self._pixels = max(look.text_px(24), self.height // (8 if game.level.wordless else 11))
        self._line = look.line_height(look.font_of(self._pixels))
        tag = self._line + self._small_line
        self._desk = self.height - tag - look.px(24)
        self.create_rectangle(0, self._desk, self.width, self.height, fill=DESK, width=0)
        edge = self._desk + look.px(8)
        self.create_rectangle(0, self._desk, self.width, edge, fill=DESK_TOP, width=0)
        self._left = min(self.width * CUSTOMER_SHARE, self._desk - self._top)
        # A customer who comes back for a second try is the same animal.
        figure = customer(game.queue[game.turn] + game.sales[0].owed, self._mood)
        self._stand(figure, self._left / 2 + look.px(4), self._left)
        if reward := self._page.reward:
            self._draw_reward(reward)
        else:
            self._draw_sale()
            self._draw_verdict()

    def _draw_awning(self) -> float:
        """Returns the height that it takes."""
        width = self.width / STRIPES
        depth = min(self.height * 0.06, width * 0.5)
        for stripe in range(STRIPES):
            x, colour = stripe * width, WHITE if stripe % 2 else RED
            scallop = layer(colour, oval(50, 50, 50, 30, 90, 270))
            draw_figure(self, [scallop], (x + width / 2, depth - 1), width + 1)
            self.create_rectangle(x, 0, x + width, depth, fill=colour, width=0)
        return depth + width * 0.3 + self.look.px(4)

    def _stand(self, figure: Figure, x: float, size: float) -> None:
        size = size // 4 * 4
        draw_figure(self, figure, (x, self._desk - size / 2 + 1), size)

    def _draw_sale(self) -> None:
        game, look = self._page.shown, self.look
        lines = receipt(game.sale, game.level, game.till)
        items, rest = lines[: game.level.items], dict(lines[game.level.items :])
        paid = rest.pop(PAID)
        start, below = self._draw_bubble(rest)
        # The goods stand clear of the bubble if there is room, and otherwise under it.
        if (self.width - start) / (len(items) + 1) >= look.text_px(100 if len(items) == 1 else 130):
            below = self._top
        else:
            start = self._left
        each = (self.width - start - look.px(8)) / (len(items) + 1)
        tall = min(self._desk - below - look.px(6), look.px(190))
        for place, (name, price) in enumerate(items):
            x = start + (place + 0.5) * each
            if game.level.wordless:
                self._stand(GOODS[name], x, min(each, tall))
                self._draw_price_in_coins(price, game.price_pieces, x, x + each / 2)
            else:
                self._stand(GOODS[name], x, min(each * 0.85, tall))
                self._draw_tag(_(name), price, x, each)
        x = start + (len(items) + 0.5) * each
        self._draw_money(game.paid_pieces, (x, self._desk - 2), (each * 0.9, tall), 5.4)
        self._draw_tag(_(PAID), paid, x, each, GOLD)

    def _draw_bubble(self, sums: dict[str, str]) -> Point:
        """The customer says the sums that the level gives. Returns the bubble's far corner."""
        look, ink = self.look, self.colours.ink
        said = (f"{_(name)} {amount}" for name, amount in sums.items())
        # Translators: the customer asks for it.
        text, pixels = "    ".join(said) or _("My change?"), self._pixels * 1.0
        if self._page.shown.level.wordless:
            text, pixels = sums[CHANGE_DUE], pixels * 1.4
        left, pad = self._left + look.px(8), look.px(12)
        font = look.font_to_fit(text, self.width - left - 3 * pad, pixels)
        tall = look.line_height(font) + look.px(8)
        top = max(self._top + look.px(2), self._desk - self._left - tall)
        right, bottom = left + 2 * pad + look.measure(text, font), top + tall
        tail = [(left, top + tall * 0.6), (left - pad, bottom + pad), (left + pad, bottom)]
        outline = [(right, bottom), (right, top), (left, top), *tail]
        self.create_polygon(outline, fill=WHITE, outline=ink, width=look.px(2))
        self.create_text(left + pad, top + tall / 2, text=text, font=font, fill=ink, anchor="w")
        return right, bottom

    def _draw_verdict(self) -> None:
        """A badge beside the customer."""
        if self._mood != "waiting":
            reach = round(self._left * 0.15)
            centre = (round(self._left * 0.9), self._desk - reach)
            colour, mark = (RIGHT, TICK) if self._mood == "happy" else (RED, CROSS)
            disc(self, centre, reach, colour)
            draw_mark(self, centre, reach, mark, WHITE)

    def _draw_tag(self, name: str, amount: str, x: float, room: float, fill: str = WHITE) -> None:
        look, ink = self.look, self.colours.ink
        name = "" if self._page.shown.level.wordless else name
        room -= look.px(20)
        small = look.font_to_fit(name, room, look.text_px(17), "normal")
        large = look.font_to_fit(amount, room, self._pixels)
        half = max(look.measure(name, small), look.measure(amount, large)) / 2 + look.px(8)
        top, bottom = self._desk + look.px(13), self.height - look.px(5)
        middle = (top + (self._small_line if name else 0) + bottom) / 2
        self.create_rectangle(x - half, top, x + half, bottom, fill=fill, outline=ink)
        self.create_text(x, top + look.px(3), text=name, font=small, fill=ink, anchor="n")
        self.create_text(x, middle, text=amount, font=large, fill=ink)

    def _draw_price_in_coins(
        self, price: str, coins: Sequence[Piece], x: float, right: float
    ) -> None:
        """One long tag, with the numeral and then the coins that it stands for."""
        look, ink = self.look, self.colours.ink
        top, bottom, pad = self._desk + look.px(10), self.height - look.px(3), look.px(8)
        font = look.font_of(self._pixels)
        numeral = look.measure(price, font) + 2 * pad
        wide = min(len(coins) * (bottom - top), right - numeral - 2 * pad)
        left = min(x - (wide + numeral) / 2, right - wide - numeral - pad)
        self.create_rectangle(
            left, top, left + numeral + wide + pad, bottom, fill=WHITE, outline=ink
        )
        self.create_text(left + numeral / 2, (top + bottom) / 2, text=price, font=font, fill=ink)
        foot = (left + numeral + wide / 2, bottom - 2)
        self._draw_money(coins, foot, (wide, bottom - top - 4), 5.4)

    def _draw_money(self, pieces: Sequence[Piece], foot: Point, room: Point, most: float) -> None:
        """Side by side, as large as the room allows."""
        widths, heights = zip(*(size_of(piece, 1) for piece in pieces), strict=True)
        whole = sum(widths) + len(pieces)
        scale = min(room[0] / whole, room[1] / max(heights), most * self.look.scale) * 10 // 1 / 10
        x = foot[0] - whole * scale / 2
        for piece, width, height in zip(pieces, widths, heights, strict=True):
            centre = (x + (width + 1) * scale / 2, foot[1] - height * scale / 2)
            draw_piece(self, piece, centre, scale, labelled=width * scale >= SMALLEST_LABELLED)
            x += (width + 1) * scale

    def _draw_reward(self, reward: Reward) -> None:
        look, sales = self.look, len(self._page.shown.sales)
        room, tall = self.width - self._left - look.px(16), self._desk - self._top
        x, size = self._left + room / 2, min(room / MOST_STARS, tall * 0.95)
        draw_stars(self, (x, self._top + tall / 2), size, reward.stars, MOST_STARS, WALL)
        self._draw_tag(_("This round"), f"{reward.right} / {sales}", x - room / 4, room / 2)
        best = max(reward.right, reward.best_before or 0)
        if reward.best_before is not None:
            name, fill = (_("New best!"), GOLD) if reward.is_new_best else (_("Your best"), WHITE)
            side = min(self.height - self._desk - look.px(14), room / 6)
            middle = (self._desk + self.height) / 2 + look.px(4)
            draw_figure(self, TROPHY, (x + side / 2, middle), side)
            self._draw_tag(name, str(best), x + side + room / 6, room / 3, fill)
