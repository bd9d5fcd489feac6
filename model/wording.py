"""Small turns of phrase that several screens need."""


def counted(count: int, noun: str) -> str:
    """`1 puzzle`, `1,250 puzzles`."""
    return f"{count:,} {noun}{'' if count == 1 else 's'}"
