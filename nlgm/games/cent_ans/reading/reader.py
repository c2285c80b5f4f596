"""Which reader takes a post: the player's, the MJ's, or both when a player reports results."""

import re
from collections.abc import Iterator
from dataclasses import replace

from nlgm.games.cent_ans import orders as o
from nlgm.games.cent_ans.position import Campaign
from nlgm.games.cent_ans.reading.player_reader import PlayerReader
from nlgm.games.cent_ans.reading.report_reader import ReportReader
from nlgm.games.cent_ans.rules.waiting import due
from nlgm.games.cent_ans.telling.views import TITLE
from nlgm.games.reposts import above_summary
from nlgm.games.stretches import Stretches
from nlgm.posts import Post
from nlgm.resolver.draft import Rules
from nlgm.resolver.findings import Chatter, Context, Doubt, Finding, Proposal

_SUMMARY = re.compile(rf"{TITLE}\s*:\s*tour \d", re.IGNORECASE)
_AS_MJ = re.compile(r"(?im)^\W*mj\s*[:\]]")
_RESULT_WORDS = re.compile(r"(?i)\d|v[ée]nement|d[ée]faite|victoire|captur|tr[êe]ve")


def read(rules: Rules, position: Campaign, post: Post, context: Context) -> Iterator[Finding]:
    return above_summary(_SUMMARY, post, context, lambda own: _read(rules, position, own, context))


def _read(rules: Rules, position: Campaign, post: Post, context: Context) -> Iterator[Finding]:
    if context.author not in position.players or (context.is_mj and _AS_MJ.search(post.text)):
        yield from ReportReader(rules, position, post, context).read()
        return
    orders = list(PlayerReader(rules, position, post, context).read())
    reports = (
        _reports(rules, position, post, context, orders) if context.is_mj or _RESULT_WORDS.search(post.text) else []
    )
    reported = Stretches(report.span for report in reports)
    kept = [f for f in orders if not (isinstance(f, Doubt | Chatter) and reported.overlap(f.span))]
    yield from sorted([*kept, *reports], key=lambda finding: finding.span[0]) if reports else kept


def _reports(rules: Rules, position: Campaign, post: Post, context: Context, orders: list[Finding]) -> list[Proposal]:
    """Results told by a player, which only count if that player is the MJ too, and are otherwise refused."""
    reader = ReportReader(rules, position, post, replace(context, trace=None))
    played = Stretches(finding.span for finding in orders if isinstance(finding, Proposal))
    return [
        finding
        for finding in reader.read()
        if isinstance(finding, Proposal)
        and isinstance(finding.order, o.Ruling)
        and not played.overlap(finding.span)
        and (context.is_mj or _is_claim(reader, finding))
    ]


def _is_claim(reader: ReportReader, report: Proposal) -> bool:
    """A player may well recall a ledger or boast of a victory; a loss, a gain or a result that is due is a claim."""
    order, awaited = report.order, reader.war_at_first.encounter is not None
    if _AS_MJ.search(reader.post.text) or isinstance(order, o.Troops):
        return True
    if isinstance(order, o.RandomEvent):
        return bool(order.name or order.number) and due(reader.war_at_first).stage == "event"
    if isinstance(order, o.BattleResult):
        return awaited or bool(order.knights_lost or order.french_losses or order.english_losses)
    return isinstance(order, o.Ledger) and order.change and order.amount > 0
