"""An HTML fragment. Its title is an `h2`, under the page's own `h1`."""

from html import escape

from nlgm.report.document import Block, Bullets, Document, Heading, Paragraph, Table
from nlgm.report.writers.lines import numeric_columns, one_line, squared, written

_MARKS = {
    "strong": "<strong>{}</strong>",
    "emphasis": "<em>{}</em>",
    "good": '<span class="good">{}</span>',
    "bad": '<span class="bad">{}</span>',
}


def as_html(document: Document) -> str:
    title = [f"<h2>{_escape(document.title)}</h2>"] if document.title else []
    return "\n".join(filter(None, [*title, *map(_block, document.blocks)])) + "\n"


def _escape(text: str) -> str:
    return escape(one_line(text), quote=False)


def _mark(text: str, style: str) -> str:
    return _MARKS[style].format(text)


def _block(block: Block) -> str:
    if isinstance(block, Heading):
        return f"<h{block.level + 2}>{_escape(block.text)}</h{block.level + 2}>"
    if isinstance(block, Paragraph):
        return f"<p>{written(block.line, _escape, _mark)}</p>"
    if isinstance(block, Bullets):
        items = "".join([f"<li>{written(item, _escape, _mark)}</li>" for item in block.items])
        return items and f"<ul>{items}</ul>"
    return _table(block)


def _table(table: Table) -> str:
    (header, *rows), right = squared(table, _escape), numeric_columns(table)
    classes = [' class="number"' if n in right else "" for n in range(len(header))]
    head = "".join(f'<th scope="col"{classes[n]}>{cell}</th>' for n, cell in enumerate(header))
    body = "".join(f"<tr>{''.join(f'<td{classes[n]}>{cell}</td>' for n, cell in enumerate(row))}</tr>" for row in rows)
    return f"<table><thead><tr>{head}</tr></thead><tbody>{body}</tbody></table>"
