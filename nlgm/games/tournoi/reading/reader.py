"""The tournament's reader: each frame goes to its meaning, facts are put together, and the net catches what is left."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace

from nlgm.games.reposts import above_summary
from nlgm.games.tournoi import orders as o
from nlgm.games.tournoi.position import Tournament
from nlgm.games.tournoi.reading import drafting, outcomes, procedure, tallies, vetting
from nlgm.games.tournoi.reading.accounts import Account
from nlgm.games.tournoi.reading.facts import UNKNOWN, Card, Fact, Heard, Tally, Won
from nlgm.games.tournoi.reading.names import is_stranger
from nlgm.games.tournoi.reading.net import overlooked
from nlgm.games.tournoi.reading.refining import Refiner
from nlgm.games.tournoi.reading.registering import registrations
from nlgm.games.tournoi.reading.sides import Discourse, Seat, Sides
from nlgm.games.tournoi.telling.narration import SHEET
from nlgm.grammar.frames import Frame
from nlgm.grammar.layout import Sentence
from nlgm.grammar.tokens import Token, at
from nlgm.models import Order
from nlgm.posts import Post, Span, overlap
from nlgm.resolver.choosing import orders_of
from nlgm.resolver.draft import Rules
from nlgm.resolver.findings import Context, Doubt, Finding, Proposal
from nlgm.resolver.treatments import Treatment
from nlgm.resolver.verdicts import Note

_MEANINGS: dict[str, Callable[[Sides, Frame], Iterator[Finding]]] = {
    "goal": outcomes.objective,
    "game": outcomes.verdict,
    "throw": procedure.die,
    "answer": procedure.answer,
    "absence": procedure.forfeit,
    "withdrawal": procedure.withdrawal,
    "tally": tallies.tally,
    "fixture": tallies.fixture,
    "command": tallies.command,
    "choice": drafting.card,
}
_TELLING = ("objective", "margin", "sweep", "rout", "forfeit", "withdraw", "bye", "confirm", "dispute")
_SUMMARY = re.compile(SHEET.replace("'", "['’]") + " [—–-]", re.IGNORECASE)
_IN_THE_OPEN = Note("public_choice", "Ce choix est secret : il s'envoie en privé.")


def read(rules: Rules, position: Tournament, post: Post, context: Context) -> Iterator[Finding]:
    return above_summary(_SUMMARY, post, context, lambda own: TournamentReader(rules, position, own, context).read())


class TournamentReader(Sides):
    def __init__(self, rules: Rules, position: Tournament, post: Post, context: Context) -> None:
        super().__init__(rules, position, post, context)
        self._refiner = Refiner(position, context.author, post.text, is_mj=context.is_mj)
        self.rounds = self._refiner.rounds
        self.discourse = Discourse(context.author if context.author in position.players else None)
        self._counted = False
        self._shaky: list[Span] = []

    def refine(self, sentence: Sentence) -> None:
        self._refiner(sentence)

    def legal(self, order: Order) -> bool:
        return isinstance(order, Fact) or super().legal(order)

    def fit(self, frame: Frame) -> int | None:
        """A list of objectives seldom ends on a comma, and a frame seldom runs across "et" unless it is a list."""
        joints = [part.token.key for part in frame.parts if part.kind == "and"]
        start, end = frame.span
        words = [word for word in self.sentence_of(frame).tokens if start < word.start < end]
        skipped = sum(word.any("and", "dash") and word not in frame.tokens for word in words)
        if frame.kind == "throw" and frame.has("guessed") and not self._may_be_guessed(frame):
            return None
        if frame.value("subject") == "he" and any(
            word.marks.get("sign") == ":" and word not in frame.tokens for word in words
        ):
            return None
        if frame.kind == "tally" and frame.parts[0].kind == "side" and self._is_beaten(frame.tokens[0]):
            return None
        if frame.kind == "goal" and any("also" in word for word in words) and frame.parts[-1].kind == "side":
            return None  # "…, le massacre aussi, et moi…"
        if len(set(frame.values("deed"))) > 1:
            return None
        if frame.value("deed") == "lost" and frame.has("amount") and len(frame.value("amount").numbers) == 2:
            return None
        lone = frame.kind == "game" and frame.has("margin") and not frame.has("verdict", "beat", "subject", "owner")
        thrown = frame.kind == "tally" and not frame.has("deed") and any("face" in word for word in frame.tokens)
        thrown = thrown and any("rolled" in word for word in words) and self._may_be_a_die(frame)
        return (joints[-1:] == [","]) + 2 * skipped + 5 * lone + thrown

    def _may_be_guessed(self, frame: Frame) -> bool:
        """With no verb, a face follows another die: "…, puis 4 à la fin du tour 6"."""
        follows = any("die" in word and word.start < frame.span[0] for word in self.sentence_of(frame).tokens)
        counted = any("deed" in word for word in self.clause_of(frame))
        return 1 <= frame.value("face") <= 6 and (frame.has("rolled") or (follows and not counted))

    def _is_beaten(self, side: Token) -> bool:
        """In "Léa bat Inès 17 à 6,5" the figures are not Inès's."""
        words = self.passage.places[side].sentence.tokens
        return not side.gap and "beat" in at(words, words.index(side) - 1)

    def _is_banter(self, sentence: Sentence) -> bool:
        """Words of victory amid other talk, from a player who has no game yet and gives no figure."""
        seated = self.context.is_mj or self.position.duel_of(self.context.author) or self.rounds.get(sentence)
        words = sentence.tokens
        relayed = any("name" in word.marks for word in words) and any(w.any("margin", "objective") for w in words)
        return not (seated or relayed or self.mentions("amount")) and sum(map(is_stranger, words)) > 1

    def _may_be_a_die(self, frame: Frame) -> bool:
        return self.position.scenario(None) == "objectives" or any("turn" in w for w in self.sentence_of(frame).tokens)

    def interpret(self, frame: Frame) -> Iterable[Finding]:
        if frame.kind in ("game", "goal") and self._is_banter(self.sentence_of(frame)):
            return [outcomes.chatter(self, frame)]
        meaning = _MEANINGS.get(frame.kind)
        findings = list(meaning(self, frame)) if meaning else []
        orders = orders_of(findings)
        if orders and any(frame.span[0] <= start < frame.span[1] for start in self._refiner.open_figures):
            return [self.ask(frame, "vague_amount", "quel est le nombre exact ?")]
        if orders and not frame.negated and (question := vetting.question(self, frame, orders[0])):
            return [self.ask(frame, "ambiguous", question, orders)]
        return findings

    def treatment(self, frame: Frame) -> Treatment:
        mood, asks = frame.mood, self.sentence_of(frame).ending == "?"
        if mood is None:
            return Treatment.PLAY
        words = self.sentence_of(frame).tokens
        if mood.name == "addressed" and any("request" in word for word in words):
            return Treatment.PLAY
        if frame.has("roll") and mood.name in ("query", "addressed") and any("you" in word for word in words):
            return Treatment.PLAY  # "Tu nous jettes le dé ?"
        if frame.kind == "tally" and mood.name == "hedge" and _is_under_way(words):
            return Treatment.IGNORE
        if frame.kind == "tally" and mood.cue.lower().startswith(("mèn", "men")) and _is_over(self.words):
            return Treatment.PLAY
        if frame.kind == "choice" and mood.name == "aside" and frame.has("keep"):
            return Treatment.PLAY  # "…, pas les Skavens"
        spurned = frame.kind == "choice" and (mood.name == "past" or "question" in mood.cue)
        if spurned or (asks and mood.name == "joke") or (frame.kind == "tally" and mood.name == "aside"):
            return Treatment.IGNORE
        return super().treatment(frame)

    def is_firm(self, frame: Frame, findings: Sequence[Finding]) -> bool:
        facts = [order for order in orders_of(findings) if isinstance(order, Fact)]
        vague = any(isinstance(fact, Won) or (isinstance(fact, Card) and "unknown" in fact.verbs) for fact in facts)
        return not vague and super().is_firm(frame, findings)

    def negated(self, frame: Frame, findings: Sequence[Finding]) -> Iterable[Finding]:
        """Not to win is to lose or to draw, and not to confirm may be to dispute."""
        settled = self.mentions("confirm") and self.mentions("dispute")
        if frame.kind == "goal" or (frame.kind == "answer" and orders_of(findings) and not settled):
            return [self.ask(frame, "negated", "quel est alors le résultat ?")]
        return findings if frame.kind == "choice" and frame.has("card") else super().negated(frame, findings)

    def remember(self, frame: Frame, findings: Sequence[Finding]) -> None:
        discourse, sentence = self.discourse, self.sentence_of(frame)
        if frame.kind == "tally":
            self._counted |= bool(orders_of(findings))
            self._shaky += [finding.span for finding in findings if isinstance(finding, Doubt)]
        if not self.carries_on(frame):
            discourse.deed = discourse.deed if discourse.topic and not discourse.thing else None
        self._remember_sides(frame, findings)
        if frame.kind == "tally":
            discourse.deed = next((f.deed for f in orders_of(findings) if isinstance(f, Tally)), frame.value("deed"))
            thing = None if frame.has("heading") else tallies.thing_of(self, frame)
            discourse.topic = tallies.topic_of(self, frame) or (
                discourse.topic if discourse.topic in tallies.MARKS or not thing else None
            )
            discourse.thing = thing
        elif frame.kind == "choice":
            discourse.verbs = drafting.verbs_of(frame) or discourse.verbs
        elif frame.kind in ("goal", "game"):
            discourse.ending = outcomes.ending_of(self, frame)
            for order in orders_of(findings):
                if isinstance(order, o.Result):
                    discourse.objectives.setdefault(order.player, set()).add(order.objective)
                    discourse.topic, discourse.thing = order.objective, None
        for fact in orders_of(findings):
            if isinstance(fact, Tally) and frame.has("objective"):
                discourse.objectives.setdefault(fact.player, set()).add(fact.thing)
        discourse.sentence, discourse.kind = sentence, frame.kind

    def _remember_sides(self, frame: Frame, findings: Sequence[Finding]) -> None:
        discourse = self.discourse
        ruling = self.context.is_mj and frame.value("subject") == "me"
        subject = None if ruling else self.stated(frame, "subject")
        named = [
            self.who(part, frame)
            for part in frame.all("subject", "owner", "between_side")
            if part.token.marks.get("named")
        ]
        titles = frame.kind == "fixture" or self.post.text[frame.span[1] :][:3].lstrip(" ").startswith(":")
        if frame.kind == "naming" and not titles and not self.context.is_mj and frame.value("subject") != "me":
            discourse.subject = discourse.subject if self.carries_on(frame) else None
            return
        if subject or (not self.carries_on(frame) and not findings):
            discourse.subject = subject if frame.kind != "fixture" else None
            discourse.verbal = any(word.features for word in self.clause_of(frame))
        elif not self.carries_on(frame) and self.implied(frame) != discourse.subject:
            discourse.subject, discourse.verbal = None, False
        if frame.kind == "tally" and frame.has("for_side"):
            discourse.subject, discourse.verbal = self.stated(frame, "owner"), False
        discourse.named = named[0] if named else discourse.named
        side = named[0] if named else subject
        if side in self.position.players and frame.kind != "absence":
            seat = self.seat(frame, side or UNKNOWN)
            discourse.focus = seat.player if isinstance(seat, Seat) else discourse.focus

    def unread(self, tokens: Sequence[Token], sentence: Sentence) -> Doubt | None:
        kills = self._counted and self.position.scenario(self.rounds.get(sentence)) != "battle_line"
        counts = [token for token in tokens if "amount" in token or (kills and token.value("deed") == "killed")]
        self._shaky += [(token.start, token.end) for token in counts]
        restated = not any(token.any("verdict", "gain", "side", "for_side") and token.weight > 2 for token in tokens)
        telling = [
            token
            for token in tokens
            if (token.any(*_TELLING) or token in counts)
            and not (restated and "objective" in token and self._adds_nothing(token, sentence))
            and not self._carries_a_mood(token, sentence)
            and not (token.any("objective", "margin") and self._is_banter(sentence))
        ]
        return self.not_understood(telling) if telling else None

    def _adds_nothing(self, objective: Token, sentence: Sentence) -> bool:
        """Objectives named after a sweep, or after the die that ranks them."""
        glosses = any(word.any("sweep", "die") and word.start < objective.start for word in sentence.tokens)
        return objective.value("objective") == "others" or (glosses and not any("except" in w for w in sentence.tokens))

    def _carries_a_mood(self, token: Token, sentence: Sentence) -> bool:
        """In "bientôt viendront la déroute et le massacre", the second is as much to come as the first."""
        lead = [word for word in sentence.tokens if word.start < token.start and "article" not in word][-2:]
        mood = lead[0].mood if len(lead) == 2 and lead[1].key == "et" else None
        return mood is not None and self.treatments[mood.name] is Treatment.IGNORE

    def matters(self, token: Token) -> bool:
        return (token.weight > 2 or token.value("deed") == "killed") and super().matters(token)

    def read(self) -> Iterator[Finding]:
        words = self.words
        asked = [token for token in words if "register" in token and token.mood is None and not token.negated]
        entries = list(registrations(self)) if asked or not self.position.rounds else []
        meant = any(token.features for token in asked) or any("usual" in word.marks for word in words)
        if asked and meant and not entries and not self.position.rounds:
            entries = [self._ask_roster(asked[0])]
        yield from entries
        taken = [finding.span for finding in entries]
        findings = [f for f in super().read() if not any(overlap(f.span, span) for span in taken)]
        if not self.position.rounds:
            findings = [
                f for f in findings if any(isinstance(each, o.Ruling | o.Withdraw | o.Forfeit) for each in _offered(f))
            ]
        assembled = vetting.unless_retracted(self, list(self._assembled(findings)))
        yield from assembled
        whole = [f for f in findings if not (isinstance(f, Proposal) and isinstance(f.order, Won | Tally))]
        yield from overlooked(self, [*whole, *assembled])

    def _ask_roster(self, token: Token) -> Doubt:
        span = self.widened([token])
        form = "J'inscris les Braves : Léa (Nains), Max (Skavens), Tom (Empire), Zoé (Ogres)"
        return Doubt(
            span,
            "missing_part",
            f"{self.quote(span)} : il faut l'équipe, ses joueurs et leurs armées, comme dans « {form} ».",
        )

    def _assembled(self, findings: Sequence[Finding]) -> Iterator[Finding]:
        accounts: dict[tuple[str, int | None], Account] = {}
        cards: list[tuple[Span, Card]] = []
        for finding in findings:
            order = finding.order if isinstance(finding, Proposal) else None
            if isinstance(order, Card):
                cards.append((finding.span, order))
            elif isinstance(finding, Proposal) and isinstance(order, Tally | Won | o.Claim | o.Confirm | o.Dispute):
                account = accounts.setdefault(
                    (order.player, order.round), Account(self, order.player, order.round, self._shaky)
                )
                if isinstance(order, Fact):
                    account.heard.append(Heard(finding.span, order))
                else:
                    account.told.append(finding)
            elif isinstance(finding, Doubt):
                yield replace(
                    finding,
                    choices=[c for c in finding.choices if not isinstance(c, Fact)],
                    slot=None if finding.slot == "fact" else finding.slot,
                )
            else:
                yield finding
        doubted = [f for f in findings if isinstance(f, Doubt) and any(isinstance(c, Fact) for c in f.choices)]
        for account in accounts.values():
            yield from account.findings()
        if cards:
            for finding in drafting.choices(self, cards):
                if isinstance(finding, Proposal) and doubted:
                    yield Doubt(
                        finding.span,
                        "unclear_choice",
                        f"{self.quote(finding.span)} : est-ce bien votre choix ?",
                        [finding.order],
                    )
                elif isinstance(finding, Proposal) and self.post.channel == "public":
                    yield replace(finding, notes=(_IN_THE_OPEN,))
                else:
                    yield finding


def _is_under_way(words: Sequence[Token]) -> bool:
    """ "On est au tour 3, je mène…"."""
    return any("turn" in word for word in words) and any("be" in word or word.key == "on" for word in words)


def _is_over(words: Sequence[Token]) -> bool:
    """Beside "on termine à 4 contre 2", to lead is to have won."""
    return any(
        word.key.startswith(("fini", "termin")) and at(words, index + 1).key == "a" and "amount" in at(words, index + 2)
        for index, word in enumerate(words)
        if not word.negated and not word.mood
    )


def _offered(finding: Finding) -> Sequence[Order]:
    return finding.choices if isinstance(finding, Doubt) else orders_of([finding])
