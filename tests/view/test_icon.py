"""The icon, read back by Tk's own PNG reader."""

import tkinter

import pytest

from view.pictures.icon import BLUE, GOLD, NAVY, WHITE, icon_png


@pytest.fixture
def root(screen):
    root = tkinter.Tk()
    yield root
    root.destroy()


@pytest.mark.parametrize("size", [24, 33, 64])
def test_the_icon_is_a_rounded_tile_of_the_size_asked_for(root, size):
    picture = tkinter.PhotoImage(master=root, data=icon_png(size))
    assert (picture.width(), picture.height()) == (size, size)
    assert picture.transparency_get(0, 0)
    assert not picture.transparency_get(size // 2, size - 1)


def test_the_wheel_has_its_colours_and_smooth_edges(root):
    picture = tkinter.PhotoImage(master=root, data=icon_png(64))
    colours = {picture.get(x, y) for x in range(64) for y in range(64)}
    assert colours > {NAVY, GOLD, BLUE, WHITE}
    assert len(colours) > 100
    assert picture.get(31, 6) == WHITE  # The pointer.
