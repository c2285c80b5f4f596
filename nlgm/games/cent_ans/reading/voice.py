"""What the players' reader and the MJ's share: a post is read whole, each order against the ones before it."""

from abc import abstractmethod
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import pairwise

from pydantic import ValidationError

from nlgm.french import quoted
from nlgm.games.cent_ans import orders as o
from nlgm.games.cent_ans.foresight import MAX_ORDERS, Sight, after_own, then
from nlgm.games.cent_ans.position import Campaign
from nlgm.games.cent_ans.reading import chunks, names
from nlgm.games.cent_ans.rules import geography
from nlgm.games.cent_ans.rules.waiting import Due, due
from nlgm.games.cent_ans.terms import ENGLAND, FRANCE, Side, enemy, lore
from nlgm.games.stretches import Stretches, sentence_words
from nlgm.grammar.figures import open_figures
from nlgm.grammar.frames import Frame, Part
from nlgm.grammar.layout import Sentence
from nlgm.grammar.masking import unmark
from nlgm.grammar.names import Name, Names
from nlgm.grammar.tokens import NAME, NOTHING, Gap, Token, at, extent
from nlgm.lazy import lazy
from nlgm.models import Order
from nlgm.posts import Post, overlap
from nlgm.resolver import remarks
from nlgm.resolver.choosing import orders_of
from nlgm.resolver.draft import Rules
from nlgm.resolver.findings import Breach, Chatter, Context, Doubt, Finding, Proposal, Withdrawal
from nlgm.resolver.reader import Reader
from nlgm.resolver.verdicts import Note

Findings = list[Finding]
PLACES = ("place", "to_place", "of_place", "from_place", "for_place", "via_place", "by_place")
_SECOND_THOUGHTS = ("side", "remain", "stand", "cancel", "drop")


