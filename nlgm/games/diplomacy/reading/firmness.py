"""Whether words that are hedged, dated or said to someone are still the author's own order."""

from collections.abc import Mapping, Sequence
from typing import ClassVar

from nlgm.games.diplomacy.reading.fitting import SUBJECTS
from nlgm.games.diplomacy.reading.meaning import Meaning
from nlgm.grammar.frames import Frame
from nlgm.resolver.choosing import orders_of
from nlgm.resolver.findings import Finding
from nlgm.resolver.treatments import TREATMENTS, Treatment


class Firmness(Meaning):
    treatments: ClassVar[Mapping[str, Treatment]] = {**TREATMENTS, "hearsay": Treatment.ASK_IF_FIRM}

    def treatment(self, frame: Frame) -> Treatment:
        """ "J'ai mis Limoges en soutien", amid other orders, may tell what the author has just decided."""
        tense = frame.mood is not None and frame.mood.name == "past" and frame.mood.cue == frame.parts[0].token.text
        if tense and frame.has("send") and self.is_first_person(frame) and self.discourse.has_orders():
            return Treatment.ASK_IF_FIRM
        premise = any(word.value("cue") == "condition" and word.key.startswith("s") for word in self.lead(frame))
        if premise and not frame.has(*SUBJECTS) and not self.is_first_person(frame):
            return Treatment.IGNORE  # "si elle tient encore, …"
        return super().treatment(frame)

    def is_hypothetical(self, frame: Frame) -> bool:
        """ "Un GA qui soutient…, son soutien saute ?" names no place, and is part of a question."""
        placed = any(part.kind.endswith("place") for part in frame.parts)
        sentence = self.sentence_of(frame)
        ordered = any(said.sentence is sentence and said.orders for said in self.discourse.said)
        return sentence.ending == "?" and frame.kind in ("move", "support", "backing") and not (placed or ordered)

    def is_firm(self, frame: Frame, findings: Sequence[Finding]) -> bool:
        """A legal order for a unit that is named, and that the post gives no other order."""
        orders, mood = orders_of(findings), frame.mood
        if mood and mood.name == "addressed":
            return self._is_for_the_mj(frame, findings)
        if (
            mood
            and (mood.name == "hearsay" or frame.parts[0].token.marks.get("quoted"))
            and not self.discourse.has_orders()
        ):
            return False
        others = self.discourse.units_elsewhere(frame.span)
        own = frame.has("group") and any("mine" in word for word in self.lead(frame))
        named = own or (frame.has(*SUBJECTS) and frame.kind != "same" and (frame.kind != "pair" or frame.has("to")))
        fresh = all(getattr(order, "unit", None) not in others for order in orders)
        fresh |= bool(mood and mood.weak and mood.name != "past" and self.follows_a_correction(frame))
        if mood and mood.name == "signature" and any(token.marks.get("unit") for token in frame.tokens):
            return named and fresh and bool(orders)
        amid_orders = self.discourse.has_orders() or self.position.phase == "retreat"
        if mood and (mood.weak or mood.name in ("aside", "purpose")) and orders and frame.has("unit") and amid_orders:
            return named and fresh and self.ground.mine.issuperset(frame.values("unit"))  # even if it is illegal
        return named and fresh and super().is_firm(frame, findings)

    def follows_a_correction(self, frame: Frame) -> bool:
        last = self.discourse.last
        return last is not None and self.corrected(last.span[1], frame.span[0])

    def _is_for_the_mj(self, frame: Frame, findings: Sequence[Finding]) -> bool:
        """Words said to someone are orders if they are about the author's own units and call on no other player."""
        sentence = self.sentence_of(frame)
        if any("yours" in word for word in self.lead(frame)) and not frame.has(*SUBJECTS):
            return False
        own = not self.ground.mine.isdisjoint(frame.values(*SUBJECTS, "backer", "named"))
        called = any(word.value("player") not in (None, self.context.author) for word in sentence.tokens)
        requested = any("request" in word for word in sentence.tokens)
        if called and any(word.key in ("peux", "peut", "pourrais", "pourrait") for word in self.lead(frame)):
            return False
        if frame.kind == "support" and not frame.has("helped") and any("thee" in word for word in self.lead(frame)):
            return False
        if called and (requested or any("you" in word for word in self.lead(frame))):
            return own and not frame.has("stay") and frame.first(*SUBJECTS) is frame.parts[0] and not requested
        if own:
            return True
        orders = orders_of(findings)
        grouped = any("group" in word for word in sentence.tokens)
        if not called and grouped and any(word.key in ("me", "m") for word in self.lead(frame)):
            return not any("yours" in word for word in sentence.tokens)  # "tu m'envoies un GA à Alençon"
        speaks = self.is_first_person(frame) or frame.kind in ("build", "resign")
        return speaks and bool(orders) and all(map(self.legal, orders)) and not (called and frame.kind == "support")
