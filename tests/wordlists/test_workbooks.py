import io
import zipfile

import pytest

from bot.wordlists.questions import ChooseReading
from bot.words.limits import BadList
from tests.wordlists.lists import left_out, read, spelt, words_in

OOXML = "http://schemas.openxmlformats.org"
ODF = "urn:oasis:names:tc:opendocument:xmlns"


def zipped(parts):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in parts.items():
            archive.writestr(name, content)
    return file.getvalue()


def xlsx(*sheets, last_row=""):
    def cell(value, reference):
        if isinstance(value, str):
            return f'<c r="{reference}" t="inlineStr"><is><t>{value}</t></is></c>'
        return f'<c r="{reference}" t="{"b" if isinstance(value, bool) else "n"}"><v>{value:d}</v></c>'

    parts, listed, related = {}, "", ""
    for n, rows in enumerate(sheets, 1):
        body = "".join(
            f'<row r="{r}">{"".join(cell(value, f"{c}{r}") for c, value in zip("ABCD", row, strict=False))}</row>'
            for r, row in enumerate(rows, 1)
        )
        parts[f"xl/worksheets/{n}.xml"] = f"<worksheet><sheetData>{body}{last_row}</sheetData></worksheet>"
        listed += f'<sheet name="{n}" sheetId="{n}" r:id="r{n}"/>'
        related += (
            f'<Relationship Id="r{n}" Target="worksheets/{n}.xml" '
            f'Type="{OOXML}/officeDocument/2006/relationships/worksheet"/>'
        )
    parts["xl/workbook.xml"] = (
        f'<workbook xmlns:r="{OOXML}/officeDocument/2006/relationships"><sheets>{listed}</sheets></workbook>'
    )
    parts["xl/_rels/workbook.xml.rels"] = f"<Relationships>{related}</Relationships>"
    parts["_rels/.rels"] = (
        f'<Relationships><Relationship Id="r" Target="xl/workbook.xml" '
        f'Type="{OOXML}/officeDocument/2006/relationships/officeDocument"/></Relationships>'
    )
    return zipped(parts)


def ods(*sheets, repeats=1):
    def cell(value):
        kind, attribute = {
            str: ("string", "string-value"),
            bool: ("boolean", "boolean-value"),
            int: ("float", "value"),
        }[type(value)]
        text = value if isinstance(value, str) else str(value).lower()
        return f'<table:table-cell office:value-type="{kind}" office:{attribute}="{text}"></table:table-cell>'

    def row(values):
        return f'<table:table-row table:number-rows-repeated="{repeats}">{"".join(map(cell, values))}</table:table-row>'

    tables = "".join(
        f'<table:table table:name="{n}">{"".join(map(row, rows))}</table:table>' for n, rows in enumerate(sheets)
    )
    return zipped(
        {
            "mimetype": "application/vnd.oasis.opendocument.spreadsheet",
            "META-INF/manifest.xml": "<manifest/>",
            "content.xml": f'<office:document-content xmlns:office="{ODF}:office:1.0" xmlns:table="{ODF}:table:1.0">'
            f"<office:body><office:spreadsheet>{tables}</office:spreadsheet></office:body></office:document-content>",
        }
    )


either = pytest.mark.parametrize("workbook", [xlsx, ods])


@either
def test_words_and_clues_come_from_every_sheet(workbook):
    wordlist = read(
        workbook(
            [["Autumn spellings"], ["No", "Word", "Clue"], [1, "bär", "Big and furry"], [2, True, "Not false"]],
            [["cold", "Like ice"], ["cord", "Thin rope"]],
            [["Ask the office for copies"]],
        )
    )
    assert wordlist.clues == {"bär": "Big and furry", "true": "Not false", "cold": "Like ice", "cord": "Thin rope"}
    assert spelt(wordlist) == "bär cold cord true"
    assert left_out(wordlist)["other sheets"] == ["Ask the office for copies"]


@either
def test_two_columns_of_words(workbook):
    content = workbook([["gato", "cat"], ["perro", "dog"]])
    with pytest.raises(ChooseReading):
        read(content)
    assert words_in(content, column="2") == "cat dog"


@either
@pytest.mark.parametrize(
    ("limit", "cause"), [("MAX_ENTRIES", "more than 50 cells"), ("MAX_UNPACKED_BYTES", "unpacked")]
)
def test_limits(monkeypatch, workbook, limit, cause):
    monkeypatch.setattr(f"bot.words.limits.{limit}", 50)
    with pytest.raises(BadList, match=cause):
        read(workbook([["cold"]] * 51))


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (xlsx([["cold"]], last_row='<row r="999999"><c r="XFD999999"><v>1</v></c></row>'), "cells"),
        (ods([["cold"]], repeats=10**9), "cells"),
        (ods([["cold" * 1000]], repeats=10**6), "unpacked"),
        (xlsx([[1], [2]]), "no column of words"),
        (xlsx([["cold"]])[:-30], "damaged"),
        (zipped({"word/document.xml": "<document/>"}), "a document"),
    ],
    ids=["a far cell", "repeated rows", "repeated text", "numbers", "cut short", "a Word document"],
)
def test_refusals(content, cause):
    with pytest.raises(BadList, match=cause):
        read(content)


def with_parts(content, changed):
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        return zipped({name: archive.read(name) for name in archive.namelist()} | changed)


@pytest.mark.parametrize("cell", ['s="1"><v>2e9', 's="1"><v>-1e20', 's="2"><v>1e20', 't="e"><v>#SPILL!'])
def test_an_odd_cell_costs_no_words(cell):
    styles = (
        '<styleSheet><numFmts><numFmt numFmtId="164" formatCode="[h]:mm:ss"/></numFmts>'
        '<cellXfs><xf numFmtId="0"/><xf numFmtId="164"/><xf numFmtId="14"/></cellXfs></styleSheet>'
    )
    content = xlsx([["cold"], ["cord"]], last_row=f'<row r="3"><c r="B3" {cell}</v></c></row>')
    assert words_in(with_parts(content, {"xl/styles.xml": styles})) == "cold cord"


@pytest.mark.parametrize(
    "sheet",
    [
        '<?xml version="1.0" encoding="x-unknown"?><worksheet/>',
        "<worksheet><sheetData><row>",
        '<worksheet><sheetData><row r="1"><c r="A1" t="s"><v>7</v></c></row></sheetData></worksheet>',
    ],
    ids=["an unknown encoding", "cut short", "a string that is not there"],
)
def test_a_broken_sheet_is_refused(sheet):
    with pytest.raises(BadList, match="damaged"):
        read(with_parts(xlsx([["cold"]]), {"xl/worksheets/1.xml": sheet}))
