"""What each kind of frame means. This part finds who is given the order; the deeds are in the modules beside it."""

from collections.abc import Sequence

from nlgm.french import quoted
from nlgm.games.diplomacy.orders import AnyOrder, unit_slot
from nlgm.games.diplomacy.position import WarPosition
from nlgm.games.diplomacy.reading.discourse import Discourse
from nlgm.games.diplomacy.reading.ground import Ground
from nlgm.games.diplomacy.reading.senses import VERBS
from nlgm.games.diplomacy.telling.words import Words
from nlgm.grammar.frames import Frame, Part
from nlgm.grammar.layout import Sentence
from nlgm.grammar.tokens import NAME, Gap, Token, at
from nlgm.lazy import lazy
from nlgm.resolver.findings import Chatter, Doubt, Finding, Proposal
from nlgm.resolver.reader import Reader

_NO_SUBJECT = (
    *("and", "then", "link", "reset", "that", "who", "correction", "now", "plain", "adverb", "also", "dash", "arrow"),
    *("ne", "not", "more", "se", "object", "there", "modal", "wish", "be", "have", "attached", "of", "for", "to"),
    *("orders", "number", "season", "cue", "decided", "please"),
)
"""The classes of the words that may come before a verb without being its subject."""
_IT = ("ca", "sa", "ce", "c", "cela")


