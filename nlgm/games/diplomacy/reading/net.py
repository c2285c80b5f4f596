"""The net: which words that no order accounts for look enough like one to be asked about."""

from collections.abc import Sequence
from dataclasses import replace

from nlgm.games.diplomacy.orders import AnyOrder, Build, Hold, Support, unit_slot
from nlgm.games.diplomacy.reading.amendments import amendment
from nlgm.games.diplomacy.reading.meaning import Meaning
from nlgm.games.diplomacy.reading.senses import VERBS
from nlgm.grammar.layout import Sentence
from nlgm.grammar.tokens import NAME, Token, at
from nlgm.resolver.findings import Doubt, Finding


class Net:
    def __init__(self, reader: Meaning) -> None:
        self.reader = reader
        self.ground = reader.ground

    def catch(self, tokens: Sequence[Token], sentence: Sentence) -> Finding | None:
        reader, position = self.reader, self.reader.position
        if found := amendment(reader, tokens, sentence):
            return found
        ordered = {unit for s in reader.discourse.everything() if s.orders or s.doubted for unit in s.units}
        idle = [unit for unit in self.ground.orderable if unit not in ordered]
        if position.phase == "adjustment" and (not position.removals_owed(self.ground.power) or ordered):
            idle = []
        for token in tokens:
            units = [unit for unit in reader.places_of(token) if unit in idle]
            if units and (self._is_commanded(token, sentence) or self._is_sent(units[0], tokens, sentence)):
                doubt = reader.not_understood([token], self._choices(units[0], sentence))
                return replace(doubt, slot=unit_slot(units[0])) if reader.corrected(0, token.start) else doubt
        if (
            (rest := [token for token in tokens if "others" in token or token.key.endswith("sur place")])
            and idle
            and reader.discourse.has_orders()
        ):
            return reader.not_understood(rest, [Hold(unit=unit) for unit in idle])
        if found := self._site(tokens, sentence) or self._some_unit(tokens):
            return found
        verbs = [token for token in tokens if token.any(*VERBS)]
        aims = set(reader.discourse.moves().values())
        named = [token for token in tokens if token.weight == NAME and not aims.issuperset(reader.places_of(token))]
        formal = reader.discourse.has_orders() or any(token.marks.get("unit") for token in named)
        onward = self._has_orders(sentence) and any(self._is_onward(token, sentence) for token in named)
        denied = [
            unit for said in reader.discourse.said if said.sentence is sentence for unit in said.units if unit in idle
        ]
        onward |= any(self._is_sent(unit, named, sentence) for unit in denied)
        onward |= reader.discourse.has_orders() and any(self._is_a_fallback(token) for token in named)
        listed = reader.discourse.has_orders() and (sentence.bullet or sentence.bare) and len(sentence.tokens) > 1
        onward |= bool(listed) and any(self._is_sent(unit, named, sentence) for unit in idle)
        backing = [
            verb for verb in verbs if "support" in verb and any("object" in w for w in reader.words_before(verb))
        ]
        if backing and idle and self._has_orders(sentence):
            return reader.not_understood(backing)
        if named and idle and (onward or (verbs and sentence.bare and formal)):
            return reader.not_understood([*verbs, *named])
        return None

    def _site(self, tokens: Sequence[Token], sentence: Sentence) -> Doubt | None:
        """A free building site, or any place for a unit, named by a player who has a build left."""
        position, power = self.reader.position, self.ground.power
        built = [order for said in self.reader.discourse.everything() for order in said.orders]
        if position.phase != "adjustment" or not position.builds_allowed(power):
            return None
        if len(built) >= position.builds_allowed(power) and not self.reader.corrected(0, sentence.tokens[-1].end):
            return None
        free = set(position.build_sites(power)) - {getattr(order, "at", "") for order in built}
        for token in tokens:
            if sites := free.intersection(self.reader.places_of(token)):
                return self.reader.not_understood([token], [Build(at=site) for site in sorted(sites)])
        wished = [token for token in tokens if "to_place" in token and token.weight == NAME]
        if wished and any("group" in word for word in sentence.tokens):
            return self.reader.not_understood(wished, [Build(at=site) for site in sorted(free)])
        return None

    def _some_unit(self, tokens: Sequence[Token]) -> Doubt | None:
        """ "… un GA à Agen", amid orders."""
        for token in tokens:
            lead = self.reader.words_before(token) if "to_place" in token else []
            if any("one" in word for word in lead) and any(word.key in ("ga", "groupe") for word in lead[-3:]):
                return self.reader.not_understood([token]) if self.reader.discourse.has_orders() else None
        return None

    def _is_sent(self, unit: str, tokens: Sequence[Token], sentence: Sentence) -> bool:
        """Whether a place that the unit can reach is left unread beside it, as a destination or with little else."""
        near = [token for token in tokens if any(self.ground.reaches(unit, p) for p in self.reader.places_of(token))]
        terse = sum(not word.senses for word in sentence.tokens) < 2
        told = any(word.any("be", "have", "power") and "to" not in word for word in sentence.tokens)
        return any(token.weight == NAME and ("to_place" in token or terse) for token in near) and not told

    def _is_commanded(self, token: Token, sentence: Sentence) -> bool:
        """Whether a unit is named as one names a unit to give it an order."""
        if token.weight < NAME and not self.reader.discourse.has_orders():
            return False
        index = sentence.tokens.index(token)
        after = at(sentence.tokens, index + 1 + ("ne" in at(sentence.tokens, index + 1)))
        lead = [word for word in sentence.tokens[:index] if self._same_clause(word, token)]
        heads = token.any("place", "for_place") and all(
            word.any("and", "link", "then", "that", "article", "mine") for word in lead
        )
        sent = "to" in after and any(self.reader.places_of(word) for word in sentence.tokens[index + 2 : index + 5])
        described = after.any("be", "have") and not sent and self._same_clause(after, token)
        if token.marks.get("unit") and not described:
            return True
        if token.weight == NAME and self._has_orders(sentence) and not token.any("to_place", "of_place"):
            return True
        rest = [word for word in sentence.tokens[index + 1 :] if self._same_clause(word, token)]
        if described and not any(word.any(*VERBS) or self.reader.places_of(word) for word in rest):
            return False
        if self.reader.discourse.has_orders():
            subject = token.any("of_place", "for_place") and (
                self._same_clause(after, token) or after.marks.get("sign") == ":"
            )
            return heads or subject or any(word.any("i", *VERBS) for word in lead)
        acts = any(word.any(*VERBS, "not") or self.reader.places_of(word) for word in rest)
        return (heads and not described and acts) or (self.reader.position.phase == "adjustment" and not described)

    def _has_orders(self, sentence: Sentence) -> bool:
        return any(said.sentence is sentence and said.orders for said in self.reader.discourse.everything())

    def _same_clause(self, one: Token, other: Token) -> bool:
        places = self.reader.passage.places
        return one in places and places[one].clause == places[other].clause

    def _is_a_fallback(self, token: Token) -> bool:
        """ "Si ça bloque, Montpellier"."""
        conditional = token.mood is not None and token.mood.name == "condition"
        premise = any("cue" in word for word in self.reader.words_before(token))
        near = any(
            self.ground.reaches(unit, place) for unit in self.ground.mine for place in self.reader.places_of(token)
        )
        return conditional and near and not premise and self.reader.widened([token])[1] == token.end

    def _is_onward(self, token: Token, sentence: Sentence) -> bool:
        before = at(sentence.tokens, sentence.tokens.index(token) - 1)
        led = "to_place" in token or "arrow" in before or token.hyphened
        theirs = any("power" in word and self._same_clause(word, token) for word in sentence.tokens)
        return led and not theirs and not self.ground.at_hand.isdisjoint(self.reader.places_of(token))

    def _choices(self, unit: str, sentence: Sentence) -> list[AnyOrder]:
        places = [place for word in sentence.tokens for place in self.reader.places_of(word) if place != unit]
        hinted = [order for p in places for order in (self.ground.move(unit, p), Support(unit=unit, of=p))]
        return [order for order in (*hinted, *self.ground.options(unit)) if self.reader.legal(order)]
