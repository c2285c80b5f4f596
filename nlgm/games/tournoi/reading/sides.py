"""Whose game a frame is about, and from which side: names, pronouns, and what the frames before it said."""

from collections import Counter
from dataclasses import dataclass, field
from typing import NamedTuple

from nlgm.games.stretches import WordIndex, clause_words
from nlgm.games.tournoi.position import Tournament
from nlgm.games.tournoi.reading.facts import UNKNOWN
from nlgm.games.tournoi.reading.names import LANGUAGE, is_stranger, names_in
from nlgm.grammar.frames import Frame, Part
from nlgm.grammar.layout import Sentence
from nlgm.grammar.names import Name, Names
from nlgm.grammar.tokens import Gap, Token, at, extent
from nlgm.lazy import lazy
from nlgm.posts import Span
from nlgm.resolver.findings import Doubt
from nlgm.resolver.reader import Reader


class Seat(NamedTuple):
    """The order is given for `player`; `own` is false when the words were about their opponent."""

    player: str
    own: bool
    round: int | None


@dataclass(slots=True)
class Discourse:
    """`focus` is the player whose game is being told. The rest is what the last frames said."""

    focus: str | None
    subject: str | None = None
    sentence: Sentence | None = None
    named: str | None = None
    ending: str | None = None
    verbal: bool = False
    kind: str = ""
    topic: str | None = None
    thing: str | None = None
    deed: str | None = None
    verbs: tuple[str, ...] = ()
    objectives: dict[str, set[str]] = field(default_factory=dict)


