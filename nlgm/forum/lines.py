"""The lines of a paste, each with the shape that markers are matched against."""

from collections.abc import Iterable
from dataclasses import dataclass

from nlgm import limits
from nlgm.errors import InputError
from nlgm.forum.catalogue import DATE, Catalogue
from nlgm.forum.dates import Clock, Stamp
from nlgm.forum.entries import words
from nlgm.french import number

_LONGEST = 400
"""No header, button or notice is longer."""


@dataclass(frozen=True, slots=True)
class Line:
    text: str
    shape: str
    """Single spaces, straight apostrophes, and one character in place of the date."""
    stamp: Stamp | None = None
    gap: bool = False
    """Whether a blank line comes before it."""


def split_lines(text: str, clock: Clock) -> list[Line]:
    """The lines that are not blank; at least one."""
    if text.count("\n") > limits.THREAD_LINES:
        raise InputError(f"Le fil compte plus de {number(limits.THREAD_LINES)} lignes : coupez-le.", "too_large")
    lines, gap = [], False
    for raw in text.split("\n"):
        if shape := " ".join(raw.split()).replace("’", "'")[:_LONGEST]:
            if stamp := clock.find(shape):
                shape = shape[: stamp.span[0]] + DATE + shape[stamp.span[1] :]
            lines.append(Line(raw.strip(), shape, stamp, gap))
        gap = not shape
    return lines or [Line("", "")]


def joined(lines: Iterable[Line]) -> str:
    return "".join(("\n\n" if line.gap else "\n") + line.text for line in lines).lstrip("\n")


def may_be_orders(lines: Iterable[Line], known: Catalogue) -> bool:
    return any(known.marks("orders", word) for line in lines for word in words(line.shape).split())


@dataclass(slots=True)
class Block:
    """A pasted post, while its edges are being found."""

    author: str
    lines: list[Line]
    stamp: Stamp | None = None
    private: bool = False
    bare_signature: bool = False
    """Whether a signature may follow the text with nothing between them."""
    signature: tuple[str, ...] = ()
    """The lines known to be the signature, since an edit notice came before them."""
    unsure: int = 0
    """How many of the last lines may be a signature."""
