"""Lucas Kruijswijk's Diplomacy Adjudicator Test Cases 3.0, loaded as they are."""

import json
import re
from functools import cache

import pytest

from nlgm.games.dice import Dice
from nlgm.games.diplomacy.events import Acted
from nlgm.games.diplomacy.orders import Build, Convoy, Disband, Hold, Move, Retreat, Support
from tests.games.diplomacy.tabletop import CLASSIC
from tests.support import SHARED, given, outside

FILE = "records/datc.json"
CASES = json.loads((SHARED / FILE).read_text("utf-8"))["cases"] if (SHARED / FILE).exists() else []
POWERS = {
    "AUS": "Autriche",
    "ENG": "Angleterre",
    "FRA": "France",
    "GER": "Allemagne",
    "ITA": "Italie",
    "RUS": "Russie",
    "TUR": "Turquie",
}
OLD_RULE = "the 1971 rule, which DATC 3.0 does not prefer; the file has the later rule's entry too, and it is run"
LEFT_OUT = {
    "t6g02 1971": OLD_RULE,
    "t6g07 1971": OLD_RULE,
    "t6j11 1971": OLD_RULE,
    "t6g19 1971": OLD_RULE,
    "t6h01": "the file drops the illegal support, and with it the bounce; see test_no_support_during_retreats",
    "t6h02": "the file keeps only two orders of the case, one for a province that does not exist",
    "t6h03": "the file drops the attack, so that nothing is dislodged as it expects",
}
CORRECTED = {
    # The file calls any uncut support a success; this one is for an illegal move, and is void.
    "t6a05": {"ENG: A lvp supports A yor -> yor": "Fails"},
    # The DATC forgives a coast that is missing, needless or wrongly given for the unit; the file does not.
    "t6b02": {"FRA: F gas -> spa": "Succeeds"},
    "t6b10": {"FRA: F spa(nc) -> lyo": "Succeeds"},
    "t6b12": {"FRA: A gas -> spa(nc)": "Succeeds"},
    # The support needs no coast, which makes it two against two; the file marks its own entry `ignore`.
    "t6b15": {"ENG: F mao -> spa(nc)": "Fails"},
    # An own fleet's convoy shows the intent to sail, so this is a paradox and the army stays.
    "t6g11_a": {"ENG: F nth -> ska": "Succeeds", "RUS: A swe -> nwy": "Fails"},
}
CORRECTED_REMOVALS = {
    # Skagerrak is two moves from St Petersburg and the army three from Sevastopol: the DATC removes the army.
    "t6j09_civil_disorder_must_be_counted_from_both_coasts_second_scenario": ["RUS: A alb"],
}
LINE = re.compile(r"(\w+): ([AF]) (\S+) ?(.*)")


def name_of(case):
    return f"{case['name']} {case.get('edition', '')}".strip()


def is_left_out(case):
    return f"{case['name'][:5]} {case.get('edition', '')}".strip() in LEFT_OUT


def spot(text):
    return text.upper().replace("(", "/").rstrip(")")


def unit_of(line):
    power, kind, at, _ = LINE.fullmatch(line).groups()
    return POWERS[power], f"{kind} {spot(at)}"


def order_of(line, phase="Main"):
    _, kind, at, rest = LINE.fullmatch(line).groups()
    verb, *words = rest.lower().split()
    unit, places = spot(at)[:3], [spot(word) for word in words if word not in ("a", "f", "->", "via", "convoy")]
    if verb == "->" and phase == "Retreat":
        return Retreat(unit=unit, to=places[0])
    if verb == "->":
        return Move(unit=unit, to=places[0], via_convoy="via" in words)
    if verb == "supports":
        return Support(unit=unit, of=places[0][:3], to=places[1] if places[1:] else None)
    if verb == "convoys":
        return Convoy(unit=unit, of=places[0], to=places[1])
    return {"build": Build(at=spot(at), kind=kind), "disband": Disband(unit=unit)}.get(verb, Hold(unit=unit))


def position_of(lines, **fields):
    units = {}
    for power, unit in map(unit_of, lines):
        units.setdefault(power, []).append(unit)
    return CLASSIC.load({"players": {power: power for power in POWERS.values()}, "units": units, **fields})


@cache
def homes():
    return position_of([]).board.home_of


def winter(case):
    owners = homes() | {spot(at): POWERS[power] for at, power in case.get("occupiers", {}).items()}
    standing = case.get("starting_state", [])
    owners |= {unit[2:5]: power for power, unit in map(unit_of, standing) if unit[2:5] in position_of([]).all_centres}
    centres = {power: [at for at in owners if owners[at] == power] for power in POWERS.values()}
    return position_of(standing, season="winter", centres=centres)


def run(position, expected, phase):
    """Play the orders and check each stated verdict. A unit told to hold fails when it is dislodged."""
    lines = {line: (unit_of(line)[0], order_of(line, phase)) for line in expected}
    outcome = CLASSIC.resolve(position, [entry for each in lines.values() for entry in given(*each)], Dice("datc"))
    done = [(e.power, e.order) for e in outcome.events if isinstance(e, Acted) and e.success and not e.default]
    for line, verdict in expected.items():
        if verdict is not None:
            assert ("Succeeds" if lines[line] in done else "Fails") == verdict, line
    return outcome


@pytest.mark.parametrize("case", [case for case in CASES if not is_left_out(case)], ids=name_of)
def test_the_case_gives_the_preferred_result(case):
    expected = case["orders"] | next((v for key, v in CORRECTED.items() if case["name"].startswith(key)), {})
    if case["phase"] == "Build":
        outcome = run(winter(case), expected, "Build")
        removed = [event.unit for event in outcome.events if isinstance(event, Acted) and event.default]
        if doomed := CORRECTED_REMOVALS.get(case["name"], case.get("civil_disorder")):
            assert [(u.power, f"{u.kind} {u.spot}") for u in removed] == list(map(unit_of, doomed))
    elif case["phase"] == "Retreat":
        first = case["preceding_main_phase"]["orders"]
        run(run(position_of(first), first, "Main").after, expected, "Retreat")
    else:
        run(position_of(case.get("starting_state", expected)), expected, "Main")


def test_only_the_named_entries_are_left_out():
    outside(FILE)
    assert (len(CASES), sum(map(is_left_out, CASES))) == (171, len(LEFT_OUT))
