"""What a post says about signing up: "je prends le Berry", "le bleu, sinon le rouge", "je me désinscris"."""

import re
import unicodedata
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Literal

from nlgm.french import fold
from nlgm.grammar.masking import unmark
from nlgm.grammar.spelling import is_french, slips
from nlgm.posts import Post, overlap

_SENTENCE = re.compile(r"[^.!?;\n]+[.!?;]*")
_CLAUSE = re.compile(r"[,:()]|\b(?:mais|car|donc|alors|puisque|parce|et(?= j))\b")
_WORD = re.compile(r"[^\W_]+")
_LONGEST_NAME = 5

# These match folded text.
_I = r"\b(?:je |j'?|on )(?:(?:vais|va|veux|voudrais|aimerais|souhaite|peux) (?:bien )?)?(?:te |vous |me |m'?)?"
_TAKES = re.compile(
    rf"{_I}(?:pren(?:ds?|drai?s?|dre)|choisi(?:s|t|r|rais?)|incarn\w+|reserv(?:e|er)|opte|jou(?:e|er|erais?)|serai)\b"
    r"|\bj(?:e |'?)(?:veux|voudrais|aimerais)(?: bien)? (?:l[ae] |les |l'|etre )|\bpour moi\b|\bva pour\b|\bmon choix\b"
)
_JOINS = re.compile(
    rf"{_I}(?:inscri\w+|particip(?:e|er|erais?)|jou(?:e|er)(?=\W*$| aussi| avec)|rejoin\w+)\b|\bj'?en suis\b"
    r"|(?:^\W*|\bsuis )(?:partante?|presente?|de la partie)\b|\b(?:inscri(?:s|vez)|compte[sz]?(?: sur)?)[- ]moi\b"
)
_LEAVES = re.compile(rf"{_I}(?:desinscri\w+|desist\w+|retirer?(?=\W*$| de la partie| mon inscription))\b")
_HARMLESS = re.compile(
    r"\bsi possible\b|\bs'il (?:te|vous) plait\b|\bs(?:'il|i elle|i c')\s?est (?:encore |toujours )?(?:libre|dispo\w*)"
    r"|\b(?:svp|stp|merci|bonjour|bonsoir|salut|coucou)\b"
)
_NEGATION = re.compile(r"\bn'|\b(?:ne|pas|jamais|sauf|ni|hors de question)\b")
_HEDGE = re.compile(
    r"\?|\bs'il|\b(?:si|peut[- ]etre|hesit\w+|eventuel\w*|prochaine?|a moins|ou(?! (?:sinon|a defaut)))\b"
)
_FALLBACK = re.compile(r"\b(?:sinon|a defaut|(?:second|deuxieme|2e|2eme) choix)\b")
_ANY_SEAT = re.compile(r"\bce qu(?:i|'il) reste\b|\bn'importe (?:quel\w*|l[ae]quel\w*|quoi)|\bpeu importe\b")
_ARTICLES = {"le", "la", "les", "l", "en", "moi"}
_OWN_NAME = re.compile(r"(?i:sous le nom d(?:e |')|j'incarne(?:rai)? |je serai |je prends )([A-ZÀ-Ý][^,.!?;:\n]{0,60})")


@dataclass(frozen=True, slots=True)
class Wish:
    """`seats` are in order of preference; with none, any will do."""

    kind: Literal["join", "leave", "doubt"]
    words: str
    seats: tuple[str, ...] = ()


def read_wishes(post: Post, seats: Mapping[str, str]) -> Iterator[Wish]:
    """`seats` maps the `name_key` of each name and colour to its seat. If it is empty, players name their own."""
    masked = unmark(post.text)
    for found in _SENTENCE.finditer(masked.text, 0, masked.signature):
        words = unicodedata.normalize("NFC", " ".join(found[0].split()))
        if wish := _read_sentence(words, seats):
            quoted = any(overlap(span, found.span()) for span in (*masked.unsure, *post.doubtful))
            yield Wish("doubt", words, wish.seats) if quoted else wish


def _read_sentence(words: str, seats: Mapping[str, str]) -> Wish | None:
    text = _HARMLESS.sub(" ", fold(words))
    any_seat = bool(_ANY_SEAT.search(text))
    clauses = _CLAUSE.split(_ANY_SEAT.sub(" ", text))
    said = [clause for clause in clauses if not _NEGATION.search(clause)]
    hedged = bool(_HEDGE.search(text))
    if any(_LEAVES.search(clause) for clause in said):
        return Wish("doubt" if hedged else "leave", words)
    asking = [clause for clause in said if _TAKES.search(clause) or _JOINS.search(clause)]
    bare = [clause for clause in said if _is_bare(clause, seats)]
    fallbacks = [clause for clause in said if _FALLBACK.search(clause)]
    wanted = _named([clause for clause in said if clause in asking + bare + fallbacks], seats)
    if not asking and (len(bare) < sum(bool(_WORD.search(clause)) for clause in clauses) or not wanted):
        backs_out = any("plus" in _WORD.findall(c) and _NEGATION.search(c) for c in clauses)
        return Wish("doubt", words, named) if (named := _named(said, seats)) or backs_out else None
    if not seats and (name := _OWN_NAME.search(words)):
        wanted = (name[1].strip(),)
    unclear = len(wanted) > 1 + len(_FALLBACK.findall(text))
    unknown = not (wanted or any_seat or any(_JOINS.search(clause) for clause in asking))
    return Wish("doubt" if hedged or unclear or unknown else "join", words, wanted)


def _is_bare(clause: str, seats: Mapping[str, str]) -> bool:
    """Whether the clause is a seat and nothing else: "Le Berry", "sinon le bleu"."""
    words = _WORD.findall(_FALLBACK.sub(" ", clause))
    return "".join(words) in seats or "".join(word for word in words if word not in _ARTICLES) in seats


def _named(clauses: list[str], seats: Mapping[str, str]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(seat for clause in clauses for seat in _seats_in(_WORD.findall(clause), seats)))


def _seats_in(words: list[str], seats: Mapping[str, str]) -> Iterator[str]:
    for start, word in enumerate(words):
        runs = ("".join(words[start : start + length]) for length in range(_LONGEST_NAME, 0, -1))
        if key := next((run for run in runs if run in seats), None):
            yield seats[key]
        elif len(near := {seats[key] for key in slips(word, list(seats))}) == 1 and not is_french(word):
            yield near.pop()
