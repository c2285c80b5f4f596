"""The reader of the MJ's reports, which may be in any tense and tell one result in several sentences."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import ClassVar

from nlgm.games.cent_ans import orders as o
from nlgm.games.cent_ans import suggestions
from nlgm.games.cent_ans.reading import facts, fates, fights, headlines
from nlgm.games.cent_ans.reading.chunks import AMOUNTS
from nlgm.games.cent_ans.reading.reporter import Reporter
from nlgm.games.cent_ans.reading.voice import Findings
from nlgm.games.cent_ans.rules.waiting import due
from nlgm.games.stretches import Stretches
from nlgm.grammar.frames import Frame
from nlgm.grammar.language import Language
from nlgm.grammar.layout import Sentence
from nlgm.grammar.tokens import Token, extent
from nlgm.models import Order
from nlgm.resolver import remarks
from nlgm.resolver.choosing import orders_of
from nlgm.resolver.findings import Chatter, Doubt, Finding, Proposal, Withdrawal
from nlgm.resolver.treatments import TREATMENTS, Treatment

_MEANINGS: dict[str, Callable[[Reporter, Frame], Findings]] = {
    "outcome": fights.outcome,
    "superiority": fights.superiority,
    "facts": facts.facts,
    "fate": fates.fate,
    "posted": facts.posted,
    "event": headlines.event,
    "target": headlines.target,
    "truce": headlines.truce,
    "phase": headlines.phase,
    "date": lambda reader, frame: reader.say(frame, o.SetYear(year=frame.value("year"))),
    "roll": lambda reader, frame: reader.say(frame, o.RollActivation()),
    "rolled": headlines.rolled,
    "order": headlines.reform,
}
_NEWS = ("win", "lose", "defeat", "inflict", "beat", "capture", "destroy", "appear", "join", "disband", "fall", "seize")
_SUBJECT = ("type", "side", "account", "force", "leader")


class ReportReader(Reporter):
    language = Language(Path(__file__).with_name("reports.lark"), "cent-ans")
    treatments: ClassVar[Mapping[str, Treatment]] = {**TREATMENTS, "past": Treatment.PLAY, "addressed": Treatment.PLAY}

    def refine(self, sentence: Sentence) -> None:
        self.group(sentence, None)
        headlines.prepare(sentence.tokens, self.war_at_first, self.text)

    def fit(self, frame: Frame) -> int | None:
        return headlines.fit(frame)

    def meaning(self, frame: Frame) -> Findings:
        """What may happen is no result; what must or will is asked about, since it may be meant as one."""
        findings = _MEANINGS[frame.kind](self, frame)
        if (orders := orders_of(findings)) and not frame.negated and self._is_unsure(frame):
            return [self.ask(frame, "remark", "est-ce un résultat, ou un simple commentaire ?", orders)]
        subject = frame.kind == "event" and not frame.has("event")  # "la peste peut sortir"
        lead = [word for word in self.clause(frame) if subject or word.start < frame.span[1]]
        ahead = [w for w in lead if (w.any("modal", "thee") and w not in frame.tokens) or "future" in w.features]
        if not ahead or frame.has("year", "target"):
            return findings
        due_anyway = not any("thee" in word or word.key.startswith(("peu", "pou")) for word in ahead)
        asked = any(isinstance(finding, Doubt) for finding in findings)
        if (
            due_anyway
            and (subject or frame.kind == "facts")
            and (orders or asked)
            and not any(map(fights.is_partial, findings))
        ):
            return [self.ask(frame, "later", "faut-il le compter dès maintenant ?", orders)]
        return self.chatter(frame, "not_yet", "dit ce qui peut ou doit arriver : ce n'est pas un résultat.")

    def _is_unsure(self, frame: Frame) -> bool:
        heads = [part.token for part in frame.all(*_NEWS, "truce", "happening")] if frame.kind != "facts" else []
        # "La victoire échappe aux Français".
        nouns = [head for head in heads if not head.features and frame.kind == "outcome" and head is frame.tokens[0]]
        after = [remarks.around(self.passage, noun)[1] for noun in nouns]
        return any(words[2:] and remarks.is_unknown(words[0]) and "to" in words[1] for words in after) or any(
            remarks.is_governed(self.passage, head) or remarks.is_qualified(self.passage, head) for head in heads
        )

    def restates(self, frame: Frame, token: Token) -> bool:
        """An event may be told with any colour."""
        return frame.kind in ("event", "truce") and not token.any("chief", "number", *AMOUNTS)

    def treatment(self, frame: Frame) -> Treatment:
        if frame.mood and frame.mood.name == "past" and self.is_dated(frame):
            return Treatment.ASK_IF_FIRM if frame.mood.weak else Treatment.IGNORE
        if frame.mood and frame.mood.name == "condition":
            return Treatment.IGNORE
        return super().treatment(frame)

    def negated(self, frame: Frame, findings: Sequence[Finding]) -> Iterable[Finding]:
        meeting = self.war.encounter
        if frame.has("fall") and meeting and meeting.fortress:
            return self.say(frame, o.BattleResult(loser=None, siege=True))
        if frame.kind == "truce" and self.war.truce:
            return self.say(frame, o.Truce(on=False))
        return super().negated(frame, findings)

    def remember(self, frame: Frame, findings: Sequence[Finding]) -> None:
        super().remember(frame, [finding for finding in findings if not fights.is_partial(finding)])
        self.frames.append(frame)

    def replaces(self, old: Order, new: Order) -> bool | None:
        if isinstance(new, o.BattleResult):
            return isinstance(old, o.BattleResult) and (new.loser is not None or None)
        return all(getattr(old, field, None) == getattr(new, field, None) for field in _SUBJECT) or (
            None if old.type == new.type else False
        )

    def matters(self, token: Token) -> bool:
        return super().matters(token) and not (token.mood and token.mood.name == "condition")

    def unread(self, tokens: Sequence[Token], sentence: Sentence) -> Finding | None:
        named = any(token.any("chief", "side") for token in tokens)
        news = any(token.any(*_NEWS) and "future" not in token.features for token in tokens)
        troops = any(word.value("unit") in ("sp", "knights") for word in sentence.tokens)
        counted = any(token.any(*AMOUNTS, "number") and ("number" not in token or named or troops) for token in tokens)
        return self.not_understood(tokens) if counted or (news and (named or troops)) else None

    def gathered(self, findings: Findings) -> Findings:
        kept: Findings = []
        findings = [*findings, *self._sequels(findings)]
        for finding in fights.gather_results(findings, self.post.text):
            whole = _same_subject(kept[-1], finding) if kept else None
            kept[len(kept) - bool(whole) :] = [whole or finding]
        withdrawn = any(isinstance(finding, Withdrawal) for finding in findings)
        return findings if withdrawn and not any(map(fights.is_partial, findings)) else [*kept, *self._unanswered(kept)]

    def _sequels(self, findings: Findings) -> Findings:
        """After a report, in its sentence: "…, Philippe aussi", "…, tous des chevaliers"."""
        return [
            self.not_understood(clause)
            for _, clause in self.idle_clauses(findings)
            if (
                any(word.any("side", "chief") and word.mood is None for word in clause)
                and any(word.any("also", "as_much", "double") for word in clause)
            )
            or (
                any(word.value("unit") == "knights" and word.mood is None for word in clause)
                and any(word.any("lose", "all") for word in clause)
            )
        ]

    def _unanswered(self, findings: Findings) -> Findings:
        """While a fight or an event is awaited, words about the sides that give nothing may be its result."""
        war = self.war_at_first
        stage = due(war).stage
        if stage not in ("battle", "event") or not all(isinstance(finding, Chatter) for finding in findings):
            return []
        spans = Stretches(finding.span for finding in findings)
        for sentence in self.passage.sentences:
            live = [word for word in sentence.tokens if word.mood is None or word.mood.name == "past"]
            coming = any(word.any("i", "modal", "play", "activate") or "future" in word.features for word in live)
            seen = spans.overlap(extent(sentence.tokens))
            if (
                any(word.any("side", "chief", "event") for word in live)
                and not coming
                and not seen
                and self.context.is_mj
            ):
                return [self.not_understood(live, suggestions.for_the_mj(war, stage))]
        return []


def _same_subject(old: Finding, new: Finding) -> Proposal | None:
    """Two reports in a row about one leader, one force or one event, if they do not disagree."""
    if not isinstance(old, Proposal) or not isinstance(new, Proposal) or old.order.type != new.order.type:
        return None
    if isinstance(old.order, o.NextPhase | o.Truce):
        return old if old.order == new.order else None
    if not isinstance(old.order, o.SetLeader | o.SetForce | o.RandomEvent):
        return None
    told = {field: value for field, value in new.order if value is not None and value is not False}
    if any(getattr(old.order, field) not in (value, None) and field != "naval" for field, value in told.items()):
        return None
    return replace(
        old, span=(old.span[0], new.span[1]), order=old.order.model_copy(update=told), notes=old.notes + new.notes
    )
