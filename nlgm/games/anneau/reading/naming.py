"""Names in a post: the game's regions, characters and players, and regions that play has not reached yet."""

import re
from functools import lru_cache
from string import digits

from nlgm.french import capitalised, fold, name_key
from nlgm.games.anneau import land
from nlgm.games.anneau.position import War
from nlgm.games.anneau.terms import CHARACTERS, NATIONS
from nlgm.grammar.names import Likeness, Name, Names
from nlgm.grammar.spelling import is_french
from nlgm.grammar.tokens import FREE, NAME, Gap, Token, at
from nlgm.grammar.vocabulary import Vocabulary

_OWN_WORDS = ("nation", "character", "side", "face", "kind", "settlement", "keeper", "mordor", "fellowship", "wild")
_BEFORE_A_PLACE = (
    "to",
    "from",
    "of",
    "for",
    "via",
    "by",
    "against",
    "arrow",
    "attack",
    "go",
    "enter",
    "besiege",
    "control",
)
_LINKS = ("de", "du", "des", "d", "la", "l")
_INITIALS = 3
_MAX_LENGTH = 60


@lru_cache(maxsize=32)
def _index(kind: str, spellings: tuple[tuple[str, ...], ...]) -> Names:
    return Names(Name(kind, key, tuple(others)) for key, *others in spellings)


def names_in(war: War) -> list[Names]:
    """Characters and nations are in the vocabulary; they are names too, written as one word, to catch misspellings."""
    regions = dict.fromkeys((*land.known(war), *([war.held.region] if war.held else ())))
    return [
        _index("place", tuple((key, *land.spellings(war, key)) for key in regions)),
        _index("character", (*((who, name_key(who)) for who in CHARACTERS), ("Gandalf le Gris", "Gandalf"))),
        _index("nation", tuple((nation, nation) for nation in NATIONS)),
        _index("player", tuple((player, name_key(player)) for player in (*war.players, war.mj_name))),
    ]


def merge(tokens: list[Token], start: int, end: int, kind: str, value: object, weight: int = NAME) -> Token:
    """Make one token, of one class, of tokens[start:end]."""
    first = tokens[start]
    first.end, first.features = tokens[end - 1].end, frozenset()
    first.marks.pop("name", None)
    first.become(kind, value, weight=weight)
    del tokens[start + 1 : end]
    return first


def rejoin(tokens: list[Token], text: str) -> None:
    """An unknown name is no SMS contraction: "Lórien" is not "l'" and a misspelt "rien"."""
    for index in range(len(tokens) - 2, -1, -1):
        first, rest = tokens[index : index + 2]
        cut = first.end == rest.start and first.text.isalpha() and rest.text.isalpha() and "place" not in rest
        if cut and first.text[0].isupper() and first.key != "je" and rest.likeness != Likeness.EXACT:
            first.end, first.senses, first.features = rest.end, {}, frozenset()
            first.text = text[first.start : first.end]
            first.key = fold(first.text)
            del tokens[index + 1]


def restore_own_words(tokens: list[Token], vocabulary: Vocabulary) -> None:
    """ "Nord" is the nation, though it is a French word and a part of "Ithilien du Nord"."""
    for index, token in enumerate(tokens):
        if "place" in token and token.likeness == Likeness.EXACT:
            token.become("place", *token.senses["place"], weight=NAME)
            continue
        usual = vocabulary.senses_of(token.text)
        if not usual.keys().isdisjoint(_OWN_WORDS):
            token.senses = usual.copy()
            token.marks.pop("name", None)
            token.likeness = Likeness.EXACT
        elif token.any("character", "nation") and token.likeness == Likeness.SHORT and not token.text[0].isupper():
            token.drop("character", "nation")
        if token.text == "nord" and at(tokens, index - 1).key == "au":
            token.drop()


def spell_out(tokens: list[Token], war: War) -> None:
    """ "MT" is Minas Tirith, if no other region has those initials."""
    for token in tokens:
        if token.text.isupper() and 1 < len(token.text) <= _INITIALS and not token.senses:
            fitting = [name for name in land.known(war) if _initials(land.label(war, name)) == token.key]
            if len(fitting) == 1:
                token.become("place", *fitting, weight=NAME)


