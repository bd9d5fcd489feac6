"""Workbooks and documents. Each sample is named for the program that saved it."""

import pytest

from model.game import Refusal
from model.list_reader.formats import sheets_in_archive
from model.list_reader.limits import ReadingStage
from model.list_reader.sheet import RowLook
from tests.support.lists import SAMPLES, document, read, summary, workbook_parts, zipped

LINKS = "xl/_rels/workbook.xml.rels"


def sample(name):
    return (SAMPLES / name).read_bytes()


def paragraph(text, properties=""):
    return f"<w:p><w:pPr>{properties}</w:pPr><w:r><w:t>{text}</w:t></w:r></w:p>"


def table(*rows):
    def cell(text):
        return f"<w:tc>{''.join(map(paragraph, text.split('/')))}</w:tc>"

    return (
        f"<w:tbl>{''.join('<w:tr>' + ''.join(map(cell, row)) + '</w:tr>' for row in rows)}</w:tbl>"
    )


def numbered(text, level=0):
    return paragraph(text, f'<w:numPr><w:ilvl w:val="{level}"/><w:numId w:val="1"/></w:numPr>')


@pytest.mark.parametrize(
    ("name", "formula"),
    [
        ("openpyxl.xlsx", ""),
        ("libreoffice.xlsx", "Logic>RESULT / "),
        ("libreoffice.ods", "Logic>RESULT / "),
    ],
)
def test_a_workbook_with_sheets_merged_cells_dates_and_a_formula(name, formula):
    reading = read(sample(name))
    assert summary(reading) == (
        "Animals>OTTER / Animals>HERON / Rivers>DELTA=where a river meets the sea / "
        f"Rivers>ESTUARY=1999-12-31 / Logic>TRUE=0.3 / {formula}"
        "Colors>TEAL / Jobs>BAKER / Colors>AMBER"
    )
    remarks = " ".join(map(str, reading.remarks))
    assert 'Sheet 3 ("Key") was left out: it is hidden.' in remarks
    assert 'Sheet 2, row 8 ("1984") was left out' in remarks
    assert ("row 7 has a formula with no result" in remarks) == (not formula)


def test_each_sheet_can_have_its_own_columns():
    data = sample("openpyxl.xlsx")
    assert read(data).columns == "lines/skip,category,phrase,clue/categories"
    assert summary(read(data, "lines/skip,skip,phrase/phrase,clue")).endswith("TEAL=Baker / AMBER")
    with pytest.raises(Refusal, match="2 sheets, but the list has 3"):
        read(data, "lines/lines")


def test_inline_strings_escapes_reading_aids_and_cells_with_no_address():
    strings = "<si><r><t>sus</t></r><r><t>hi</t></r><rPh><t>スシ</t></rPh></si>"
    rows = (
        '<x:row><x:c t="s"><x:v>0</x:v></x:c></x:row>'
        '<row><c t="inlineStr"><is><t>miso_x000D_soup</t></is></c></row>'
    )
    data = zipped(workbook_parts(f"<worksheet>{rows}</worksheet>", strings))
    assert summary(read(data)) == "SUSHI / MISO SOUP"


@pytest.mark.parametrize("name", ["python-docx.docx", "libreoffice.docx", "libreoffice.odt"])
def test_a_document_with_headings_lists_and_tables(name):
    reading = read(sample(name))
    assert summary(reading) == (
        "Animals>OTTER / Animals>HERON / Sayings>DON'T GIVE UP / Sayings>LOOK, THEN LEAP / "
        "Rivers>DELTA=land built up at a river's mouth / Rivers>SOURCE=where it starts / "
        "Colors>TEAL / Colors>AMBER"
    )
    assert [each.line for each in reading.remarks] == [1, 2]


BOX = f"<w:txbxContent>{paragraph('cat')}</w:txbxContent>"
HEADING = '<w:pStyle w:val="Heading1"/>'


