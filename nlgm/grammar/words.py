"""Cutting a line into words and signs, with spaCy's tokenizer and our own rules."""

import re
import threading
from dataclasses import dataclass
from functools import lru_cache

from spacy.tokenizer import Tokenizer
from spacy.vocab import Vocab

from nlgm.french import fold

_LETTER = r"(?:[^\W\d_]|[\u0300-\u036f])"
_PIECE = re.compile(
    rf"""(?:[gG]\.[aA]|[pP]\.[oO])\b\.?
    | [nN][°º]
    | [:;]-?[()DPp](?!\w)
    | :[a-z_]{{3,20}}:
    | (?<![\d,.])\d{{1,3}}(?:\.\d{{3}})+(?!\d) | \d+(?:[.,]\d+)?
    | {_LETTER}+'?
    | [-–—=]*>+ | <[-=]+ | [-–—]+ | \.{{2,}} | [!?]+
    | \S""",
    re.VERBOSE,
)
_ARROW = re.compile(r"[-–—=]*>+|[→⇒➡➔➜➝➞⟶⟹►▶↦⇨👉]")
_SAME_SIGN = {"…": "...", "–": "-", "—": "-", "−": "-", "g.a": "ga", "g.a.": "ga", "p.o": "po", "p.o.": "po"}
_VOCAB_LIMIT = 10_000


@dataclass(slots=True)
class Word:
    start: int
    end: int
    text: str
    key: str
    """Folded, with one spelling for all arrows and dashes, and no apostrophe."""
    hyphened: bool = False
    """Tied to the word before by a hyphen, which is not a word of its own."""


class _Cutter:
    """A `Vocab` keeps every string that it meets, so the tokenizer is renewed when it has grown."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._tokenizer = self._fresh()

    @staticmethod
    def _fresh() -> Tokenizer:
        return Tokenizer(Vocab(), infix_finditer=_PIECE.finditer)

    def __call__(self, line: str) -> list[tuple[int, str]]:
        with self._lock:
            if len(self._tokenizer.vocab.strings) > _VOCAB_LIMIT:
                self._tokenizer = self._fresh()
            return [(token.idx, token.text) for token in self._tokenizer(line)]


_cut = _Cutter()


def split(line: str) -> list[Word]:
    words: list[Word] = []
    hyphened = False
    for start, text in _cut(line):
        if text.isspace():
            continue
        if text == "-" and line[start - 1 : start].isalpha() and line[start + 1 : start + 2].isalpha():
            hyphened = True
            continue
        words.append(Word(start, start + len(text), text, _key(text), hyphened))
        hyphened = False
    return words


@lru_cache(maxsize=10_000)
def _key(text: str) -> str:
    if _ARROW.fullmatch(text):
        return "->"
    if text[0] in "-–—":
        return "-"
    if text[0] in "!?":
        return "?" if "?" in text else "!"
    key = "..." if text.startswith("..") else fold(text).removesuffix("'") or text
    return _SAME_SIGN.get(key, key)


def keys(phrase: str) -> list[str]:
    """The keys of a vocabulary entry or a name, cut as a post's words are."""
    pieces = _PIECE.findall(re.sub(r"(?<=[^\W\d])-(?=[^\W\d])|_", " ", phrase.replace("’", "'")))
    return [_key(piece) for piece in pieces]
