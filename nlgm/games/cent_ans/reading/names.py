"""Proper names in a post: leaders, forces, places and players, and names that the position does not know."""

from functools import lru_cache

from nlgm.french import name_key
from nlgm.games.cent_ans.position import Campaign
from nlgm.games.cent_ans.rules import geography
from nlgm.games.cent_ans.terms import MARSHALS, Side, lore
from nlgm.grammar.names import Likeness, Name, Names
from nlgm.grammar.tokens import NAME, Gap, Token, at

_SHORT_FOR_A_LEADER = ("prince", "jean", "charles")


@lru_cache(maxsize=32)
def _index(kind: str, spellings: tuple[tuple[str, ...], ...]) -> Names:
    return Names(Name(kind, key, tuple(others), thing=True) for key, *others in spellings)


def _spellings(name: str, aliases: tuple[str, ...]) -> tuple[str, ...]:
    """A name written as one word has no parts, so that "France" stands neither for Île-de-France nor a maréchal."""
    whole = any(side in name for side in MARSHALS)
    return name, name_key(name) if whole else name, *map(name_key, aliases)


def _aliases(name: str) -> tuple[str, ...]:
    if name.startswith(tuple(MARSHALS.values())):
        return name.removeprefix("le "), "maréchal"
    aliases = lore().leaders[name].aliases if name in lore().leaders else ()
    return (*aliases, *(alias[3:] for alias in aliases if alias.startswith(("le ", "la "))))


def indexes(war: Campaign) -> list[Names]:
    chiefs = dict.fromkeys([*war.leaders, *lore().leaders, *war.forces])
    places = dict.fromkeys([*geography.provinces(war), *geography.fortresses(war), *sum(lore().places.values(), ())])
    return [
        _index("chief", tuple(_spellings(name, _aliases(name)) for name in chiefs)),
        _index("place", tuple(_spellings(name, lore().aliases.get(name, ())) for name in places)),
        _index("player", tuple((name, name_key(name)) for name in (*war.players, war.mj_name))),
    ]


def side_of(war: Campaign, chief: str) -> Side | None:
    known = war.leader(chief) or war.forces.get(chief)
    return known.side if known else None


def at_hand(war: Campaign, name: str) -> bool:
    return name in war.forces or (name in war.leaders and war.leaders[name].status != "dead")


def settle_names(tokens: list[Token], war: Campaign) -> None:
    """An ordinary word is no name unless spelt as one; of namesakes, those in the game come first."""
    for token in tokens:
        if not token.any("chief", "place", "player"):
            continue
        guessed = token.likeness != Likeness.EXACT and token.marks.get("ordinary")
        if guessed and token.key not in _SHORT_FOR_A_LEADER and (token.text[0].islower() or token.features):
            token.drop("chief", "place", "player")
            token.marks.pop("name", None)
            token.weight = NAME - 4
        elif "place" in token and not (token.likeness and "chief" in token):
            token.become("place", weight=NAME)
        elif "chief" in token:
            near = [name for name in token.senses["chief"] if at_hand(war, name)]
            token.become("chief", *near, weight=NAME)
            token.features = frozenset()


def is_unknown_name(token: Token) -> bool:
    """A capital inside a sentence, on a word that means nothing to us."""
    capital = token.text[:1].isupper() and not token.text.isupper() and len(token.text) > 2
    return capital and not token.senses and (token.gap < Gap.LINE or bool(token.marks.get("stranger")))


def new_name(tokens: list[Token], start: int, text: str) -> tuple[int, str]:
    """Where the unknown name that starts here ends, and how it is written: "Robert de Fiennes"."""
    end = start + 1
    while True:
        step = 1 + (at(tokens, end).key in ("de", "d", "du") and not at(tokens, end).gap)
        word = at(tokens, end + step - 1)
        if word.gap or not (is_unknown_name(word) or word.hyphened or (word.text and not word.text.strip("IVX"))):
            return end, " ".join(text[tokens[start].start : tokens[end - 1].end].split())[:60]
        end += step
