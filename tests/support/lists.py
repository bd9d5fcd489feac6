"""Short ways to read a list in a test, and to say what should come of it."""

import io
import zipfile
from pathlib import Path

from model.list_reader import read_list

SAMPLES = Path(__file__).parents[1] / "model" / "list_reader" / "samples"
NAME = "Untitled"
LAND = "land built up where a river meets the sea"
WEAR = "the wearing away of rock by wind, water or ice"


def read(source, columns="", alternatives=False, **options):
    data = source.encode() if isinstance(source, str) else source
    return read_list(data, NAME, columns, alternatives=alternatives, **options)


def summary(reading):
    """Such as "OTTER / Food>PIE=a clue". The list's own name is not shown as a category."""
    return " / ".join(
        (f"{category}>" if category != NAME else "") + phrase + (f"={clue}" if clue else "")
        for phrase, category, clue, *_ in reading.puzzles
    )


def check(text, expected):
    """The list reads as expected, and again with the columns that the reading reports."""
    reading = read(text)
    assert summary(reading) == expected, summary(reading)
    assert read(text, reading.columns).puzzles == reading.puzzles


def zipped(parts):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in parts.items():
            archive.writestr(name, content)
    return data.getvalue()


def workbook_parts(sheet_xml, strings=""):
    return {
        "xl/workbook.xml": '<workbook><sheets><sheet name="A" r:id="a"/></sheets></workbook>',
        "xl/_rels/workbook.xml.rels": (
            '<Relationships><Relationship Id="a" Type="x/worksheet" Target="s.xml"/>'
            "</Relationships>"
        ),
        "xl/s.xml": sheet_xml,
        "xl/sharedStrings.xml": f"<sst>{strings}</sst>",
    }


def document(body):
    return zipped({"word/document.xml": f"<w:document><w:body>{body}</w:body></w:document>"})


def column_choices(reading):
    """Values for `columns` with their labels, this reading's first."""
    others = {each.value: each.label for each in reading.alternatives if each.option == "columns"}
    return {reading.columns: reading.label} | others
