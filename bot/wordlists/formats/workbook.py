"""Excel and OpenDocument workbooks."""

import io
import zipfile
import zlib
from xml.parsers.expat import ExpatError

from bot.messages import _
from bot.wordlists.decoding import UnpacksTooFar
from bot.wordlists.entries import Entries, NoSuchColumn, sample
from bot.wordlists.formats.workbook_size import WorkbookSize, check_cells
from bot.wordlists.layout import Kind, Layout
from bot.wordlists.lines import TOP
from bot.wordlists.tables.columns import choose_columns, read_columns
from bot.wordlists.tables.table import Row, Table
from bot.wordlists.tally import Ignored
from bot.words import limits
from bot.words.limits import BadList

_MOST_PARTS = 2000


class DamagedWorkbook(BadList):
    def __init__(self) -> None:
        super().__init__(_("This spreadsheet or zip file is damaged or locked. Save it again, or send it as CSV."))


def read_workbook(raw: bytes, column: str | None, entries: Entries) -> Layout:
    """Every sheet that is not hidden is read as a table of its own."""
    columns: set[int] = set()
    missing = None
    for rows, is_visible in _sheets(_checked(raw)):
        table = Table(rows[:TOP], sample(rows), column, is_sheet=True)
        try:
            places = choose_columns(table, column) if is_visible and rows else []
        except NoSuchColumn as refusal:
            places, missing = [], missing or refusal
        if places:
            columns.update(read_columns(table, rows, places, entries))
        else:
            entries.ignore(Ignored.SHEET, *(cell for row in rows for cell in row if cell))
    if not columns:
        raise missing or BadList(_("I found no column of words in this spreadsheet. Put one word in each cell."))
    return Layout(Kind.WORKBOOK, columns=tuple(sorted(columns)))


def _checked(raw: bytes) -> io.BytesIO:
    """A copy with only the parts that were measured, since an archive can understate its sizes."""
    copy, size = io.BytesIO(), WorkbookSize()
    try:
        with zipfile.ZipFile(io.BytesIO(raw)) as archive, zipfile.ZipFile(copy, "w") as plain:
            parts = {p.filename: p for p in archive.infolist() if p.filename.endswith((".xml", ".rels", "mimetype"))}
            if "xl/workbook.xml" not in parts and not ("content.xml" in parts and _is_spreadsheet(archive)):
                raise BadList(
                    _("This is a zip file or a document. Unzip it, or save its words as .xlsx, CSV or plain text.")
                )
            if len(parts) > _MOST_PARTS or sum(part.file_size for part in parts.values()) > limits.MAX_UNPACKED_BYTES:
                raise UnpacksTooFar
            contents = {name: _content(archive, part) for name, part in parts.items()}
            check_cells(contents.values())
            for name, content in contents.items():
                if content and name != "mimetype":
                    size.measure(content)
                plain.writestr(name, content)
    except (zipfile.BadZipFile, zlib.error, ExpatError, EOFError, KeyError, OSError, RuntimeError, ValueError):
        raise DamagedWorkbook from None
    size.check()
    copy.seek(0)
    return copy


def _content(archive: zipfile.ZipFile, part: zipfile.ZipInfo) -> bytes:
    with archive.open(part) as stream:
        return stream.read(part.file_size)


def _is_spreadsheet(archive: zipfile.ZipFile) -> bool:
    with archive.open("mimetype") as stream:
        return b"spreadsheet" in stream.read(100)


def _sheets(file: io.BytesIO) -> list[tuple[list[Row], bool]]:
    from python_calamine import CalamineError, CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

    sheets = []
    try:
        workbook = CalamineWorkbook.from_filelike(file)
        for sheet in workbook.sheets_metadata:
            if sheet.typ == SheetTypeEnum.WorkSheet:
                values = workbook.get_sheet_by_name(sheet.name).to_python(skip_empty_area=False)
                rows = [cells for row in values if any(cells := list(map(_text, row)))]
                sheets.append((rows, sheet.visible == SheetVisibleEnum.Visible))
    except CalamineError:
        raise DamagedWorkbook from None
    return sheets


def _text(value: object) -> str:
    """A spreadsheet turns the words `true` and `false` into truth values, and they are turned back here."""
    if isinstance(value, bool):
        return str(value).lower()
    return str(int(value) if isinstance(value, float) and value.is_integer() else value).strip()
