"""Colour arithmetic, with luminance and contrast as WCAG 2 defines them."""

from __future__ import annotations

from functools import lru_cache

Light = tuple[float, ...]  # Red, green and blue from 0 to 1, in proportion to the light given off.

WEIGHTS = (0.2126, 0.7152, 0.0722)


def channels(colour: str) -> bytes:
    return bytes.fromhex(colour[1:])


@lru_cache(maxsize=256)
def light_of(colour: str) -> Light:
    shares = (channel / 255 for channel in channels(colour))
    return tuple(s / 12.92 if s <= 0.04045 else ((s + 0.055) / 1.055) ** 2.4 for s in shares)


def colour_of(light: Light) -> str:
    shares = (s * 12.92 if s <= 0.0031308 else 1.055 * s ** (1 / 2.4) - 0.055 for s in light)
    return "#" + bytes(min(255, round(share * 255)) for share in shares).hex()


@lru_cache(maxsize=64)
def luminance(colour: str) -> float:
    return sum(weight * share for weight, share in zip(WEIGHTS, light_of(colour), strict=True))


def contrast(first: str, second: str) -> float:
    darker, lighter = sorted((luminance(first), luminance(second)))
    return (lighter + 0.05) / (darker + 0.05)


def blend(first: str, second: str, share: float) -> str:
    """`share` of the way from the first colour to the second. Luminance blends evenly."""
    pairs = zip(light_of(first), light_of(second), strict=True)
    return colour_of(tuple(a + (b - a) * share for a, b in pairs))


def at_luminance(colour: str, wanted: float) -> str:
    """The same hue, darkened or paled to this luminance."""
    present = luminance(colour)
    if present >= wanted:
        return blend("#000000", colour, wanted / present)
    return blend(colour, "#ffffff", (wanted - present) / (1 - present))
