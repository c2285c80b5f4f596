"""The small grammar of our own sentences: contraction, elision, agreement and lists."""

import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache

_ARTICLE = re.compile(r"(?i)(les?) (.+)")
_LIGATURES = str.maketrans({"œ": "oe", "æ": "ae", "’": "'", "ʼ": "'", "`": "'", "´": "'"})
_MUTE_H = ("helgoland", "henri", "heure", "homme", "hiver", "honneur", "hugues", "helene")


@lru_cache(maxsize=10_000)
def fold(text: str) -> str:
    """Lower case without accents: the form under which words are compared."""
    decomposed = unicodedata.normalize("NFKD", text.casefold().translate(_LIGATURES))
    return "".join(c for c in decomposed if unicodedata.category(c) not in ("Mn", "Cf"))


@lru_cache(maxsize=5_000)
def name_key(name: str) -> str:
    """A name without case, accents, spaces or punctuation, so that "Ch'ti_Baudouin" is "chti baudouin"."""
    return "".join(c for c in fold(name) if c.isalnum()) or name.strip()


def elides(word: str) -> bool:
    """Whether "de", "le" or "que" loses its vowel before this word."""
    folded = fold(word)
    return folded.startswith((*"aeiou", *_MUTE_H)) or bool(re.match(r"y[^aeiou]", folded))


def à(name: str) -> str:
    """ "à Tours", "au Mans", "aux Landes Grises"."""
    if article := _ARTICLE.fullmatch(name):
        return f"{'au' if article[1].lower() == 'le' else 'aux'} {article[2]}"
    return f"à {name}"


def de(name: str) -> str:
    """ "de Tours", "d'Arras", "du Mans", "des Landes Grises"."""
    if article := _ARTICLE.fullmatch(name):
        return f"{'du' if article[1].lower() == 'le' else 'des'} {article[2]}"
    return f"d'{name}" if elides(name) else f"de {name}"


def number(value: float) -> str:
    """ "1 500" and "6,5", with a no-break space between thousands."""
    digits = f"{value:,d}" if isinstance(value, int) else f"{float(value):z,.3f}".rstrip("0").rstrip(".")
    return digits.replace(",", "\N{NO-BREAK SPACE}").replace(".", ",")


def agree(amount: float, singular: str, plural: str | None = None) -> str:
    """The form that agrees with the amount: singular below two."""
    return singular if abs(amount) < 2 else plural or f"{singular}s"


def count(amount: float, singular: str, plural: str | None = None) -> str:
    """ "1 centre", "3 centres", "2 villes clés"."""
    return f"{number(amount)} {agree(amount, singular, plural)}"


def listed(items: Iterable[str], last: str = "et") -> str:
    """ "A, B et C", or "A, B ou C"."""
    *head, tail = list(items) or [""]
    return f"{', '.join(head)} {last} {tail}" if head else tail


def capitalised(text: str) -> str:
    """The first letter in upper case, the rest untouched."""
    return text[:1].upper() + text[1:]


def quoted(words: str, limit: int = 90) -> str:
    """Someone's words between guillemets, on one line and cut short."""
    line = " ".join(words.split())
    return f"« {line if len(line) <= limit else line[: limit - 1].rstrip() + '…'} »"
