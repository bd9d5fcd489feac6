"""The `lamegame` command. The wheel installs this beside the launcher, which it runs."""

import runpy


def main() -> None:
    runpy.run_module("lamegame", run_name="__main__")