class Voice(Reader[Campaign]):
    def __init__(self, rules: Rules, position: Campaign, post: Post, context: Context) -> None:
        super().__init__(rules, position, post, context)
        self.earlier: list[Order] = list(context.orders)
        """The author's orders, with those of this post so far."""
        self.said: list[tuple[Frame, Order]] = []
        self._seen: tuple[list[Order], Sight] | None = None
        self.war_at_first = self.war
        self.replacing: Order | None = None
        """The order that the frame being read may correct."""
        self._read_until = 0
        self._open_figures: list[int] = []
        self._corrections: dict[int, Withdrawal] = {}
        self._unsettled: Findings = []
        """A correction that is only asked about still withdraws the order that it replaces."""

    @abstractmethod
    def meaning(self, frame: Frame) -> Findings: ...

    @abstractmethod
    def replaces(self, old: Order, new: Order) -> bool | None:
        """After "finalement" or "edit": whether the new order takes the place of the old; None if that is unclear."""

    @abstractmethod
    def gathered(self, findings: Findings) -> Findings:
        """The post's findings, with those that tell one order in several breaths made one."""

    @property
    def _sight(self) -> Sight:
        orders = self.earlier[:MAX_ORDERS]
        if self._seen is None or self._seen[0] != orders:
            self._seen = orders, after_own(self.position, self.context.author, orders)
        return self._seen[1]

    @property
    def war(self) -> Campaign:
        return self._sight.war

    @property
    def due(self) -> Due:
        return due(self.war)

    @lazy
    def text(self) -> str:
        return unmark(self.post.text).text

    def names(self) -> Sequence[Names]:
        return names.indexes(self.war_at_first)

    def likely(self, name: Name) -> bool:
        war = self.war_at_first
        return name.kind == "player" or names.at_hand(war, name.key) or name.key in {**war.provinces, **war.fortresses}

    def legal(self, order: Order) -> bool:
        return then(self._sight, self.context.author, order).refusal is None

    def group(self, sentence: Sentence, own: Side | None) -> None:
        for before, token in pairwise([NOTHING, *sentence.tokens]):
            if token.text.lower() in ("de", "des", "d'", "d’") and not (
                token.text.lower() == "des" and before.key in ("les", "aux")
            ):
                token.drop("dice", "unit")
            elif token.text.lower() == "du":
                token.drop("modal")
                token.features = frozenset()
            elif token.key in ("oublies", "oubliees") and "have" in before:
                token.drop("correction", "cancel")  # what was forgotten is added, and replaces nothing
            elif token.key.startswith(("je ", "j ")):
                token.senses["i"] = ("i",)
            elif before.key == "et" and token.value("cue") == "condition":
                token.gap = Gap.NONE  # "…, et si" opens a new case, and suspends nothing before it
        names.settle_names(sentence.tokens, self.war_at_first)
        self._open_figures += open_figures(sentence.tokens, self.text)
        chunks.amounts(sentence.tokens)
        chunks.armies(sentence.tokens, self.war_at_first, self.text, own)

    def interpret(self, frame: Frame) -> Iterable[Finding]:
        last, mended = self.earlier[-1] if self.earlier else None, self._mended(frame)
        until = frame.span[0] if len(mended.parts) < len(frame.parts) else self.widened(frame.tokens)[1]
        frame = mended
        if last and frame.kind != "cancel" and self.corrected(self._read_until, until):
            self.replacing = self.earlier.pop()
            instead, self.replacing = self._checked(frame), None
            self.earlier.append(last)
            verdict = self.replaces(last, new[0]) if (new := orders_of(instead)) else None
            if new and verdict is None:
                question = "cet ordre remplace-t-il le précédent, ou s'y ajoute-t-il ?"
                instead = [self.ask(frame, "correction", question, [new[0], last])]
            if verdict is not False and any(isinstance(finding, Proposal | Doubt) for finding in instead):
                self._corrections[frame.span[1]] = Withdrawal.of(frame.span, [last])
                return [self._corrections[frame.span[1]], *instead]
        return self._checked(frame)

    def _mended(self, frame: Frame) -> Frame:
        """In "en Poitou, pardon, en Limousin", the second name or amount takes the place of the first."""
        parts = list(frame.parts)
        for before, part in pairwise(frame.parts):
            if self.corrected(before.token.end, part.token.start) and not part.token.features:
                same = [old for old in parts[: parts.index(part)] if old.kind == part.kind]
                parts = [old for old in parts if not same or old is not same[-1]]
        return replace(frame, parts=tuple(parts))

    def _checked(self, frame: Frame) -> Findings:
        try:
            findings = self.meaning(frame)
        except ValidationError:
            return [Breach(frame.span, "bad_number", f"{self.quote(frame.span)} contient un nombre impossible ici.")]
        if orders_of(findings) and any(frame.span[0] <= start < frame.span[1] for start in self._open_figures):
            return [self.ask(frame, "vague_amount", "quel est le nombre exact ?")]
        new = next((part for part in frame.parts if self._is_new(part)), None)
        if new is None or not (orders := orders_of(findings)):
            return findings
        name = quoted(str(new.value))
        if self.context.is_mj and not (new.kind in PLACES and geography.is_mapped(self.war)):
            note = Note("new_name", f"{name} est lu comme un nouveau nom.")
            return [replace(f, notes=(*f.notes, note)) if isinstance(f, Proposal) else f for f in findings]
        choices = list(filter(self.legal, orders))
        return [self.ask(frame, "unknown_name", f"{name} n'est pas un nom de la partie. Que faut-il jouer ?", choices)]

    def _is_new(self, part: Part) -> bool:
        return bool(part.token.marks.get("new")) and not names.at_hand(self.war, part.value)

    def remember(self, frame: Frame, findings: Sequence[Finding]) -> None:
        correction = self._corrections.get(frame.span[1])
        if correction and correction not in findings and any(isinstance(finding, Doubt) for finding in findings):
            self._unsettled.append(correction)
            findings = [correction, *findings]
        for finding in findings:
            if isinstance(finding, Withdrawal):
                self.earlier = [order for order in self.earlier if not finding.matches(order)]
                self.said = [pair for pair in self.said if not finding.matches(pair[1])]
            elif isinstance(finding, Proposal):
                self.said.append((frame, finding.order))
                self.earlier += [finding.order] * self.legal(finding.order)
            if not isinstance(finding, Chatter):
                self._read_until = self.widened(frame.tokens)[1]

    def read(self) -> Iterator[Finding]:
        findings = list(super().read())
        doubtful = self._unread_correction(findings)
        asked: set[str] = set()
        for finding in self.gathered([*findings, *self._unsettled, *doubtful]):
            if not isinstance(finding, Doubt) or finding.message not in asked:
                yield finding
            asked |= {finding.message} if isinstance(finding, Doubt) else set()

    def _unread_correction(self, findings: Findings) -> Findings:
        """A change of mind that names or denies something and gives no order leaves the last order in doubt."""
        cue = next((start for start in self.passage.corrections if start >= self._read_until), None)
        if cue is None or not self.earlier:
            return []
        sentence = next(one for one in self.passage.sentences if one.tokens[-1].end > cue)
        words = [word for word in sentence.tokens if word.start >= cue]
        named = [
            word
            for word in words
            if (word.weight == NAME or word.any(*_SECOND_THOUGHTS)) and word.mood is None and "player" not in word
        ]
        if not (named or remarks.retraction(self.passage, self._read_until)) or any(
            isinstance(f, Chatter) and f.code in ("opponent", "repeated") and f.span[0] >= cue for f in findings
        ):
            return []
        last, span = self.earlier[-1], self.widened(words)
        findings[:] = [f for f in findings if not (isinstance(f, Doubt) and overlap(f.span, span))]
        message = f"{self.quote(span)} semble corriger l'ordre précédent. Que faut-il jouer ?"
        return [Withdrawal(span, lambda order: order is last), Doubt(span, "correction", message, [last])]

    def idle_clauses(self, findings: Findings) -> Iterator[tuple[Token, list[Token]]]:
        """The clauses that no finding accounts for, after an order of their sentence, each with the word before it."""
        spans = Stretches(finding.span for finding in findings)
        played = Stretches(finding.span for finding in findings if isinstance(finding, Proposal))
        for sentence in self.passage.sentences:
            for before, clause in pairwise(remarks.clauses(self.passage, sentence)):
                after = played.overlap((sentence.tokens[0].start, clause[0].start))
                denied = any(word.negated or word.any("not", "ne") for word in clause)
                if after and not denied and not spans.overlap(extent(clause)):
                    yield before[-1], clause

    def say(self, frame: Frame, *orders: Order) -> Findings:
        return [Proposal(frame.span, order) for order in orders]

    def chatter(self, frame: Frame, code: str, why: str) -> Findings:
        return [Chatter(frame.span, code, f"{self.quote(frame.span)} {why}")]

    def clause(self, frame: Frame) -> list[Token]:
        """All the words of the clauses that the frame touches."""
        places = [self.passage.places[token] for token in frame.tokens]
        clauses, sentences = {place.clause for place in places}, dict.fromkeys(place.sentence for place in places)
        return [word for one in sentences for word in one.tokens if self.passage.places[word].clause in clauses]

    def unknown_words(self, frame: Frame) -> list[Token]:
        return [w for w in self.clause(frame) if not w.senses and w.key.isalpha() and not w.marks.get("trigger")]

    def is_dated(self, frame: Frame) -> bool:
        """Whether a word, and not only a tense, puts the frame in another turn."""
        cue, words = frame.mood.cue if frame.mood else None, self.clause(frame)
        governed = any(word.text == cue and "cue" in word for word in self.recent_words(frame))
        return governed or any(word.value("cue") == "past" for word in words)

    def is_fortress(self, name: str) -> bool:
        return (
            name in (*geography.fortresses(self.war), *lore().places["fortresses"]) and name not in self.war.provinces
        )

    def province(self, place: str) -> str | None:
        """The province that a place is, or lies in; None for a fortress that the position does not locate."""
        if place in self.war.fortresses:
            return self.war.fortresses[place].province
        return None if self.is_fortress(place) else place

    def rolled(self, frame: Frame, own: Side | None) -> Findings:
        """Dice as reported. Each may be tied to a side, before or after it: "rouge 5", "3 pour moi"."""
        numbers = [part.token for part in frame.parts if part.kind == "number"]
        words = sentence_words(self.passage, frame)
        owners = [side for word in words if (side := _owner(word, own))]
        dice = [token.value("number") for token in numbers] * (1 + any("double" in word for word in words))
        if len(dice) > 2 or any(die > 6 for die in dice):
            return [self.ask(frame, "which_dice", "donnez chaque dé, et non leur total. Quels sont-ils ?")]
        if len(dice) == 2 and owners and (len(owners) == 1 or len(set(owners[-2:])) == 2):
            first = owners[-2] if len(owners) > 1 else owners[0] if _leads(words, numbers[0], own) else ENGLAND
            dice = dice[::-1] if first == FRANCE else dice
        side = owners[-1] if len(dice) == 1 and owners else None
        return self.say(frame, o.Rolled(dice=tuple(dice), side=side))


def _owner(word: Token, own: Side | None) -> Side | None:
    if own and word.key in ("moi", "toi", "lui", "eux"):
        return own if word.key == "moi" else enemy(own)
    side: Side | None = word.value("colour") or word.value("side")
    return side


def _leads(words: list[Token], number: Token, own: Side | None) -> bool:
    index = words.index(number)
    return any(_owner(at(words, near), own) for near in range(index - 2, index + 3))
