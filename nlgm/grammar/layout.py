"""From a post to sentences: punctuation becomes gaps, and lists and tables become clauses."""

import re
from dataclasses import dataclass, field, replace

from nlgm.grammar.masking import Masked
from nlgm.grammar.tagging import Tagger
from nlgm.grammar.tokens import FREE, NAME, Gap, Token, at

_BULLET = re.compile(r" *(?:([-–—•·▪◦])+(?!>) *|\d{1,2} ?[).°/-]+ +|[a-e]\) +)?")
_NUMBERED = re.compile(
    r"(?:ordre|action|d[ée]place(?:ment|r)|mouvement|mvt|d[ée]v\w*|[ée]dit|ps|GA) ?(?:n° ?)?"
    r"(\d(?: ?/ ?\d)?|\(\d ?/ ?\d\)) ?[:.)=]",
    re.IGNORECASE,
)
MAX_WORDS = 100
"""A longer sentence is judged in parts, cut at a comma where there is one."""
_STOPS = {".", "!", "?"}
_GAPS = dict.fromkeys((":", "(", ")", "[", "]", "|", "...", "=", "«", "»", '"', "“", "”"), Gap.PAUSE)
_GAPS |= {";": Gap.CLAUSE}
_QUOTES = {"«": True, "“": True, "»": False, "”": False}
_SUBORDINATES = ("that", "who", "cue", "or", "and")
_BREAKING = frozenset({"link", "then", "and", "dash", "i"})
"""The classes that may open a clause with no punctuation."""


@dataclass(slots=True, eq=False)
class Sentence:
    """Words only: each token's `gap` and "sign" mark tell the punctuation before it."""

    tokens: list[Token] = field(default_factory=list)
    ending: str = ""
    """The sign that closes it: ".", "!", "?", ":" or none."""
    bullet: str = ""
    whole_line: bool = False
    after_blank: bool = False
    number: int = 0
    """Its place among the post's sentences."""

    @property
    def bare(self) -> bool:
        """Whether it has no word that we do not know, as in the rules' own format."""
        return all(token.senses or not token.key.isalpha() or token.marks.get("name") for token in self.tokens)


def lay_out(masked: Masked, tagger: Tagger) -> list[Sentence]:
    sentences: list[Sentence] = []
    header: list[list[Token]] = []
    offset, blank = 0, True
    for line in masked.text.split("\n"):
        bullet = _BULLET.match(line)
        assert bullet
        tokens = tagger.tag(_unnumbered(line[bullet.end() :].rstrip()), offset + bullet.end()) if line.strip() else []
        offset += len(line) + 1
        if "|" in line:
            tokens, header = _table_row(tokens, header)
        elif tokens:
            header = []
        found = _sentences(tokens)
        if found:
            first, open_ended = found[0], bool(sentences) and sentences[-1].ending in ("", ":")
            first.bullet, first.after_blank, first.whole_line = bullet[0].strip(), blank, len(found) == 1
            if open_ended and not blank and "|" not in line and (not first.bullet or sentences[-1].ending == ":"):
                first.tokens[0].gap = Gap.NONE if "who" in first.tokens[0] and not first.bullet else Gap.LINE
            sentences += found
        blank = not line
    return sentences


def _unnumbered(line: str) -> str:
    """The number in "Action 1 :" counts nothing."""
    return _NUMBERED.sub(lambda label: label[0].replace(label[1], " " * len(label[1])), line) if len(line) > 4 else line