class Meaning(Reader[WarPosition]):
    discourse: Discourse

    @lazy
    def ground(self) -> Ground:
        return Ground(self.position, self.context.author)

    @lazy
    def words(self) -> Words:
        return Words(self.position)

    def spot(self, part: Part) -> str:
        """A place with the coast that was written beside it, where coasts are told apart."""
        coast = part.token.marks.get("coast")
        return f"{part.value}/{coast}" if coast and len(self.position.board.berths(part.value)) > 1 else str(part.value)

    def subjects(self, frame: Frame, *roles: str) -> list[str] | None:
        """The units that the frame orders, named or referred to; None when it leaves them to be inferred."""
        if named := frame.values(*roles):
            return list(dict.fromkeys(named))
        if frame.has("nobody") and frame.kind != "stay":
            return []
        if frame.has("all", "others", "nobody"):
            rest = self._the_rest(frame)
            one = frame.has("others") and frame.parts[0].token.key.startswith(("le d", "le t", "l "))  # "le troisième"
            return None if one and len(rest) > 1 and frame.kind in ("move", "pair") else rest
        if (relative := self._relative(frame)) is not None:
            return relative
        words = self.sentence_of(frame).tokens
        announced = words[0].key.startswith(("quant a", "concernant")) and frame.kind == "stay"
        if announced and not frame.has("group"):
            return self._antecedent(frame)
        stressed = frame.has("he") and "group" in at(words, words.index(frame.parts[0].token) - 2)  # "la flotte, elle,"
        if frame.has("group") or stressed or (self.is_first_person(frame) and not frame.has("object")):
            return None
        if frame.has("he") or self._continues(frame) or (frame.has("object") and frame.has("send", "keep", "disband")):
            return self._antecedent(frame)
        return None

    def _relative(self, frame: Frame) -> list[str] | None:
        """The subject of "…, qui monte à Dole" is the place before it, which may not be the author's."""
        lead = self.lead(frame)
        if not lead or "who" not in lead[-1] or frame.has("group") or frame.kind not in ("stay", "move"):
            return None
        named = [places for word in self.recent_words(frame)[-6:] if (places := self.places_of(word))]
        return [place for place in named[-1] if place in self.ground.mine][:1] if named else None

    def _the_rest(self, frame: Frame) -> list[str]:
        elsewhere = [said for said in self.discourse.everything() if said.span != frame.span]
        taken = {unit for said in elsewhere for unit in said.units}
        sentence = self.sentence_of(frame)
        loose = [
            t for t in self.loose_units if t.any("place", "for_place") or self.passage.places[t].sentence is sentence
        ]
        taken |= {unit for token in loose for unit in self.places_of(token)}
        if frame.has("others"):
            taken |= {getattr(order, "unit", "") for order in self.discourse.earlier}
        elif self.corrected(0, frame.span[1]):
            taken -= {unit for said in elsewhere if said.span < frame.span for unit in said.units}
        return [unit for unit in self.meant(frame) if unit not in taken]

    def meant(self, frame: Frame) -> list[str]:
        """The units that the frame may be about when it names none: "ma flotte" is no army."""
        last = self.discourse.last
        start, end = last.span[1] if last else 0, frame.parts[min(1, len(frame.parts) - 1)].token.end
        kinds = [word for word in self.sentence_of(frame).tokens if start <= word.start < end and "kind" in word]
        kind = kinds[-1].value("kind") if kinds and self.position.naval else None
        return [unit.at for unit in self.position.orderable(self.ground.power) if kind == unit.kind] or (
            self.ground.orderable
        )

    def matters(self, token: Token) -> bool:
        sentence = self.passage.places[token].sentence
        if token.mood and token.mood.name == "addressed" and token.weight == NAME and not token.negated:
            # Said to no other player, so perhaps to the MJ.
            return not any(word.any("power", "yours") for word in sentence.tokens)
        return super().matters(token) and sentence not in self._inventories

    @lazy
    def _inventories(self) -> set[Sentence]:
        return set(filter(self._is_inventory, self.passage.sentences))

    def _is_inventory(self, sentence: Sentence) -> bool:
        """ "J'ai 5 GA : Guéret, Limoges, Tulle…" orders nothing."""
        if not any(word.any("have", "be", "mine") for word in sentence.tokens):
            return False
        places = [word for word in sentence.tokens if self.places_of(word)]
        listed = len(places) > 2 and all("place" in word and word.value("place") in self.ground.mine for word in places)
        return listed and not any(word.any(*VERBS, "arrow", "dash") for word in sentence.tokens)

    @lazy
    def loose_units(self) -> list[Token]:
        """The author's units that are named outside any frame, with nothing to set them aside."""
        tokens = (piece for piece in self.pieces if isinstance(piece, Token) and self.matters(piece))
        return [token for token in tokens if not self.ground.mine.isdisjoint(self.places_of(token))]

    @staticmethod
    def places_of(token: Token) -> list[str]:
        return [value for kind, values in token.senses.items() if kind.endswith("place") for value in values]

    def lead(self, frame: Frame) -> list[Token]:
        """The words of the frame's clause that come before it."""
        return self.words_before(frame.parts[0].token)

    def words_before(self, token: Token) -> list[Token]:
        places = self.passage.places
        words = places[token].sentence.tokens
        return [word for word in words[: words.index(token)] if places[word].clause == places[token].clause]

    def is_first_person(self, frame: Frame) -> bool:
        return any(word.any("i", "request") for word in self.lead(frame))

    def _continues(self, frame: Frame) -> bool:
        """ "… et attaque Poitiers": a conjugated verb with no subject of its own."""
        verb = frame.parts[0].token
        return (
            self._has_no_subject(frame)
            and bool(verb.features)
            and verb.gap < Gap.STOP
            and bool(self._antecedent(frame))
        )

    def _has_no_subject(self, frame: Frame) -> bool:
        return all(word.any(*_NO_SUBJECT) and word.key not in _IT for word in self.lead(frame))

    def _antecedent(self, frame: Frame) -> list[str] | None:
        """The unit last spoken of, in this sentence or the one before."""
        words, last = self.recent_words(frame), self.discourse.last
        mentioned = [word for word in words if self._is_topic(word)]
        if mentioned and (last is None or mentioned[-1].start >= last.span[1]):
            return [unit for unit in self.places_of(mentioned[-1]) if unit in self.ground.mine][:1]
        return list(last.units) if last and words and last.span[1] > words[0].start and last.units else None

    def _is_topic(self, token: Token) -> bool:
        aside = token.mood is not None and token.mood.name in ("aside", "purpose")
        return not aside and "to_place" not in token and not self.ground.mine.isdisjoint(self.places_of(token))

    def inferable(self, frame: Frame) -> bool:
        """Whether the author is the one who acts, so that a unit left unsaid is one of theirs."""
        if self.is_first_person(frame):
            return True
        lead = self.lead(frame)
        if any(word.value("power") not in (None, self.ground.power) for word in lead):
            return False
        if any("power" in word for word in lead):
            return True
        verb = next((part.token for part in frame.parts if part.token.features), None)
        impersonal = verb is None or bool(verb.features & {"infinitive", "vous"})
        return self._has_no_subject(frame) or (impersonal and len(lead) < 3) or frame.has("group")

    def infer(self, frame: Frame, orders: Sequence[AnyOrder]) -> Finding:
        """The order of the one unit that can carry it out; units with another order in the post give way."""
        possible = [order for order in orders if self.legal(order)]
        busy = self.discourse.units_elsewhere(frame.span)
        if self.position.phase == "retreat":
            busy = self.discourse.units_elsewhere(frame.span, ordered=True)
        free = [order for order in possible if getattr(order, "unit", None) not in busy]
        if not self.inferable(frame):
            foreign = any(word.value("power") not in (None, self.ground.power) for word in self.lead(frame))
            if foreign or not free or not (self.discourse.has_orders() or self.position.phase == "retreat"):
                return self.chatter(frame)
            if self.position.phase != "retreat":
                return self.ask(frame, "which_unit", f"de quel{self._unit_word()} s'agit-il ?", free)
        if free and (self._is_governed(frame) or self._is_lost_in_talk(frame)):
            return self.not_understood(frame.tokens, free)
        if len(free) == 1 or (len(possible) == 1 and self.corrected(0, frame.span[1])):
            return Proposal(frame.span, (free or possible)[0])
        if not possible and len(orders) == 1:
            return Proposal(frame.span, orders[0])
        declared = self.is_first_person(frame) and "present" in frame.parts[0].token.features
        if not free and possible and declared and self.position.phase == "movement":
            return self.ask(frame, "which_unit", "aucune unité n'est libre pour cela. Que faut-il jouer ?", possible)
        if not free and (self.position.phase != "movement" or possible or not self._is_terse(frame)):
            return self.chatter(frame)
        return self.ask(frame, "which_unit", f"de quel{self._unit_word()} s'agit-il ?", free)

    def _is_governed(self, frame: Frame) -> bool:
        """ "J'ai hâte de prendre Agen": an infinitive under words that we do not know."""
        lead = self.lead(frame)
        unknown = len(lead) > 1 and "of" in lead[-1] and not lead[-2].senses
        return unknown and "infinitive" in frame.parts[0].token.features and self.position.phase == "movement"

    def _is_lost_in_talk(self, frame: Frame) -> bool:
        """ "Je monte à Lyon voir ma cousine", with no unit and no other order, may be about the player."""
        start, end = self.widened(frame.tokens)
        unknown = sum(not word.senses for word in self.sentence_of(frame).tokens if start <= word.start < end)
        alone = not self.discourse.units_elsewhere(frame.span) and self.position.phase == "movement"
        return alone and unknown > 0 and "go" in frame.parts[0].token and not frame.has("group")

    def _is_terse(self, frame: Frame) -> bool:
        return self.discourse.has_orders() or sum(not word.senses for word in self.sentence_of(frame).tokens) < 3

    def _unit_word(self) -> str:
        return "le unité" if self.position.naval else " GA"

    def chatter(self, frame: Frame) -> Chatter:
        return Chatter(frame.span, "not_own", f"{self.quote(frame.span)} ne donne d'ordre à aucune unité de l'auteur.")

    def ask_unit(self, frame: Frame, unit: str, code: str, question: str, choices: Sequence[AnyOrder]) -> Doubt:
        doubt = self.ask(frame, code, question, [order for order in choices if self.legal(order)])
        return Doubt(doubt.span, code, doubt.message, doubt.choices, unit_slot(unit))

    def unknown_name(self, frame: Frame, part: Part) -> Finding:
        """A place that is not on the map. Each of the author's ways to fill it in is offered."""
        named = [p.value for p in frame.parts if p.kind.endswith("place") and p.values]
        own = [place for place in named if place in self.ground.mine]
        adjusts = self.position.phase == "adjustment" and frame.kind in ("build", "disband")
        anchored = named or (self.is_first_person(frame) and part.token.text[0].isupper())
        meant = own or part.token.marks.get("unit") or (anchored and self._is_terse(frame))
        if not adjusts and not (meant and self.ground.orderable):
            return self.chatter(frame)
        if frame.kind in ("pair", "redirect") and not (own and self.discourse.has_orders()):
            return self.chatter(frame)
        choices: list[AnyOrder] = []
        names: dict[int, str] = {}
        for place in sorted(self.ground.at_hand) if all(p.values or p is part for p in frame.parts) else ():
            parts = tuple(p._replace(values=(place,)) if p is part else p for p in frame.parts)
            for finding in self.interpret(Frame(frame.kind, parts)):
                if isinstance(finding, Proposal) and self.legal(finding.order) and finding.order not in choices:
                    names[len(choices)] = place
                    choices.append(finding.order)  # type: ignore[arg-type]
        word = part.token.text
        doubt = self.ask(frame, "unknown_name", f"{quoted(word)} n'est pas sur la carte. Que faut-il lire ?")
        return Doubt(doubt.span, doubt.code, doubt.message, choices, word=word, names=names)
