"""Tells a file's format by its first bytes, whatever its name says, and names what is kept."""

from __future__ import annotations

import hashlib
import re

WAV, PNG, GIF, JPEG, BMP = "WAV", "PNG", "GIF", "JPEG", "BMP"
MOST_FILE_BYTES = 50_000_000
SOUND_ENDINGS = (".wav", ".wave", ".mp3", ".m4a", ".aac", ".ogg", ".opus", ".flac", ".wma", ".aiff")
PICTURE_ENDINGS = (".png", ".gif", ".jpg", ".jpeg", ".jfif", ".bmp", ".webp", ".heic", ".svg")
BEGINNINGS = {
    WAV: rb"RIFF....WAVE",
    PNG: rb"\x89PNG\r\n\x1a\n",
    GIF: rb"GIF8[79]a",
    JPEG: rb"\xff\xd8\xff",
    BMP: rb"BM....\0\0\0\0",
    "WebP": rb"RIFF....WEBP",
    "HEIC": rb"....ftyp(hei|mif1)",
    "AVIF": rb"....ftypavi",
    "TIFF": rb"II\*\0|MM\0\*",
    "SVG": rb".*<svg",
    "PDF": rb"%PDF",
    "M4A or MP4": rb"....ftyp",
    "AAC": rb"\xff[\xf1\xf9]",
    "MP3": rb"ID3|\xff[\xe2\xe3\xf2\xf3\xfa\xfb]",
    "Ogg": rb"OggS",
    "FLAC": rb"fLaC",
    "WMA": rb"\x30\x26\xb2\x75",
    "AIFF": rb"FORM....AIF",
    "WebM": rb"\x1a\x45\xdf\xa3",
    "AMR": rb"#!AMR",
}


def format_of(data: bytes) -> str:
    """Empty if it is none that we know."""
    start = data[:500]
    return next((name for name, form in BEGINNINGS.items() if re.match(form, start, re.DOTALL)), "")


def what_it_is(data: bytes) -> str:
    """A sentence about a file that cannot be used."""
    if name := format_of(data):
        return f"This file's format is {name}."
    return "This file's format is unknown." if data else "This file is empty."


def name_for(kept: bytes) -> str:
    """It says nothing of the word, and shows later whether the bytes are still the same."""
    return hashlib.sha256(kept).hexdigest()[:32]
