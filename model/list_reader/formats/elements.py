"""XML as nested loops, read once from start to end and never held whole.

No office file declares entities, so XML that has a document type is refused unread.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from itertools import chain
from xml.parsers import expat

from model.game import Refusal

DAMAGED = (
    "The file is damaged. Open it in the program that made it and save a new copy, "
    "or copy the words and paste them."
)
DEEPEST = 100
NO_ATTRIBUTES: dict[str, str] = {}

# A depth, a tag, attributes and text. Text has no tag, and an element ends at an empty text.
XmlEvent = tuple[int, str, dict[str, str], str]


class Element:
    """Names lose their prefixes. What is inside can be read once, before the loop moves on."""

    __slots__ = ("_attributes", "_depth", "_events", "tag")

    def __init__(
        self, events: Iterator[XmlEvent], depth: int, tag: str, attributes: dict[str, str]
    ) -> None:
        self._events, self._depth, self.tag, self._attributes = events, depth, tag, attributes

    def get(self, name: str, default: str = "") -> str:
        if name in self._attributes:
            return self._attributes[name]
        for key in self._attributes:
            if key.rpartition(":")[2] == name:
                return self._attributes[key]
        return default

    def number(self, name: str, default: int = 0) -> int:
        return whole_number(self.get(name), default)

    def is_on(self) -> bool:
        """Whether a switch such as <b/> or <b val="0"/> is on."""
        return self.get("val") not in ("0", "false", "off")

    def content(self) -> Iterator[Element | str]:
        """The children, and the text between them."""
        for depth, tag, attributes, text in self._events:
            if depth <= self._depth:
                return
            if depth == self._depth + 1 and (tag or text):
                yield text or Element(self._events, depth, tag, attributes)

    def __iter__(self) -> Iterator[Element]:
        for depth, tag, attributes, _ in self._events:
            if depth <= self._depth:
                return
            if tag and depth == self._depth + 1:
                yield Element(self._events, depth, tag, attributes)

    def find(self, *tags: str) -> Iterator[Element]:
        """The elements with these tags, however far inside."""
        for depth, tag, attributes, _ in self._events:
            if depth <= self._depth:
                return
            if tag in tags:
                yield Element(self._events, depth, tag, attributes)

    def text(self) -> str:
        """All the text inside."""
        texts = []
        for depth, _, _, text in self._events:
            if depth <= self._depth:
                break
            texts.append(text)
        return "".join(texts)


def whole_number(text: str, default: int = 0) -> int:
    try:
        return int(text[:20] or default)
    except ValueError:
        raise Refusal(DAMAGED) from None


def parse(chunks: Iterable[bytes]) -> Element:
    """An element around the whole of the XML."""
    return Element(chain.from_iterable(_events(chunks)), 0, "", NO_ATTRIBUTES)


def _events(chunks: Iterable[bytes]) -> Iterator[list[XmlEvent]]:
    events: list[XmlEvent] = []
    depth = 1

    def start(name: str, attributes: dict[str, str]) -> None:
        nonlocal depth
        if depth > DEEPEST:
            raise Refusal(DAMAGED)
        events.append((depth, name.rpartition(":")[2], attributes, ""))
        depth += 1

    def end(name: str) -> None:
        nonlocal depth
        depth -= 1
        events.append((depth, "", NO_ATTRIBUTES, ""))

    def refuse(*details: object) -> None:
        raise Refusal(DAMAGED)

    parser = expat.ParserCreate()
    parser.buffer_text = True
    parser.StartElementHandler, parser.EndElementHandler = start, end
    parser.CharacterDataHandler = lambda text: events.append((depth, "", NO_ATTRIBUTES, text))
    parser.StartDoctypeDeclHandler = refuse
    for chunk in chain(chunks, [b""]):
        try:
            parser.Parse(chunk, not chunk)
        except (expat.ExpatError, LookupError, ValueError):
            raise Refusal(DAMAGED) from None
        yield events
        events.clear()
