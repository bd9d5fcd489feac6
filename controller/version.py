"""The program's version. The wheel, the .exe and `--version` all read it from here."""

VERSION = "1.2.0"
