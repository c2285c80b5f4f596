"""The reader of the MJ's rulings. Their example orders and their announcements are no rulings."""

from collections.abc import Callable, Iterable, Sequence
from fractions import Fraction
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from nlgm.games.monarque.orders import rulings as r
from nlgm.games.monarque.reading import naming
from nlgm.games.monarque.reading.amounts import absorb, count_up
from nlgm.games.monarque.reading.classes import ASIDE, MONEY, MOTION, PLACES
from nlgm.games.monarque.reading.meaning import Meaning
from nlgm.grammar.frames import Frame, Part
from nlgm.grammar.language import Language
from nlgm.grammar.layout import Sentence
from nlgm.grammar.tokens import FREE, NAME, OPTIONAL, WORD, Token, at
from nlgm.resolver.findings import Finding

Fields = dict[str, Any]
_SUMS = (*MONEY, "troops")
_RULING_WORDS = ("gain", "award", "lose", "rate", "price", "effect", "fright", "desertion", "felony", "hostile", "die")


class DecreeReader(Meaning):
    language = Language(
        Path(__file__).with_name("rulings.lark"), "armies", "monarque", "monarque-orders", "monarque-mj"
    )

    def refine(self, sentence: Sentence) -> None:
        tokens = sentence.tokens
        naming.titles(tokens, self.post.text)
        naming.settle_names(tokens)
        for index, token in enumerate(tokens):
            if "number" in token and self.post.text[token.start - 1 : token.start] in ("-", "−", "+"):
                token.marks["signed"] = -1 if self.post.text[token.start - 1] != "+" else 1
                token.gap = token.gap.NONE
                absorb(token, tokens[index - 1]) if at(tokens, index - 1).any("dash", "and") else None
            bare = "number" in token and "unit" not in at(tokens, index + 1)
            if bare and any(word.any("rate", "field") for word in tokens[:index]):
                token.become("count", *token.senses["number"])
        tokens = count_up([t for t in tokens if "spent" not in t.marks], self.scenario.territories, self.position.day)
        naming.merge_repeats(tokens)
        sentence.tokens = [token for token in tokens if "spent" not in token.marks]
        for token in sentence.tokens:
            self._weigh(token, sentence.tokens)

    def _weigh(self, token: Token, tokens: list[Token]) -> None:
        if token.any(*MOTION):
            token.marks["attack"] = token.any("attack", "take")
            token.senses["verb"] = ("verb",)
        if token.key == "plus" and any("hostile" in word for word in tokens):
            token.become("ended", weight=FREE)
        elif token.key in ("n", "ne") and any("hostile" in word for word in tokens):
            token.become("filler", weight=FREE)
        elif "announce" in token:
            token.drop("cue")
        elif token.any("player", *_SUMS, "days", "percent"):
            token.weight = NAME
        elif token.among(self.language.classes) and token.weight < NAME:
            token.weight = WORD if token.any(*_RULING_WORDS, "field") else OPTIONAL
        if token.value("cue") == "later" and any(word.any("rate", "offer") for word in tokens):
            token.become("filler", weight=FREE)

    def fit(self, frame: Frame) -> int | None:
        if frame.kind == "adjust" and not frame.has("gain", "award", "lose"):
            return 0 if all("signed" in part.token.marks for part in frame.all(*_SUMS)) else None
        return None if len(frame.all("player")) > 1 else 0

    def interpret(self, frame: Frame) -> Iterable[Finding]:
        try:
            rulings = [r.ORDERS.validate_python(fields) for fields in _RULINGS[frame.kind](self, frame)]
        except ValidationError:
            return [self.ask(frame, "incomplete_ruling", "il manque un joueur, un territoire ou un nombre exact.")]
        return self.give(frame, *rulings)

    def restates(self, frame: Frame, token: Token) -> bool:
        return token.weight <= ASIDE

    def unread(self, tokens: Sequence[Token], sentence: Sentence) -> Finding | None:
        """Only words about a player, with a figure or a word of ruling: the MJ also gives examples and news."""
        about = any(token.any("player", "rate", "effect") for token in tokens)
        ruled = any(token.any(*_RULING_WORDS) for token in tokens)
        figured = any(token.any(*_SUMS, "count", "ware", "percent") for token in tokens)
        return self.not_understood(tokens) if about and ruled and figured else None


