"""Has the system read and shrink a picture, such as a JPEG. This blocks."""

from __future__ import annotations

import shutil
import subprocess
import sys
import tempfile
from contextlib import suppress
from pathlib import Path

from model.media.formats import format_of
from model.media.pixels import Pixels
from model.media.png import png_pixels

# macOS has the first, and most Linux desktops one of the others.
PROGRAMS = (
    "sips -s format png -Z {side} {source} --out {result}",
    "gdk-pixbuf-thumbnailer -s {side} {source} {result}",
    "magick {source}[0] -thumbnail {side}x{side} -colorspace sRGB {result}",
    "convert {source}[0] -thumbnail {side}x{side} -colorspace sRGB {result}",
)
PATIENCE_SECONDS = 30


def convert(data: bytes, width: int, height: int) -> Pixels | None:
    if sys.platform == "win32":
        return _by_windows(data, width, height)
    else:  # noqa: RET505  So that mypy looks at one platform's branch.
        return _by_a_program(data, max(width, height))


def _by_a_program(data: bytes, side: int) -> Pixels | None:
    source, result = f"source.{format_of(data).lower()}", "result.png"
    with tempfile.TemporaryDirectory(prefix="lamegame-") as folder:
        Path(folder, source).write_bytes(data)
        for line in PROGRAMS:
            command = line.format(side=side, source=source, result=result).split()
            if shutil.which(command[0]):
                with suppress(OSError, subprocess.SubprocessError):
                    subprocess.run(
                        command,
                        cwd=folder,
                        capture_output=True,
                        timeout=PATIENCE_SECONDS,
                        check=True,
                    )
                    return png_pixels(Path(folder, result).read_bytes())
    return None


if sys.platform == "win32":
    import ctypes
    from ctypes import byref, c_size_t, c_uint, c_void_p

    BLUE_GREEN_RED_UNUSED, WHITE, SMOOTHEST, RELEASE = 0x22009, 0xFFFFFFFF, 7, 2

    def _by_windows(data: bytes, width: int, height: int) -> Pixels | None:
        """GDI+ draws it, small, on a white bitmap of our own. Each call gives 0 if it worked."""
        gdi, shell = ctypes.WinDLL("gdiplus"), ctypes.WinDLL("shlwapi")
        shell.SHCreateMemStream.restype = c_void_p
        stream = c_void_p(shell.SHCreateMemStream(data, len(data)))
        session, source, target, pen = c_size_t(), c_void_p(), c_void_p(), c_void_p()
        drawn = ctypes.create_string_buffer(4 * width * height)
        layout = (width, height, 4 * width, BLUE_GREEN_RED_UNUSED)
        failure = (
            gdi.GdiplusStartup(byref(session), (c_size_t * 4)(1), None)
            or gdi.GdipLoadImageFromStream(stream, byref(source))
            or gdi.GdipCreateBitmapFromScan0(*layout, drawn, byref(target))
            or gdi.GdipGetImageGraphicsContext(target, byref(pen))
            or gdi.GdipGraphicsClear(pen, c_uint(WHITE))
            or gdi.GdipSetInterpolationMode(pen, SMOOTHEST)
            or gdi.GdipDrawImageRectI(pen, source, 0, 0, width, height)
        )
        gdi.GdipDeleteGraphics(pen)
        gdi.GdipDisposeImage(target)
        gdi.GdipDisposeImage(source)
        gdi.GdiplusShutdown(session)
        if stream:
            ctypes.WINFUNCTYPE(c_uint)(RELEASE, "Release")(stream)
        return None if failure else Pixels(width, height, tuple(drawn.raw[n::4] for n in (2, 1, 0)))
