"""A player's tokens before they are parsed: whose each force is, which words may be skipped, which frames are odd."""

from itertools import groupby, pairwise

from nlgm.games.cent_ans.position import Campaign
from nlgm.games.cent_ans.reading.names import side_of
from nlgm.games.cent_ans.reading.voice import PLACES
from nlgm.games.cent_ans.terms import Side, enemy
from nlgm.grammar.frames import Frame
from nlgm.grammar.layout import Sentence
from nlgm.grammar.tokens import FREE, OPTIONAL, WORD, Gap, Token, at, runs
from nlgm.resolver import remarks
from nlgm.resolver.passage import Passage

_LIGHT = ("score", "assign", "appoint", "play", "throw", "dice", "share", "orders", "siege", "activation")
_SO_THAT = ("pour que", "pour qu", "afin que", "afin qu", "comme")
_HEADINGS = ("direction", "cap", "->", "destination", "route")
_OPERATIONS = ("go", "way", "attack", "siege", "raid")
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
    reckoning = any("number" in one and other.marks.get("sign") == "=" for one, other in pairwise(tokens))
    purposeful = any(token.any("escape", "royal") for token in tokens)
    for clause in runs(tokens, Gap.PAUSE):
        for index, token in enumerate(clause):
            if _is_balance(token, clause[:index]) or (reckoning and "number" in token):
                token.become("balance", next(iter(token.senses)), weight=FREE)
            else:
                _sort(token, at(clause, index - 1), clause[index + 1 :])
            if token.key == "donc" and "activate" in at(tokens, tokens.index(token) - 1):
                token.gap = Gap.NONE
            if len(tokens) > 3:
                token.drop("answer")
            if token.any("shelter", "stand", "royal", "activation") or (purposeful and token.key in _SO_THAT):
                token.drop("cue")


def _is_balance(token: Token, lead: list[Token]) -> bool:
    """An amount that is only recalled: "il me reste 9 TP", "sur 12 TP", "ses 8 PF", "+3"."""
    before, out_of = at(lead, len(lead) - 1), any(word.key == "sur" for word in lead[-2:])
    if "number" in token:
        return "change" in token.marks or before.key == "les" or "remain" in before or out_of
    if not token.any("tp", "op", "dp", "sp", "knights") or any("hold" in word for word in lead):
        return False
    described = before.key == "ses" or bool(token.marks.get("bracketed") and not lead)
    held = "tp" in token and any(word.any("have", "possess", "gain", "collect") and word.features for word in lead[-2:])
    return out_of or held or any("remain" in word for word in lead) or (token.any("sp", "knights") and described)


def _sort(token: Token, before: Token, rest: list[Token]) -> None:
    """What a word's neighbours tell of its sense."""
    after = at(rest, 0)
    if token.key in ("va", "vais", "vont", "allons") and ("infinitive" in after.features or after.any("se", "object")):
        token.become("modal", weight=FREE)
    elif token.any("leave", "go") and "intercept" in at(rest, int("object" in after)) and token.features:
        token.become("go")
    elif token.any("leave", "throw") and "own" in after and any("jail" in word for word in rest):
        token.become("escape", weight=WORD)
    elif "number" in token and "pay" in before:
        token.become("tp", token.value("number"))
    elif "done" in token and token.key.startswith("fin ") and before.any("article", "to", "before"):
        token.drop("done")
    elif "levy" in token and "be" in before:
        token.drop()
    elif token.key.startswith(("refus", "evit")) and (fight := next((w for w in rest[:3] if "battle" in w), None)):
        token.become("evade")
        fight.become("plain")
    elif "throw" in token and any(one.key in ("contre", "sur") and "foe" in other for one, other in pairwise(rest)):
        token.become("attack")
    elif "left" in token and after.any("foe", "side") and any(word.key.endswith("er") for word in rest[1:3]):
        token.become("let")
    elif token.any("succeed", "go") and before.key in ("ca", "cela"):
        token.drop()
    elif token.any(*_LIGHT) and not token.any(*_HEADS) and not ("play" in token and "own" in after):
        token.weight = OPTIONAL


def fit(frame: Frame, passage: Passage) -> int | None:
    """A frame that lacks what it is about loses to one that has it. Dice and recruits run on across commas."""
    kinds, sentence = [part.kind for part in frame.parts], passage.places[frame.tokens[0]].sentence

    def clauses(*wanted: str) -> set[int]:
        return {passage.places[part.token].clause for part in frame.all(*wanted)}

    possible = {
        "way": lambda: "foe" not in kinds and _is_verbless(frame, sentence),
        "go": lambda: frame.has(*PLACES, "foe") or (frame.has("join") and len(frame.all("own", "royal")) == 2),
        "recruits": lambda: frame.has("royal", "levy") or (frame.has("own") and frame.has("assign", "join")),
        "points": lambda: not _borrows(frame, passage),
        "escape": lambda: clauses(*PLACES) <= clauses("escape"),
        "royal": lambda: frame.has("own") or not frame.has("pass"),
        "stop": lambda: frame.has("own") or not frame.tokens[0].any("pass", "done"),
        "cancel": lambda: not any("participle" in token.features for token in frame.tokens[1:]),
    }
    if frame.kind in ("go", "way") and _holds_two_marches(frame):
        return None
    if frame.kind in _OPERATIONS and _borrows(frame, passage):
        return None
    if frame.kind in possible and not possible[frame.kind]():
        return None
    if frame.kind == "activate":
        return (
            3 * (not frame.has("own", "royal", "foe")) + 3 * frame.has("to_place", "for_place") + 2 * frame.has("play")
        )
    if frame.kind in ("rolled", "recruits") or (frame.kind == "royal" and len(kinds) == 1):
        return 5
    late = frame.kind in ("go", "attack", "siege", "raid") and kinds[-1] == "own" and len(frame.all("own")) > 1
    early = frame.kind != "go" and any(
        one.kind in PLACES and other.token.gap and other.token.features for one, other in pairwise(frame.parts)
    )
    overrun = frame.negated and any(token.gap for token in frame.tokens[1:])
    return 3 * late + 3 * early + 12 * overrun


def _borrows(frame: Frame, passage: Passage) -> bool:
    """Whether its last name belongs to the next clause's own verb: "va en Poitou et rosse Talbot"."""
    last = frame.parts[-1]
    if len(frame.parts) == 1 or not last.gap or last.token.features:
        return False
    lead = remarks.around(passage, last.token)[0]
    return any(remarks.is_unknown(word) or word.features for word in lead[:2])


def _holds_two_marches(frame: Frame) -> bool:
    """ "Philippe en Picardie, Jean en Berry"."""
    roles = [key for key, _ in groupby(part.kind == "own" for part in frame.all("own", *PLACES))]
    return roles[:4] == [True, False, True, False]


def _is_verbless(frame: Frame, sentence: Sentence) -> bool:
    """ "Prince noir en Poitou" and "Direction le Poitou" are moves; "il festoie en Poitou" is not."""
    start, end = frame.span
    if len(frame.parts) == 1:
        lead = [word for word in sentence.tokens if word.start < start]
        mended = any("correction" in word for word in lead) or at(lead, len(lead) - 1).key == "mais"
        return mended or frame.tokens[0].marks["preposition"].key.split()[0] in _HEADINGS
    inside = [word for word in sentence.tokens if start <= word.start < end and word not in frame.tokens]
    return all(word.senses and not word.features for word in inside)
