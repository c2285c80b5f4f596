"""A `Document` written out. Whatever the format, the words of a document come out as words, never as markup."""

from nlgm.report.writers.bbcode import as_bbcode
from nlgm.report.writers.html import as_html
from nlgm.report.writers.markdown import as_markdown
from nlgm.report.writers.parts import split_bbcode
from nlgm.report.writers.spreadsheet import as_csv
from nlgm.report.writers.stored import document_from_json, document_to_json
from nlgm.report.writers.text import as_text

__all__ = [
    "as_bbcode",
    "as_csv",
    "as_html",
    "as_markdown",
    "as_text",
    "document_from_json",
    "document_to_json",
    "split_bbcode",
]
