"""A class's pupils, as pasted or as a school's system exports them. Only names and groups are kept.

`tables` turns the bytes into rows of cells, `columns` finds which cells matter, by the words that
`headings` knows, and `reader` makes a pupil of each row that is one. `read_register` is the way in.
"""

from model.register.reader import Register, RegisterEntry, read_register

__all__ = ["Register", "RegisterEntry", "read_register"]