def _initials(name: str) -> str:
    return "".join(fold(word)[0] for word in re.findall(r"\w+", name) if word[0].isupper())


def call_players(tokens: list[Token]) -> None:
    """A player's name is no new region when it only lacks its digits, or in "Allez Grish, …"."""
    for index, token in enumerate(tokens):
        if "player" not in token or "place" in token:
            continue
        called = at(tokens, index - 1).key == "allez" and not token.gap
        if called:
            tokens[index - 1].become("dear", weight=FREE)
            tokens[index - 1].features = frozenset()
        if called or token.key == fold(token.value("player")).rstrip(digits):
            token.likeness = Likeness.EXACT


def find_new_places(tokens: list[Token], text: str) -> None:
    """Unknown words where a region is expected. With no capital, or much like a known region, they are in doubt."""
    index = 0
    while index < len(tokens):
        token = tokens[index]
        if _may_start_name(token):
            end = _name_end(tokens, index)
            if "place" in token and end == index + 1:
                token.marks["written"] = text[token.start : token.end]
            elif _stands_as_place(tokens, index, end):
                written = " ".join(text[token.start : tokens[end - 1].end].split())[:_MAX_LENGTH]
                plain = written.title() if written.isupper() or written.islower() else capitalised(written)
                article = at(tokens, index - 1).text
                plain = f"{article} {plain}" if article in ("Le", "La", "Les") else plain
                merge(tokens, index, end, "place", plain).marks |= {
                    "new": True,
                    "doubtful": written.islower() or (written.isupper() and len(written) <= _INITIALS),
                }
                token.likeness = Likeness.EXACT
        index += 1


def _may_start_name(token: Token) -> bool:
    """ "Bree" is a name, though it is one slip from "bref"."""
    capital, exact = token.text[0].isupper(), token.likeness == Likeness.EXACT
    if "place" in token:
        return not exact
    if not token.senses:
        return token.key[0].isalpha() and (capital or bool(token.marks.get("stranger")))
    if token.any("character", "nation", "player"):
        return capital and token.likeness in (Likeness.PART, Likeness.SHORT)
    inner = token.gap < Gap.LINE and not token.text.isupper() and token.any("wild", "filler", "to", "dear", "be")
    return capital and (inner or not (exact or token.any(*_OWN_WORDS)))


def _name_end(tokens: list[Token], start: int) -> int:
    """ "Gouffre de Helm", "Ithilien du Sud", "dol amroth"."""
    end, lower = start + 1, not tokens[start].text[0].isupper()
    while True:
        after = end
        while after < end + 2 and at(tokens, after).key in _LINKS and not tokens[after].gap:
            after += 1
        word = at(tokens, after)
        known = "place" in word and word.likeness == Likeness.EXACT
        common = word.any("character", "kind", "face", "settlement", "side", "number", "fellowship", "player")
        proper = word.text[:1].isupper() and not (word.text.isupper() and word.senses and "nation" not in word)
        fits = proper or word.hyphened or (lower and word.marks.get("stranger")) or word.key in ("nord", "sud", "ouest")
        if word.gap or known or common or not fits:
            return end
        end = after + 1


def _stands_as_place(tokens: list[Token], start: int, end: int) -> bool:
    first, after = tokens[start], at(tokens, end)
    before = at(tokens, start - 1 - (at(tokens, start - 1).key in ("le", "la", "les", "l")))
    described = "wild" in after or any(
        word.any("settlement", "wild", "empty", "kind", "nation") for word in tokens[end : end + 4]
    )
    if (
        after.any("be", "exist", "belong", "wild") or after.marks.get("sign") in (":", "=", "(", "|") or "and" in after
    ) and described:
        return True
    if after.key == "," and at(tokens, end + 2).key == "est" and at(tokens, end + 4).any("settlement", "wild"):
        return first.text[0].isupper() and not is_french(tokens[end - 1].key)  # "Dol Guldur, c'est une forteresse"
    common = end == start + 1 and is_french(first.key) and first.gap >= Gap.LINE
    if after.any("arrow", "attack") and not common:
        return True
    listed = "and" in before and any(word.any("via", "by") for word in tokens[:start])
    return (before.any(*_BEFORE_A_PLACE) and not first.gap) or listed or ("dash" in before and start > 1)
