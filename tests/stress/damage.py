"""A folder that has been in use, and the ways in which one of its files can go bad."""

import base64
import copy
import json
import re
import zlib
from unittest import mock

from controller.catalog import kind_named
from controller.options import Options
from controller.room import Room
from controller.sitting import sit
from controller.storage import disk, journal
from controller.storage.lab import Lab
from controller.storage.lists.kept import KeptLists
from controller.table import new_table
from model.game import Move
from model.puzzles.puzzle import Puzzle, PuzzleList
from model.school.sealing import seal

# Each game's moves so far, and the lines that finish it in the console.
UNFINISHED = {
    "words": ([Move("solve", "no"), Move("score", "Owls 500")], ["give up"] * 2),
    "practice": ([Move("add", "1"), Move("hint")], ["skip"] * 20),
    "numbers": ([Move("spins", "4")], ["75"]),
    "change": ([Move("owed", "3.16")], ["20"]),
    "cards": (None, ["Bo"]),
}
ODDITIES = (
    *(None, True, 0, -1, 1.5, 1e308, float("nan"), 10**400),
    *("", " ", "x", "7", "\0", "🦉", "two\nlines", "W" * 3000),
    *([], [[]], ["x"], [1, 2, 3], {}, {"x": "y"}),
)
LEFT_OUT = object()


def use(computer, last_played):
    """Leave every kind of file behind. Gives one file of each kind, by the kind's name."""

    def finish_a_game(name, home, shared):
        room = Room(Options(seed="otter"), home, Lab(results=shared), {})
        room.pupil = name
        new_table(sit(room), kind_named("words")).act(Move("give up"))
        assert room.results.flush(60)

    with mock.patch.dict("os.environ", COMPUTERNAME=computer.name, CLIENTNAME=""):
        for name in ("Ann", "Bo"):
            finish_a_game(name, computer.home, None)
            finish_a_game(f"{name}'s friend", computer.home.with_name("friend"), computer.shared)
        room = Room(Options(seed="a", players="Owls,Foxes", rounds="2"), computer.home, Lab(), {})
        room.settings.choose("theme", "light")
        room.settings.choose("till", "usd-notes")
        for name in ("Animals", "Birds"):
            puzzles = (Puzzle("SNOWY OWL", name, "It hoots"), Puzzle("WREN", name))
            KeptLists(room.store).keep(PuzzleList(name, puzzles))
        for game in sorted(UNFINISHED, key=lambda game: game == last_played):
            table = new_table(sit(room), kind_named(game))
            for move in UNFINISHED[game][0] or [Move(table.game.offers()[0].verb, "Ann")]:
                table.act(move)
        assert room.store.flush(60)
    own = computer.home / "computers" / computer.name
    return {
        "settings": own / "settings.json",
        "saves": own / "saves" / f"{table.id}.json",
        "seen": own / "seen.json",
        "lists": min(computer.home.glob("lists/*")),
        "results": min(computer.home.glob("results/*")),
        "shared results": min(computer.shared.glob("*")),
    }


def cut_short(raw, dice):
    return raw[: dice.randrange(len(raw) - 1)]


def flipped(raw, dice):
    # A flip in the version's own digit can make it a newer one, which is another matter.
    places = range(raw.index(b"1") + 2, len(raw) - 2)
    junk = bytearray(raw)
    for place in dice.sample(places, dice.randint(1, 5)):
        junk[place] ^= 1 << dice.randrange(8)
    return bytes(junk)


def zeroed(raw, dice):
    start = dice.choice([0, dice.randrange(len(raw) - 1)])
    length = dice.choice([len(raw) - start, dice.randint(1, len(raw) - start)])
    return raw[:start] + bytes(length) + raw[start + length :]


def reshaped(raw, dice):
    """With a right check. What it holds may happen still to make sense."""
    data = unpacked(raw)
    place = dice.choice(list(places_in(data)))
    return repacked(raw, with_value(data, place, dice.choice([*ODDITIES, *[LEFT_OUT] * 3])))


def unpacked(raw):
    if journal.HEAD.match(raw):
        return journal.read_lines(raw).entries
    if raw.startswith(b"Lame Game"):
        return json.loads(zlib.decompress(base64.b64decode(raw.partition(b"\n")[2])))
    data = json.loads(raw)["data"]
    return json.loads(zlib.decompress(base64.b64decode(data))) if isinstance(data, str) else data


def repacked(raw, data):
    if head := journal.HEAD.match(raw):
        lines = [base64.b64encode(json.dumps(it).encode()) for it in _as_list(data)]
        return head[0] + b"".join(b"%08x %s\n" % (zlib.crc32(line), line) for line in lines)
    if head := re.match(rb"Lame Game (\S+), version (\d)", raw):
        return seal(head[1].decode(), int(head[2]), data)
    if isinstance(json.loads(raw)["data"], str):
        data = base64.b64encode(zlib.compress(json.dumps(data).encode())).decode()
    return disk.pack(data)


def _as_list(data):
    return data if isinstance(data, list) else [data]


def places_in(data):
    """The keys that lead to each part of the data."""
    yield ()
    if isinstance(data, (dict, list)):
        for key in data if isinstance(data, dict) else range(len(data)):
            yield from ((key, *place) for place in places_in(data[key]))


def with_value(data, place, value):
    whole = parent = {"data": copy.deepcopy(data)}
    *path, last = ("data", *place)
    for key in path:
        parent = parent[key]
    parent[last] = value
    if value is LEFT_OUT:
        del parent[last]
    return whole.get("data")