@pytest.mark.parametrize(
    ("body", "expected"),
    [
        (paragraph("Our pets") + numbered("cat") + numbered("dog"), "CAT / DOG"),
        (numbered("Pets") + numbered("cat", 1) + numbered("dog", 1), "CAT / DOG"),
        (
            numbered("Pets") + numbered("cat", 1) + numbered("Food") + numbered("egg", 1),
            "Pets>CAT / Food>EGG",
        ),
        (paragraph("Pets", HEADING) + paragraph("cat") + paragraph("dog"), "Pets>CAT / Pets>DOG"),
        (paragraph("x</w:t><w:noBreakHyphen/><w:t>ray</w:t><w:br/><w:t>yak"), "X-RAY / YAK"),
        (
            paragraph("Pets</w:t><w:tab/><w:t>cat", '<w:tabs><w:tab w:val="left"/></w:tabs>'),
            "Pets>CAT",
        ),
        (
            "<w:p><w:del><w:r><w:delText>rat</w:delText><w:tab/></w:r></w:del>"
            "<w:moveFrom><w:r><w:t>bat</w:t></w:r></w:moveFrom>"
            "<w:r><w:instrText>PAGE</w:instrText></w:r><w:ins><w:r><w:t>cat</w:t></w:r></w:ins></w:p>",
            "CAT",
        ),
        (
            f"<w:p><w:r><mc:Choice>{BOX}</mc:Choice><mc:Fallback>{BOX.replace('cat', 'old')}"
            "</mc:Fallback><w:t>dog</w:t></w:r></w:p>",
            "CAT / DOG",
        ),
        (paragraph("Farm") + table(["Pets", "cat"], ["Food", "egg"]), "Pets>CAT / Food>EGG"),
        (table(["1. cat", "3. rat"], ["2. dog", "4. bat"]), "CAT / RAT / DOG / BAT"),
        (
            table(["Pets", "Food"], ["cat/dog/rat", "egg"]),
            "Pets>CAT / Food>EGG / Pets>DOG / Pets>RAT",
        ),
        (table(["Word", "Clue"], ["cat", "it purrs/and naps"]), "CAT=it purrs and naps"),
        (table(["cat/dog/rat"]) + paragraph("Learn them by Friday."), "CAT / DOG / RAT"),
        (paragraph("cat") + paragraph("dog") + table(["Pets", "rat"]), "CAT / DOG / Pets>RAT"),
    ],
)
def test_what_word_can_put_in_a_document(body, expected):
    assert summary(read(document(body))) == expected


def test_hidden_rows_are_marked():
    row = '<row hidden="{}"><c t="inlineStr"><is><t>cat</t></is></c></row>'
    data = zipped(workbook_parts(f"<a>{''.join(map(row.format, ['1', 'false', 'true']))}</a>"))
    [sheet] = sheets_in_archive(data, ReadingStage(None))
    assert [row.hidden for row in sheet.rows] == [True, False, True]


@pytest.mark.parametrize("name", ["libreoffice-shown.xlsx", "libreoffice-shown.ods"])
def test_cells_read_as_they_show(name):
    assert summary(read(sample(name))) == (
        "Parts>PERCENT=50% / Parts>HALF=1/2 / Time>MORNING=9:30 / Time>EVE=31 December 1999 / "
        "Shop>PRICE=£3.50 / Shop>FILTERED=2.0 / Shop>FOLDED=two lines / Pets>CAT / Pets>GUINEA PIG"
    )
    maths, _, pets = sheets_in_archive(sample(name), ReadingStage(None))
    assert [row.line for row in maths.rows if row.hidden] == [7]
    assert [row.line for row in maths.rows if row.look is RowLook.STRONG] == [1]
    assert [row.line for row in pets.rows] == [1, 40]


@pytest.mark.parametrize(
    ("system", "cell", "expected"),
    [
        ("", "><v>36525</v>", "1999-12-31"),
        ('date1904="1"', "><v>35063</v>", "1999-12-31"),
        ("", 't="d"><v>1999-12-31T09:30:00Z</v>', "1999-12-31"),
    ],
)
def test_each_way_to_store_a_date(system, cell, expected):
    parts = workbook_parts(f'<a><row><c s="1" {cell}</c></row></a>')
    parts["xl/workbook.xml"] = f'<a><workbookPr {system}/><sheet name="A" r:id="a"/></a>'
    parts[LINKS] = parts[LINKS].replace("/>", '/><Relationship Type="x/styles" Target="y.xml"/>')
    parts["xl/y.xml"] = '<cellXfs><xf/><xf numFmtId="14"/></cellXfs>'
    assert sheets_in_archive(zipped(parts), ReadingStage(None))[0].rows[0].text == expected


def workbook(tabs):
    """Each tab has one column."""
    row = '<row><c t="inlineStr"><is><t>{}</t></is></c></row>'.format
    link = '<Relationship Id="{0}" Type="x/worksheet" Target="{0}.xml"/>'.format
    names = "".join(f'<sheet name="{name}" r:id="{at}"/>' for at, name in enumerate(tabs))
    return zipped(
        {
            "xl/workbook.xml": f"<a>{names}</a>",
            LINKS: f"<a>{''.join(map(link, range(len(tabs))))}</a>",
        }
        | {
            f"xl/{at}.xml": f"<a>{''.join(map(row, rows))}</a>"
            for at, rows in enumerate(tabs.values())
        }
    )


