"""Files that would fill the memory are refused by the real program, with little to spare."""

import struct
import subprocess
import sys
import zlib

import pytest

from model.media.formats import MOST_FILE_BYTES
from tests.support.console import LAUNCHER
from tests.support.media import plain_picture, tone, wav_of

KILOBYTES = 400_000  # Of address space.


def png_with(width, height, packed):
    chunks = (b"IHDR" + struct.pack(">II5B", width, height, 8, 2, 0, 0, 0), b"IDAT" + packed)
    sealed = (
        struct.pack(">I", len(one) - 4) + one + struct.pack(">I", zlib.crc32(one))
        for one in (*chunks, b"IEND")
    )
    return plain_picture((0, 0, 0))[:8] + b"".join(sealed)


def a_gigabyte_of_zeros():
    packer = zlib.compressobj()
    first, again = (packer.compress(bytes(10**6)) + packer.flush(zlib.Z_FULL_FLUSH) for _ in "12")
    return first + again * 999


@pytest.mark.only_on("linux")
def test_each_is_named_with_its_cause_and_the_others_are_added(tmp_path):
    wav = wav_of(tone(440))
    files = {
        "huge.png": (png_with(10**5, 10**5, zlib.compress(b"")), "too large"),
        "hollow.png": (png_with(4000, 4000, zlib.compress(b"")), "cut short"),
        "wide.gif": (b"GIF89a\1\0\1\0\0\0\0,\0\0\0\0\xff\xff\xff\xff\0", "too large"),
        "long.wav": (wav[:40] + b"\xff" * 4 + bytes(MOST_FILE_BYTES - 44), "30 seconds"),
        "heavy.wav": (wav.ljust(MOST_FILE_BYTES + 1), "50 MB"),
        "packed.png": (png_with(10, 10, a_gigabyte_of_zeros()), ""),
        "good.wav": (wav, ""),
    }
    for name, (content, _) in files.items():
        (tmp_path / name).write_bytes(content)
    (tmp_path / "words.txt").write_text("\n".join(name.partition(".")[0] for name in files))
    capped = ["sh", "-c", f'ulimit -v {KILOBYTES} && exec "$@"', "sh", sys.executable, LAUNCHER]
    options = ["--worksheet", "a.html", "--sheet", "test", "--puzzles", "words.txt", "--media", "."]
    run = subprocess.run([*capped, *options], cwd=tmp_path, capture_output=True, text=True)
    assert (run.returncode, "Added 1 recording and" in run.stderr) == (0, True), run.stderr
    told = dict(line.partition(": ")[::2] for line in run.stderr.splitlines())
    assert [name for name, (_, cause) in files.items() if cause not in told.get(name, "")] == []
