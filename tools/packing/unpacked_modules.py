"""Runs first in a one-file build, and has it import from the copy in the temp folder.

PyInstaller would open the executable again for every import, and end the program if the share
that it is on had dropped.
"""

import os
import sys

# PyInstaller's importer has one reader of modules. It is set up again, on the unpacked file.
reader = sys.modules["pyimod02_importers"].pyz_archive
reader.__init__(os.path.join(vars(sys)["_MEIPASS"], "modules.bin"), 0)
