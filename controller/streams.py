"""Standard input and output that work however the program was started.

A windowed program on Windows may have none, a pipe may be set to an old code page, and a pupil's
name may be in any script. After `prepare_streams` the rest of the program can simply read and
print.
"""

from __future__ import annotations

import errno
import io
import os
import sys

if sys.platform == "win32":
    from controller.windows_console import fill_in_streams


def prepare_streams(wants_console: bool) -> None:
    """Make the three streams usable. Call it first, and again with True before console play."""
    if sys.platform == "win32" and _is_windowed():
        fill_in_streams(wants_console)
    # Some programs put a byte order mark before what they send; "utf-8-sig" drops it.
    for name, encoding in (("stdin", "utf-8-sig"), ("stdout", "utf-8"), ("stderr", "utf-8")):
        stream = getattr(sys, name)
        if stream is None:
            setattr(sys, name, _Nowhere())
        elif isinstance(stream, io.TextIOWrapper):
            wanted = stream.encoding if stream.isatty() else encoding
            if (stream.encoding, stream.errors) != (wanted, "replace"):
                stream.reconfigure(encoding=wanted, errors="replace")


def has_reader() -> bool:
    """Whether an error that is printed will reach anybody."""
    return sys.stderr.writable()


def _is_windowed() -> bool:
    return hasattr(sys, "frozen") or os.path.basename(sys.executable).lower().startswith("pythonw")


class _Nowhere(io.TextIOBase):
    """Stands in for a stream that was closed before the program started."""

    def readline(self, size: int = -1, /) -> str:  # type: ignore[override]
        return ""

    def write(self, text: str, /) -> int:
        return len(text)


def is_closed_pipe(error: BaseException) -> bool:
    """Whether the output's reader has gone, as after `| head`. That is no fault."""
    # Windows reports it as an invalid argument, with no file to blame.
    as_on_windows = isinstance(error, OSError) and error.errno == errno.EINVAL
    as_on_windows = as_on_windows and not getattr(error, "filename", None)
    return isinstance(error, BrokenPipeError) or (sys.platform == "win32" and as_on_windows)
