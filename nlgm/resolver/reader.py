"""The reading of one post, as every game does it. A game subclasses `Reader` and says what its frames mean."""

from abc import ABC, abstractmethod
from bisect import bisect_left
from collections.abc import Hashable, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import lru_cache
from typing import ClassVar, Generic, TypeVar

from nlgm.french import quoted
from nlgm.grammar.frames import Frame, Part, Piece
from nlgm.grammar.language import Language
from nlgm.grammar.layout import Sentence
from nlgm.grammar.names import Name, Names
from nlgm.grammar.tagging import Tagger
from nlgm.grammar.tokens import NAME, OPTIONAL, Gap, Token, extent, runs
from nlgm.lazy import lazy
from nlgm.models import Order
from nlgm.posts import Post, Span
from nlgm.resolver import tracing
from nlgm.resolver.choosing import choose, orders_of, with_spelling_notes
from nlgm.resolver.draft import Rules
from nlgm.resolver.findings import Breach, Chatter, Context, Doubt, Finding, Proposal, Withdrawal
from nlgm.resolver.passage import Passage
from nlgm.resolver.treatments import REASONS, TREATMENTS, Treatment

PositionT = TypeVar("PositionT")


class Reader(ABC, Generic[PositionT]):
    language: ClassVar[Language]
    treatments: ClassVar[Mapping[str, Treatment]] = TREATMENTS

    def __init__(self, rules: Rules, position: PositionT, post: Post, context: Context) -> None:
        self.rules = rules
        self.position = position
        self.post = post
        self.context = context
        self._given: dict[Hashable, int] = {}

    # What a game supplies

    @abstractmethod
    def names(self) -> Sequence[Names]:
        """The names that the author may use. Those of players take the class "player"."""

    @abstractmethod
    def interpret(self, frame: Frame) -> Iterable[Finding]:
        """What a frame would mean as a plain order, each name having one value; with nothing, it goes to the net.

        Frames are tried before one is chosen, so this changes no state.
        """

    def likely(self, name: Name) -> bool:
        """Whether this name is enough at hand for an ordinary word or a few letters to stand for it."""
        return True

    def refine(self, sentence: Sentence) -> None:
        """Adjust a sentence's tokens before it is judged and parsed."""

    def fit(self, frame: Frame) -> int | None:
        """An extra cost for an odd frame, or None to rule it out. An unread verb costs 6, and a name 10."""
        return 0

    def remember(self, frame: Frame, findings: Sequence[Finding]) -> None:
        """Note what was read, for the pronouns and ellipses that follow."""

    def treatment(self, frame: Frame) -> Treatment:
        mood = frame.mood
        if mood is None:
            return Treatment.PLAY
        usual = self.treatments[mood.name]
        return Treatment.ASK_IF_FIRM if usual is Treatment.IGNORE and mood.weak else usual

    def is_firm(self, frame: Frame, findings: Sequence[Finding]) -> bool:
        """Whether the frame, its mood aside, is plainly an order of the author's own."""
        orders = orders_of(findings)
        signed = frame.mood is not None and frame.mood.name == "signature"
        return bool(orders) and all(map(self.legal, orders)) and (not signed or self.sentence_of(frame).bare)

    def negated(self, frame: Frame, findings: Sequence[Finding]) -> Iterable[Finding]:
        """What a negated frame means: by default, that the author takes such an order back if they gave it."""
        if refused := [order for order in orders_of(findings) if order in self.context.orders]:
            yield Withdrawal(frame.span, refused.__contains__)
        yield Chatter(frame.span, "negated", f"{self.quote(frame.span)} est nié : ce n'est pas un ordre.")

    def restates(self, frame: Frame, token: Token) -> bool:
        """Whether an unread word in the frame's clause only says again what the frame says."""
        return False

    def unread(self, tokens: Sequence[Token], sentence: Sentence) -> Finding | None:
        """The net: the question, if any, for the tokens of a sentence that no frame used and no cue set aside."""
        named = any(token.weight == NAME for token in tokens)
        verb = any(OPTIONAL < token.weight < NAME for token in tokens)
        return self.not_understood(tokens) if verb and named else None

    def shown(self, part: Part) -> str:
        """How a name's key is written for people."""
        return str(part.value)

    # What a game may call

    @lazy
    def passage(self) -> Passage:
        names = list(self.names())
        if self.context.aliases:
            names.append(_aliases(tuple(self.context.aliases.items()), tuple(names)))
        tagger = Tagger(self.language.vocabulary, names, self.likely)
        return Passage(self.post.text, self.language, tagger, self.refine)

    @lazy
    def pieces(self) -> list[Piece]:
        return self.passage.pieces(self.treatments, self.fit)

    def sentence_of(self, frame: Frame) -> Sentence:
        return self.passage.places[frame.parts[0].token].sentence

    def recent_words(self, frame: Frame) -> list[Token]:
        """The words before the frame, in its sentence and the one before: where a pronoun finds its antecedent."""
        number = self.sentence_of(frame).number
        sentences = self.passage.sentences[max(0, number - 1) : number + 1]
        return [word for sentence in sentences for word in sentence.tokens if word.start < frame.span[0]]

    def legal(self, order: Order) -> bool:
        return self.rules.admit(self.position, self.context.author, self.context.orders, order) is None

    def quote(self, span: Span) -> str:
        return quoted(self.post.text[span[0] : span[1]])

    def widened(self, tokens: Sequence[Token]) -> Span:
        """The whole clauses that hold these tokens."""
        places = [self.passage.places[token] for token in tokens]
        clauses = {place.clause for place in places}
        sentences = dict.fromkeys(place.sentence for place in places)
        words = [t for s in sentences for t in s.tokens if self.passage.places[t].clause in clauses]
        return extent([word for word in words if not word.any("and", "dash", "link", "then")] or words)

    def corrected(self, since: int, until: int) -> bool:
        """Whether the author signals a change of mind between two offsets."""
        return bisect_left(self.passage.corrections, since) < bisect_left(self.passage.corrections, until)

    def one_of(self, frame: Frame, orders: Sequence[Order], code: str, question: str) -> Finding:
        """An order if just one of these is legal, and otherwise the question, which follows the frame's words."""
        possible = [order for order in orders if self.legal(order)]
        if len(possible) == 1 or len(orders) == 1:
            return Proposal(frame.span, (possible or orders)[0])
        return self.ask(frame, code, question, possible)

    def ask(self, frame: Frame, code: str, question: str, choices: Sequence[Order] = ()) -> Doubt:
        span = self.widened(frame.tokens)
        return Doubt(frame.span, code, f"{self.quote(span)} : {question}", choices)

    def not_understood(self, tokens: Sequence[Token], choices: Sequence[Order] = ()) -> Doubt:
        span = self.widened(tokens)
        message = f"{self.quote(span)} ressemble à un ordre, mais n'a pas été compris. Que faut-il jouer ?"
        return Doubt(span, "not_understood", message, choices)

    def read(self) -> Iterator[Finding]:
        """The findings of each frame in turn, then the net's."""
        if self.context.trace is not None:
            self.context.trace += tracing.tokens(self.passage.sentences)
        self._given.clear()
        left = [piece for piece in self.pieces if isinstance(piece, Token) and self.matters(piece)]
        loose: dict[int, list[Token]] = {}
        for token in left:
            loose.setdefault(self.passage.places[token].clause, []).append(token)
        asked: set[int] = set()
        for piece in self.pieces:
            if isinstance(piece, list):
                clauses = {self.passage.places[part.token].clause for part in piece[0].parts}
                findings = self._read_frames(piece, [token for clause in clauses for token in loose.get(clause, ())])
                if any(isinstance(finding, Doubt) for finding in findings):
                    asked |= clauses
                if not findings:
                    left += filter(self.matters, piece[0].tokens)
                yield from findings
        if (start := self.passage.given_up) is not None:
            span = (start, len(self.post.text))
            message = (
                f"Ce message contient trop de noms ou d'ordres : il n'a pas été lu à partir de {self.quote(span)}."
            )
            yield Doubt(span, "too_dense", message)
        left.sort(key=lambda token: token.start)
        yield from self._net([token for token in left if self.passage.places[token].clause not in asked])

    # The steps

    def matters(self, token: Token) -> bool:
        """An unread token that no cue accounts for."""
        if token.weight <= OPTIONAL or token.negated or token.marks.get("echo"):
            return False
        return token.mood is None or self.treatments[token.mood.name] in (Treatment.PLAY, Treatment.ASK)

    def _read_frames(self, frames: Sequence[Frame], loose: Sequence[Token]) -> list[Finding]:
        candidates = [(variant, list(self.interpret(variant))) for frame in frames for variant in frame.variants()]
        frame, findings = choose(candidates, self.legal, self.post.text)
        findings = with_spelling_notes(frame, findings, self.shown)
        if frame.negated:
            findings = list(self.negated(frame, findings))
        findings = self._treated(frame, findings)
        loose = [token for token in loose if not self.restates(frame, token)]
        if loose and orders_of(findings):
            findings = [self.not_understood([*frame.tokens, *loose], orders_of(findings))]
        findings = [self._placed(finding) for finding in findings]
        if self.context.trace is not None:
            self.context.trace += tracing.readings(candidates, frame, findings)
        self.remember(frame, findings)
        return findings

    def _treated(self, frame: Frame, findings: list[Finding]) -> list[Finding]:
        treatment, mood = self.treatment(frame), frame.mood
        if treatment is Treatment.PLAY or mood is None or all(isinstance(finding, Chatter) for finding in findings):
            return findings
        firm = treatment is not Treatment.IGNORE and self.is_firm(frame, findings)
        if treatment is Treatment.PLAY_IF_FIRM and firm:
            return findings
        cue = f" ({quoted(mood.cue)})" if mood.cue else ""
        reason = f"{self.quote(frame.span)} {REASONS[mood.name]}{cue}"
        if treatment is not Treatment.ASK and not firm:
            return [Chatter(frame.span, mood.name, f"{reason} : ce n'est pas lu comme un ordre.")]
        doubts: list[Finding] = []
        for finding in findings:
            if isinstance(finding, Proposal | Withdrawal | Breach):
                choices = orders_of([finding])
                doubts.append(Doubt(finding.span, mood.name, f"{reason}. Faut-il le jouer ?", choices))
            else:
                doubts.append(finding)
        return doubts

    def _placed(self, finding: Finding) -> Finding:
        """Tell the draft what a doubt is about, and whether a finding corrects an earlier one of this post."""
        if isinstance(finding, Proposal):
            slot = self.rules.slot(finding.order)
        elif isinstance(finding, Doubt):
            slots = {self.rules.slot(order) for order in finding.choices}
            slot = finding.slot or (slots.pop() if len(slots) == 1 else None)
            if finding.code in REASONS and not finding.slot and not self._corrects(slot, finding.span):
                slot = None  # words that may not be an order replace none, unless the author says so
            finding = replace(finding, slot=slot)
        else:
            return finding
        if slot is None:
            return finding
        corrects, self._given[slot] = self._corrects(slot, finding.span), finding.span[1]
        return replace(finding, corrects=True) if corrects else finding

    def _corrects(self, slot: Hashable, span: Span) -> bool:
        return slot in self._given and self.corrected(self._given[slot], self._clause_end(span[1]))

    def _clause_end(self, offset: int) -> int:
        """A change of mind may be signalled just after the new order: "… à Tours finalement"."""
        sentences = self.passage.sentences
        sentence = sentences[min(bisect_left(sentences, offset, key=lambda s: s.tokens[-1].end), len(sentences) - 1)]
        ends = [run[-1].end for run in runs(sentence.tokens, Gap.PAUSE) if run[-1].end >= offset] or [offset]
        return ends[-1] if len(ends) == 2 and _only_cues(sentence) else ends[0]

    def _net(self, left: Sequence[Token]) -> Iterator[Finding]:
        by_sentence: dict[Sentence, list[Token]] = {}
        for token in left:
            by_sentence.setdefault(self.passage.places[token].sentence, []).append(token)
        for sentence, tokens in by_sentence.items():
            finding = self.unread(tokens, sentence)
            if self.context.trace is not None:
                self.context.trace += tracing.unread(tokens, finding)
            if finding:
                yield finding


def _only_cues(sentence: Sentence) -> bool:
    return all(token.any("correction", "and") for token in runs(sentence.tokens, Gap.PAUSE)[-1])


@lru_cache(maxsize=32)
def _aliases(aliases: tuple[tuple[str, str], ...], indexes: tuple[Names, ...]) -> Names:
    return Names(
        Name(name.kind, key, (word,)) for word, key in aliases for index in indexes for name in index.keyed(key)
    )
