"""What a mood does to the order that it governs, and how that is told."""

from collections.abc import Mapping
from enum import Enum, auto


class Treatment(Enum):
    PLAY = auto()
    PLAY_IF_FIRM = auto()
    """Played when it is plainly the author's own order, and otherwise chatter."""
    ASK = auto()
    ASK_IF_FIRM = auto()
    IGNORE = auto()


TREATMENTS: Mapping[str, Treatment] = {
    "addressed": Treatment.PLAY_IF_FIRM,
    "condition": Treatment.ASK,
    "hedge": Treatment.ASK,
    "misdated": Treatment.ASK,
    "maybe_quoted": Treatment.ASK,
    "purpose": Treatment.ASK_IF_FIRM,
    "aside": Treatment.ASK_IF_FIRM,
    "joke": Treatment.ASK_IF_FIRM,
    "offstage": Treatment.ASK_IF_FIRM,
    "signature": Treatment.ASK_IF_FIRM,
    "past": Treatment.IGNORE,
    "later": Treatment.IGNORE,
    "hypothesis": Treatment.IGNORE,
    "hearsay": Treatment.IGNORE,
    "offer": Treatment.IGNORE,
    "query": Treatment.IGNORE,
    "state": Treatment.IGNORE,
    "news": Treatment.IGNORE,
}
"""The default for each mood. A weak mood that is to be ignored is asked about if the order is firm."""

REASONS: Mapping[str, str] = {
    "addressed": "s'adresse à un autre joueur",
    "condition": "dépend d'une condition",
    "hedge": "ne semble pas décidé",
    "misdated": "semble daté d'un autre tour",
    "maybe_quoted": "fait peut-être partie d'une citation",
    "purpose": "se lit comme un but",
    "aside": "se lit comme une remarque en passant",
    "joke": "semble dit pour rire",
    "offstage": "semble étranger à la partie",
    "signature": "se trouve dans la signature",
    "past": "semble parler du passé",
    "later": "semble prévu pour plus tard",
    "hypothesis": "se lit comme une supposition",
    "hearsay": "rapporte un propos ou un exemple",
    "offer": "se lit comme une offre ou un conseil",
    "query": "se lit comme une question",
    "state": "se lit comme un constat",
    "news": "parle de ce que fait un autre joueur",
}
