"""How words get misspelt: by ear, and by a slip of the finger."""

import gzip
import json
import re
import unicodedata
from collections.abc import Sequence
from functools import cache, lru_cache
from importlib.resources import files
from itertools import groupby
from operator import itemgetter

from rapidfuzz import process
from rapidfuzz.distance import OSA

_SOUNDS = [
    (re.compile(pattern), sound)
    for pattern, sound in (
        (r"ph", "f"),
        (r"s?ch|sh", "C"),
        (r"h", ""),
        (r"y", "i"),
        (r"s?c(?=[ei])|z|x", "s"),
        (r"c?qu|ck|[cq]", "k"),
        (r"ge(?=[ao])|g(?=[ei])", "j"),
        (r"gu(?=[ei])", "g"),
        (r"e?au", "o"),
        (r"(?:ae|ao|a|(?<!i)e)[nm](?![aeiounm])", "A"),
        (r"(?:ai|ei|i|u)[nm](?![aeiounm])", "I"),
        (r"om(?![aeiounm])", "on"),
        (r"[ae]i", "e"),
        (r"oe|oeu", "eu"),
        (r"(.)\1+", r"\1"),
    )
]
_LONGEST_WORD = 40


@lru_cache(maxsize=4_000)
def sounds(key: str) -> frozenset[str]:
    """How a folded word may be said: French leaves it open whether its last letters are heard."""
    return _endings(_transcribed(key))


class Homophones:
    """A whole vocabulary by sound. Words that sound alike start alike, so only those are ever compared."""

    def __init__(self, words: Sequence[str]) -> None:
        entries: dict[str, list[str]] = {}
        for word, said in zip(words, _transcribed("\n".join(words)).split("\n"), strict=True):
            entries.setdefault(said[:2], []).append(f"{said}:{word}")
        self._by_start = {start: " ".join(alike) for start, alike in entries.items()}
        """One string each, to save memory."""

    def of(self, key: str) -> list[str]:
        found = set()
        for sound in sounds(key):
            for entry in self._by_start.get(sound[:2], "").split():
                if entry.startswith(sound):
                    said, _, word = entry.partition(":")
                    if sound in _endings(said):
                        found.add(word)
        return sorted(found)


def _transcribed(text: str) -> str:
    for pattern, sound in _SOUNDS:
        text = pattern.sub(sound, text)
    return text


def _endings(key: str) -> frozenset[str]:
    heard = {key, key.removesuffix("s")}
    heard |= {said[:-1] for said in heard if said.endswith(("t", "d", "er"))}
    heard |= {said[:-1] for said in (key, key.removesuffix("s")) if said.endswith("e")}
    return frozenset(said for said in heard if len(said) > 1)


def slips(key: str, known: Sequence[str]) -> list[str]:
    """The known words nearest to this one: one edit away from four letters, two from eight."""
    allowed = 0 if not 4 <= len(key) <= _LONGEST_WORD else 1 if len(key) < 8 else 2
    found = process.extract(key, known, scorer=OSA.distance, score_cutoff=allowed, limit=8) if allowed else []
    return [word for word, distance, _ in found if distance == found[0][1]]


def is_french(key: str) -> bool:
    return f" {key} " in _dictionary().get(key[:3], "") and " " not in key


@cache
def _dictionary() -> dict[str, str]:
    """The words under their first three letters, in one string each: a set of them would take ten times the memory."""
    # A `SpellChecker` would take twice as long to give the same words.
    packed = (files("spellchecker") / "resources" / "fr.json.gz").read_bytes()
    listed = " ".join(json.loads(gzip.decompress(packed))).replace("œ", "oe")
    words = sorted(unicodedata.normalize("NFKD", listed).encode("ascii", "ignore").decode().split())
    return {head: f" {' '.join(group)} " for head, group in groupby(words, key=itemgetter(slice(3)))}
