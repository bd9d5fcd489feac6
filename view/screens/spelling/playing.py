"""A round of Spell it: the marks, the word in hand, the field and the keys."""

from __future__ import annotations

from collections import Counter

from controller.games.spelling.playing import COVERED, SpellingPage
from model.puzzles.letters import tiles_of
from model.spelling.ways import ALOUD, LISTEN_TO_THE_TEACHER
from model.spelling.wording import FITS_TOO, FROM_EARLIER, heading_of
from view.layout.box import Box
from view.screens.spelling.keys import LetterKeys, WordEntry
from view.screens.spelling.marks import Marks
from view.screens.spelling.slate import Scene, Slate, Tile, marked
from view.widgets.reader import Reader

CLUE_LINES = 2


def build(box: Box, page: SpellingPage) -> None:
    look = box.look

    def is_long() -> bool:
        """Such a clue scrolls, so that the rest keeps its place."""
        return look.measure(page.question.clue, look.font("strong")) > CLUE_LINES * box.width * 0.9

    def scene() -> Scene:
        clue = "" if is_long() else " ".join(page.clue.split())
        scene = _scene_of(page)._replace(praise=page.praise, clue=clue)
        return scene._replace(picture="", own_picture=page.picture) if page.picture else scene

    def pick(tile: Tile) -> None:
        if page.shown.stage == "asking" and page.question.jumble and tile.state != "used":
            keys.press(tile.text)

    def add_reader(stack: Box) -> None:
        def clue() -> list[str]:
            return [line for line in page.question.lines if page.question.clue in line]

        stack.add(Reader(stack, "Clue", lambda: clue() if is_long() else [], CLUE_LINES))

    box.header("way", status=lambda: page.status)
    side = look.text_px(230 if page.shown.is_test else 170)
    progress, marks, _ = box.columns(side, box.width - 2 * side, side, gap=2, between=8)
    progress.middle().text(lambda: page.progress, "strong", "soft")
    marks.add(Marks(marks, lambda: page.shown))
    box.text(lambda: FROM_EARLIER if page.shown.word.is_review else "", "strong", "soft", 2)
    box.stack_if(is_long, add_reader, gap=6)
    box.add(Slate(box, scene, 150, pick), gap=4, grow=1)
    _add_answer(box, page)
    keys = box.add(LetterKeys(box, lambda: page.shown.keys, lambda: page.answer.name), gap=14)


def _scene_of(page: SpellingPage) -> Scene:
    game, question = page.shown, page.question
    if marking := game.marking:
        scene = marked(game.word, marking)
        is_whole = "".join(tile.text for tile in scene.tiles) == game.word.text
        also = "" if is_whole else f" {game.word.text}"  # The tiles show its nearest form.
        return scene._replace(message=heading_of(marking) + also)
    if page.is_listening:
        return Scene(picture="speaker", message=page.silence or "Listen, then type the word.")
    if question.look and page.is_covered:
        return Scene(picture="cover", message=COVERED)
    if question.look:
        return marked(game.word, None)._replace(message="Look at the word. Then start to type.")
    if question.way == ALOUD:
        return Scene(picture="speaker", message=LISTEN_TO_THE_TEACHER)
    hint = f"{FITS_TOO} {question.hint}" if question.hint else ""
    if not question.jumble:
        return Scene(message=hint)
    typed, tiles = Counter(tiles_of(page.answer.text.casefold())), []
    for text in tiles_of(" ".join(map("".join, question.jumble))):
        typed[text.casefold()] -= 1
        tiles.append(Tile(text, "used" if typed[text.casefold()] >= 0 else "same"))
    spare = " One is not needed." if question.has_spare_letter else ""
    return Scene(message=hint or f"Put the letters in order.{spare}", tiles=tuple(tiles))


def _add_answer(box: Box, page: SpellingPage) -> None:
    """Each button has a place of its own, so that none moves when Hear it comes and goes."""
    if box.fits(1, 6, least=150):
        shares = (1.25, 3.4, 1, 0.8)
        box.columns(*shares, gap=2, between=16)[1].text(lambda: page.answer.label, "small", "soft")
        hear, field, check, skip = box.columns(*shares, gap=7, between=16)
    else:
        box.text(lambda: page.answer.label, "small", "soft", gap=2)
        field, check = box.columns(3, 1, gap=7, between=16)
        hear, skip = box.columns(1, 1, between=16)
    field.add(WordEntry(field, page.answer), least=box.look.button_height)
    check.buttons("check", main=("check",), fill=True)
    skip.buttons("skip", fill=True)
    hear.buttons("hear", fill=True)
