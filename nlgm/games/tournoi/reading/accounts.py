"""Putting together what a post says of one game: counts from both sides, a level, a score, a confirmation."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from nlgm.games.tournoi import orders as o
from nlgm.games.tournoi.reading.counting import Counts
from nlgm.games.tournoi.reading.facts import Tally, Won
from nlgm.games.tournoi.rules import reports
from nlgm.games.tournoi.rules.scoring import LEVELS, ending_of
from nlgm.models import Order
from nlgm.posts import hull
from nlgm.resolver.findings import Doubt, Finding, Proposal


class Account(Counts):
    def findings(self) -> Iterator[Finding]:
        self._quote_in_confirmation()
        yield from self._reconciled(sorted([*self.told, *self.counted()], key=lambda finding: finding.span))

    def _quote_in_confirmation(self) -> None:
        """In "je confirme le 17-6,5" the score is the one confirmed, whoever has the 17."""
        for index, given in enumerate(self.told):
            for heard in list(self.heard) if isinstance(given.order, o.Confirm | o.Dispute) else ():
                fact = heard.fact
                if isinstance(fact, Tally) and ((not fact.ordered and not self.outcome) or self._is_reported(fact)):
                    self.heard.remove(heard)
                    if fact.thing == "score" and isinstance(given.order, o.Confirm):
                        order = given.order.model_copy(update={"score": fact.numbers})
                        self.told[index] = Proposal(hull([given.span, heard.span]), order)

    def _is_reported(self, fact: Tally) -> bool:
        """Whether this is the score that the opponent gave, the same way round."""
        duel = self.reader.position.duel_of(fact.player, fact.round)
        report = duel.reports.get(duel.opponent(fact.player)) if duel else None
        theirs = fact.numbers[::-1] if fact.own else fact.numbers
        return fact.thing == "score" and report is not None and report.score == theirs

    def _reconciled(self, found: list[Finding]) -> Iterator[Finding]:
        """Keep one order for each thing said twice over, and ask when the two differ."""
        claims = [f for f in found if isinstance(f, Proposal) and isinstance(f.order, o.Claim)]
        kept: dict[str, Proposal] = {}
        others = [f for f in found if not (isinstance(f, Proposal) and isinstance(f.order, o.Claim))]
        for claim in claims:
            assert isinstance(claim.order, o.Claim)
            subject = o.subject(claim.order)
            rival = kept.get(subject)
            if rival is None or self.reader.corrected(rival.span[1], claim.span[1]):
                kept[subject] = claim
            elif self._same(rival.order, claim.order):
                kept[subject] = max(
                    rival, claim, key=lambda each: not isinstance(each.order, o.Level | o.Result | o.GameScore)
                )
            else:
                span = hull([rival.span, claim.span])
                message = f"{self.reader.quote(span)} donne deux résultats différents. Lequel est le bon ?"
                others.append(Doubt(span, "conflict", message, [kept.pop(subject).order, claim.order]))
        answers = [f for f in others if isinstance(f, Proposal) and isinstance(f.order, o.Confirm | o.Dispute)]
        unbacked = list(self._unbacked([each.order for each in kept.values()], settled=bool(others)))
        if unbacked:
            kept.pop("game", None)
        fullest = {
            type(answer.order): answer
            for answer in sorted(answers, key=lambda each: bool(getattr(each.order, "score", None)))
        }
        yield from sorted(fullest.values(), key=lambda answer: answer.span)
        yield from (replace(claim, corrects=False) for claim in kept.values() if self._suits(claim))
        yield from (finding for finding in others if finding not in answers)
        yield from unbacked

    def _suits(self, claim: Proposal) -> bool:
        """ "Match nul" beside the three objectives, or beside "10 à 10", adds nothing."""
        return not (isinstance(claim.order, o.Level) and self.scenario == "objectives")

    def _same(self, one: Order, two: Order) -> bool:
        both = [order for order in (one, two) if isinstance(order, o.Claim)]
        if any(isinstance(order, o.GameScore) and max(order.points) > LEVELS["massacre"][0] for order in both):
            return False
        return reports.report_of(both[0], self.options) == reports.report_of(both[1], self.options)

    def _unbacked(self, claims: Sequence[Order], *, settled: bool) -> Iterator[Finding]:
        """ "J'ai gagné" needs figures, and must agree with them."""
        for span, fact in self.heard[::-1]:
            if not isinstance(fact, Won):
                continue
            whole = [
                c
                for c in claims
                if isinstance(c, o.Level | o.Snots | o.VictoryPoints | o.GameScore) and self.reader.legal(c)
            ]
            score = reports.report_of(whole[0], self.options).score if whole else None
            if score and ending_of(score[0] - score[1]) != fact.outcome:
                yield Doubt(
                    span, "conflict", f"{self.reader.quote(span)} contredit le reste du message. Qui a gagné ?", whole
                )
            elif not claims and not settled:
                levels = [
                    o.Level.model_validate({**self.table, "outcome": fact.outcome, "margin": m}) for m in LEVELS if m
                ]
                question = (
                    "quelle est l'issue de chaque objectif ?" if self.scenario == "objectives" else "de combien ?"
                )
                yield Doubt(
                    span,
                    "missing_part",
                    f"{self.reader.quote(span)} : {question}",
                    list(filter(self.reader.legal, levels)),
                )
            return
