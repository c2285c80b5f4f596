"""A player's tokens before they are parsed: whose each force is, which words may be skipped, which frames are odd."""

from nlgm.games.cent_ans.position import Campaign
from nlgm.games.cent_ans.reading.names import side_of
from nlgm.games.cent_ans.reading.voice import PLACES
from nlgm.games.cent_ans.terms import Side, enemy
from nlgm.grammar.frames import Frame
from nlgm.grammar.layout import Sentence
from nlgm.grammar.tokens import FREE, OPTIONAL, Gap, Token, at, runs

_LIGHT = ("score", "assign", "appoint", "play", "throw", "dice", "share", "orders", "siege", "activation")
_HEADS = (
    *("activate", "go", "leave", "join", "attack", "fight", "besiege", "raid", "hold", "stop", "pass", "done", "evade"),
    *("intercept", "shelter", "stand", "let", "escape", "centralise", "detach", "merge", "cancel", "resign"),
)


def take_sides(tokens: list[Token], war: Campaign, side: Side) -> None:
    for token in tokens:
        if "chief" in token:
            chiefs = token.senses.pop("chief")
            foes = tuple(name for name in chiefs if (side_of(war, name) or token.marks.get("side")) == enemy(side))
            own = tuple(name for name in chiefs if name not in foes)
            token.senses |= {kind: names for kind, names in (("own", own), ("foe", foes)) if names}


def weigh(tokens: list[Token]) -> None:
    for clause in runs(tokens, Gap.PAUSE):
        for index, token in enumerate(clause):
            _weigh(token, clause[:index], at(clause, index + 1))
    for token in tokens if len(tokens) > 3 else ():
        token.drop("answer")
    if any(token.any("escape", "royal") for token in tokens):
        for token in tokens:
            if token.key in ("pour que", "afin que", "comme", "pour qu", "afin qu"):
                token.drop("cue")


def _weigh(token: Token, lead: list[Token], after: Token) -> None:
    before = at(lead, len(lead) - 1)
    recalled = any("remain" in word for word in lead) or any(word.key == "sur" for word in lead[-2:])
    recalled |= token.any("sp", "knights") and (before.key == "ses" or bool(token.marks.get("bracketed") and not lead))
    if token.any("tp", "op", "dp", "sp", "knights") and recalled and not any("hold" in word for word in lead):
        token.become("balance", next(iter(token.senses)), weight=FREE)
    elif "number" in token and ("change" in token.marks or before.key == "les"):
        token.become("balance", weight=FREE)
    elif token.key in ("va", "vais", "vont", "allons") and (
        "infinitive" in after.features or after.any("se", "object")
    ):
        token.drop("go")
    elif "hold" in token and "cue" not in token and before.any("article", "mine") and not token.features:
        token.drop("hold")
    elif token.any(*_LIGHT) and not token.any(*_HEADS):
        token.weight = OPTIONAL
    elif token.any("succeed", "go") and before.key in ("ca", "cela"):
        token.drop()
    if token.any("shelter", "stand", "royal", "activation"):
        token.drop("cue")


def fit(frame: Frame, sentence: Sentence) -> int | None:
    """A frame that lacks what it is about loses to one that has it."""
    kinds = [part.kind for part in frame.parts]
    if frame.kind == "way":
        return 0 if "foe" not in kinds and _is_verbless(frame, sentence) else None
    if frame.kind == "go" and not frame.has(*PLACES, "foe"):
        return 0 if frame.has("join") and len(frame.all("own", "royal")) == 2 else None
    if frame.kind == "activate":
        return (
            3 * (not frame.has("own", "royal", "foe")) + 3 * frame.has("to_place", "for_place") + 2 * frame.has("play")
        )
    if frame.kind == "recruits":
        return 0 if frame.has("royal", "levy") or (frame.has("own") and frame.has("assign", "join")) else None
    if frame.kind == "royal":
        return None if frame.has("pass") and not frame.has("own") else 0 if len(kinds) > 1 else 5
    if frame.kind == "rolled":
        return 5
    late = frame.kind in ("go", "attack", "siege", "raid") and kinds[-1] == "own" and len(frame.all("own")) > 1
    early = kinds[0] == "to_place" and len(kinds) > 1 and frame.tokens[1].gap and frame.kind != "go"
    return 3 * late + 3 * bool(early)


def _is_verbless(frame: Frame, sentence: Sentence) -> bool:
    """ "Prince noir en Poitou" and "Direction le Poitou" are moves; "il festoie en Poitou" is not."""
    if len(frame.parts) == 1:
        mended = any("correction" in word for word in sentence.tokens if word.start < frame.span[0])
        return mended or frame.tokens[0].marks["preposition"].key.split()[0] in (
            "direction",
            "cap",
            "->",
            "destination",
            "route",
        )
    inside = [
        word for word in sentence.tokens if frame.span[0] <= word.start < frame.span[1] and word not in frame.tokens
    ]
    return all(word.senses and not word.features for word in inside)
