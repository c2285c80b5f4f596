"""Which words are names: ordinary words that only look like one, "ma citadelle", and names that the game lacks."""

from collections.abc import Mapping

from nlgm.games.monarque.position import MonarquePosition
from nlgm.games.monarque.reading.amounts import absorb
from nlgm.games.monarque.reading.classes import ASIDE, HEADS, MOTION, senses
from nlgm.grammar.names import Likeness
from nlgm.grammar.tokens import FREE, NAME, Gap, Token, at

_KINDS = ("place", "ware", "knight", "player", "company")
_LINKS = ("to", "from", "of", "for", "against", "with", "between", "by", "via", "arrow")
_DETERMINERS = ("article", "mine", "yours", "one", "filler", "dear", "adverb", "rider", "marker")


def link(tokens: list[Token], index: int) -> Token:
    """The word that introduces this one, past its determiners."""
    while index > 0 and tokens[index - 1].any(*_DETERMINERS) and not tokens[index - 1].any(*_LINKS):
        index -= 1
    return at(tokens, index - 1)


def settle_names(tokens: list[Token]) -> None:
    """Each name keeps one class, or loses them all."""
    for index, token in enumerate(tokens):
        kinds = [kind for kind in _KINDS if kind in token]
        if not kinds:
            continue
        if _is_credible(tokens, index, kinds[0]):
            token.become(kinds[0], weight=ASIDE if kinds[0] == "player" else NAME)
            token.features = frozenset()
        else:
            token.drop(*kinds)
            token.marks.pop("name", None)
            token.weight = NAME if "number" in token else ASIDE


def _is_credible(tokens: list[Token], index: int, kind: str) -> bool:
    token = tokens[index]
    if (
        kind == "ware"
        and token.likeness >= Likeness.SOUND
        and len(token.key) < 5
        and "wareword" not in link(tokens, index)
    ):
        return link(tokens, index).any("use", "buy")
    if not token.marks.get("ordinary"):
        return True
    proper = token.text[0].isupper() and token.gap < Gap.LINE and not token.text.isupper()
    if token.senses.keys() - set(_KINDS):
        return proper or (token.likeness == Likeness.EXACT and kind != "place" and not token.any(*HEADS, "cue"))
    if token.likeness == Likeness.EXACT:
        return kind != "place" or proper or " " in token.key or link(tokens, index).any(*_LINKS, *MOTION)
    if token.likeness == Likeness.PART or " " not in token.key:
        close = token.likeness != Likeness.PART and len(token.key) > 3 and kind != "ware"
        if kind == "ware" and token.likeness != Likeness.PART and len(token.key) > 4:
            return (
                proper
                or at(tokens, index - 1).any("one", "number", "buy", "wareword", "mine")
                or token.key[-1] == "s" == at(tokens, index - 1).key[-1:]
            )
        seized = kind == "place" and len(token.key) > 5 and at(tokens, index - 1).any("attack", "take", "arrow")
        return proper or seized or (close and link(tokens, index).any("to", "of", "from", "with", "against"))
    return True


def lords(tokens: list[Token], position: MonarquePosition) -> None:
    """ "la dame de Valcreux" is the player whose Citadelle it is."""
    seats = {realm.citadel: name for name, realm in position.players.items()}
    for index, token in enumerate(tokens):
        joint, title = at(tokens, index - 1), at(tokens, index - 2)
        if token.value("place") in seats and "of" in joint and "lord" in title:
            token.become("player", seats[token.value("place")], weight=ASIDE)
            absorb(token, joint)
            absorb(token, title)


def strongholds(tokens: list[Token], position: MonarquePosition, author: str) -> None:
    """ "ma citadelle" and "le fortin de Clairval" are places, and "une citadelle" something to build."""
    home = position.players[author].citadel
    for index, token in enumerate(tokens):
        if "home" in token:
            token.become("place", home, weight=NAME)
            token.marks |= {"home": True, "goal": True}
        elif token.any("stronghold", "building") and not _is_project(tokens, index):
            _standing(tokens, index, position, author)
        elif "building" in token and token.key == "fort" and not at(tokens, index - 1).any("one", "filler"):
            token.drop()
        elif token.value("building") == "pont":
            token.become("bridge")


def _is_project(tokens: list[Token], index: int) -> bool:
    token, before, governor = tokens[index], at(tokens, index - 1), link(tokens, index)
    if "building" not in token:
        return False
    lead = [word for word in tokens[max(0, index - 2) : index] if not token.gap]
    if before.key in ("les", "mes", "nos", "ces") and "build" not in governor:
        return False
    if governor.any("build", "cancel", "replace") or any("one" in word or word.value("number") == 1 for word in lead):
        return True
    if "stronghold" in token:
        improved = any(word.any("fortify", "improve", "walls") and "build" not in word for word in tokens)
        return not improved and (bool(token.gap) or not (before.any("mine", "article", "yours", *_LINKS)))
    if any("build" in word for word in tokens[max(0, index - 3) : index + 3]) or token.gap:
        return True
    after = at(tokens, index + 1)
    located = "of" in after and at(tokens, index + 2).any("place", "player")
    passed = governor.any("to", "from", "by", "via", "attack", "leave", "stay") or before.key == "du"
    return not (located or passed or before.any("mine", "yours"))