def _signed(part: Part) -> Any:
    return part.value * part.token.marks.get("signed", 1) if isinstance(part.value, int | Fraction) else part.value


def _adjust(_: DecreeReader, frame: Frame) -> Iterable[Fields]:
    player, sign = frame.value("player"), 1
    sums: Fields = {}
    for part in frame.parts:
        if part.kind in ("gain", "award", "lose"):
            sign = -1 if part.kind == "lose" else 1
        elif part.kind == "ware":
            yield {"type": "grant", "player": player, "name": part.value, "lost": sign < 0}
        elif part.kind in _SUMS:
            plain = isinstance(part.value, int) and "signed" not in part.token.marks
            sums[part.kind] = part.value * sign if plain else _signed(part)
    if sums:
        yield {"type": "adjust", "player": player, "at": frame.value(*PLACES), **sums}


def _effect(_: DecreeReader, frame: Frame) -> Iterable[Fields]:
    effect: Fields = {}
    for field, part in zip(frame.values("field"), frame.all("count", *_SUMS), strict=True):
        tenths = field.endswith("efficiency")
        value = _signed(part) * 10 if tenths else _signed(part)
        name = ("resources" if part.kind == "resources" else "gold") if field == "income" else field
        effect[name] = int(value) if isinstance(value, Fraction) and value.denominator == 1 else value
    yield {"type": "set_effect", "name": frame.value("ware", "building"), "effect": effect}


def _decision(reader: DecreeReader, frame: Frame) -> Iterable[Fields]:
    line = reader.post.text[frame.span[1] :].partition("\n")[0]
    yield {"type": "decide", "subject": frame.value("title"), "answer": line.partition(":")[2].strip(" .") or None}


def _rate(_: DecreeReader, frame: Frame) -> Iterable[Fields]:
    rate = frame.values("count", "gold")[-1]
    yield {"type": "set_rate", "rate": float(rate) if isinstance(rate, int | Fraction) else None}


def _one(type: str | None = None, **roles: str | tuple[str, ...]) -> Callable[[DecreeReader, Frame], Iterable[Fields]]:
    """A ruling whose fields are simply the values of these roles."""

    def fields(_: DecreeReader, frame: Frame) -> Iterable[Fields]:
        found = {name: frame.value(*([kinds] if isinstance(kinds, str) else kinds)) for name, kinds in roles.items()}
        yield {"type": type or frame.value(frame.kind), **{name: v for name, v in found.items() if v is not None}}

    return fields


def _with(
    base: Callable[[DecreeReader, Frame], Iterable[Fields]], extra: Callable[[DecreeReader, Frame], Fields]
) -> Callable[[DecreeReader, Frame], Iterable[Fields]]:
    return lambda reader, frame: [fields | extra(reader, frame) for fields in base(reader, frame)]


def _master(reader: DecreeReader, frame: Frame) -> Fields:
    masters = [name for name, realm in reader.position.players.items() if frame.value("knight") in realm.knights]
    return {"player": frame.value("player") or next(iter(masters), None)}


_RULINGS: dict[str, Callable[[DecreeReader, Frame], Iterable[Fields]]] = {
    "adjust": _adjust,
    "effect": _effect,
    "decision": _decision,
    "rate": _rate,
    "assign": _with(_one("assign", at="place"), lambda _, f: {"player": None if f.has("lose") else f.value("player")}),
    "price": _with(
        _one("price", gold=("gold", "count"), player="player"),
        lambda _, f: {"name": f.value("ware", "company") or r.THIEF},
    ),
    "fright": _one(player="player", at=PLACES, troops="troops"),
    "desertion": _one("desertion", player="player", troops="troops", percent="percent"),
    "announce": _with(
        _one(name="title", days="days", gold="gold", resources="resources"),
        lambda _, f: {"type": f"announce_{f.value('offer')}"},
    ),
    "felony": _one("felony", player="player"),
    "hero": _one("hero", hero="knight", player="player", at=PLACES),
    "hostility": _with(
        _one("hostility", company="company", player="player"), lambda x, f: {"ended": x.says(f, "ended")}
    ),
    "slay": _with(_one("slay", knight="knight"), _master),
    "command": _with(
        _one("command", company="company", to=("place", "to_place")),
        lambda _, f: {"attack": any(token.marks.get("attack") for token in f.tokens)},
    ),
}
