"""Small turns of phrase that several screens need."""

from collections.abc import Iterable, Sequence


def counted(count: int, noun: str) -> str:
    """`1 puzzle`, `1,250 puzzles`."""
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def listed(words: Iterable[str], joiner: str = "and") -> str:
    """`Ana`, `Ana and Ben`, `Ana, Ben and Chloe`."""
    *others, last = words
    return f"{', '.join(others)} {joiner} {last}" if others else last


def some_of(words: Sequence[str], most: int) -> str:
    """`Ana, Ben and Chloe`, or with too many, `Ana, Ben and 26 more`."""
    shown = words if len(words) <= most else [*words[:most], f"{len(words) - most:,} more"]
    return listed(shown) if shown else ""
