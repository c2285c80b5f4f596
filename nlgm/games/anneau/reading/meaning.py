"""What every frame's meaning may use: the position as the author's orders leave it, and the frame's complements."""

from collections.abc import Iterable, Sequence
from itertools import takewhile
from typing import Any

from nlgm.games.anneau import foresight, land
from nlgm.games.anneau.orders import Figures
from nlgm.games.anneau.position import War
from nlgm.games.anneau.reading.chunks import Figure
from nlgm.games.anneau.rules import characters, flow
from nlgm.games.anneau.terms import CHARACTERS, FREE, UNITS, Face, Side
from nlgm.games.stretches import clause_words
from nlgm.grammar.frames import Frame, Part
from nlgm.grammar.tokens import NAME, Token
from nlgm.lazy import lazy
from nlgm.models import Order
from nlgm.resolver.findings import Chatter, Finding, Proposal
from nlgm.resolver.reader import Reader

Findings = Sequence[Finding]


class Meaning(Reader[War]):
    earlier: Sequence[Order] = ()
    """The author's orders that the frame being read comes after: without the last, if it corrects that one."""
    previous: tuple[Frame, Sequence[Order]] | None = None
    _seen: tuple[Sequence[Order], foresight.Sight] | None = None

    @property
    def sight(self) -> foresight.Sight:
        """Asked for at every turn of a reading, so it is kept until `earlier` is replaced."""
        if self._seen is None or self._seen[0] is not self.earlier:
            self._seen = self.earlier, foresight.after_own(self.position, self.context.author, self.earlier)
        return self._seen[1]

    @property
    def war(self) -> War:
        return self.sight.war

    @property
    def side(self) -> Side:
        return self.position.players.get(self.context.author, FREE)

    @property
    def rules_as_mj(self) -> bool:
        return self.context.is_mj and (self.context.author not in self.position.players or bool(self.war.played))

    @property
    def stage(self) -> str:
        """What the game waits for, or "" once dice have made that unknown."""
        return flow.pending(self.war).stage if self.sight.sure else ""

    @property
    def awaited(self) -> bool:
        return self.sight.sure and flow.pending(self.war).side == (None if self.rules_as_mj else self.side)

    def legal(self, order: Order) -> bool:
        return self.rules.admit(self.position, self.context.author, self.earlier, order) is None

    def say(self, frame: Frame, *orders: Order) -> Findings:
        return [Proposal(frame.span, order) for order in orders]

    def chatter(self, frame: Frame, code: str, reason: str) -> Findings:
        return [Chatter(frame.span, code, f"{self.quote(frame.span)} {reason}")]

    def either(self, frame: Frame, orders: Sequence[Order], code: str, question: str) -> Findings:
        """Legality picks among the readings, unless dice or a declaration still stand in the way of knowing."""
        if len(orders) > 1 and not (self.sight.sure and self.war.held is None):
            return [self.ask(frame, code, question, orders)]
        if orders and not any(map(self.legal, orders)) and not self.awaited:
            return self.say(frame, orders[0])
        return [self.one_of(frame, orders, code, question)]

    def clause(self, frame: Frame) -> list[Token]:
        return clause_words(self.passage, frame, self.widened(frame.tokens))

    def is_plain(self, frame: Frame) -> bool:
        """Whether no unknown word follows: "je passe" is an order, "je passe une bonne soirée" is none."""
        words = self.clause(frame)
        if not self.context.is_mj and any("vous" in word.features for word in frame.tokens):
            return False
        subject = [word for word in words if word.end <= frame.span[0]]
        strange = any(
            (not word.senses and word.key.isalpha() and len(word.key) > 2) or "duration" in word
            for word in words
            if word not in subject
        )
        return not strange and (any("i" in word for word in subject) or all(word.senses for word in subject))

    def _index(self, frame: Frame) -> int:
        return self._starts[frame.parts[0].token]

    @lazy
    def framed(self) -> set[Token]:
        """The tokens that some frame reads."""
        return {token for piece in self.pieces if isinstance(piece, list) for token in piece[0].tokens}

    @lazy
    def _starts(self) -> dict[Token, int]:
        pieces = enumerate(self.pieces)
        return {one.parts[0].token: index for index, piece in pieces if isinstance(piece, list) for one in piece}

    def afterthought(self, frame: Frame) -> list[Token]:
        """A region or troops that follow an order and that it does not account for: "… à Fangorn, non, vers Moria"."""
        for piece in self.pieces[self._index(frame) + 1 :]:
            if isinstance(piece, list):
                alone = piece[0].kind == "listed" and not places(piece[0]) and not piece[0].has("die")
                near = self.sentence_of(piece[0]) is self.sentence_of(frame) and piece[0].kind == "sacrifice"
                alone = alone or (near and any(self._joins(token, frame) for token in piece[0].tokens))
                return piece[0].tokens if alone and piece[0].mood is None else []
            if self.passage.places[piece].sentence is not self.sentence_of(frame):
                break
            if self.matters(piece) and (
                piece.any("to_place", "from_place", "figure", "left") or self._joins(piece, frame)
            ):
                return [piece]
        return []

    def _joins(self, token: Token, frame: Frame) -> bool:
        """One more of the author's characters: "…, il prend Pippin avec lui"."""
        who = token.value("character")
        return who in CHARACTERS and CHARACTERS[who].side == self.side and who not in frame.values("character")

    def stray_die(self, frame: Frame) -> Token | None:
        """A die named alone just before ("Dé Armée. J'attaque…"), or after the last order."""
        index = self._index(frame)
        before = takewhile(lambda piece: isinstance(piece, Token), reversed(self.pieces[:index]))
        after = self.pieces[index + 1 :]
        others = [piece[0] for piece in after if isinstance(piece, list)]
        if len(others) == 1 and frame.kind in ("go", "way") and others[0].kind == frame.kind:
            # An Armée die moves two armies, and may be named after the second.
            after = [
                token
                for token in (*others[0].tokens, *after)
                if isinstance(token, Token) and token.value("die") == "Armée"
            ]
        elif len(others) == 1 and frame.kind == others[0].kind == "fellowship":
            after = [*others[0].tokens, *after]
        elif others:
            after = []
        near = (*before, *after)
        dice = (piece for piece in near if isinstance(piece, Token) and "die" in piece)
        return next((die for die in dice if die.weight == NAME and die.mood is None), None)

    def die(self, frame: Frame) -> Face | None:
        stray = None if frame.has("die") else self.stray_die(frame)
        face: Face | None = stray.value("die") if stray else frame.value("die")
        return face

    def who(self, frame: Frame) -> tuple[str, ...]:
        along = [word.marks["along"] for word in self.sentence_of(frame).tokens if word.marks.get("along")]
        return self.versions((*frame.values("character"), *along))

    def versions(self, named: Iterable[str]) -> tuple[str, ...]:
        """ "Gandalf" or "Aragorn" is whichever version of him is in play."""
        return tuple(
            dict.fromkeys(
                next(iter(characters.versions(self.war, who)), who) if who in CHARACTERS else who for who in named
            )
        )

    def troops(
        self, frame: Frame, region: str | None = None, parts: Iterable[Part] | None = None
    ) -> tuple[Figures, ...] | None:
        """The figures named, by nation; None if they are vague. "Mes élites" and "sauf une" need the `region`."""
        named: list[Figure] = [part.value for part in (frame.all("figure") if parts is None else parts)]
        nations = frame.values("nation")
        own = land.force(self.war, region, self.side) if region and not self.rules_as_mj else land.force_of(())
        if frame.has("vague") or len(set(nations)) > 1:
            return None
        default = nations[0] if nations and (not region or any(key[0] == nations[0] for key in own)) else None
        if not named and (frame.has("left") or (default and len({nation for nation, _ in own}) > 1)):
            named = [Figure(kind, n, nation) for (nation, kind), n in own.items() if default in (None, nation)]
            if not (named := _less(named, frame.values("left"))):
                return None
        grouped: dict[Any, dict[str, int]] = {}
        for figure in named:
            nation = None if figure.kind == "nazgul" else figure.nation or default
            kinds = UNITS if figure.kind == "units" else (figure.kind,)
            amount = figure.amount or sum(n for key, n in own.items() if key[1] in kinds and nation in (None, key[0]))
            counts = grouped.setdefault(nation, {})
            counts[figure.kind] = counts.get(figure.kind, 0) + amount
            if not 0 < counts[figure.kind] < 100:
                return None
        return tuple(Figures(nation=nation, **counts) for nation, counts in grouped.items())


def _less(army: list[Figure], left: Sequence[Figure]) -> list[Figure]:
    """The army without what stays behind; nothing if that cannot be told."""
    for staying in left:
        kinds = UNITS if staying.kind == "units" else (staying.kind,)
        fit = [figure for figure in army if figure.kind in kinds and staying.nation in (None, figure.nation)]
        if len(fit) != 1 or (rest := (fit[0].amount or 0) - (staying.amount or fit[0].amount or 0)) < 0:
            return []
        army = [Figure(figure.kind, rest, figure.nation) if figure is fit[0] else figure for figure in army]
    return [figure for figure in army if figure.amount]


def places(frame: Frame) -> list[Part]:
    return [part for part in frame.parts if part.kind.endswith("place")]


def only_place(frame: Frame) -> str | None:
    return next((str(part.value) for part in places(frame)), None)


def regions(token: Token) -> list[str]:
    """The region that a token names, under whichever preposition."""
    return [values[0] for kind, values in token.senses.items() if kind.endswith("place")]
