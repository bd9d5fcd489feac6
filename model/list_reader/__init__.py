"""Reading whatever list a teacher already has, and saying what was done with it.

The bytes go through four steps. `formats` turns any kind of file into sheets of rows. `lines`
splits rows that are only lines of text into cells. `layout` finds the titles, the headings and the
meaning of each column. `collector` keeps the phrases that can be played. `alternatives` then tries
the other readings that the teacher may choose.

`read_list` is the way in, and the rest of the program imports only what is named here.
"""

from model.list_reader.alternatives import SAMPLE_SIZE
from model.list_reader.choice import check_columns
from model.list_reader.collector import typed_puzzle
from model.list_reader.formats import read_sheets
from model.list_reader.formats.encoding import check_encoding
from model.list_reader.layout.term_notes import HOLIDAY
from model.list_reader.limits import (
    MOST_BYTES,
    MOST_PUZZLES,
    MOST_SECTIONS,
    ReadingStage,
    check_size,
)
from model.list_reader.reader import read_list
from model.list_reader.report import (
    COLUMNS,
    ENCODING,
    FLAGS,
    LANGUAGE,
    Alternative,
    Reading,
    Remark,
    Sides,
)
from model.list_reader.section_names import kind_of_section, names_sections
from model.list_reader.sheet import Row, RowLook, Sheet, repetition, share
from model.list_reader.tidy import tidy as tidy_cell
from model.list_reader.writing import as_csv, as_tsv, as_workbook

__all__ = [
    "COLUMNS",
    "ENCODING",
    "FLAGS",
    "HOLIDAY",
    "LANGUAGE",
    "MOST_BYTES",
    "MOST_PUZZLES",
    "MOST_SECTIONS",
    "SAMPLE_SIZE",
    "Alternative",
    "Reading",
    "ReadingStage",
    "Remark",
    "Row",
    "RowLook",
    "Sheet",
    "Sides",
    "as_csv",
    "as_tsv",
    "as_workbook",
    "check_columns",
    "check_encoding",
    "check_size",
    "kind_of_section",
    "names_sections",
    "read_list",
    "read_sheets",
    "repetition",
    "share",
    "tidy_cell",
    "typed_puzzle",
]
