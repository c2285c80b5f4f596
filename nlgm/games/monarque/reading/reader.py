"""The reader of a player's post: each frame goes to its meaning, and the net catches what is left."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import chain
from pathlib import Path

from nlgm.french import quoted
from nlgm.games.monarque.position import MonarquePosition
from nlgm.games.monarque.reading import actions, amendments, dealings, marches, net, wares
from nlgm.games.monarque.reading.audit import audit
from nlgm.games.monarque.reading.classes import HEADS, PLACES, is_aim, senses
from nlgm.games.monarque.reading.cues import adjust_cues
from nlgm.games.monarque.reading.decrees import DecreeReader
from nlgm.games.monarque.reading.fitting import fit
from nlgm.games.monarque.reading.linking import link_up
from nlgm.games.monarque.reading.meaning import Meaning, Said
from nlgm.games.monarque.reading.names import join_long_names
from nlgm.games.monarque.reading.naming import stand_in_building
from nlgm.games.monarque.reading.parts import own_verbs, verbs
from nlgm.games.monarque.reading.refining import refine
from nlgm.games.monarque.reading.second_look import reconsidered, second_look
from nlgm.games.monarque.reading.stance import Stance, Utterance
from nlgm.grammar.frames import Frame, Piece
from nlgm.grammar.language import Language
from nlgm.grammar.layout import Sentence
from nlgm.grammar.tokens import NAME, OPTIONAL, Token
from nlgm.lazy import lazy
from nlgm.posts import Post
from nlgm.resolver.choosing import orders_of
from nlgm.resolver.draft import Rules
from nlgm.resolver.findings import Chatter, Context, Doubt, Finding, Proposal, Withdrawal
from nlgm.resolver.treatments import Treatment

_MEANINGS: dict[str, Callable[[Meaning, Frame], list[Finding]]] = {
    meaning.__name__: meaning
    for meaning in (
        *(marches.move, marches.stay, marches.forced, wares.ware, wares.trade, amendments.cancel, amendments.fragment),
        *(actions.recruit, actions.deed, actions.tournament, actions.upkeep, actions.spy, actions.assassin),
        *(actions.thief, actions.fortify, actions.build, actions.bridge, actions.dub, actions.ban, actions.offer),
        *(dealings.give, dealings.alliance, dealings.inquire, dealings.will, dealings.ransom, dealings.settle),
        *(dealings.release, dealings.revive, dealings.hire),
    )
}
_DEALS = ("give", "alliance")
_UNSURELY_TALK = ("story", "state", "talk", "purpose", "aside", "offstage", "hypothesis")


def read(rules: Rules, position: MonarquePosition, post: Post, context: Context) -> Iterator[Finding]:
    if context.is_mj:
        yield from DecreeReader(rules, position, post, context).read()
    if context.author in position.players:
        reader = PlayerReader(rules, position, post, context)
        findings: list[Finding] = []
        for finding in chain(reader.read(), net.allusions(reader)):
            findings.append(finding)
            yield finding
        yield from audit(reader, findings)
        yield from amendments.retractions(reader)
        yield from second_look(reader)
        yield from reconsidered(reader)
        yield from amendments.unclear_corrections(reader, findings)


class PlayerReader(Meaning):
    language = Language(Path(__file__).with_name("orders.lark"), "armies", "monarque", "monarque-orders")
    _building: Token | None = None

    def refine(self, sentence: Sentence) -> None:
        join_long_names(sentence.tokens, self.known)
        sentence.tokens = refine(sentence.tokens, self.position, self.author, self.post.text, jousting=self._jousting)
        self._building = stand_in_building(sentence.tokens, self._building)
        adjust_cues(sentence.tokens)
        self.voices.hear(sentence)

    @lazy
    def _jousting(self) -> bool:
        return "tournoi" in self.post.text.lower()

    @lazy
    def pieces(self) -> list[Piece]:
        link_up(self.passage.sentences, self.author)
        return self.passage.pieces(self.treatments, fit)

    def interpret(self, frame: Frame) -> Iterable[Finding]:
        if unknown := next((part for part in frame.all(*PLACES) if not part.values), None):
            question = f"{quoted(unknown.token.text)} n'est pas un territoire de la carte. Lequel est-ce ?"
            return self._weighed(frame, [self.ask(frame, "unknown_name", question)])
        if self._is_the_old_order(frame) and self.said and self.said[-1].sentence is self.sentence_of(frame):
            return self.chatter(frame, "negated", "est écarté")
        if self._takes_back(frame) or self._is_the_old_order(frame):
            return self._withdrawn(frame)
        if frame.kind == "move" and amendments.redirects(self, frame):
            frame = replace(frame, kind="fragment")
        if self._is_kept(frame):
            return self.chatter(frame, "kept", "ne change rien")
        self.replaced = amendments.corrected(self, frame)
        findings = self._weighed(frame, _MEANINGS[frame.kind](self, frame))
        replaced, self.replaced = self.replaced, []
        if replaced and any(isinstance(finding, Proposal | Doubt) for finding in findings):
            return [Withdrawal.of(frame.span, replaced), *findings]
        return findings

    def _is_kept(self, frame: Frame) -> bool:
        """ "Je garde l'assassin" confirms an order, or saves it for another day."""
        if frame.kind in ("stay", "upkeep", "ware", "move") or frame.has(*PLACES, "troops", "count", "gold"):
            return False
        later = [word for word in self.sentence_of(frame).tokens if word.start >= frame.span[1] and senses(word)]
        pointed = [senses(word) for word in later[:1] if word.marks["it"] and not frame.has("verb")]
        return own_verbs(frame) == {"stay"} or pointed == [{"stay"}]

    def _takes_back(self, frame: Frame) -> bool:
        if frame.kind in ("cancel", "upkeep", "stay") or frame.negated:
            return False
        undone = [
            senses(token) for token in frame.tokens if senses(token) & {"cancel", "replace"} and not is_aim(token)
        ]
        if frame.kind == "move" and any(meant & {"send", "leave"} for meant in undone):
            return not frame.has("to_place") and bool(amendments.described(self, frame))
        if frame.kind in ("give", "ware") and any(meant & {"give", "unequip"} for meant in undone):
            return bool(amendments.described(self, frame))
        if any("replace" in meant for meant in undone):
            return bool(amendments.described(self, frame))
        return bool(undone) or (verbs(frame) == {"cancel"} and not self.says(frame, "correction", "for"))

    def _withdrawn(self, frame: Frame) -> list[Finding]:
        plural = any(word.key in ("mes", "les", "tous", "deux") for word in self.words(frame))
        return amendments.taken_back(self, frame, amendments.described(self, frame), every=plural)

    def _weighed(self, frame: Frame, findings: list[Finding]) -> list[Finding]:
        """Role-play and small talk use the words of orders too."""
        orders = orders_of(findings)
        if (
            not any(isinstance(finding, Proposal | Doubt) for finding in findings)
            or (frame.kind == "fragment" and all(part.values for part in frame.parts))
            or (
                frame.kind == "upkeep"
                and orders
                and (frame.negated or not any(token.likeness for token in frame.tokens))
            )
        ):
            return findings
        found = Utterance(self, frame, orders).stance()
        if found is Stance.TALK:
            return self.chatter(frame, "story", "se lit comme un récit")
        if found is Stance.UNSURE and orders and not self.replaced:
            return [self.not_understood(frame.tokens, orders)]
        return findings

    def negated(self, frame: Frame, findings: Sequence[Finding]) -> Iterable[Finding]:
        if frame.kind == "upkeep" and actions.skips(self, frame):
            return findings
        if all(token.any("knight", "forced") for token in frame.tokens if token.negated) and frame.has(*PLACES):
            return findings
        if any("cancel" in senses(token) for token in frame.tokens):
            return self.chatter(frame, "negated", "est nié : ce n'est pas un ordre")
        first = next(token for token in frame.tokens if token.features or token.negated)
        if (
            not first.negated
            and not first.any("modal", "wish")
            and senses(first) != {"do"}
            and orders_of(findings)
            and not frame.mood
        ):
            return [self.not_understood(frame.tokens, orders_of(findings))]
        refused = amendments.described(self, frame) if frame.kind != "move" or frame.has(*PLACES) else []
        refused = refused if frame.kind != "fragment" or amendments.cues(self, frame) else []
        taken_back = [Withdrawal.of(frame.span, refused)] if refused else []
        return [*taken_back, *self.chatter(frame, "negated", "est nié : ce n'est pas un ordre")]

    def treatment(self, frame: Frame) -> Treatment:
        if self._is_the_old_order(frame):
            return Treatment.PLAY
        if self._is_for_a_player(frame) or (frame.tokens[0].marks["premise"] and self._has_consequence(frame)):
            return Treatment.IGNORE
        bargained = any(word.mood and word.mood.name == "offer" for word in self.words(frame))
        if bargained and self.sentence_of(frame) in self.voices.addressees:
            return Treatment.IGNORE
        if frame.mood and frame.mood.name == "addressed":
            told = [word.mood for word in self.sentence_of(frame).tokens if word.mood]
            moods = {mood.name for mood in told if not (mood.weak and mood.name == "hypothesis")}
            if moods & {"condition", "offer", "hypothesis"}:
                return Treatment.IGNORE if "offer" in moods or frame.kind in _DEALS else Treatment.ASK
        if frame.mood and frame.mood.name == "past" and any(map(_is_surely_present, frame.tokens)):
            return Treatment.ASK_IF_FIRM
        return super().treatment(frame)

    def _is_the_old_order(self, frame: Frame) -> bool:
        return any("rather_than" in word and word.start < frame.span[0] for word in self.words(frame))

    def _has_consequence(self, frame: Frame) -> bool:
        return any(
            word.weight > OPTIONAL and not word.marks["premise"]
            for word in self.sentence_of(frame).tokens
            if word.among(self.language.parser.classes)
        )

    def _is_for_a_player(self, frame: Frame) -> bool:
        """Words to another player are the author's own orders only in the first person."""
        words = self.words(frame)
        if self.sentence_of(frame) not in self.voices.addressees:
            return False
        spoken = any(word.any("i", "mine") and word.key not in ("on", "nous") for word in words)
        commanded = any(token.features for token in frame.tokens) or any(word.any("you", "yours") for word in words)
        return (
            not (spoken or frame.tokens[0].marks["for_thee"])
            and commanded
            and frame.value("knight") not in self.after().knights
        )

    def _treated(self, frame: Frame, findings: list[Finding]) -> list[Finding]:
        if frame.mood is None and self._is_for_a_player(frame):
            return self.chatter(frame, "addressed", "s'adresse à un autre joueur")
        if frame.mood and frame.mood.name in ("hedge", "condition") and not orders_of(findings):
            personal = any(word.any("i", "mine") for word in self.sentence_of(frame).tokens)
            planned = frame.mood.name == "hedge" and any("future" in token.features for token in frame.tokens)
            if (planned or not personal) and not frame.has("troops", "count", "gold", "resources", *PLACES):
                return self.chatter(frame)
        return super()._treated(frame, findings)

    def is_firm(self, frame: Frame, findings: Sequence[Finding]) -> bool:
        assert frame.mood
        orders, words = orders_of(findings), self.words(frame)
        if frame.mood.name == "addressed":
            if any("yours" in word for word in words) or self.sentence_of(frame) in self.voices.addressees:
                spoken = any(word.any("i", "mine") for word in words) or frame.tokens[0].marks["for_thee"]
                spoken |= frame.parts[0].kind == "knight" and frame.value("knight") in self.after().knights
                return bool(orders) and spoken and frame.kind != "alliance"
            return bool(orders) or frame.has(*HEADS, *PLACES, "troops", "count", "gold", "resources", "ware")
        if frame.mood.name == "purpose":
            return frame.kind != "move" and frame.tokens[0].features != frozenset() and super().is_firm(frame, findings)
        if (
            frame.mood.name == "past"
            and not any("present" in token.features for token in frame.tokens)
            and not frame.has("arrow", "troops", "count")
        ):
            return False
        if frame.mood.name == "past" and any(
            token.text.endswith(("é", "pris")) for token in frame.tokens if token.features
        ):
            return False
        if frame.mood.name == "signature" and any(token.marks.get("quoted") for token in frame.tokens):
            return False
        acts = any(token.features for token in frame.tokens) or frame.mood.name not in ("aside", "query")
        return acts and frame.kind != "fragment" and super().is_firm(frame, findings)

    def remember(self, frame: Frame, findings: Sequence[Finding]) -> None:
        given = orders_of(findings)
        asked = any(isinstance(finding, Doubt) for finding in findings)
        tinged = any(part.token.mood and part.token.mood.weak and not part.token.features for part in frame.all(*HEADS))
        tinged |= self._is_narrated(frame)
        if any(isinstance(finding, Chatter) and (tinged or finding.code in _UNSURELY_TALK) for finding in findings):
            known = all(part.values for part in frame.all(*PLACES))
            meant = orders_of(_MEANINGS[frame.kind](self, frame)) if known else []
            if not meant and frame.kind == "ware" and frame.has("ware") and frame.has("wareword"):
                meant = [wares.purchase(self, frame.value("ware"))]
            self.dismissed.append((frame, meant))
        gone = [finding for finding in findings if isinstance(finding, Withdrawal)]
        taken = [order for order in amendments.given(self) if any(one.matches(order) for one in gone)] if gone else []
        for index, said in enumerate(self.said if taken else ()):
            left = tuple(order for order in said.given if all(order is not one for one in taken))
            if len(left) < len(said.given):
                self.said[index] = replace(said, given=left)
        if findings and (given or asked or taken or frame.mood is None):
            self.said.append(
                Said(frame, self.sentence_of(frame), tuple(given or taken), tuple(given), asked, bool(taken))
            )

    def _is_narrated(self, frame: Frame) -> bool:
        """Role-play tells today's orders in the past, and in the third person: "Zélie envoyait ses espions"."""
        words = self.sentence_of(frame).tokens
        told = frame.mood is not None and frame.mood.name == "past" and not any(w.any("cue", "i") for w in words)
        return told and any(word.value("player") == self.author for word in words)

    def restates(self, frame: Frame, token: Token) -> bool:
        if token.weight < NAME:
            return not senses(token) & {"cancel", "replace"} or bool(senses(token) & {"send", "give"})
        kinds = [kind for kind in (*PLACES, *HEADS, "troops", "count", "ware", "knight") if kind in token]
        return any(token.value(kind) == part.value for kind in kinds for part in frame.parts)

    def unread(self, tokens: Sequence[Token], sentence: Sentence) -> Finding | None:
        return net.catch(self, tokens, sentence)


def _is_surely_present(token: Token) -> bool:
    return "present" in token.features and "participle" not in token.features
