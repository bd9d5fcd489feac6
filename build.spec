"""How PyInstaller packs Lame Game, on every platform.

pyinstaller build.spec                    one file: dist/LameGame.exe, or dist/LameGame
pyinstaller build.spec -- --folder        a folder that unpacks nothing; on macOS also an .app
pyinstaller build.spec -- --script FILE   another program packed the same way, for comparison
"""

import argparse
import sys
from pathlib import Path

from PyInstaller.building.api import COLLECT, EXE, PYZ
from PyInstaller.building.build_main import Analysis
from PyInstaller.building.osx import BUNDLE
from PyInstaller.config import CONF
from PyInstaller.utils.win32.winutils import update_exe_pe_checksum

sys.path.insert(0, CONF["specpath"])

from controller.notices import NOTICES_FILE
from controller.version import VERSION
from tools.packing import contents, licences, resources

parser = argparse.ArgumentParser(prog="pyinstaller build.spec --")
parser.add_argument("--folder", action="store_true")
parser.add_argument("--script")
options = parser.parse_args()


def made(name, content):
    """Write a file that only the build needs."""
    path = Path(CONF["workpath"], name)
    path.write_bytes(content)
    return str(path)


found = Analysis(
    [options.script or "lamegame.pyw"],
    hiddenimports=[] if options.script else contents.program_modules(),
    datas=[] if options.script else contents.program_data(),
    excludes=list(contents.UNUSED_MODULES),
    runtime_hooks=[] if options.folder else ["tools/packing/unpacked_modules.py"],
    optimize=2,
)
files = [entry for entry in found.binaries + found.datas if contents.is_needed(entry[0])]
sources = [Path(source) for _, source, _ in files]
notices = licences.gather_notices(sources)
files.append((NOTICES_FILE, made(NOTICES_FILE, notices.encode()), "DATA"))

# Stripping a library would cut off the scripts at its end.
strip = sys.platform == "linux" and not contents.libraries_with_scripts(sources)
# UPX would make it smaller, and make antivirus programs suspect it.
packing = {"name": "LameGame", "upx": False, "strip": strip}
looks = {}
if sys.platform == "win32":
    looks = {
        "console": False,
        "icon": made("icon.ico", resources.windows_icon()),
        "version": made("version.txt", resources.version_resource()),
        "manifest": resources.MANIFEST,
    }
elif sys.platform == "darwin":
    looks = {"console": not options.folder}

modules = PYZ(found.pure)
scripts = [entry for entry in found.scripts if contents.is_needed(entry[0])]
if options.folder:
    program = EXE(modules, scripts, exclude_binaries=True, **packing, **looks)
    folder = COLLECT(program, files, **packing)
    if sys.platform == "darwin":
        icon = made("icon.icns", resources.mac_icon())
        BUNDLE(folder, name="LameGame.app", icon=icon, version=VERSION)
else:
    # The modules are unpacked like any other file, so that play needs nothing more of this one.
    files.append(("modules.bin", modules.name, "DATA"))
    program = EXE(PYZ([]), scripts, files, **packing, **looks)
    if sys.platform == "win32":
        resources.load_whole_at_start(Path(program.name))
        update_exe_pe_checksum(program.name)
