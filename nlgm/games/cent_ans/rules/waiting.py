"""Whose move it is, which the position alone tells."""

from typing import NamedTuple

from nlgm.games.cent_ans.position import Campaign, Encounter
from nlgm.games.cent_ans.rules import reactions
from nlgm.games.cent_ans.terms import FRANCE, SIDES, Side

ROLLS = ("escape_roll", "fate_roll", "test", "contest")
"""The stages that wait for dice, which are rolled at once unless the table reports its own."""


class Due(NamedTuple):
    """With no `sides`, it is the MJ who is awaited."""

    stage: str
    sides: tuple[Side, ...] = ()


def due(war: Campaign) -> Due:
    if war.winner:
        return Due("over")
    if attempt := next((attempt for attempt in war.attempts if not attempt.rolled), None):
        return Due("escape_roll", (war.leaders[attempt.leader].side,))
    if war.fate_due:
        return Due("fate_roll", (FRANCE,))
    if war.encounter:
        return _in_encounter(war, war.encounter)
    if war.phase == "activation":
        return _in_activation(war)
    busy = tuple(side for side in SIDES if not war.realm(side).passed)
    return Due(war.phase, () if war.phase == "administration" else busy)


def _in_encounter(war: Campaign, meeting: Encounter) -> Due:
    if meeting.stage == "battle":
        return Due("battle")
    if not meeting.rolling:
        return Due(meeting.stage, (reactions.answering(war, meeting),))
    if reactions.unrated(war):
        return Due("rating")
    return Due("contest", tuple(side for side in SIDES if meeting.tally(side).die is None))


def _in_activation(war: Campaign) -> Due:
    grant, segment = war.grant, war.segment
    if grant and grant.event and (war.options.event_first or not (grant.left or segment)):
        return Due("event")
    if segment:
        side = war.forces[segment.force].side
        return Due(segment.stage, (side,) if segment.stage in ("test", "orders") else ())
    if not war.options.random_activation:
        return Due("orders", tuple(side for side in SIDES if not war.realm(side).passed))
    return Due("orders", (grant.side,)) if grant and grant.left else Due("roll", SIDES)


def acting(war: Campaign) -> Side | None:
    """The side whose operations are under way, even while they wait for someone else."""
    if war.segment:
        return war.forces[war.segment.force].side
    return war.grant.side if war.grant else None
