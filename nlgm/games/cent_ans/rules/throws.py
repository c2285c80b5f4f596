"""The variant's five rolls, made with the verifiable dice or reported by the table."""

from collections.abc import Callable

from nlgm.games.cent_ans import orders as o
from nlgm.games.cent_ans.events import require
from nlgm.games.cent_ans.rules import calendar, charge, crown, happenings, reactions
from nlgm.games.cent_ans.rules.table import Table
from nlgm.games.cent_ans.rules.waiting import due
from nlgm.games.cent_ans.terms import ENGLAND, FRANCE, Side

_THROWS: dict[str, tuple[str, int, Callable[[Table, tuple[int, ...]], None]]] = {
    "roll": ("activation (dé anglais, puis dé français)", 2, calendar.activation_roll),
    "test": ("impétuosité", 1, charge.test_roll),
    "contest": ("jet opposé (dé anglais, puis dé français)", 2, reactions.contest_roll),
    "escape_roll": ("évasion", 2, crown.escape_roll),
    "fate_roll": ("sort de Jeanne d'Arc", 2, happenings.fate_roll),
}


def throw(table: Table, stage: str) -> None:
    purpose, count, effect = _THROWS[stage]
    effect(table, table.roll(purpose, count))


def throw_unless_reported(table: Table, stage: str) -> bool:
    if not table.war.options.reported_dice:
        throw(table, stage)
    return not table.war.options.reported_dice


def report(table: Table, side: Side | None, order: o.Rolled) -> None:
    """In an opposed roll, each side may report its own die."""
    now, dice, owner = due(table.war), order.dice, order.side or side
    require(now.stage in _THROWS, "no_roll_due", due=now)
    _, count, effect = _THROWS[now.stage]
    if now.stage == "contest" and len(dice) == 1 and owner:
        require(owner in now.sides, "die_known", side=owner)
        table.tally(owner, die=dice[0])
        assert table.war.encounter
        dice = tuple(filter(None, (table.war.encounter.tally(each).die for each in (ENGLAND, FRANCE))))
        if len(dice) < count:
            return table.tell("die", side=owner, die=dice[0])
    require(len(dice) == count, "wrong_dice", dice=count)
    return effect(table, dice)
