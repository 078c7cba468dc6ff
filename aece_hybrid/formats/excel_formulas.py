"""Text that pandas and openpyxl saved as a formula because it starts with `=`.

Such a cell has no stored value, so the workbook reader takes it for empty.
"""

import html
import io
import re
import zipfile
from functools import reduce

_UNCOMPUTED = re.compile(rb'<c r="([A-Z]+)(\d+)"[^>]*><f>([^<]*)</f>(?:<v ?/>|<v></v>)?</c>')


def uncomputed_cells(workbook: bytes, sheet_index: int) -> dict[int, dict[int, str]]:
    """Their text, by row number and then by column index."""
    # Those libraries number the sheets' files in order, and other programs store values.
    name = f"xl/worksheets/sheet{sheet_index + 1}.xml"
    if not workbook.startswith(b"PK"):
        return {}
    with zipfile.ZipFile(io.BytesIO(workbook)) as archive:
        sheet = archive.read(name) if name in archive.namelist() else b""
    cells: dict[int, dict[int, str]] = {}
    for letters, row, formula in _UNCOMPUTED.findall(sheet) if b"<f>" in sheet else []:
        column = reduce(lambda number, letter: 26 * number + letter - ord("A") + 1, letters, 0) - 1
        cells.setdefault(int(row), {})[column] = "=" + html.unescape(formula.decode())
    return cells
