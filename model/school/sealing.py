"""The bytes of a file that travels, such as a lesson: a line that says what it is, then its data.

The data is compressed and written as base 64. So it does not show in Notepad, and a change of
line ends on the way does it no harm. That deters the curious, and is not encryption. A zip of
recordings and pictures may follow.
"""

from __future__ import annotations

import base64
import codecs
import json
import re
import zlib
from collections.abc import Callable
from typing import Any, TypeVar

from model.game import Refusal

T = TypeVar("T")

MOST_BYTES = 16 * 1024 * 1024  # Of the text, and also of its data once that is unpacked.
ZIP_BEGINS = b"PK\x03\x04"
# All that a later version must keep is this line, up to its number.
HEAD = re.compile(rb"Lame Game ([a-z-]{1,20}), version (\d{1,9})(?:, (\d{1,9}) characters)?")
NOT_TEXT = re.compile(r"[\x00-\x1f\x7f\ud800-\udfff]")


class FromNewerRelease(Refusal):
    """The file is sound, but from a later Lame Game."""


def seal(kind: str, version: int, data: object) -> bytes:
    text = json.dumps(data, ensure_ascii=False, separators=(",", ":")).encode("utf-8", "replace")
    check_size(kind, len(text))
    body = base64.encodebytes(zlib.compress(text))
    head = f"Lame Game {kind}, version {version}, {len(body) - len(body.split())} characters\n"
    check_size(kind, len(head) + len(body))
    return head.encode() + body


def unseal(kind: str, raw: bytes, *decoders: Callable[[Any], T]) -> T:
    """The data, or a refusal that names the cause. There is a decoder for each version, from 1."""
    sealed = raw.removeprefix(codecs.BOM_UTF8).partition(ZIP_BEGINS)[0] or raw
    check_size(kind, len(sealed))
    version, body = _body(kind, sealed, len(decoders))
    try:
        unpacker = zlib.decompressobj()
        text = unpacker.decompress(base64.b64decode(body, validate=True), MOST_BYTES + 1)
        check_size(kind, len(text))
        if not unpacker.eof or unpacker.unused_data:
            raise _changed(kind)
        return decoders[version - 1](json.loads(text))
    except (
        zlib.error,
        ValueError,
        TypeError,
        LookupError,
        AttributeError,
        RecursionError,
    ) as error:
        raise _changed(kind) from error


def check_size(kind: str, size: int) -> None:
    if size > MOST_BYTES:
        raise Refusal(f"This {kind} is too large: it can hold up to {MOST_BYTES >> 20} MB.")


def plain(text: Any) -> str:
    """Text from a file, if it is on one line and holds nothing that could drive a terminal."""
    if NOT_TEXT.search(text):
        raise ValueError("a control character")
    return str(text)


def _body(kind: str, raw: bytes, newest: int) -> tuple[int, bytes]:
    head = HEAD.match(raw)
    if head and head[1].decode() != kind:
        raise Refusal(f"This is a {head[1].decode()}, and not a {kind}.")
    if head and int(head[2]) > newest:
        raise FromNewerRelease(f"This {kind} is from a newer Lame Game. Open it with that version.")
    if head and head[3]:
        body = b"".join(raw[head.end() :].split())
        if len(body) >= int(head[3]):
            return int(head[2]), body
    elif re.sub(rb"\d+", b"#", raw[:99]) not in _beginnings(kind):
        is_ours = b"Lame Game" in raw[:200].replace(b"\0", b"")
        raise _changed(kind) if is_ours else Refusal(f"This is not a Lame Game {kind}.")
    raise Refusal(
        f"This {kind} is cut short: a copy was broken off, or part was deleted. Copy it again."
    )


def _beginnings(kind: str) -> list[bytes]:
    head = f"Lame Game {kind}, version #, # characters".encode()
    return [head[:length] for length in range(len(head))]


def _changed(kind: str) -> Refusal:
    return Refusal(
        f"This {kind} was edited by hand, or is damaged. Copy it again, or make it again "
        "in Lame Game."
    )
