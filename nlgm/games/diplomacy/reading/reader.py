"""The reader of rr and Diplomacy: each frame goes to its meaning, and the net catches what is left."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from nlgm.games.diplomacy.orders import AnyOrder, Build, Disband, Hold, Move, Retreat, UnitOrder, unit_slot
from nlgm.games.diplomacy.position import WarPosition
from nlgm.games.diplomacy.reading import adjustments, ellipses, holds, marches, supports
from nlgm.games.diplomacy.reading.amendments import CUE_REACH
from nlgm.games.diplomacy.reading.discourse import Discourse, Said
from nlgm.games.diplomacy.reading.firmness import Firmness
from nlgm.games.diplomacy.reading.fitting import SUBJECTS, fit, targets_of
from nlgm.games.diplomacy.reading.formal import read_formal
from nlgm.games.diplomacy.reading.loners import doubted_alone
from nlgm.games.diplomacy.reading.meaning import Meaning
from nlgm.games.diplomacy.reading.names import names_in
from nlgm.games.diplomacy.reading.net import Net
from nlgm.games.diplomacy.reading.refining import refine
from nlgm.games.diplomacy.reading.senses import MOTION
from nlgm.games.diplomacy.rules.legality import fault
from nlgm.grammar.frames import Frame, Part
from nlgm.grammar.language import Language
from nlgm.grammar.layout import Sentence
from nlgm.grammar.names import Likeness, Name, Names
from nlgm.grammar.tokens import Gap, Token, is_a_guess
from nlgm.models import Order
from nlgm.posts import Post
from nlgm.resolver.choosing import orders_of
from nlgm.resolver.draft import Rules
from nlgm.resolver.findings import Chatter, Context, Doubt, Finding, Proposal, Withdrawal

_MEANINGS: dict[str, Callable[[Meaning, Frame], Iterator[Finding]]] = {
    "move": marches.move,
    "stay": holds.stay,
    "stub": marches.stub,
    "follow": ellipses.follow,
    "swap": ellipses.swap,
    "same": ellipses.same,
    "pair": ellipses.pair,
    "redirect": ellipses.redirect,
    "support": supports.support,
    "backing": supports.backing,
    "mutual": supports.mutual,
    "convoy": supports.convoy,
    "build": adjustments.build,
    "disband": adjustments.disband,
    "resign": adjustments.resign,
    "draw": adjustments.draw,
    "reversal": adjustments.reversal,
    "again": adjustments.again,
    "cancel": adjustments.cancel,
}
_READINGS = 3
_SAME_DEED = {
    "move": MOTION,
    "stay": ("hold", "keep", "defend"),
    "support": ("support", "backed", "defend", "hold", "keep"),
    "mutual": ("support", "defend", "hold"),
    "build": ("build",),
    "disband": ("disband",),
}


def read(rules: Rules, position: WarPosition, post: Post, context: Context) -> Iterator[Finding]:
    """A post is read again when its start depends on its end: "les autres", or a support for a move given later."""
    plain = not context.orders and context.trace is None
    if plain and (formal := read_formal(position, context.author, post.text)):
        return iter(formal)
    reader = WarReader(rules, position, post, context)
    if not reader.ground.power and not reader.ground.mine:
        return iter(())
    earlier, whole, traced = list(context.orders), None, len(context.trace or ())
    for _ in range(_READINGS):
        del (context.trace or [])[traced:]
        reader.discourse = discourse = Discourse(earlier, whole=whole)
        findings = list(reader.read())
        if not discourse.looked_ahead or discourse.said == whole:
            break
        whole = discourse.said
    return iter(findings)


class WarReader(Firmness):
    language = Language(Path(__file__).with_name("orders.lark"), "armies", "diplomacy")

    def names(self) -> Sequence[Names]:
        return names_in(self.position)

    def likely(self, name: Name) -> bool:
        return name.kind == "place" and name.key in self.ground.at_hand

    def refine(self, sentence: Sentence) -> None:
        refine(sentence, self.position, self.ground.power)

    def fit(self, frame: Frame) -> int | None:
        if frame.kind == "redirect" and _is_a_common_word(frame.parts[0].token):
            return None
        if self._runs_on(frame) or any(is_a_guess(part.token) for part in frame.all("cancel", "resign")):
            return None
        targets = targets_of(frame) if frame.kind == "move" else []
        if len(targets) > 1 and self._are_apart(targets[0].token, targets[-1].token):
            return None
        if frame.kind == "redirect" and self.position.phase == "movement":
            return 0 if self.corrected(frame.span[0] - CUE_REACH, frame.span[1] + CUE_REACH // 3) else None
        return fit(frame, self.ground)

    def _are_apart(self, first: Token, last: Token) -> bool:
        """Two places are no list when talk or a change of mind parts them: "à Gap, ou plutôt à Valence"."""
        between = [word for word in self.passage.places[last].sentence.tokens if first.end <= word.start < last.start]
        talk = sum(not word.senses or word.any("not", "be", "have") for word in between if word.key != "a")
        return talk > 1 or self.corrected(first.end, last.start)

    def _runs_on(self, frame: Frame) -> bool:
        """Whether, after its verb, the frame goes on into a clause that has a subject or a negation of its own."""
        verb = next((index for index, part in enumerate(frame.parts) if part.token.features), len(frame.parts))
        for part in frame.parts[verb + 1 :]:
            if part.gap >= Gap.LINE and sum(not word.senses for word in self.words_before(part.token)) > 1:
                return True
            if frame.kind == "move" and "to" in part.roles and not frame.has(*SUBJECTS):
                start = frame.parts[verb].token.end
                if any("who" in word and word.start > start for word in self.words_before(part.token)):
                    return True
            if part.token.features == {"gerund"} and frame.kind == "support":
                return any(word.key == "en" for word in self.words_before(part.token)[-1:])  # "tout en allant à"
            if part.gap and part.kind != "and" and not part.token.marks.get("echo"):
                lead = self.words_before(part.token)
                if any("i" in word for word in lead) or (part.token.negated and not frame.parts[verb].token.negated):
                    return True
        return False

    def shown(self, part: Part) -> str:
        return self.position.board.name_of(part.value) if part.kind.endswith("place") else str(part.value)

    def legal(self, order: Order) -> bool:
        """An order that only lacks a coast or a kind of unit is asked about, not refused."""
        found = fault(self.position, self.context.author, (), order)  # type: ignore[arg-type]
        return found is None or found.code in ("coast_needed", "kind_needed")

    def interpret(self, frame: Frame) -> Iterable[Finding]:
        if unknown := next((part for part in frame.parts if not part.values), None):
            return [self.unknown_name(frame, unknown)]
        if self._describes_a_doubt(frame) or self.is_hypothetical(frame):
            return []
        named = frame.values("unit", "helper") if frame.kind == "support" else frame.values(*SUBJECTS)
        if named and self._is_a_new_target(frame, named[0]):
            return []
        if named and self.ground.mine.isdisjoint(named) and not self._commands(frame):
            misread = frame.kind in ("pair", "same") or frame.has("addressee") or named[0] not in self.position.standing
            return [] if misread else [self.chatter(frame)]
        findings = doubted_alone(self, frame, list(_MEANINGS[frame.kind](self, frame)))
        return [self._completed(frame, finding) for finding in findings] if self.position.naval else findings

    def _describes_a_doubt(self, frame: Frame) -> bool:
        """In "Limoges sourient Guéret qui va à Poitiers", what follows "qui" belongs to the words in question."""
        last, lead = self.discourse.last, self.words_before(frame.tokens[0])[-1:]
        doubted = last is not None and last.doubted and last.span[1] >= self.widened(frame.tokens)[0]
        return doubted and any("who" in word for word in lead)

    def _is_a_new_target(self, frame: Frame, place: str) -> bool:
        """In a correction, an empty place beside a unit that has an order is where it goes, and no unit."""
        if place in self.position.standing or place in self.ground.mine or not self.follows_a_correction(frame):
            return False
        named = {part.value for part in frame.parts}
        ordered = {unit for said in self.discourse.said for unit in said.units}
        return any(self.ground.reaches(unit, place) for unit in named & ordered & self.ground.mine)

    def _commands(self, frame: Frame) -> bool:
        """Whether a frame about a unit that is not the author's is meant as an order, rather than as news."""
        subject = frame.first(*SUBJECTS)
        assert subject
        if frame.kind == "pair" and frame.has("to") and self.sentence_of(frame).bare and not self.context.is_mj:
            return subject.value in self.position.standing or self.discourse.has_orders()
        if frame.kind in ("pair", "same", "stub") or self.context.is_mj:
            return frame.kind != "stub" and not self.context.is_mj and self.discourse.has_orders()
        if _is_a_common_word(subject.token):
            return False
        if subject.token.marks.get("mine") or (self.is_first_person(frame) and frame.kind != "stay"):
            return True
        clause = self.widened(frame.tokens)
        words = [word for word in self.sentence_of(frame).tokens if clause[0] <= word.start < clause[1]]
        filler = sum(not word.senses for word in words)
        if frame.kind == "stay" and any("be" in word for word in words):
            return False
        if any("modal" in word and word.key in ("va", "vont") for word in words) and not subject.token.marks.get(
            "unit"
        ):
            return False  # a forecast: "Dijon va soutenir Auxerre"
        threat = frame.kind == "move" and subject.value in self.position.standing and frame.has("attack", "take")
        if (
            any("power" in word or "modal" in word for word in self.lead(frame))
            or frame.mood
            or (threat and not self.ground.mine.isdisjoint(frame.values("to", "target")))
        ):
            return False
        if self.discourse.has_orders():
            return filler < 2 or subject.value not in self.position.standing
        formal = subject.token.marks.get("unit") and not filler
        return bool(formal or self.sentence_of(frame).bare) and len(words) < len(frame.parts) + 5

    def _completed(self, frame: Frame, finding: Finding) -> Finding:
        """Ask for the coast or the kind of unit, when there are two."""
        if not isinstance(finding, Proposal) or not isinstance(order := finding.order, Move | Retreat | Build):
            return finding
        found = fault(self.position, self.context.author, (), order)
        if found is None or found.code not in ("coast_needed", "kind_needed"):
            return finding
        berths = self.position.board.berths(self.position.board.province(found.place))
        choices: Sequence[AnyOrder]
        if isinstance(order, Build):
            choices = [Build(at=order.at, kind="A")] * (order.kind is None) + [Build(at=b, kind="F") for b in berths]
        else:
            choices = [order.model_copy(update={"to": berth}) for berth in berths]
        question = "sur quelle côte ?" if found.code == "coast_needed" else "armée ou flotte ?"
        return self.ask(frame, found.code, question, list(filter(self.legal, choices)))

    def negated(self, frame: Frame, findings: Sequence[Finding]) -> Iterable[Finding]:
        """ "Ne bouge pas" is a hold, and a refusal to retreat a disbanding."""
        if frame.kind in ("stay", "stub") and frame.has("go", "send", "retreat", "leave") and not frame.has("hold"):
            units = [getattr(f.order, "unit", "") for f in findings if isinstance(f, Proposal)]
            units += [unit for f in findings if isinstance(f, Doubt) for unit in _units_of(f)]
            if any("retreat" in token for token in frame.tokens) and self.position.phase == "retreat":
                return [Proposal(frame.span, Disband(unit=unit)) for unit in units if unit in self.position.retreating]
            if frame.kind == "stay":
                return findings
            return [Proposal(frame.span, Hold(unit=unit)) for unit in units if frame.has("retreat", "leave")]
        given = [*self.discourse.earlier, *(order for said in self.discourse.said for order in said.orders)]
        refused = [order for order in orders_of(findings) if order in given]
        taken_back = [Withdrawal(frame.span, refused.__contains__)] if refused else []
        return [
            *taken_back,
            Chatter(frame.span, "negated", f"{self.quote(frame.span)} est nié : ce n'est pas un ordre."),
        ]

    def remember(self, frame: Frame, findings: Sequence[Finding]) -> None:
        orders = orders_of(findings)
        doubts = [finding for finding in findings if isinstance(finding, Doubt)]
        units = [order.unit for order in orders if isinstance(order, UnitOrder)]
        units += [unit for doubt in doubts for unit in _units_of(doubt)]
        if not units and frame.mood is None and (frame.negated or frame.kind in ("stay", "stub")):
            units = [unit for unit in frame.values("unit") if unit in self.ground.mine]
        if frame.kind == "backing" and frame.has("helped") and orders:
            self.discourse.said.append(Said(frame.span, self.sentence_of(frame), tuple(units), tuple(orders)))
            units, orders = frame.values("helped"), []
        if units or orders or doubts:
            about, named = tuple(dict.fromkeys(units)), frame.has(*SUBJECTS)
            said = Said(frame.span, self.sentence_of(frame), about, tuple(orders), bool(doubts), named)
            self.discourse.said.append(said)
        for finding in findings:
            if isinstance(finding, Withdrawal):
                self.discourse.said[:] = [
                    replace(
                        said, orders=tuple(o for o in said.orders if said.span >= frame.span or not finding.matches(o))
                    )
                    for said in self.discourse.said
                ]

    def restates(self, frame: Frame, token: Token) -> bool:
        if places := self.places_of(token):
            return frame.kind != "pair" and any(part.value in places for part in frame.parts)
        return token.any(*_SAME_DEED.get(frame.kind, ())) and not (frame.kind == "move" and "leave" in token)

    def unread(self, tokens: Sequence[Token], sentence: Sentence) -> Finding | None:
        return Net(self).catch(tokens, sentence)


def _is_a_common_word(token: Token) -> bool:
    """An ordinary word that is merely like a name says nothing on its own."""
    return bool(token.marks.get("ordinary")) and token.likeness != Likeness.EXACT and "to_place" not in token


def _units_of(doubt: Doubt) -> list[str]:
    slot = doubt.slot
    return [slot[1]] if isinstance(slot, tuple) and slot == unit_slot(slot[-1]) else []