def _sentences(tokens: list[Token]) -> list[Sentence]:
    sentences = [Sentence()]
    gap, sign, quoted, depth = Gap.STOP, "", False, 0
    for index, token in enumerate(tokens):
        if (length := len(sentences[-1].tokens)) >= MAX_WORDS and ("and" in token or length >= 2 * MAX_WORDS):
            sentences.append(Sentence())
        current = sentences[-1]
        if token.key in _STOPS or (token.key == "..." and _trails_off(token, at(tokens, index + 1))):
            if not _abbreviates(tokens, index) and current.tokens:
                current.ending = token.key[0]
                sentences.append(Sentence())
                gap = Gap.STOP
        elif token.key in _GAPS or not (token.senses or token.key[0].isalnum()):
            gap, sign = max(gap, _GAPS.get(token.key, Gap.PAUSE)), token.key
            quoted = not quoted if token.key == '"' else _QUOTES.get(token.key, quoted)
            depth = max(0, depth + (token.key == "(") - (token.key == ")"))
            current.ending = ":" if token.key == ":" else current.ending
        else:
            token.gap = gap
            if token.among(_BREAKING) or token.key.startswith("je "):
                before = at(current.tokens, len(current.tokens) - 1)
                token.gap = max(gap, _own_gap(token, before, at(tokens, index + 1)))
            if sign or quoted or depth:
                token.marks |= {"sign": sign, "quoted": quoted, "bracketed": depth > 0}
            current.tokens.append(token)
            current.ending = ""
            gap, sign = token.gap if token.any("and", "dash") else Gap.NONE, ""
    return [sentence for sentence in sentences if sentence.tokens]


def _own_gap(token: Token, before: Token, after: Token) -> Gap:
    if "link" in token or "then" in token:
        return Gap.CLAUSE
    if token.any("and", "dash"):
        token.weight = FREE
        if "who" in after:
            after.marks["relative"] = True
            return Gap.NONE
        return Gap.CLAUSE if (before.key, token.key) == (",", "et") and "name" in after.marks else Gap.PAUSE
    # Posts with no punctuation still start a clause at "je".
    subject = "i" in token and not token.hyphened and "object" not in token
    subject |= token.key.startswith("je ") and "that" in after
    return (
        Gap.PAUSE
        if subject
        and not (before.any(*_SUBORDINATES, "link", "then", "adverb") or before.key.endswith((" que", " qu")))
        else Gap.NONE
    )


def _trails_off(token: Token, after: Token) -> bool:
    """Dots end a sentence when a capital follows, unless it is that of a name or of a change of mind."""
    opens = after.text[:1].isupper() and not after.any("correction", "or")
    return opens and ("name" not in after.marks or token.text == "..")


def _abbreviates(tokens: list[Token], index: int) -> bool:
    """The dot of "dépl. Bordeaux" or "Mars.>Nîmes" ends no sentence."""
    before, after = at(tokens, index - 1), at(tokens, index + 1)
    if tokens[index].key != "." or before.end != tokens[index].start:
        return False
    return "short" in before or after.key in ("->", ",", ":", "+", ")") or before.key in ("st", "ste")


def _table_row(tokens: list[Token], header: list[list[Token]]) -> tuple[list[Token], list[list[Token]]]:
    """A row with its columns' titles in each cell: a preposition goes before it, a unit after a number."""
    cells: list[list[Token]] = [[]]
    for token in tokens:
        cells[-1].append(token)
        if token.key == "|":
            cells.append([])
    if not any(token.key[0].isalnum() for token in tokens):
        return [], header
    if not header and _holds_titles(cells):
        return [], cells
    row: list[Token] = []
    for cell, titles in zip(cells, [*header, *[[]] * len(cells)], strict=False):
        words = [token for token in cell if token.key not in ("|", "-")]
        title = titles[0] if titles and words and titles[0].senses else None
        if title and title.any("to", "from", "of") and not words[0].any("to", "from", "of"):
            words.insert(0, echo(title, words[0].start))
        elif title and len(words) == 1 and "number" in words[0]:
            words.append(echo(title, words[0].end))
        row += [*words, *(token for token in cell if token.key == "|")]
    return row, header or [[]]


def _holds_titles(cells: list[list[Token]]) -> bool:
    """A first row is no order when it names nothing and one of its cells is only a preposition or a unit."""
    words = [[token for token in cell if token.key != "|"] for cell in cells]
    titled = any(len(cell) == 1 and cell[0].any("to", "from", "of", "unit") for cell in words)
    return titled and not any(token.weight == NAME for cell in words for token in cell)


def echo(token: Token, offset: int) -> Token:
    """A copy of a heading's or a column title's token, with no width, for a line that it governs."""
    return replace(token, start=offset, end=offset, senses=dict(token.senses), marks={"echo": True}, gap=Gap.NONE)