def _standing(tokens: list[Token], index: int, position: MonarquePosition, author: str) -> None:
    token, before = tokens[index], at(tokens, index - 1)
    strong, building = "stronghold" in token, token.value("building")
    step = 1 + (at(tokens, index + 1).any("of", "to") and not at(tokens, index + 1).gap)
    step += at(tokens, index + step).key in ("le", "la")
    named, joint = at(tokens, index + step), at(tokens, index + 1)
    departs = "to" in joint and link(tokens, index).any("of", "from", "leave", "arrow") and "mine" in before
    departs |= "to" in joint and (link(tokens, index).any("from", "leave") or joint.key == "vers")
    token.become("filler", weight=FREE)
    token.marks["stronghold"] = strong
    if "place" in named and not departs and (not named.gap or named.marks.get("sign") in ("(", ":")):
        if link(tokens, index).any("of", "from") and "to" in joint and strong:
            token.become("place", position.players[author].citadel, weight=NAME)
            return
        named.marks["stronghold"] = strong
        for word in tokens[index : index + step][::-1]:
            absorb(named, word)
    elif strong and "player" in named and "of" in joint:
        token.become("place", position.players[named.value("player")].citadel, weight=NAME)
    elif strong and "yours" not in before and before.key not in ("sa", "son", "leur", "une", "un"):
        token.become("place", position.players[author].citadel, weight=NAME)
        token.marks["home"] = True
    elif "mine" in before:
        kinds = {key: position.scenario.territories[key].kind for key in position.players[author].territories}
        if own := [key for key, kind in kinds.items() if position.buildings.get(key, kind) == building]:
            token.become("place", *own, weight=NAME)


def stand_in_building(tokens: list[Token], last: Token | None) -> Token | None:
    """In "j'en bâtis un", "un" is the building last spoken of. Gives that building, for the next sentence."""
    for index, token in enumerate(tokens):
        verb, pronoun = at(tokens, index - 1), at(tokens, index - 2)
        if token.any("building", "bridge"):
            last = token
        elif last and "one" in token and pronoun.key == "en" and senses(verb) & {"build", "do"}:
            token.senses, token.weight = dict(last.senses), NAME
    return last


def whereabouts(tokens: list[Token], knights: Mapping[str, str]) -> None:
    """In "100 hommes rejoignent Gauvain", the chevalier is where they go."""
    for index, token in enumerate(tokens):
        if token.value("knight") not in knights or token.gap:
            continue
        governor = link(tokens, index)
        verb = at(tokens, tokens.index(governor) - 1) if governor.any("to", "of") else governor
        joined = (
            "back" in verb
            or verb.key.startswith(("rejoi", "ralli", "retrouv"))
            or governor.key in ("vers", "aupres de")
        )
        if joined:
            named = [word for word in tokens[index + 1 : index + 4] if "place" in word]
            if named:
                token.become("filler", weight=FREE)
            else:
                token.become("place", knights[token.value("knight")], weight=NAME)


def merge_repeats(tokens: list[Token]) -> None:
    """ "Fort-Brume (17)" is one place. If the name and the number differ, it has both for candidates."""
    last: Token | None = None
    for token in tokens:
        kind = next((kind for kind in _KINDS if kind in token), None)
        if last is not None and kind and kind in last:
            common = [value for value in last.senses[kind] if value in token.senses[kind]]
            glossed = token.marks.get("sign") == "(" and ("name" in token.marks) != ("name" in last.marks)
            if common or (glossed and kind == "place"):
                last.senses[kind] = tuple(common) or (*last.senses[kind], *token.senses[kind])
                last.marks["either"] = last.marks.get("either") or not common
                absorb(last, token)
                continue
        if kind:
            last = token
        elif token.key not in (",", "le", "-", "a") and "spent" not in token.marks:
            last = None


def strangers(tokens: list[Token]) -> None:
    """A proper noun that stands where a territory or a chevalier would is one that the game does not have."""
    for index, token in enumerate(tokens):
        if token.senses or not token.text[0].isupper() or token.text.isupper() or not token.key.isalpha():
            continue
        before, after, governor = at(tokens, index - 1), at(tokens, index + 1), link(tokens, index)
        if token.gap >= Gap.LINE and not token.marks.get("stranger"):
            continue
        men = ("troops", "army", "count")
        beside = after.any("and", "with") and any(word.any(*men) for word in tokens[index + 2 : index + 4])
        beside |= before.any("and", "with") and any(word.any(*men, "place") for word in tokens[:index])
        moves = (after.any(*MOTION) and bool(after.features) and not after.gap) or "send" in governor
        if "named" in before or (moves and before.key in ("le", "la", "l")) or any("dub" in word for word in tokens):
            continue
        if beside or moves or "rider" in before or ("by" in before and "escort" in at(tokens, index - 2)):
            token.become("knight", token.text, weight=NAME)
        elif governor.any("to", "from", "arrow", "attack", "take") and token.gap < Gap.LINE:
            token.senses, token.weight = {"place": ()}, NAME


def titles(tokens: list[Token], text: str) -> None:
    """What stands between guillemets, after a word that calls for a name or for terms, is kept to the letter."""
    calling = False
    for index, token in enumerate(tokens):
        if calling and token.marks.get("sign") in ("«", '"', "“") and token.marks.get("quoted"):
            inside = [word for word in tokens[index:] if word.marks.get("quoted") or word is token]
            end = min((found for sign in '»"”' if (found := text.find(sign, token.start)) > 0), default=inside[-1].end)
            token.become("title", text[token.start : end].strip()[:150], weight=NAME)
            token.features, token.gap = frozenset(), Gap.NONE
            for word in tokens[index + 1 :]:
                if word.start < end:
                    absorb(token, word)
        elif "named" in at(tokens, index - 1) and token.text[0].isupper() and not token.senses:
            token.become("title", token.text, weight=NAME)
        calling |= token.any("named", "offer", "settle", "decision")
