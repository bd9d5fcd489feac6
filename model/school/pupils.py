"""A pupil, who is known by an id. The name is only a label, and may change or be shared."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Container, Iterable, Iterator, Mapping
from itertools import count
from types import MappingProxyType
from typing import Any, NamedTuple

from model.names import first_free, name_key

NOTHING: Mapping[str, Any] = MappingProxyType({})
# Among a pupil's settings, beside those of the Settings screen.
FIRST_WORDS, WAY = "first_words", "way"


class Pupil(NamedTuple):
    id: str
    name: str
    groups: tuple[str, ...] = ()
    settings: Mapping[str, str] = NOTHING  # These follow the pupil to any computer.
    has_left: bool = False
    merged_into: str = ""  # The pupil whose work this one's is.
    is_listed: bool = True  # Or the name is only one that somebody typed.
    # Whether a lesson was theirs, where it was over before they joined or changed groups.
    past_lessons: Mapping[str, bool] = NOTHING

    @property
    def way(self) -> str:
        """How words are asked of them, whatever the lesson says."""
        return self.settings.get(WAY, "")

    @property
    def most_words(self) -> int | None:
        """How many words of each list they are set, if not all."""
        most = self.settings.get(FIRST_WORDS, "")
        return int(most) or None if most.isdecimal() else None


def ids_for(*facts: str) -> Iterator[str]:
    """The ids that a new pupil or word may take, in order.

    They come from its name, so every computer gives it the same one without asking another.
    """
    from hashlib import blake2b  # It is slow to load, and the names need none of it.

    for number in count():
        text = "\n".join((*facts, str(number)))
        yield blake2b(text.encode(errors="replace"), digest_size=8).hexdigest()


def id_for_name(name: str, taken: Container[str] = ()) -> str:
    """With none taken, that of the first pupil of this name: the one whom release 1.1.0 means."""
    return next(id for id in ids_for(name_key(name)) if id not in taken)


def labels_of(pupils: Iterable[Pupil]) -> dict[str, str]:
    """What each is shown as, by id: `Sam (Red)` and `Sam (Blue)`, or else `Sam` and `Sam (2)`."""
    namesakes: dict[str, list[Pupil]] = defaultdict(list)
    for pupil in pupils:
        namesakes[name_key(pupil.name)].append(pupil)
    labels: dict[str, str] = {}
    taken: set[str] = set()
    for alike in sorted(namesakes.values(), key=len):
        present = [pupil for pupil in alike if not pupil.has_left]
        groups_tell = len(present) > 1 and len({each.groups for each in present}) == len(present)
        for pupil in sorted(alike, key=lambda each: each.has_left):
            which = ", ".join(pupil.groups) if groups_tell else ""
            which = "left" if pupil.has_left and len(alike) > 1 else which
            wanted = f"{pupil.name} ({which})" if which else pupil.name
            labels[pupil.id] = first_free(wanted, lambda label: name_key(label) in taken)
            taken.add(name_key(labels[pupil.id]))
    return labels
