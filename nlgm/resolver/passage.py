"""A post made ready for its game: sentences, judged and cut into frames and unread tokens."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import islice

from nlgm.grammar.frames import Effort, Fit, Piece, TooDenseError, cover
from nlgm.grammar.language import Language
from nlgm.grammar.layout import Sentence, echo, lay_out
from nlgm.grammar.masking import Masked, unmark
from nlgm.grammar.moods import Judge
from nlgm.grammar.phrases import PREPOSITIONS, attach, settle
from nlgm.grammar.tagging import Tagger
from nlgm.grammar.tokens import NAME, OPTIONAL, Gap, Mood, Token, runs
from nlgm.resolver.treatments import Treatment

MAX_FRAMES = 1_000
MAX_NAMES = 4_000
"""Names and numbers in one post."""
_FIGURE = re.compile(r"\d+")
_HEADING_WORDS = 6
_HEADING_WEIGHT = 3
_DATING = ("past", "later", "misdated", "offer", "hearsay", "condition", "hypothesis", "query")


@dataclass(frozen=True, slots=True)
class Place:
    """Where a token stands. Clauses are numbered through the post."""

    sentence: Sentence
    clause: int


class Passage:
    def __init__(self, text: str, language: Language, tagger: Tagger, refine: Callable[[Sentence], None]) -> None:
        self._language = language
        masked = unmark(text)
        self.sentences, too_many = _within_bounds(masked, tagger)
        self.corrections: list[int] = []
        """Where the author signals a change of mind."""
        self.places: dict[Token, Place] = {}
        self.given_up = too_many
        """Where reading stopped, in a post too dense to be a player's orders."""
        judge = Judge(language.classes)
        heading: Sentence | None = None
        for index, sentence in enumerate(self.sentences):
            sentence.number = index
            sentence.tokens = settle(sentence.tokens)
            refine(sentence)
            if heading and sentence.after_blank and self.sentences[index - 1] is not heading:
                heading = None
            titles = self._is_heading(sentence, self.sentences[index - 1])
            branch = judge.otherwise(self.sentences[index - 1].tokens, sentence.tokens)
            judge.judge(sentence, branch or (None if titles else _handed_down(heading)))
            _impose(sentence, masked)
            if index and sentence.tokens[0].gap and not sentence.after_blank:
                judge.take_back(self.sentences[index - 1].tokens, sentence.tokens, _afterthoughts(sentence))
                judge.restrict(self.sentences[index - 1].tokens, sentence.tokens)
            if titles:
                heading, sentence.tokens[0].gap = sentence, Gap.STOP
            elif heading:
                self._complete(sentence, heading)
            attach(sentence.tokens, language.parser.classes)
            self._locate(sentence)
        self._disown()

    def pieces(self, treatments: Mapping[str, Treatment], fit: Fit) -> list[Piece]:
        """In the post's order. What a cue sets aside is covered apart, so that an order may run across an aside."""
        live: list[Token] = []
        apart: list[Token] = []
        gap = since_last = Gap.NONE
        for token in (token for sentence in self.sentences for token in sentence.tokens):
            gap, since_last = max(gap, token.gap), max(since_last, token.gap)
            if self._language.parser.classes.isdisjoint(token.senses):
                continue
            if _is_live(token.mood, treatments):
                token.gap, gap = gap, Gap.NONE
                live.append(token)
            else:
                near = apart and apart[-1].mood == token.mood and (not live or live[-1].start < apart[-1].start)
                token.gap = since_last if near and self._same(apart[-1], token) else Gap.STOP
                apart.append(token)
            since_last = Gap.NONE
        found = [piece for tokens in (live, apart) for piece in self._cover(tokens, fit)]
        return sorted(found, key=lambda piece: piece[0].span[0] if isinstance(piece, list) else piece.start)

    def _disown(self) -> None:
        """ "Ceci est un brouillon" casts doubt on all that came before."""
        cue: Token | None = None
        for token in reversed(self.places):
            if cue and token.mood is None:
                token.mood = Mood("hedge", cue.text)
            cue = cue or (token if "disclaimer" in token else None)

    def _same(self, one: Token, other: Token) -> bool:
        return self.places[one].sentence is self.places[other].sentence

    def _cover(self, tokens: Sequence[Token], fit: Fit) -> Iterator[Piece]:
        effort, frames = Effort(len(tokens)), 0
        for run in runs(tokens, Gap.STOP):
            try:
                pieces = cover(run, self._language.parser, fit, effort)
            except TooDenseError:
                pieces, frames = [], MAX_FRAMES
            if (frames := frames + sum(isinstance(piece, list) for piece in pieces)) >= MAX_FRAMES:
                self.given_up = min(run[0].start, self.given_up or run[0].start)
                return
            yield from pieces

    def _locate(self, sentence: Sentence) -> None:
        for clause in runs(sentence.tokens, Gap.PAUSE):
            place = Place(sentence, len(self.places))
            for token in clause:
                self.places[token] = place
                if "correction" in token:
                    self.corrections.append(token.start)

    def _verbs(self, sentence: Sentence) -> list[Token]:
        return [
            token
            for token in sentence.tokens
            if OPTIONAL < token.weight < NAME
            and token.among(self._language.parser.classes)
            and not token.any("arrow", "dash", *PREPOSITIONS)
            and "name" not in token.marks
        ]

    def _has_name(self, sentence: Sentence) -> bool:
        classes = self._language.classes
        return any(
            (token.weight == NAME or "name" in token.marks) and token.among(classes) and not token.any("player")
            for token in sentence.tokens
        )

    def _is_heading(self, sentence: Sentence, before: Sentence) -> bool:
        """A short line, or one that ends in a colon, which names nothing that an order could be about."""
        if sentence.ending != ":" and not (sentence.whole_line and not sentence.ending and not sentence.bullet):
            return False
        if self._has_name(sentence) or (not sentence.ending and _runs_on(sentence)):
            return False
        if sentence.tokens[0].gap == Gap.LINE and self._has_name(before) and not self._verbs(before):
            return False  # the rest of an order broken over two lines
        return sentence.ending == ":" or len(sentence.tokens) <= _HEADING_WORDS

    def _complete(self, sentence: Sentence, heading: Sentence) -> None:
        """A line with no verb takes that of its heading."""
        verbs = self._verbs(heading)[-1:]
        if not verbs or verbs[0].negated or self._verbs(sentence) or sentence.tokens[0].gap < Gap.LINE:
            return
        if any(token.weight == NAME for token in sentence.tokens):
            first = sentence.tokens[0]
            verb = echo(verbs[0], first.start)
            verb.gap, verb.mood, verb.weight, first.gap = Gap.STOP, first.mood, _HEADING_WEIGHT, Gap.NONE
            sentence.tokens.insert(0, verb)


