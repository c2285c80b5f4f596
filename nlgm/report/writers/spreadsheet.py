"""A table for a spreadsheet."""

import csv
import io

from nlgm.report.document import Table
from nlgm.report.writers.lines import NUMBER, one_line, squared


def as_csv(table: Table) -> str:
    """As French Excel expects it: a byte order mark, semicolons, CRLF. Save it as UTF-8 bytes."""
    out = io.StringIO()
    csv.writer(out, delimiter=";").writerows(squared(table, _cell))
    return f"\ufeff{out.getvalue()}"


def _cell(text: str) -> str:
    """A number stays one; anything else that a spreadsheet would compute is quoted as text."""
    text = one_line(text)
    if NUMBER.fullmatch(text):
        return text.replace("\N{NO-BREAK SPACE}", "").replace("−", "-")
    return f"'{text}" if text.lstrip().startswith(tuple("=+-@＝＋－＠")) else text
