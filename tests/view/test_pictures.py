"""The letter board, the money and the smooth shapes, judged by what is drawn."""

import math
import tkinter as tk
from unittest.mock import Mock

import pytest

from tests.support.driver import running
from tests.support.tour import LONG_PHRASE, solve
from view.frame.placing import opening_size
from view.pictures.change import ChangePicture
from view.pictures.lines import draw_lines
from view.pictures.picture import Picture
from view.pictures.raster import png_of, rows_of
from view.pictures.shapes import Ring
from view.pictures.smooth import disc
from view.screens.word_wheel.spotlight import Spotlight
from view.widgets.letter_board import LetterBoard

pytestmark = pytest.mark.usefixtures("screen")


def playing(tmp_path, phrase, **more):
    (tmp_path / "list.txt").write_text(f"Test\t{phrase}\n", encoding="utf-8")
    return running("--game", "words", "--puzzles", tmp_path / "list.txt", **more)


def texts(canvas):
    items = [item for item in canvas.find_all() if canvas.type(item) == "text"]
    return [text for item in items if (text := canvas.itemcget(item, "text"))]


def tiles(board):
    return [
        board.coords(item) for item in board.find_all() if "tile" in board.itemcget(item, "tags")
    ]


def test_a_short_word_gets_few_large_tiles(tmp_path):
    with playing(tmp_path, "cat") as app:
        assert [right - left > 120 for left, _, right, _ in tiles(app.find(LetterBoard))] == [
            True
        ] * 3


@pytest.mark.parametrize("phrase", [LONG_PHRASE, "a" * 45, "word " * 23 + "words"])
def test_a_long_phrase_shows_whole(tmp_path, phrase):
    with playing(tmp_path, phrase, size=(1000, 600)) as app:
        solve(app)
        board = app.find(LetterBoard)
        assert "".join(texts(board)) == phrase.upper().replace(" ", "")
        left, top, right, bottom = board.bbox("all")
        assert min(left, top, board.winfo_width() - right, board.winfo_height() - bottom) >= -1


def test_no_tile_has_tk_load_its_own_font_on_the_way(tmp_path):
    with playing(tmp_path, "banana") as app:
        board = app.find(LetterBoard)
        board.create_text = create = Mock(wraps=board.create_text)
        board.redraw()
        assert ["font" in call.kwargs for call in create.call_args_list] == [True] * 6


def test_tiles_turn_over_one_by_one(tmp_path):
    with playing(tmp_path, "banana") as app:
        board = app.find(LetterBoard)
        turning, seen = board.turn_over("_A_A_A"), []
        for step in range(31):
            turning.draw(step / 30)
            seen.append("".join(board.itemcget(f"letter{n}", "text") or "_" for n in range(6)))
        assert list(dict.fromkeys(seen)) == ["______", "_A____", "_A_A__", "_A_A_A"]


def test_a_win_has_stars_and_giving_up_has_none(tmp_path):
    with playing(tmp_path, "banana") as app:
        solve(app)
        assert app.find(Spotlight).find_withtag("star")
        app.press("Ctrl+Z", "Ctrl+G", "y")
        board = app.find(LetterBoard)
        assert "".join(texts(board)) == "BANANA"
        assert not app.find(Spotlight).find_withtag("star")


def change_for(app, owed, paid):
    app.type(owed)
    app.press("Tab")
    app.type(paid)
    app.press("Enter")
    return app.find(ChangePicture)


def test_each_piece_is_drawn_and_coins_have_their_true_relative_sizes():
    with running("--game", "change") as app:
        picture = change_for(app, "3.59", "20")
        labels = [text for text in texts(picture) if " " not in text]
        assert labels == ["$1"] * 16 + ["25¢", "10¢", "5¢", "1¢"]
        app.come_to_rest()
        widths = {}
        for item in picture.find_all():
            if picture.type(item) == "image":
                left, _, right, _ = picture.bbox(item)
                widths.setdefault(picture.coords(item)[1], right - left - 3)
        quarter, *others = widths.values()
        true = [17.91 / 24.26, 21.21 / 24.26, 19.05 / 24.26]
        assert [width / quarter for width in others] == pytest.approx(true, abs=0.025)


def test_a_long_row_is_a_pile_with_its_count():
    with running("--game", "change") as app:
        assert texts(change_for(app, "0", "1250")) == ["1250 dollars", "$1", "× 1,250"]


def test_a_smooth_disc_covers_its_true_area_and_has_soft_edges():
    with running() as app:
        png = png_of(list(rows_of([Ring(21, 21, 20)], 42, 42)), "#ffffff", over="#000000")
        image = tk.PhotoImage(master=app.root, data=png)
        levels = [image.get(x, y)[0] for x in range(42) for y in range(42)]
        assert sum(levels) / 255 == pytest.approx(math.pi * 20**2, rel=0.01)
        assert len(set(levels)) > 15
        del image


@pytest.mark.parametrize("radius", [149, 191.5])
def test_the_bands_of_a_large_image_meet_with_no_gap(radius):
    with running("--game", "change") as app:
        picture = app.find(ChangePicture)
        disc(picture, (200.5, 200.5), radius, "#ffffff", tags="disc")
        app.come_to_rest()
        _, tops, _, bottoms = zip(*map(picture.bbox, picture.find_withtag("disc")), strict=True)
        half = math.ceil(radius) + 1
        assert len(tops) > 1
        assert [201 - half, *sorted(bottoms)] == [*sorted(tops), 201 + half]


def test_two_pictures_that_make_the_same_image_at_once_both_keep_it(monkeypatch):
    with running() as app:
        app.come_to_rest()
        monkeypatch.setattr("view.pictures.picture.FINISHING_SLICE_SECONDS", 0.0003)
        pictures = [widget for widget in app.widgets() if isinstance(widget, Picture)][:2]
        for picture in pictures:
            disc(picture, (100, 100), 99, "#123456", tags="disc")
        app.come_to_rest()
        (shown,) = {picture.itemcget("disc", "image") for picture in pictures}
        assert shown in map(str, app.root.image_names())


def test_a_smooth_line_lies_where_its_stand_in_did_and_goes_with_the_drawing():
    with running("--game", "change") as app:
        picture = app.find(ChangePicture)
        app.come_to_rest()
        images = set(app.root.image_names())
        draw_lines(picture, [[(10, 20), (110, 70), (210, 20)]], "#ffffff", 4)
        app.come_to_rest()
        assert picture.bbox("lines") == (8, 18, 212, 72)
        assert "line" not in map(picture.type, picture.find_all())
        image = picture.itemcget("lines", "image")
        clear = [app.root.call(image, "transparency", "get", 52, y) for y in (20, 27, 34)]
        assert clear == [True, False, True]
        picture.redraw()
        assert set(app.root.image_names()) == images


@pytest.mark.parametrize(
    ("monitor", "scale"),
    [((1024, 768), 1), ((1366, 768), 1), ((1920, 1080), 1.5), ((3840, 2160), 2), ((3840, 1080), 1)],
)
def test_the_window_opens_large_and_fits_the_screen(monitor, scale):
    width, height = opening_size(monitor, scale)
    assert 1000 <= width < monitor[0]
    assert max(640, monitor[1] * 0.75) <= height <= monitor[1] - 100 * scale
