"""Looking into what the program has stored, and storing results as another computer would."""

import base64
import contextlib
import re
import zlib

from controller.storage import journal
from controller.storage.result_files import entries_of


def plant_results(folder, day, rows):
    return journal.write_new(folder, f"lamegame-{day}", entries_of(rows, 1))


def unveiled(path):
    """A file's name and bytes, with all that its base 64 and its compression hide."""
    raw = path.read_bytes()
    layers = [path.name.encode(), raw]
    body = b"".join(raw.split(b"\n")[1:])
    for layer in [raw, *_decoded([body])]:
        with contextlib.suppress(zlib.error):
            layers.append(zlib.decompressobj().decompress(layer))
    for layer in list(layers):
        layers += _decoded(re.findall(rb"[A-Za-z0-9+/]{4,}={0,2}", layer))
    return b"\n".join(layers)


def files_naming(name, folder):
    files = (path for path in folder.rglob("*") if path.is_file())
    return [path for path in files if name.encode() in unveiled(path)]


def _decoded(texts):
    return [
        base64.b64decode(text[: len(text) // 4 * 4] + b"==") for text in texts if _is_base_64(text)
    ]


def _is_base_64(text):
    return re.fullmatch(rb"[A-Za-z0-9+/]*={0,2}", text)
