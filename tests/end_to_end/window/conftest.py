import pytest


@pytest.fixture(autouse=True)
def on_a_screen(screen):
    """Every test here opens the window."""


@pytest.fixture
def science(tmp_path):
    """Options that deal THE WATER CYCLE, with luck whose first spins are no Bankrupt."""
    (tmp_path / "Week 12.txt").write_text("Science\tThe water cycle\n", encoding="utf-8")
    return "--puzzles", tmp_path / "Week 12.txt", "--seed", "otter"
