"""What a player's frames need to know: whose force is meant, what is asked of them, and what governs a sentence."""

from collections.abc import Callable, Sequence

from nlgm.games.cent_ans import orders as o
from nlgm.games.cent_ans.position import Campaign
from nlgm.games.cent_ans.reading.names import is_unknown_name
from nlgm.games.cent_ans.reading.triggers import Trigger
from nlgm.games.cent_ans.reading.voice import Findings, Voice
from nlgm.games.cent_ans.rules import calendar
from nlgm.games.cent_ans.terms import Side, enemy
from nlgm.grammar.frames import Frame
from nlgm.grammar.tokens import Token
from nlgm.posts import Post
from nlgm.resolver.choosing import orders_of
from nlgm.resolver.draft import Rules
from nlgm.resolver.findings import Context, Doubt, Finding

NOUNS = ("own", "foe", "royal", "op", "tp", "sp", "knights", "number")


class Player(Voice):
    def __init__(self, rules: Rules, position: Campaign, post: Post, context: Context) -> None:
        super().__init__(rules, position, post, context)
        self.side: Side = position.players[context.author]
        self.triggers: list[Trigger] = []
        self.halted: set[str] = set()
        """The forces whose last move of this post is refused or in doubt."""

    def remember(self, frame: Frame, findings: Sequence[Finding]) -> None:
        super().remember(frame, findings)
        offered = [choice for finding in findings if isinstance(finding, Doubt) for choice in finding.choices]
        for move in (*offered, *orders_of(findings)):
            if isinstance(move, o.Move):
                (self.halted.discard if move in self.earlier else self.halted.add)(move.force)

    @property
    def asked(self) -> str | None:
        """The stage at which this player is awaited."""
        return self.due.stage if self.side in self.due.sides else None

    def trigger(self, frame: Frame) -> Trigger | None:
        return next((one for one in reversed(self.triggers) if one.start <= self.head(frame).start < one.end), None)

    def head(self, frame: Frame) -> Token:
        heads = [part.token for part in frame.parts if part.kind not in NOUNS and not part.kind.endswith("place")]
        return (heads or frame.tokens)[0]

    def lead(self, frame: Frame) -> list[Token]:
        """The words of the head's clause that come before it."""
        head = self.head(frame)
        clause = self.passage.places[head].clause
        return [w for w in self.clause(frame) if w.start < head.start and self.passage.places[w].clause == clause]

    def neighbours(self, frame: Frame, *kinds: str) -> list[Frame]:
        """The frames of these kinds that come just before or just after this one."""
        frames = [piece[0] for piece in self.pieces if isinstance(piece, list)]
        index = next((index for index, other in enumerate(frames) if other.span == frame.span), 0)
        return [
            other for other in frames[max(0, index - 1) : index + 2] if other.kind in kinds and other.span != frame.span
        ]

    def is_rival(self, word: Token) -> bool:
        named = word.value("side") or self.position.players.get(word.value("player") or "")
        return word.any("foe", "enemy") or named == enemy(self.side)

    def by_the_rival(self, frame: Frame) -> bool:
        """Whether the other side is the subject: "Talbot attaque", "tu esquives", "à toi de lancer"."""
        lead = [word for word in self.lead(frame) if not word.likeness or "name" in word.marks]
        if any(token.key.startswith("te ") for token in frame.tokens) and not any("i" in word for word in lead):
            return True
        mine = max((word.start for word in lead if word.key.split()[0] in ("je", "j")), default=None)
        if mine is not None:
            since = [word for word in lead if word.start > mine]
            return any("you" in word for word in since) or (
                any("left" in word for word in since) and any("thee" in word or self.is_rival(word) for word in since)
            )
        if (
            frame.kind in ("attack", "intercept")
            and "participle" in self.head(frame).features
            and any("be" in w for w in lead)
        ):
            return not any(token.start > self.head(frame).start for token in frame.tokens if "own" in token)
        lead = lead[max((index for index, word in enumerate(lead[:-1]) if "that" in word), default=0) :]
        subjects = [word for word in lead if word.any("own", "royal", "you", "thee", "yours") or self.is_rival(word)]
        if any("request" in word for word in lead):
            return any(map(self.is_rival, self.sentence_of(frame).tokens)) and not frame.has("own")
        if subjects:
            return not subjects[0].any("own", "royal") and not ("i" in lead[0] and "thee" in subjects[0])
        if not any(word.any("he", "who") for word in lead):
            return False
        named = [word for word in self.recent_words(frame) if "own" in word or self.is_rival(word)]
        return bool(named) and not any("own" in word for word in named) and not frame.has("own")

    def key(self, chief: str) -> str:
        return self.war.force_of(chief) or chief

    def named(self, frame: Frame) -> list[str]:
        """The author's forces that the frame names, in order."""
        royal = self.war.royal_army(self.side)
        found = [royal if part.kind == "royal" else self.key(part.value) for part in frame.all("own", "royal")]
        return list(dict.fromkeys(filter(None, found)))

    def stray_name(self, frame: Frame) -> bool:
        return any(is_unknown_name(word) or word.marks.get("stranger") for word in self.unknown_words(frame))

    def antecedent(self, frame: Frame) -> Token | None:
        """The author's leader or force that "il" points to, or that was the subject earlier in the sentence."""
        recent = [word for word in self.recent_words(frame) if len(word.senses.get("own", ())) == 1]
        lead = self.lead(frame)
        same = recent and self.passage.places[recent[-1]].sentence is self.sentence_of(frame)
        third = any(word.any("he", "who") for word in lead) or (same and not any("i" in word for word in lead))
        return recent[-1] if recent and third and not recent[-1].marks.get("trigger") else None

    def implied(self, frame: Frame) -> str | None:
        """The force of a frame that names none: the last one spoken of, else the active one."""
        recent = [word for word in self.recent_words(frame) if len(word.senses.get("own", ())) == 1]
        last = next(((old, order) for old, order in reversed(self.said) if isinstance(order, o.Operation)), None)
        third = any(word.any("he", "who", "object") for word in self.lead(frame))
        same = recent and self.passage.places[recent[-1]].sentence is self.sentence_of(frame)
        if recent and (third or same) and (last is None or recent[-1].start > last[0].span[1]):
            return self.key(recent[-1].value("own"))
        if last:
            return last[1].force
        segment = self.war.segment
        if segment and self.war.forces[segment.force].side == self.side:
            return segment.force
        return self.key(recent[-1].value("own")) if recent else None

    def for_each(self, frame: Frame, build: Callable[[str], Findings]) -> Findings:
        """An operation of each force named, or of the one implied; with none, of the only one that could."""
        if named := self.named(frame):
            return [finding for force in named for finding in build(force)]
        if frame.has("royal"):
            return [self.ask(frame, "no_royal_army", "ce camp n'a pas d'armée royale. Quelle armée opère ?")]
        force = self.implied(frame)
        if force and not self.stray_name(frame):
            return build(force)
        options = [build(name) for name in ([force] if force else calendar.available(self.war, self.side))]
        orders = [order for found in options for order in orders_of(found)]
        if len(options) == 1 and not self.stray_name(frame):
            return options[0]
        return [self.ask(frame, "which_force", "quelle armée est concernée ?", list(filter(self.legal, orders)))]

    def where(self, force: str) -> str | None:
        """Where the force will stand once the moves that it has been given are made."""
        moves = [order.to for order in self.earlier if isinstance(order, o.Move) and order.force == force]
        return moves[-1] if moves else self.war.forces[force].province if force in self.war.forces else None
