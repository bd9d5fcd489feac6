"""Notes and coins. Coins are in their true relative sizes; notes are shrunk to sit beside them."""

from __future__ import annotations

from model.tills.till import Piece
from view.pictures.picture import Picture
from view.pictures.shapes import Point, Polygon, around
from view.pictures.smooth import disc, stamp
from view.style.colours import blend

NOTE_SHRINK, NOTE_SHAPE = 0.27, 0.52


def size_of(piece: Piece, pixels_a_millimetre: float) -> tuple[float, float]:
    width = piece.millimetres * pixels_a_millimetre
    return (
        (width * NOTE_SHRINK, width * NOTE_SHRINK * NOTE_SHAPE) if piece.is_note else (width, width)
    )


def draw_piece(
    picture: Picture, piece: Piece, centre: Point, pixels_a_millimetre: float, labelled: bool = True
) -> None:
    width, height = size_of(piece, pixels_a_millimetre)
    label = piece.face if labelled else ""
    if piece.is_note:
        _draw_note(picture, centre, width, height, piece.colour, label)
    else:
        draw_coin(picture, centre, width / 2, piece.colour, label, piece.rim_colour, piece.sides)


def draw_coin(
    picture: Picture,
    centre: Point,
    radius: float,
    colour: str,
    label: str,
    rim_colour: str = "",
    sides: int = 0,
) -> None:
    ink = picture.colours.ink
    rim = rim_colour or blend(colour, ink, 0.25)
    if sides:
        _draw_polygon(picture, centre, radius, sides, ink)
        _draw_polygon(picture, centre, radius - 1.5, sides, rim, over=ink)
    else:
        disc(picture, centre, radius, ink, hole=max(0, radius - 4))
        disc(picture, centre, radius - 1.5, rim, over=ink)
    disc(picture, centre, radius * (0.7 if rim_colour else 0.84), colour, over=rim)
    font = picture.look.font_to_fit(label, radius * 1.45, radius * 0.66)
    picture.create_text(centre, text=label, font=font, fill=ink)


def _draw_polygon(
    picture: Picture, centre: Point, radius: float, sides: int, colour: str, over: str = ""
) -> None:
    half = int(radius) + 2
    corners = [around(half, half, radius, 360 * corner / sides) for corner in range(sides)]
    name = ("coin", sides, round(radius, 1))
    stamp(picture, centre, name, 2 * half, colour, lambda: [Polygon(corners)], over=over)


def _draw_note(
    picture: Picture, centre: Point, width: float, height: float, colour: str, label: str
) -> None:
    (x, y), ink = centre, picture.colours.ink
    for inset, line in ((0, ink), (max(3, height * 0.1), blend(colour, ink, 0.45))):
        across, down = width / 2 - inset, height / 2 - inset
        picture.create_rectangle(
            x - across, y - down, x + across, y + down, fill=colour, outline=line
        )
    font = picture.look.font_to_fit(label, width * 0.75, height * 0.5)
    picture.create_text(centre, text=label, font=font, fill=ink)