class Sides(Reader[Tournament]):
    language = LANGUAGE
    discourse: Discourse
    rounds: dict[Sentence, int | None]

    def likely(self, name: Name) -> bool:
        team = self.position.team_of(self.context.author)
        match = self.position.match_of(team)
        return self.context.is_mj or bool(match and (self.position.team_of(name.key) or name.key) in match.teams)

    def names(self) -> list[Names]:
        return names_in(self.position)

    @lazy
    def words(self) -> list[Token]:
        return [token for sentence in self.passage.sentences for token in sentence.tokens]

    @lazy
    def index(self) -> WordIndex:
        return WordIndex(self.words)

    @lazy
    def unknown_words(self) -> int:
        return sum(map(is_stranger, self.words))

    @lazy
    def senses(self) -> Counter[str]:
        """How often the post holds each class, and each "class:value" of the vocabulary."""
        found = [(kind, token.value(kind)) for token in self.words for kind in token.senses]
        return Counter(kind for kind, _ in found) + Counter(f"{kind}:{value}" for kind, value in found)

    @lazy
    def speaks_for_now(self) -> bool:
        """Whether the post says "pour l'instant"."""
        return any(word.key.startswith("pour l") and "now" in word for word in self.words)

    @lazy
    def extents(self) -> list[Span]:
        """Of each sentence."""
        return [extent(sentence.tokens) for sentence in self.passage.sentences]

    def mentions(self, *kinds: str) -> bool:
        return any(self.senses[kind] for kind in kinds)

    def round_of(self, frame: Frame) -> int | None:
        number = self.rounds.get(self.sentence_of(frame))
        return None if number == self.position.round else number

    def clause_of(self, frame: Frame) -> list[Token]:
        span = self.widened([token for token in frame.tokens if token in self.passage.places])
        return clause_words(self.passage, frame, span)

    def strangers(self, frame: Frame) -> list[Token]:
        """The words of the frame's clauses that we do not know."""
        return [token for token in self.clause_of(frame) if is_stranger(token)]

    def carries_on(self, frame: Frame) -> bool:
        return self.discourse.sentence is self.sentence_of(frame)

    def opponent(self, player: str | None, frame: Frame) -> str | None:
        duel = self.position.duel_of(player or "", self.round_of(frame))
        return duel.opponent(player) if duel and player else None

    def who(self, part: Part, frame: Frame) -> str:
        """The player or the team that a side stands for."""
        focus, author, value = self.discourse.focus, self.context.author, str(part.value)
        if (part.token.marks.get("named") and value != "me") or "ours" in part.token:
            return value
        if value == "me" and author in self.position.players:
            return author
        if value in ("me", "we", "both"):
            return focus or UNKNOWN
        if value != "foe" and (third := self._third_party(part.token, frame)):
            return third
        if focus == author or value == "foe":
            return self.opponent(focus, frame) or UNKNOWN
        return (self.discourse.named if value == "he" else None) or UNKNOWN

    def _third_party(self, pronoun: Token, frame: Frame) -> str | None:
        """After "je poste pour Zoé", "elle" is Zoé; a sentence later, it may be the author's opponent again."""
        author = self.context.author
        named = [word for word in self.recent_words(frame) if word.marks.get("named") and word.start < pronoun.start]
        named = named or [w for w in frame.tokens if w.marks.get("named") and w.start < pronoun.start]
        name = next((v[0] for word in named[-1:] for kind, v in word.senses.items() if kind.endswith("side")), None)
        if self.context.is_mj or name not in self.position.players or name in (author, self.opponent(author, frame)):
            return None
        if self.discourse.focus != author and name in (
            self.discourse.focus,
            self.opponent(self.discourse.focus, frame),
        ):
            return self.discourse.focus if pronoun.key != "lui" and name == self.discourse.focus else None
        return str(name) if named[-1] in self.sentence_of(frame).tokens else UNKNOWN

    def stated(self, frame: Frame, *roles: str) -> str | None:
        """The side that the frame names. The "je" of an MJ, or of "je donne la capture à X", yields to a name."""
        parts = [part for role in roles for part in frame.all(role)]
        parts.sort(key=lambda part: part.value in ("me", "we") and "i" in part.token)
        return self.who(parts[0], frame) if parts else None

    def implied(self, frame: Frame) -> str:
        """The side of a frame that names none. Words that we do not know, just before it, may be naming one."""
        start = frame.span[0]
        clause = self.clause_of(frame)
        before = [token for token in clause if token.start < start]
        if not any("i" in token for token in before) and any(word.start < start for word in self.strangers(frame)):
            return UNKNOWN
        pairs = ((at(clause, index - 1), token) for index, token in enumerate(clause) if token in self.strangers(frame))
        if any(
            lead.any("for", "of", "by") and (word.text[0].isupper() or word.marks.get("stranger"))
            for lead, word in pairs
        ):
            return UNKNOWN
        carried = self.carries_on(frame) or self.sentence_of(frame).tokens[0].gap == Gap.LINE
        carried &= frame.kind == "tally" or self.discourse.kind != "tally" or any(t.features for t in frame.tokens)
        return (self.discourse.subject if carried else None) or self.discourse.focus or UNKNOWN

    def seat(self, frame: Frame, side: str) -> Seat | Doubt:
        position, number = self.position, self.round_of(frame)
        rivals = [self.who(part, frame) for part in frame.all("rival", "beaten", "rival_too")]
        rivals += [self.who(part, frame) for part in frame.all("between_side")]
        if frame.has("between_side") and not frame.has("subject", "owner"):
            side = rivals[-1]
        if side not in position.players:
            return self.ask(frame, "unknown_player", "de quel joueur s'agit-il ? Donnez son nom.")
        opponent = self.opponent(side, frame)
        if side in rivals and not frame.has("between_side"):
            return self.ask(frame, "ambiguous", "qui a gagné ?")
        if opponent and (
            wrong := [name for name in rivals if name not in (side, opponent, position.team_of(opponent))]
        ):
            other = "" if wrong[0] == UNKNOWN else f", et non contre {wrong[0]}"
            return self.ask(
                frame, "wrong_opponent", f"{side} joue contre {opponent}{other}. De quelle partie s'agit-il ?"
            )
        team = position.team_of(self.context.author)
        if opponent and (opponent == self.discourse.focus or (team and position.team_of(opponent) == team)):
            return Seat(opponent, False, number)
        return Seat(side, True, number)
