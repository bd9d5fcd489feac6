"""A playing card, face up or face down. Suits are drawn, since a font may not have them."""

from __future__ import annotations

from functools import lru_cache, partial

from model.language import pgettext
from view.pictures.picture import Picture
from view.pictures.shapes import Point, Polygon, Ring, Shape
from view.pictures.smooth import stamp

SHAPE = 0.7  # Width over height.
RED, BACK = "#a8161f", "#24407c"

SIDE_PIPS = {2: (-1, 1), 3: (-1, 0, 1), 4: (-1, -1 / 3, 1 / 3, 1)}
# For each rank: how many pips run down each side, and where those in the middle lie.
PIPS: dict[int, tuple[int, tuple[float, ...]]] = {
    2: (0, (-1, 1)),
    3: (0, (-1, 0, 1)),
    4: (2, ()),
    5: (2, (0,)),
    6: (3, ()),
    7: (3, (-0.5,)),
    8: (3, (-0.5, 0.5)),
    9: (4, (0,)),
    10: (4, (-2 / 3, 2 / 3)),
}


def draw_blank(
    picture: Picture, centre: Point, height: float, face_down: bool, turned: float = 1
) -> None:
    """A card with nothing on it. `turned` narrows it, as when it is being turned over."""
    (x, y), colours = centre, picture.colours
    layers = ((0, colours.paper), (height * 0.035, BACK), (height * 0.08, BACK))
    for inset, fill in layers if face_down else layers[:1]:
        across, down = (height * SHAPE / 2 - inset) * turned, height / 2 - inset
        line = colours.paper if inset else colours.ink
        picture.create_rectangle(
            x - across, y - down, x + across, y + down, fill=fill, outline=line
        )


def draw_card(picture: Picture, centre: Point, height: float, rank: int, suit: str) -> None:
    (x, y), look = centre, picture.look
    ink = RED if suit in ("hearts", "diamonds") else picture.colours.ink
    name = _corner_name(rank)
    draw_blank(picture, centre, height, face_down=False)
    for side in (-1, 1):  # At the top only: in a lower corner, an upright 6 is taken for a 9.
        corner = (x + side * height * 0.27, y - height * 0.415)
        picture.create_text(corner, text=name, font=look.font_of(height * 0.115), fill=ink)
    if rank in PIPS:
        down_each_side, middle = PIPS[rank]
        pips = [(side, down) for side in (-1, 1) for down in SIDE_PIPS.get(down_each_side, ())]
        for across, down in [*pips, *((0, down) for down in middle)]:
            spot = (x + across * height * 0.15, y + down * height * 0.265)
            _draw_suit(picture, spot, height * 0.15, suit, ink)
    elif rank == 1:
        _draw_suit(picture, centre, height * 0.42, suit, ink)
    else:
        picture.create_text(
            x, y - height * 0.12, text=name, font=look.font_of(height * 0.34), fill=ink
        )
        _draw_suit(picture, (x, y + height * 0.2), height * 0.24, suit, ink)


def _corner_name(rank: int) -> str:
    letters = {
        # Translators: the letters on your own Ace, Jack, Queen and King.
        1: pgettext("card", "A"),
        11: pgettext("card", "J"),
        12: pgettext("card", "Q"),
        13: pgettext("card", "K"),
    }
    return letters.get(rank, str(rank))


def _draw_suit(picture: Picture, centre: Point, pixels: float, suit: str, colour: str) -> None:
    size = max(4, round(pixels))
    shapes = partial(_suit_shapes, suit, size)
    stamp(picture, centre, suit, size, colour, shapes, over=picture.colours.paper)


@lru_cache(maxsize=8)
def _suit_shapes(suit: str, size: int) -> list[Shape]:
    def lobe(x: float, y: float, radius: float) -> Shape:
        return Ring(x * size, y * size, radius * size)

    def block(*corners: Point) -> Shape:
        return Polygon([(x * size, y * size) for x, y in corners])

    stem = block((0.5, 0.5), (0.64, 0.98), (0.36, 0.98))
    shapes = {
        "diamonds": [block((0.5, 0), (0.88, 0.5), (0.5, 1), (0.12, 0.5))],
        "hearts": [
            *(lobe(x, 0.3, 0.25) for x in (0.27, 0.73)),
            block((0.5, 0.3), (0.92, 0.462), (0.5, 0.97), (0.08, 0.462)),
        ],
        "spades": [
            *(lobe(x, 0.58, 0.22) for x in (0.28, 0.72)),
            block((0.5, 0.01), (0.883, 0.432), (0.5, 0.65), (0.117, 0.432)),
            stem,
        ],
        "clubs": [
            lobe(0.5, 0.25, 0.22),
            lobe(0.25, 0.58, 0.22),
            lobe(0.75, 0.58, 0.22),
            lobe(0.5, 0.52, 0.12),
            stem,
        ],
    }
    return shapes[suit]
