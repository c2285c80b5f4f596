"""The form in which a document is stored, so that a later release shows a past turn as it was published."""

from typing import Any

from nlgm.models import Json
from nlgm.report.document import Block, Bullets, Document, Heading, Line, Paragraph, Styled, Table
from nlgm.report.writers.lines import spans


def document_to_json(document: Document) -> Json:
    return {"title": document.title, "blocks": [_block_to_json(block) for block in document.blocks]}


def document_from_json(data: Json) -> Document:
    return Document(data["title"], [_block_from_json(block) for block in data["blocks"]])


def _block_to_json(block: Block) -> Json:
    if isinstance(block, Heading):
        return {"type": "heading", "text": block.text, "level": block.level}
    if isinstance(block, Paragraph):
        return {"type": "paragraph", "line": _line_to_json(block.line)}
    if isinstance(block, Bullets):
        return {"type": "bullets", "items": [_line_to_json(item) for item in block.items]}
    return {"type": "table", "header": list(block.header), "rows": [list(row) for row in block.rows]}


def _block_from_json(data: Json) -> Block:
    match data["type"]:
        case "heading":
            return Heading(data["text"], 1 if data["level"] == 1 else 2)
        case "paragraph":
            return Paragraph(_line_from_json(data["line"]))
        case "bullets":
            return Bullets([_line_from_json(item) for item in data["items"]])
    return Table(data["header"], data["rows"])


def _line_to_json(line: Line) -> Any:
    if isinstance(line, str):
        return line
    return [span if isinstance(span, str) else {"text": span.text, "style": span.style} for span in spans(line)]


def _line_from_json(data: Any) -> Line:
    if isinstance(data, str):
        return data
    return [span if isinstance(span, str) else Styled(span["text"], span["style"]) for span in data]
