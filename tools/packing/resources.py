"""What the operating system shows of an executable: its icon, its version and its manifest."""

from __future__ import annotations

import struct
from pathlib import Path

from controller.version import VERSION
from view.pictures.icon import icon_png

ICO_SIZES = (16, 20, 24, 32, 40, 48, 64, 256)
RUN_FROM_SWAP = 0x0400 | 0x0800  # When on a stick, and when on a share.
ICNS_SIZES = {b"ic11": 32, b"ic12": 64, b"ic07": 128, b"ic08": 256, b"ic09": 512}

# No admin rights, current controls in dialogs, and no blurry stretching on a high-DPI screen.
# It is aware of the system's DPI and not of each monitor's, which Tk 8.6 cannot follow.
MANIFEST = """<?xml version="1.0" encoding="UTF-8" standalone="yes"?>
<assembly xmlns="urn:schemas-microsoft-com:asm.v1" manifestVersion="1.0">
  <trustInfo xmlns="urn:schemas-microsoft-com:asm.v3">
    <security><requestedPrivileges>
      <requestedExecutionLevel level="asInvoker" uiAccess="false"/>
    </requestedPrivileges></security>
  </trustInfo>
  <compatibility xmlns="urn:schemas-microsoft-com:compatibility.v1">
    <application><supportedOS Id="{8e0f7a12-bfb3-4fe8-b9a5-48fd50a15a9a}"/></application>
  </compatibility>
  <application xmlns="urn:schemas-microsoft-com:asm.v3">
    <windowsSettings>
      <dpiAware xmlns="http://schemas.microsoft.com/SMI/2005/WindowsSettings">true</dpiAware>
      <longPathAware
        xmlns="http://schemas.microsoft.com/SMI/2016/WindowsSettings">true</longPathAware>
    </windowsSettings>
  </application>
  <dependency><dependentAssembly>
    <assemblyIdentity type="win32" name="Microsoft.Windows.Common-Controls" version="6.0.0.0"
      processorArchitecture="*" publicKeyToken="6595b64144ccf1df" language="*"/>
  </dependentAssembly></dependency>
</assembly>
"""


def load_whole_at_start(program: Path) -> None:
    """Or Windows fetches an .exe's code as it is needed, and ends it if the file has gone."""
    content = bytearray(program.read_bytes())
    place = struct.unpack_from("<I", content, 0x3C)[0] + 22  # The flags in its header.
    (flags,) = struct.unpack_from("<H", content, place)
    struct.pack_into("<H", content, place, flags | RUN_FROM_SWAP)
    program.write_bytes(content)


def windows_icon() -> bytes:
    """An .ico file: a directory, then a PNG for each size."""
    pictures = [icon_png(size) for size in ICO_SIZES]
    directory = struct.pack("<HHH", 0, 1, len(pictures))
    offset = len(directory) + 16 * len(pictures)
    for size, picture in zip(ICO_SIZES, pictures, strict=True):
        side = size % 256  # The format writes 256 as 0.
        directory += struct.pack("<BBBBHHII", side, side, 0, 0, 1, 32, len(picture), offset)
        offset += len(picture)
    return directory + b"".join(pictures)


def mac_icon() -> bytes:
    """An .icns file: a block that holds a block for each size."""

    def block(kind: bytes, content: bytes) -> bytes:
        return kind + struct.pack(">I", 8 + len(content)) + content

    return block(b"icns", b"".join(block(kind, icon_png(n)) for kind, n in ICNS_SIZES.items()))


def version_resource() -> bytes:
    """The Details tab of the file's properties, in the form that PyInstaller reads."""
    numbers = (*map(int, VERSION.split(".")), 0)
    details = {
        "ProductName": "Lame Game",
        "FileDescription": "Lame Game",
        "InternalName": "LameGame",
        "OriginalFilename": "LameGame.exe",
        "ProductVersion": VERSION,
        "FileVersion": VERSION,
    }
    strings = ", ".join(f"StringStruct{pair!r}" for pair in details.items())
    return f"""VSVersionInfo(
        ffi=FixedFileInfo(filevers={numbers}, prodvers={numbers}),
        kids=[
            StringFileInfo([StringTable("040904B0", [{strings}])]),
            VarFileInfo([VarStruct("Translation", [0x0409, 0x04B0])]),
        ],
    )""".encode()
