"""Lame Game. Run this file to open the game room; add --help for the options."""

import os
import sys

if sys.version_info < (3, 10):  # noqa: UP036
    sys.exit("Lame Game needs Python 3.10 or later.")

# The three layers sit beside this file: in a clone, in a .pyz and in an installed copy.
sys.path.insert(0, os.path.dirname(os.path.abspath(__file__)))

if __name__ == "__main__":
    from view.app import main

    sys.exit(main(sys.argv[1:]))
