"""A round of Spell it: the wheel, the word in hand, the field and the keys."""

from __future__ import annotations

from collections import Counter

from controller.games.spelling.playing import COVERED, SpellingPage
from model.language import _
from model.puzzles.letters import tiles_of
from model.spelling.ways import ALOUD, LISTEN_TO_THE_TEACHER
from model.spelling.wording import FITS_TOO, FROM_EARLIER, heading_of
from view.layout.box import Box
from view.pictures.words_wheel import WordsWheel
from view.screens.spelling.keys import LetterKeys, WordEntry
from view.screens.spelling.slate import Scene, Slate, Tile, marked
from view.widgets.reader import Reader

CLUE_LINES = 2


def build(box: Box, page: SpellingPage) -> None:
    look = box.look

    def is_long() -> bool:
        """Such a clue scrolls, so that the rest keeps its place."""
        return (
            look.measure(page.question.clue, look.font("strong")) > CLUE_LINES * middle.width * 0.9
        )

    def scene() -> Scene:
        clue = "" if is_long() else " ".join(page.clue.split())
        scene = _scene_of(page)
        # Beside a word that is to be looked at, the last one might be copied instead.
        scene = scene._replace(praise=page.praise[: 1 if page.question.look else 2], clue=clue)
        if page.shown.word.is_review:
            scene = scene._replace(heading=_(FROM_EARLIER))
        return scene._replace(picture="", own_picture=page.picture) if page.picture else scene

    def pick(tile: Tile) -> None:
        if page.shown.stage == "asking" and page.question.jumble and tile.state != "used":
            keys.press(tile.text)

    def add_reader(stack: Box) -> None:
        def clue() -> list[str]:
            return [line for line in page.question.lines if page.question.clue in line]

        stack.add(Reader(stack, _("Clue"), lambda: clue() if is_long() else [], CLUE_LINES))

    box.header("way", status=lambda: page.status)
    middle = _add_wheel(box, page)
    middle.stack_if(is_long, add_reader, gap=6)
    middle.add(Slate(middle, scene, 150, pick), gap=0, grow=1)
    _add_answer(box, page)
    keys = box.add(LetterKeys(box, lambda: page.shown.keys, lambda: page.answer.name), gap=14)


def _add_wheel(box: Box, page: SpellingPage) -> Box:
    """At the side or, with large text, above. Gives the room that is left for the word."""
    if box.fits(1, 3.6, least=220):
        side, rest = box.columns(1, 3.6, gap=10, between=20, grow=1)
        picture = words = side.middle()
        height = min(side.width, box.look.px(190 if page.shown.keys.extras else 240))
    else:
        picture, words, height = *box.columns(1, 4, gap=4, between=14), box.look.px(90)
        words, rest = words.middle(), box.stack(gap=4, grow=1)
    picture.add(WordsWheel(picture, height, lambda: page.shares, page.place_in_hand))
    words.text(lambda: page.progress, "strong", "soft", align="center", gap=6)
    return rest


def _scene_of(page: SpellingPage) -> Scene:
    game, question = page.shown, page.question
    if marking := game.marking:
        scene = marked(game.word, marking)
        is_whole = "".join(tile.text for tile in scene.tiles) == game.word.text
        also = "" if is_whole else f" {game.word.text}"  # The tiles show its nearest form.
        return scene._replace(message=heading_of(marking) + also)
    if page.is_listening:
        return Scene(picture="speaker", message=page.silence or _("Listen, then type the word."))
    if question.look and page.is_covered:
        return Scene(picture="cover", message=_(COVERED))
    if question.look:
        return marked(game.word, None)._replace(message=_("Look at the word. Then start to type."))
    if question.way == ALOUD:
        return Scene(picture="speaker", message=_(LISTEN_TO_THE_TEACHER))
    hint = f"{_(FITS_TOO)} {question.hint}" if question.hint else ""
    if not question.jumble:
        return Scene(message=hint)
    typed, tiles = Counter(tiles_of(page.answer.text.casefold())), []
    for text in tiles_of(" ".join(map("".join, question.jumble))):
        typed[text.casefold()] -= 1
        tiles.append(Tile(text, "used" if typed[text.casefold()] >= 0 else "same"))
    spare = _("One is not needed.") if question.has_spare_letter else ""
    told = " ".join((_("Put the letters in order."), spare)).strip()
    return Scene(message=hint or told, tiles=tuple(tiles))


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
