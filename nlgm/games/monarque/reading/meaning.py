"""What the meaning of a frame may draw on: the author's realm so far, the words around it, and what was said before."""

from bisect import bisect_left
from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from math import floor

from nlgm.games.monarque.position import MonarquePosition, Player
from nlgm.games.monarque.projection import project
from nlgm.games.monarque.reading.classes import PLACES
from nlgm.games.monarque.reading.names import index_of, names_for
from nlgm.games.monarque.reading.parts import others
from nlgm.games.monarque.reading.voices import Voices
from nlgm.games.monarque.scenario import MAX_AMOUNT
from nlgm.games.monarque.telling.words import place
from nlgm.games.monarque.world import World
from nlgm.grammar.frames import Frame, Part
from nlgm.grammar.layout import Sentence
from nlgm.grammar.names import Names
from nlgm.grammar.tokens import Token
from nlgm.lazy import lazy
from nlgm.models import Order
from nlgm.posts import Post
from nlgm.resolver.draft import Rules
from nlgm.resolver.findings import Chatter, Context, Finding, Proposal
from nlgm.resolver.reader import Reader

_SHARES = {"all": Fraction(1), "rest": Fraction(1), "half": Fraction(1, 2), "third": Fraction(1, 3)}
_SHARES["quarter"] = Fraction(1, 4)


@dataclass(frozen=True, slots=True)
class Said:
    """A frame of this post. `meant` are the orders that it would give, and `given` those that it gave."""

    frame: Frame
    sentence: Sentence
    meant: tuple[Order, ...]
    given: tuple[Order, ...]
    asked: bool
    corrects: bool


class Meaning(Reader[MonarquePosition]):
    def __init__(self, rules: Rules, position: MonarquePosition, post: Post, context: Context) -> None:
        super().__init__(rules, position, post, context)
        self.author = context.author
        self.scenario = position.scenario
        self.known = names_for(position, context.author)
        self.voices = Voices(context.author)
        self.said: list[Said] = []
        self.dismissed: list[tuple[Frame, list[Order]]] = []
        """The frames that were taken for talk, and the orders that they would otherwise give."""
        self.replaced: list[Order] = []
        """The orders that the frame being read would take the place of."""

    def names(self) -> Sequence[Names]:
        return [index_of(self.known)]

    def shown(self, part: Part) -> str:
        return place(self.scenario, part.value) if part.kind in PLACES else str(part.value)

    # The realm

    @property
    def standing(self) -> list[Order]:
        return [order for order in self.context.orders if not any(order is old for old in self.replaced)]

    def after(self, orders: Sequence[Order] = ()) -> Player:
        """The author's realm once their standing orders, then these, are carried out."""
        return project(self.position, self.author, [*self.standing, *orders]).own

    @property
    def world(self) -> World:
        return project(self.position, self.author, self.standing).world

    def legal(self, order: Order) -> bool:
        return self.rules.admit(self.position, self.author, self.standing, order) is None

    @staticmethod
    def amount(value: object, whole: int) -> int | None:
        """A number, or a share of `whole`; None when it is vague."""
        if isinstance(value, int):
            return min(value, MAX_AMOUNT)
        return floor(whole * _SHARES[value]) if isinstance(value, str) and value in _SHARES else None

    # The words

    def words(self, frame: Frame) -> list[Token]:
        """All the words of the frame's clauses."""
        places = self.passage.places
        spots = [places[part.token] for part in frame.parts]
        clauses = {spot.clause for spot in spots}
        sentences = dict.fromkeys(spot.sentence for spot in spots)
        return [word for each in sentences for word in each.tokens if word in places and places[word].clause in clauses]

    @lazy
    def frames(self) -> list[Frame]:
        return [piece[0] for piece in self.pieces if isinstance(piece, list)]

    @lazy
    def forced_marches(self) -> list[Token]:
        return [word for sentence in self.passage.sentences for word in sentence.tokens if "forced" in word]

    def next_frame(self, frame: Frame) -> Frame | None:
        index = bisect_left(self.frames, frame.span[1], key=lambda other: other.span[0])
        return self.frames[index] if index < len(self.frames) else None

    def says(self, frame: Frame, *kinds: str) -> bool:
        return any(word.any(*kinds) for word in self.words(frame))

    def player(self, frame: Frame) -> str | None:
        """The other player whom the frame names, speaks to or points at."""
        if named := others(frame):
            return str(named[0].value)
        called = self.voices.addressees.get(self.sentence_of(frame))
        if called and any(token.marks["thee"] for token in frame.tokens):
            return called
        if any(token.marks["him"] or token.marks["thee"] for token in frame.tokens):
            later = self.next_frame(frame)
            spelt_out = later and len(later.parts) == 1 and self.sentence_of(later) is self.sentence_of(frame)
            if later and spelt_out and others(later) and later.tokens[0].marks.get("link") == "to":
                return str(later.parts[0].value)  # "je lui envoie un espion, à Jehan"
            named_before = {word.value("player") for word in self.recent_words(frame)} - {None, self.author}
            return named_before.pop() if len(named_before) == 1 else None
        return None

    def site(self, frame: Frame) -> str | None:
        """The territory that the frame names, or that "y" and "dessus" point at: the last one gone to or spoken of."""
        if frame.has(*PLACES):
            return str(frame.value(*PLACES))
        if not any(token.marks["there"] for token in frame.tokens):
            return None
        before = [word for word in self.recent_words(frame) if word.any(*PLACES)]
        last = self.said[-1] if self.said else None
        if last and last.meant and (not before or before[-1].start < last.frame.span[1]):
            aims = (getattr(last.meant[-1], key, None) for key in ("to", "at", "target"))
            if found := next((aim for aim in aims if aim in self.scenario.territories), None):
                return str(found)
        return next((before[-1].value(kind) for kind in PLACES if kind in before[-1]), None) if before else None

    def mentioned(self, frame: Frame, *kinds: str) -> str | None:
        """The one name of these kinds in the talk around the frame: "Je veux Zélie morte. 600 PO à l'Araignée"."""
        since = max((said.frame.span[1] for said in self.said if said.given), default=0)
        words = [word for word in self.recent_words(frame) if word.start >= since and not word.marks.get("called")]
        aside = [word for word in self.words(frame) if word.start >= frame.span[1] and word.mood and word.any(*kinds)]
        later = [
            word
            for word in self.passage.places[frame.tokens[-1]].sentence.tokens
            if word.start >= frame.span[1] and word.mood
        ]
        named = aside or [word for word in words if word.any(*kinds)] or later
        found = {word.value(kind) for word in named for kind in kinds if kind in word} - {self.author}
        return found.pop() if len(found) == 1 else None

    def give(self, frame: Frame, *orders: Order) -> list[Finding]:
        return [Proposal(frame.span, order) for order in orders]

    def which(self, frame: Frame, code: str, question: str, choices: Sequence[Order] = ()) -> list[Finding]:
        """A question, with those of the choices that could be played."""
        return [self.ask(frame, code, question, [order for order in choices if self.legal(order)])]

    def chatter(self, frame: Frame, code: str = "talk", why: str = "ne donne pas d'ordre") -> list[Finding]:
        return [Chatter(frame.span, code, f"{self.quote(self.widened(frame.tokens))} {why}.")]

    @property
    def rivals(self) -> list[str]:
        return [name for name, realm in self.position.players.items() if name != self.author and not realm.dead]
