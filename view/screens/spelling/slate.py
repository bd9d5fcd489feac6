"""All that is shown about one word: its clue, a message, its tiles and what was typed.

It takes whatever height the screen can spare, so the field and the keys below it never move.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import NamedTuple

from model.language import _
from model.marking import Marking
from model.marking.comparing import Letter
from model.puzzles.letters import tiles_of
from model.spelling.words import Word
from view.layout.box import Box
from view.layout.control import on_click
from view.pictures.badges import draw_shape
from view.pictures.picture import Picture
from view.style.look import Font
from view.style.theme import GOLD, WELL_DONE, WHITE
from view.widgets.cards import draw_rounded
from view.widgets.word_picture import draw_picture

LARGEST_TILE, TILE_HEIGHT, LINE_OF_TILES = 88, 1.15, 1.42  # The last two are in tile widths.
PRAISE_SHARE, TALLEST_PRAISE = 0.26, 84
CLUE_SIZES = (76, 56, 44, 34, 27)


class Tile(NamedTuple):
    text: str
    state: str = "same"  # Or "differs", or "used" for a jumbled letter that has been typed.
    extra_before: bool = False  # A letter too many was typed just there.
    extra_after: bool = False


class Scene(NamedTuple):
    praise: tuple[str, ...] = ()  # A cheer, and the word before.
    heading: str = ""
    clue: str = ""
    picture: str = ""  # "speaker" or "cover".
    message: str = ""
    tiles: tuple[Tile, ...] = ()
    typed: tuple[Letter, ...] = ()
    own_picture: bytes = b""  # The word's.


def marked(word: Word, marking: Marking | None) -> Scene:
    """The word as it is spelled, set against what was typed if that was a miss."""
    if not (marking and marking.letters):
        return Scene(tiles=tuple(map(Tile, tiles_of(word.text))))
    tiles: list[Tile] = []
    has_extra = False
    for state, wanted, _typed in marking.letters:
        if wanted:
            tiles.append(Tile(wanted, "same" if state == "same" else "differs", has_extra))
        has_extra = not wanted
    tiles[-1:] = [tile._replace(extra_after=has_extra) for tile in tiles[-1:]]
    return Scene(tiles=tuple(tiles), typed=marking.letters)


def _lines_of(tiles: Sequence[Tile], across: int) -> list[Sequence[Tile]]:
    """Broken after a space, where there is one."""
    lines = []
    while len(tiles) > across:
        spaces = [place + 1 for place, tile in enumerate(tiles[:across]) if tile.text == " "]
        end = max(spaces, default=across)
        lines.append(tiles[:end])
        tiles = tiles[end:]
    return [*lines, tiles]


class Slate(Picture):
    def __init__(
        self,
        box: Box,
        scene: Callable[[], Scene],
        least_height: int,
        pick: Callable[[Tile], object] | None = None,
    ) -> None:
        super().__init__(box, box.look.text_px(least_height))
        self._scene = scene
        self.places: list[tuple[float, float, float, Tile]] = []  # Left, top and width.
        if pick:
            on_click(self, lambda at: [pick(tile) for tile in self._tiles_at(at.x, at.y)])
        self.follow(scene)

    def draw(self) -> None:
        """Each part is drawn below the last, and then all are moved to the middle."""
        scene, look = self._scene(), self.look
        self._y, self.places = 0.0, []
        gap, typed_font = look.px(10), look.font("spelled")
        message = look.font_to_fit(scene.message, self.width - 4, look.text_px(26))
        room = self.height - (look.line_height(message) + gap) * bool(scene.message)
        room -= (look.line_height(typed_font) + look.px(4)) * bool(scene.typed)
        praise = min(round(self.height * PRAISE_SHARE), look.px(TALLEST_PRAISE))
        praise = max(praise, look.text_px(40)) * bool(scene.praise)
        room -= praise
        has_more = bool(scene.tiles or scene.picture)
        if scene.heading:
            self._write(scene.heading, look.font("strong"), self.colours.soft)
        if scene.own_picture:
            share = 0.35 if scene.tiles else 0.72 if scene.clue else 1
            height = (room - self._y) * share - gap
            self._y += draw_picture(self, scene.own_picture, self._y, height) + gap
        if scene.clue:
            self._draw_clue(
                look.spaced(scene.clue), (room - self._y) * (0.42 if has_more else 1) - gap
            )
            self._y += gap * has_more
        room -= round(self._y)
        if scene.picture:
            self._draw_picture(scene.picture, min(room - gap, look.px(110)))
            self._y += gap
        if scene.message:
            self._write(scene.message, message, self.colours.highlight)
            self._y += gap
        if scene.tiles:
            self._draw_tiles(scene.tiles, room)
        if scene.typed:
            self._draw_typed(scene.typed, typed_font)
        down = max(praise, round((self.height - self._y) / 2))
        self.move("all", 0, down)
        self.places = [(x, y + down, step, tile) for x, y, step, tile in self.places]
        if scene.praise:
            self._draw_praise(*scene.praise, height=praise - gap // 2)

    def _draw_praise(self, cheer: str, word: str = "", *, height: int) -> None:
        look, font = self.look, self.look.font_of(height * 0.56)
        spelled, start = look.font_of(-font[1], spelled=True), look.measure(cheer, font)
        word = f" {word}" if word else ""
        if (width := start + look.measure(word, spelled) + 3 * height) > self.width - 2:
            word, width = "", start + 3 * height
        left = (self.width - width) // 2
        draw_rounded(self, (left, 1, self.width - left, height), WELL_DONE, WELL_DONE)
        for x in (left + height * 0.75, left + width - height * 0.75):
            draw_shape(self, "star", (x, height / 2), height * 0.8, GOLD, "star")
        x = left + height * 1.5
        self.create_text(x, height / 2, text=cheer, font=font, fill=WHITE, anchor="w")
        self.create_text(x + start, height / 2, text=word, font=spelled, fill=WHITE, anchor="w")

    def _write(self, text: str, font: Font, colour: str) -> int:
        item = self.create_text(self.width / 2, self._y, text=text, font=font, fill=colour)
        self.itemconfigure(item, anchor="n", justify="center", width=self.width - 4)
        self._y = self.bbox(item)[3]
        return item

    def _draw_clue(self, clue: str, room: float) -> None:
        look, top = self.look, self._y
        sizes = (*(max(look.px(size), look.text_px(20)) for size in CLUE_SIZES), look.text_px(20))
        # The largest is only for a clue that it leaves on one line.
        for pixels in sizes[look.measure(clue, look.font_of(sizes[0])) > self.width - 4 :]:
            item = self._write(clue, look.font_of(pixels), self.colours.text)
            if self._y - top <= room:
                return
            self.delete(item)
            self._y = top
        font = look.font("strong")  # It has been read already, and the tiles need the room.
        self._write(look.shortened(clue, font, self.width - 8), font, self.colours.text)

    def _draw_picture(self, name: str, side: float) -> None:
        colours, x, y = self.colours, self.width / 2, self._y + side / 2
        self._y += side
        if name == "cover":  # Always as wide, so that it does not count the letters.
            reach = min(self.width / 2 - 2, self.look.px(260))
            card = (x - reach, y - side / 2, x + reach, y + side / 2)
            self.create_rectangle(card, fill=colours.empty_tile, outline=colours.outline, width=2)
            for place in (-1, 0, 1):
                reach, middle = side / 14, x + place * side / 3
                dot = (middle - reach, y - reach, middle + reach, y + reach)
                self.create_rectangle(dot, fill=colours.paper, width=0)
            return
        unit = side / 20
        cone = ((-8, -3), (-4, -3), (1, -8), (1, 8), (-4, 3), (-8, 3))
        self.create_polygon([(x + a * unit, y + b * unit) for a, b in cone], fill=colours.highlight)
        for reach in (4.5 * unit, 8 * unit):
            wave = self.create_arc(x - reach, y - reach, x + reach, y + reach, start=-40, extent=80)
            self.itemconfigure(wave, style="arc", outline=colours.highlight, width=unit * 1.2)

    def _draw_tiles(self, tiles: Sequence[Tile], room: float) -> None:
        step = self.look.px(LARGEST_TILE)
        while True:
            lines = _lines_of(tiles, max(1, self.width // step - 1))
            is_whole = len(lines) == 1 or step <= self.look.text_px(44)
            if step <= 8 or (is_whole and len(lines) * step * LINE_OF_TILES <= room):
                break
            step -= 2
        for line in lines:
            left = (self.width - len(line) * step) / 2
            for place, tile in enumerate(line):
                self._draw_tile(tile, left + place * step, step)
            self._y += step * LINE_OF_TILES

    def _draw_tile(self, tile: Tile, x: float, step: int) -> None:
        colours, top, margin = self.colours, self._y, step * 0.04
        left, right, bottom = x + margin, x + step - margin, top + step * TILE_HEIGHT
        fills = {"same": colours.paper, "differs": colours.accent, "used": self.background}
        if tile.text != " " or tile.state == "differs":
            face = self.create_rectangle(left, top, right, bottom, fill=fills[tile.state])
            self.itemconfigure(face, outline=colours.outline)
            ink = colours.soft if tile.state == "used" else colours.ink
            font = self.look.font_to_fit(tile.text, right - left - 2, step * 0.68, spelled=True)
            self.create_text(x + step / 2, (top + bottom) / 2, text=tile.text, font=font, fill=ink)
            self.places.append((x, top, step, tile))
        under, deep = bottom + step * 0.08, step * 0.08
        if tile.state == "differs":
            bar = self.create_rectangle(left, under, right, under + deep, tags="underline")
            self.itemconfigure(bar, fill=colours.highlight, width=0)
        for edge, is_there in ((x, tile.extra_before), (x + step, tile.extra_after)):
            if is_there:
                low = under + 2 * deep
                corners = (edge, bottom, edge - 2 * deep, low, edge + 2 * deep, low)
                self.create_polygon(corners, fill=colours.highlight, tags="extra")

    def _draw_typed(self, letters: Sequence[Letter], font: Font) -> None:
        """A letter too many is struck out, a wrong one underlined, and a missing one is a gap."""
        look, colours, label = self.look, self.colours, _("You typed:") + " "
        texts = ["_" if letter.state == "missing" else letter.typed for letter in letters]
        widths = [look.measure(text, font) + look.px(3) + look.letter_gap(font) for text in texts]
        start = look.measure(label, font)
        if start + sum(widths) > self.width - 4:
            whole = label + "".join(letter.typed for letter in letters)
            self._write(look.shortened(whole, font, self.width - 8), font, colours.soft)
            return
        x, top, height = (self.width - start - sum(widths)) / 2, self._y, look.line_height(font)
        self.create_text(x, top, text=label, font=font, fill=colours.soft, anchor="nw")
        x += start
        for letter, text, width in zip(letters, texts, widths, strict=True):
            ink = colours.soft if letter.state == "same" else colours.highlight
            self.create_text(x + width / 2, top, text=text, font=font, fill=ink, anchor="n")
            if letter.state == "extra":
                stroke = (x, top + height * 0.9, x + width, top + height * 0.2)
                self.create_line(stroke, fill=ink, width=look.px(2))
            elif letter.state == "wrong":
                self.create_line(x, top + height, x + width, top + height, fill=ink, width=2)
            x += width
        self._y += height + look.px(4)

    def _tiles_at(self, x: float, y: float) -> list[Tile]:
        return [
            tile
            for left, top, step, tile in self.places
            if left <= x < left + step and top <= y < top + step * TILE_HEIGHT
        ]
