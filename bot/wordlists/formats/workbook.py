"""This module opens Excel and OpenDocument workbooks."""

import io
import re
import zipfile

from bot.messages import _
from bot.wordlists.decoding import UnpacksTooFar
from bot.wordlists.formats.workbook_size import WorkbookSize, check_cells
from bot.wordlists.layout import Kind, Layout
from bot.wordlists.sampling import sample
from bot.wordlists.tables.table import Row, Table, body_start
from bot.wordlists.tally import Ignored, LeftOut
from bot.words import limits
from bot.words.limits import BadList

_MOST_PARTS = 2000
# Without Excel's styles, no number is taken for a date or a duration, which could be out of range.
_NEEDED = re.compile(r"(?!xl/styles\.xml).*\.(?:xml|rels)|mimetype")


def tables(raw: bytes, column: str, ignored: LeftOut) -> list[Table]:
    """Return a table for each tab that is neither hidden nor empty."""
    try:
        sheets = _sheets(_checked(raw), ignored)
    except (BadList, MemoryError, KeyboardInterrupt, SystemExit):
        raise
    except BaseException:  # Damage raises a dozen kinds of error, and a panic in calamine is not an `Exception`.
        reason = _("This spreadsheet or zip file is damaged or locked. Save it again, or send it as CSV.")
        raise BadList(reason) from None
    return [
        Table(Layout(Kind.WORKBOOK), rows, shown, body_start(shown, column), name)
        for name, rows in sheets.items()
        if (shown := sample(rows))
    ]


def _checked(raw: bytes) -> io.BytesIO:
    """Return a copy with only the parts that were measured, since an archive can understate its sizes."""
    copy, size = io.BytesIO(), WorkbookSize()
    with zipfile.ZipFile(io.BytesIO(raw)) as archive, zipfile.ZipFile(copy, "w") as plain:
        parts = {part.filename: part for part in archive.infolist() if _NEEDED.fullmatch(part.filename)}
        is_ods = "mimetype" in parts and b"spreadsheet" in archive.open("mimetype").read(100)
        if "xl/workbook.xml" not in parts and not is_ods:
            raise BadList(
                _("This is a zip file or a document. Unzip it, or save its words as .xlsx, CSV or plain text.")
            )
        if len(parts) > _MOST_PARTS or sum(part.file_size for part in parts.values()) > limits.MAX_UNPACKED_BYTES:
            raise UnpacksTooFar
        contents = {name: archive.open(part).read(part.file_size) for name, part in parts.items()}
        check_cells(contents.values())
        for name, content in contents.items():
            if content and name != "mimetype":
                size.measure(content)
            plain.writestr(name, content)
    size.check()
    copy.seek(0)
    return copy


def _sheets(file: io.BytesIO, ignored: LeftOut) -> dict[str, list[Row]]:
    from python_calamine import CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

    sheets: dict[str, list[Row]] = {}
    workbook = CalamineWorkbook.from_filelike(file)
    for sheet in workbook.sheets_metadata:
        if sheet.typ == SheetTypeEnum.WorkSheet:
            values = workbook.get_sheet_by_name(sheet.name).to_python(skip_empty_area=False)
            rows = [cells for row in values if any(cells := list(map(_text, row)))]
            if sheet.visible == SheetVisibleEnum.Visible:
                sheets[sheet.name] = list(rows)
            else:
                ignored.add(Ignored.SHEET, *(cell for row in rows for cell in row))
    return sheets


def _text(value: object) -> str:
    """Return a cell as text. A spreadsheet turns the words `true` and `false` into values, so they are turned back."""
    if isinstance(value, bool):
        return str(value).lower()
    return str(int(value) if isinstance(value, float) and value.is_integer() else value).strip()
