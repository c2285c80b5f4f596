"""Plain text, for a terminal or a mail."""

from nlgm.report.document import Block, Bullets, Document, Heading, Line, Paragraph
from nlgm.report.writers.lines import aligned, one_line, spans


def as_text(document: Document) -> str:
    title = [_underlined(document.title, "=")] if document.title else []
    return "\n\n".join(filter(None, [*title, *map(_block, document.blocks)])) + "\n"


def plain(line: Line) -> str:
    return one_line("".join([span if isinstance(span, str) else span.text for span in spans(line)]))


def _underlined(text: str, rule: str) -> str:
    return f"{one_line(text)}\n{rule * min(len(text), 80)}"


def _block(block: Block) -> str:
    if isinstance(block, Heading):
        return _underlined(block.text, "-") if block.level == 1 else one_line(block.text)
    if isinstance(block, Paragraph):
        return plain(block.line)
    if isinstance(block, Bullets):
        return "\n".join([f"- {plain(item)}" for item in block.items])
    return "\n".join(aligned(block, one_line))
