"""How a wheel turns, and how it is kept from flashing while it does.

A turning wheel is a flashing light: WCAG 2.3.1 counts each rise and fall of 0.10 in relative
luminance, and each change to or from saturated red. So almost as soon as the wheel moves, every
wedge and label fades into one narrow band of luminance. It reads as motion blur.
"""

from __future__ import annotations

from functools import lru_cache

from view.style.colours import at_luminance, blend

FULL_TURNS = 2
SPEEDING_UP = 0.15  # The share of a spin's time. For the rest it slows down.
SHARP_WITHIN = 0.1  # Wedges from a standstill. Too little for a label's strokes to pass a point.
LABELS_FADE_FROM, LABELS_FADE_TO = 35, 70  # Degrees from the pointer.

WEDGE_LUMINANCE, LABEL_LUMINANCE = 0.17, 0.26
BLURRED_GREY = at_luminance("#ffffff", WEDGE_LUMINANCE)


def distance(start: int, end: int, count: int) -> int:
    """How many wedges pass the pointer. The wheel turns clockwise, so the numbers count down."""
    return FULL_TURNS * count + (start - end) % count


def share_travelled(progress: float) -> float:
    """The speed rises evenly, then falls as a square, so the wheel creeps to its stop."""
    early, late = SPEEDING_UP / 2, (1 - SPEEDING_UP) / 3
    if progress < SPEEDING_UP:
        return early * (progress / SPEEDING_UP) ** 2 / (early + late)
    return 1 - late * ((1 - progress) / (1 - SPEEDING_UP)) ** 3 / (early + late)


def blur(travelled: float, whole: float) -> float:
    """From 0 at either standstill to 1."""
    return min(1.0, min(travelled, whole - travelled) / SHARP_WITHIN)


def fading(degrees: float) -> float:
    """How far a label so far round from the pointer has faded, while the wheel turns: 0 to 1.

    Slanted letters take far longer to draw than all the rest, and only those by the pointer matter.
    """
    away = abs((degrees + 180) % 360 - 180)
    return min(1.0, max(0.0, (away - LABELS_FADE_FROM) / (LABELS_FADE_TO - LABELS_FADE_FROM)))


@lru_cache(maxsize=32)
def blurred_wedge(colour: str) -> str:
    return blend(at_luminance(colour, WEDGE_LUMINANCE), BLURRED_GREY, 0.4)


@lru_cache(maxsize=32)
def blurred_label(wedge_colour: str) -> str:
    return at_luminance(blurred_wedge(wedge_colour), LABEL_LUMINANCE)
