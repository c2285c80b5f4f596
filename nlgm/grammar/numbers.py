"""Numbers as players write them: "1 000", "1,5k", "deux cent cinquante", "2 mille"."""

import re
from collections.abc import Sequence
from fractions import Fraction

from text_to_num import text2num

from nlgm.grammar.words import Word

_DIGITS = re.compile(r"[0-9]{1,9}(?:[.,][0-9]{1,6})?|[0-9]{1,3}(?:\.[0-9]{3}){1,2}")
_THOUSANDS = re.compile(r"[0-9]{1,3}(?:\.[0-9]{3})+")
_SMALL = "un une deux trois quatre cinq six sept huit neuf dix onze douze treize quatorze quinze seize"
_SPELT = {word: word for word in f"{_SMALL} vingt trente quarante cinquante soixante cent mille".split()}
_SPELT |= {word: word for word in ("septante", "huitante", "octante", "nonante")}
_SPELT |= {f"{word}s": word for word in ("quatre", "trente", "quarante", "cinquante", "soixante")}
_SPELT |= {"zero": "zéro", "vingts": "vingt", "cents": "cent", "milles": "mille", "mil": "mille", "et": "et"}
_ROUND = {"dizaine": 10, "vingtaine": 20, "trentaine": 30, "cinquantaine": 50, "centaine": 100, "millier": 1000}
_FACTORS = {"k": 1000, "mille": 1000, "cents": 100}
_LONGEST = 8

Number = int | Fraction


def number_at(words: Sequence[Word], start: int) -> tuple[int, Number] | None:
    """Where the number that starts here ends, and its value. A lone "un" is left to be an article."""
    key = words[start].key
    if key[0].isdigit():
        return _in_digits(words, start) if _DIGITS.fullmatch(key) else None
    if key not in _SPELT or key == "et":
        return None
    end = start + 1
    while end < min(len(words), start + _LONGEST) and words[end].key in _SPELT:
        end += 1
    for stop in range(end, start, -1):
        try:
            value = int(text2num(" ".join(_SPELT[word.key] for word in words[start:stop]), "fr"))
        except ValueError:
            continue
        if stop < len(words) and (unit := _ROUND.get(words[stop].key.removesuffix("s"))):
            return stop + 1, value * unit
        if words[stop - 1].key != "et" and (stop > start + 1 or key not in ("un", "une")):
            return stop, value
    return None


def _in_digits(words: Sequence[Word], start: int) -> tuple[int, Number]:
    digits, end = words[start].key, start + 1
    if _THOUSANDS.fullmatch(digits):
        digits = digits.replace(".", "")
    elif len(digits) <= 2 and end < len(words) and _is_group(words[start], words[end]):
        digits, end = digits + words[end].key, end + 1
    value = Fraction(digits.replace(",", "."))
    if end < len(words) and words[end].key in _FACTORS:
        value, end = value * _FACTORS[words[end].key], end + 1
    return end, int(value) if value.denominator == 1 else value


def _is_group(head: Word, group: Word) -> bool:
    """ "1 500" is one number. A game whose places are numbers may split it again ("en 3 200 hommes")."""
    return head.key.isdigit() and group.start == head.end + 1 and bool(re.fullmatch(r"[0-9]{3}", group.key))