@pytest.mark.parametrize(
    ("name", "note"),
    [
        ("Export Summary", "This document was exported from Numbers."),
        ("Resumen de exportación", "Documento de Numbers, ahora de Excel. " * 4),
    ],
)
def test_the_summary_and_the_captions_that_numbers_adds(name, note):
    tabs = {
        name: [note, "Sheet", "Pets"],
        "Pets - Table 1": ["Table 1", "cat", "dog"],
        "Sheet 2 - Food": ["egg"],
        "Sheet 3 - Table 1": ["Table 1", "red"],
    }
    reading = read(workbook(tabs))
    assert summary(reading) == "Pets>CAT / Pets>DOG / Food>EGG / RED"
    assert "it is the summary that Numbers adds" in str(reading.remarks[0])


def test_a_list_about_numbers_and_excel_is_kept():
    tabs = {"IT": ["Numbers or Excel", "cell"], "Food": ["egg"]}
    assert "IT>CELL" in summary(read(workbook(tabs)))


@pytest.mark.parametrize("name", ["libreoffice-edited.docx", "libreoffice-edited.odt"])
def test_changes_comments_footnotes_prompts_and_hidden_text_are_not_words(name):
    reading = read(sample(name))
    assert summary(reading) == (
        "OTTER / KINGFISHER / HERON / NEWT / VOLE / STOAT / BADGER / TOAD / FROG / MINK / PIKE"
    )
    assert [str(each) for each in reading.remarks] == [
        f"Line {line} has hidden text, which was left out." for line in (3, 4)
    ]


def control(content, switch="<w:showingPlcHdr/>"):
    return f"<w:sdt><w:sdtPr>{switch}</w:sdtPr><w:sdtContent>{content}</w:sdtContent></w:sdt>"


def run(text, properties=""):
    return f"<w:r><w:rPr>{properties}</w:rPr><w:t>{text}</w:t></w:r>"


def styled(body):
    return zipped(
        {
            "word/document.xml": f"<w:document>{body}</w:document>",
            "word/_rels/document.xml.rels": '<Relationship Type="x/styles" Target="s.xml"/>',
            "word/s.xml": (
                '<a><w:style w:styleId="Key"><w:basedOn w:val="Secret"/></w:style>'
                '<w:style w:styleId="Secret"><w:basedOn w:val="Key"/>'
                "<w:rPr><w:vanish/></w:rPr></w:style></a>"
            ),
        }
    )


DELETED_MARK = "<w:rPr><w:del/></w:rPr>"
KEY_PARAGRAPH, KEY_RUN = '<w:pPr><w:pStyle w:val="Key"/></w:pPr>', '<w:rStyle w:val="Key"/>'
SHOWN = '<w:vanish w:val="0"/>'
CAT, DOG = paragraph("cat"), paragraph("dog")


@pytest.mark.parametrize(
    ("body", "expected"),
    [
        (control(paragraph("Click here")) + CAT, "CAT"),
        (f"<w:p>{control(run('Click here'))}{run('cat')}</w:p>", "CAT"),
        (control(CAT, '<w:showingPlcHdr w:val="0"/>'), "CAT"),
        (f"<w:p>{run('cat')}{run('key', KEY_RUN)}{run('s', KEY_RUN + SHOWN)}</w:p>", "CATS"),
        (f"<w:p>{KEY_PARAGRAPH}{run('key')}</w:p>" + CAT, "CAT"),
        (f"<w:p>{KEY_PARAGRAPH}{run('cat', KEY_RUN)}</w:p>", "CAT"),
        (
            f"<w:p>{run('cat', '<w:rPrChange><w:rPr><w:vanish/></w:rPr></w:rPrChange>')}</w:p>",
            "CAT",
        ),
        (paragraph("bob", HEADING + DELETED_MARK) + CAT + DOG, "BOBCAT / DOG"),
        (paragraph("bob", "<w:rPr><w:vanish/></w:rPr>") + CAT, "BOBCAT"),
        (paragraph("bob", "<w:rPr><w:ins/></w:rPr>") + CAT, "BOB / CAT"),
        (CAT + paragraph("dog", DELETED_MARK), "CAT / DOG"),
        (paragraph("yak", DELETED_MARK) + table(["Pets", "cat"]), "YAK / Pets>CAT"),
        (table(["cat"], ["dog"]).replace("<w:tr>", "<w:tr><w:trPr><w:del/></w:trPr>", 1), "DOG"),
    ],
)
def test_what_word_does_not_show(body, expected):
    assert summary(read(styled(body))) == expected


def test_a_prompt_around_a_whole_cell_keeps_the_columns_in_line():
    prompt = f"<w:tc>{paragraph('Click here')}</w:tc>"
    body = table(["Word", "Topic", "Clue"], ["cat", "Click here", "it purrs"])
    assert summary(read(document(body.replace(prompt, control(prompt))))) == "CAT=it purrs"