def _within_bounds(masked: Masked, tagger: Tagger) -> tuple[list[Sentence], int | None]:
    """The sentences that will be read, and where the others start."""
    past = next(islice(_FIGURE.finditer(masked.text), MAX_NAMES, None), None)
    sentences, names = lay_out(replace(masked, text=masked.text[: past.end()]) if past else masked, tagger), 0
    for index, sentence in enumerate(sentences):
        names += sum(token.weight == NAME for token in sentence.tokens)
        if names > MAX_NAMES or (past and sentence is sentences[-1]):
            return sentences[:index], sentence.tokens[0].start
    return sentences, past.start() if past else None


def _runs_on(sentence: Sentence) -> bool:
    """A line of three words or more that ends on "à" or "vers" goes on in the next one."""
    return len(sentence.tokens) > 2 and "to" in sentence.tokens[-1]


def _afterthoughts(sentence: Sentence) -> tuple[str, ...]:
    """The moods by which a sentence may take back the one before. "Enfin, je crois." must say nothing else."""
    alone = all(token.any("cue", "then", "link", "and", "adverb") for token in sentence.tokens)
    return ("joke", "hedge") if alone and sentence.tokens[0].gap == Gap.STOP and not sentence.whole_line else ("joke",)


def _is_live(mood: Mood | None, treatments: Mapping[str, Treatment]) -> bool:
    if mood is None or mood.name == "purpose":
        return True
    return treatments[mood.name] not in (Treatment.IGNORE, Treatment.ASK_IF_FIRM)


def _impose(sentence: Sentence, masked: Masked) -> None:
    """Where words stand weighs more than how they are put."""
    start = sentence.tokens[0].start
    signed = start >= masked.signature
    if signed or any(low <= start < high for low, high in masked.unsure):
        for token in sentence.tokens:
            if signed or token.mood is None or token.mood.name not in _DATING:
                token.mood = Mood("signature" if signed else "maybe_quoted")


def _handed_down(heading: Sentence | None) -> Mood | None:
    """ "L'an dernier :" governs the lines under it. Without a colon, a date alone does, and weakly."""
    mood = heading.tokens[-1].mood if heading else None
    if heading is None or mood is None or mood.name not in _DATING:
        return None
    if heading.ending == ":" and (mood.name != "past" or not mood.weak):
        return Mood(mood.name, mood.cue, weak=mood.weak or mood.name in ("past", "later"))
    dated = mood.name in ("past", "later", "misdated") and not any(token.features for token in heading.tokens)
    return Mood(mood.name, mood.cue, weak=True) if dated and heading.bare else None
