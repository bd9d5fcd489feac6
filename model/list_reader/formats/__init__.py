"""Each kind of file as sheets of rows. A file is known by its content, never by its name."""

from __future__ import annotations

import re

from model.game import Refusal
from model.list_reader.formats.archive import Archive, is_archive
from model.list_reader.formats.docx import read_docx
from model.list_reader.formats.encoding import decode
from model.list_reader.formats.json_lists import is_json, read_json
from model.list_reader.formats.ods import read_ods
from model.list_reader.formats.odt import read_odt
from model.list_reader.formats.open_document import add_style
from model.list_reader.formats.styles import Styles
from model.list_reader.formats.xlsx import read_xlsx
from model.list_reader.limits import MOST_ROWS, ReadingStage, check_count
from model.list_reader.sheet import Row, Sheet

MARKUP = re.compile(r"\s*<(?:\?xml|!doctype|!--|!entity|html|head|body|meta|table|svg)", re.I)
NESTED_TAGS = re.compile(r"\s*(?:<\w{1,40}>\s*){8}")
RESAVE = "Save it as .docx, .xlsx or .txt, or copy the words and paste them."
SLIDE_SHOW = "This is a slide show, which cannot be read. Copy the words and paste them."


def read_sheets(data: bytes) -> list[Sheet]:
    """For a file that holds no puzzles, such as a class's register."""
    if is_archive(data):
        return sheets_in_archive(data, ReadingStage(None))
    return sheets_in_text(decode(data), ReadingStage(None)) if data.strip() else []


def sheets_in_archive(data: bytes, progress: ReadingStage) -> list[Sheet]:
    archive = Archive(data, progress)
    main_part = archive.main_part()
    if main_part.endswith(".xml") and "workbook" in main_part:
        return read_xlsx(archive, main_part)
    if main_part.endswith(".xml") and "document" in main_part:
        return read_docx(archive, main_part)
    if "presentation" in main_part:
        raise Refusal(SLIDE_SHOW)
    if any(archive.find("meta-inf/manifest.xml", "encryption-data")):
        raise Refusal("This file has a password. Open it and save a copy with no password.")
    if archive.has("content.xml"):
        return _read_open_document(archive)
    raise Refusal(
        "This is a zip archive, but not a workbook (.xlsx, .ods) or a document (.docx, .odt). "
        "Unpack it, or export the list from the program that made it as .csv or .txt."
    )


def _read_open_document(archive: Archive) -> list[Sheet]:
    styles = Styles()
    for style in archive.find("styles.xml", "style"):
        add_style(styles, style)
    sheets = None
    for element in archive.find("content.xml", "style", "text", "spreadsheet", "presentation"):
        if element.tag == "style":
            add_style(styles, element)
        elif element.tag == "presentation":
            raise Refusal(SLIDE_SHOW)
        else:
            sheets = (read_odt if element.tag == "text" else read_ods)(archive, element, styles)
    if sheets is None:
        raise Refusal(f"This OpenDocument file is neither a workbook nor a document. {RESAVE}")
    return sheets


def sheets_in_text(text: str, progress: ReadingStage) -> list[Sheet]:
    if text.startswith("{\\rtf"):
        raise Refusal(f"This is a Rich Text (.rtf) file, which cannot be read. {RESAVE}")
    if MARKUP.match(text) or NESTED_TAGS.match(text):
        raise Refusal(
            "This is a web page or an XML file, which cannot be read. "
            "Open it, copy the words and paste them."
        )
    if is_json(text):
        return read_json(text, progress)
    check_count(text.count("\n"), 2 * MOST_ROWS)
    lines = text.split("\n")
    check_count(len(lines) - lines.count(""), MOST_ROWS)
    rows = [Row(number, (line,)) for number, line in enumerate(lines, 1) if line.strip()]
    return [Sheet(rows, is_text=True)]
